import pytest

from tests.worked_cases import CASES, check, run


@pytest.mark.parametrize("name", CASES)
def test_worked_case(name):
    for seed in range(3):
        check(run(CASES[name], seed).state, CASES[name]["expect"])
