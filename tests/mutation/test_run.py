"""The runner's verdict. The run itself is too long for the ordinary suite."""

from collections import Counter
from inspect import signature
from types import ModuleType

import pytest

from tests.mutation.mutants import change_between, replace_function
from tests.mutation.quick import every_check
from tests.mutation.run import report

CHANGE = ("table.Table.after", "a = 1", "a = 2")


def test_a_mutant_is_known_by_its_change_and_not_its_number():
    before, after = (f"def after():\n    a = {value}\n    return a\n" for value in (1, 2))
    assert change_between(before, after) == CHANGE[1:]


def test_whoever_holds_a_function_sees_it_change():
    module = ModuleType("table")
    exec("class Table:\n    def after(self, seat=0):\n        return seat + 1", vars(module))
    held = module.Table().after
    replace_function(module, "Table.after", "def after(self, seat=5):\n    return seat - 1\n")
    assert held() == 4


def test_every_rule_test_can_be_called_without_pytest():
    checks = dict(every_check())
    for call in checks.values():
        signature(call).bind()
    assert {"attack", "flex", "liars", "test_launcher"} < {name.split(".")[0] for name in checks}


@pytest.mark.parametrize(
    ("caught", "survived", "listed", "exit_code"),
    [(19, 1, 1, 0), (18, 1, 1, 1), (99, 1, 0, 1), (98, 2, 1, 1), (99, 0, 1, 0), (0, 0, 0, 1)],
)
def test_a_low_score_or_an_unexplained_survivor_fails(caught, survived, listed, exit_code):
    outcomes = +Counter(caught=caught, survived=survived)
    survivors, known = Counter([CHANGE] * survived), Counter([CHANGE] * listed)
    assert report(outcomes, survivors, known, complete=True) == exit_code
