"""What the referee returns. None of it holds a state, so none of it shows a made-up card."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, TypeAlias

import attrs

from pyuno._values.actions import Action
from pyuno._values.cards import Card
from pyuno._values.rules import Rules
from pyuno.words import Citation

Verdict: TypeAlias = Literal["legal", "bluff", "illegal"]
Finding: TypeAlias = Verdict | Literal["depends"]
GapKey: TypeAlias = Literal[
    "penalty",
    "color",
    "players",
    "hand",
    "drawn",
    "named",
    "target",
    "pass",
    "top",
    "earlier",
    "card",
    "hidden",
    "power",
]


@attrs.frozen(kw_only=True)
class Answer:
    """A verdict, and when it holds."""

    conditions: tuple[str, ...]
    """It holds when all of these do. Empty if it holds whatever was left unsaid."""
    verdict: Verdict
    """``"legal"``, ``"bluff"`` or ``"illegal"``."""
    explanation: str
    """Why, and what follows, as far as the conditions settle it."""
    citation: Citation
    """The rule in dispute, with its authority. For a card that may be played, this is the rule
    for what it then does, if that is out of the ordinary."""


@attrs.frozen(kw_only=True)
class Gap:
    """Something unsaid that an answer depends on."""

    key: GapKey
    """``"penalty"``, ``"color"``, ``"players"``, ``"hand"``, ``"drawn"``, ``"named"`` (a played
    wild's colour), ``"target"``, ``"pass"``, ``"top"`` (after a Flip), ``"earlier"``,
    ``"card"`` (one without its colour, or with a name that two cards share), ``"hidden"`` (a
    face-down card) or ``"power"`` (the side of a Power Card)."""
    advice: str
    """What to add, as a sentence."""


@attrs.frozen(kw_only=True)
class Decision:
    """The ruling on one move."""

    action: Action
    """The move. For a consequence that was told wrongly, it is the move that went before.
    A face-down card that was not named is ``unknown:card``."""
    echo: str
    """The move as it was understood, spelt out in full."""
    answers: tuple[Answer, ...]
    """One for each case that differs. Empty if no answer can be given until ``gaps`` are filled."""
    gaps: tuple[Gap, ...]
    line: int | None
    """The number of the move's line in the text given to :func:`review`."""
    summary: str = ""
    """If the verdict is ``"depends"``, the answer in one line."""

    @property
    def verdict(self) -> Finding:
        """The verdict that all the answers share, or ``"depends"``."""
        verdicts = {answer.verdict for answer in self.answers}
        return verdicts.pop() if len(verdicts) == 1 else "depends"


@attrs.frozen(kw_only=True)
class Seat:
    """What is known of one player's hand."""

    name: str
    cards: tuple[Card, ...]
    """The cards that it is known to hold, sorted."""
    size: int | None
    """How many it holds in all, if that is known."""
    points: int | None
    """What the player adds to their score, if the round is over and every hand is known."""


@attrs.frozen(kw_only=True)
class Table:
    """What is known of the table. Whatever is not is ``None``."""

    seats: tuple[Seat, ...]
    top: Card | None
    color: str | None
    """The colour to match."""
    turn: int | None
    """An index into ``seats``; ``None`` too once the round is over."""
    direction: int | None
    penalty: int | None
    """The fixed number of cards that ``turn`` must draw, or of presses of a launcher, or 0."""
    round_winners: tuple[int, ...] | None
    """Who won, once the round is known to be over."""
    powerless: tuple[int, ...] | None = ()
    """Whose Power Cards are red."""
    face_down: tuple[int, ...] | None = ()
    """Whose cards lie face down, and can still be challenged."""


@attrs.frozen(kw_only=True)
class Review:
    """The rulings that :func:`ask` gives on one move, or :func:`review` on several."""

    rules: Rules
    start: Table
    """The table before the first move, as it was understood."""
    decisions: tuple[Decision, ...]
    """One for each move, up to the first that is illegal or cannot be ruled on."""
    table: Table
    """The table after the last move that may have been allowed."""
    assumptions: tuple[str, ...]
    """What was taken for granted, if anything."""

    @property
    def verdict(self) -> Finding:
        """The first of ``"illegal"``, ``"depends"`` and ``"bluff"`` that a move got, or legal."""
        return _gravest(decision.verdict for decision in self.decisions)


def _gravest(verdicts: Iterable[Finding]) -> Finding:
    return min(verdicts, key=("illegal", "depends", "bluff", "legal").index, default="legal")
