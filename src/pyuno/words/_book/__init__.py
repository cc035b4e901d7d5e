"""The text of every rule. A statement holds only what its sources say; the rest is a reading."""

from typing import Final, get_args

from pyuno._base.closed import closed
from pyuno._base.rule_ids import RuleId
from pyuno.words._book import (
    calls,
    challenge,
    classic,
    dealing,
    face_down,
    flex,
    hosting,
    house,
    launcher,
    passing_on,
    penalty,
    scoring,
)
from pyuno.words._book.clauses import Rule

_BY_TOPIC: Final = closed(
    RuleId,
    dealing.RULES
    | classic.RULES
    | penalty.RULES
    | challenge.RULES
    | passing_on.RULES
    | calls.RULES
    | scoring.RULES
    | house.RULES
    | hosting.RULES
    | launcher.RULES
    | flex.RULES
    | face_down.RULES,
)

RULES: Final[dict[RuleId, Rule]] = {rule_id: _BY_TOPIC[rule_id] for rule_id in get_args(RuleId)}
