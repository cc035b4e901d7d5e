"""What a sentence is read into."""

from __future__ import annotations

from typing import Any, Final, Literal, TypeAlias

import attrs

from pyuno._notation.list_reader import Listed
from pyuno._notation.scanner import Phrases
from pyuno._values.cards import Card

Who: TypeAlias = int | Literal["me", "you", "they"]
Values: TypeAlias = tuple[tuple[str, Any], ...]

VERBLESS: Final = ("card", "color")


@attrs.frozen
class Clause:
    """One thing that was said: a key of a language's ``[clauses]``, and what filled its slots."""

    meaning: str
    text: str = ""
    who: Who | None = None
    """Whom it was said of, if a name or a pronoun led it."""
    card: Card | None = None
    cards: Listed | None = None
    color: str | None = None
    top: Card | None = None
    top_color: str | None = None
    target: Who | None = None
    count: int | None = None
    presses: int | None = None
    """How many times the launcher is pressed, or 0 if that is not said."""
    direction: int | None = None
    open_ended: bool = False
    """Whether a hand ended in "..."."""
    players: tuple[Who, ...] = ()
    points: tuple[int, ...] = ()
    """One number, or one for each of ``players``."""
    uno: bool = False
    more: bool = False
    flex: bool = False
    face_down: bool = False
    claim: Card | None = None
    """What a face-down card is said to be. ``color`` and ``target`` then go with the claim."""
    early: bool = False
    """Whether a play was said to be out of turn."""
    ahead_of: Who | None = None
    by_pronoun: bool = False
    """Whether ``who`` was worked out from a "he" or "she"."""
    guessed: bool = False
    """Whether it is a play only because a card follows a verb that is not known."""

    @property
    def amount(self) -> int | None:
        """How many cards were spoken of, as a number or one by one."""
        return len(self.cards) if self.cards and self.count is None else self.count


@attrs.frozen
class Players:
    """Who can be named. With ``numbered``, any number is a seat."""

    names: Phrases[int]
    numbered: bool
