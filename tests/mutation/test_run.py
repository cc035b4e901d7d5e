"""The runner's verdict. The run itself is too long for the ordinary suite."""

from collections import Counter

import pytest

from tests.mutation.run import identify, report

CHANGE = ("table.Table.after", "a = 1", "a = 2")


def test_a_mutant_is_known_by_its_change_and_not_its_number():
    diff = "--- table.py\n+++ table.py\n@@ -1,2 +1,2 @@\n def after():\n-    a = 1\n+    a = 2"
    assert identify("pyuno._engine.table.xǁTableǁafter__mutmut_7", diff) == CHANGE
    assert identify("pyuno._engine.turns.x__playable__mutmut_1", diff)[0] == "turns._playable"


@pytest.mark.parametrize(
    ("killed", "survived", "listed", "exit_code"),
    [(19, 1, 1, 0), (18, 1, 1, 1), (99, 1, 0, 1), (98, 2, 1, 1), (99, 0, 1, 0), (0, 0, 0, 1)],
)
def test_a_low_score_or_an_unexplained_survivor_fails(killed, survived, listed, exit_code):
    outcomes = +Counter(killed=killed, survived=survived)
    survivors, known = Counter([CHANGE] * survived), Counter([CHANGE] * listed)
    assert report(outcomes, survivors, known, complete=True) == exit_code
