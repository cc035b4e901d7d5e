"""What ``catalogue.toml`` may say about a dispute. The words are in each language's folder."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Final

import attrs

_IN_EVERY_SCENE: Final = "in_every_scene"


@attrs.frozen(kw_only=True)
class Entry:
    """How to put one question to the engine. No answer is written here."""

    id: str
    group: str

    # Which rules it is answered for.
    edition: str | None = None
    """The preset that it is about."""
    any_box: bool = False
    """It is about a card, so the edition stands in only for rules that lack that card."""
    deck: str | None = None
    """The edition's printing that has the card."""
    assumes: Mapping[str, Any] = attrs.Factory(dict)
    """Options that the question takes for granted, set wherever they are at their default."""

    # The scene starts from ``hands`` or from ``opening``. With neither, there is none.
    hands: Sequence[str] = ()
    top: str = "R5"
    table: Mapping[str, Any] = attrs.Factory(dict)
    """Further arguments of ``position``."""
    opening: str | None = None
    """The card that the last of three players turns up after dealing."""
    presses: Sequence[int] = ()
    """What a launcher gives, where chance would otherwise decide the answer."""
    moves: Sequence[str] = ()
    asks: Sequence[str] = ()
    """Actions that are each judged after the moves."""
    stand_ins: Sequence[Mapping[str, str]] = ()
    """Cards to try in turn in a box that has neither those named nor any that do the same."""
    colors_matter: bool = False
    """Its number cards are the point, so a box of wilds cannot stand in for them."""
    if_all_wild: Mapping[str, Any] = attrs.Factory(dict)
    """Other values of any of these keys, for a box in which every card is a wild."""
    if_face_down: Mapping[str, Any] = attrs.Factory(dict)
    """The same, for one with cards that are played face down."""
    if_no_wild: Mapping[str, Any] = attrs.Factory(dict)
    """The same, for one in which every wild does more than name a colour."""

    # How the outcome is read, and the rules behind it.
    probe: str = "verdicts"
    """A name in ``PROBES``."""
    option: str = ""
    """The option whose number of cards is the answer, for the probe ``cards_in_option``."""
    means: Mapping[str, str] = attrs.Factory(dict)
    """Renames outcomes. One that begins with yes, no or bluff gives the answer that tone."""
    caused: Sequence[str] = ()
    """How the ids begin of those rules that are cited if the last move's events carry them."""
    cites: Sequence[str] = ()
    """Rules that are cited wherever they apply."""
    backing: Sequence[str] = ()
    """The same, but the verdict has said it, so they are not stated again."""
    cites_if: Mapping[str, Sequence[str]] = attrs.Factory(dict)
    """As ``cites``, for one outcome."""
    ours: bool | Sequence[str] = False
    """Whether no source settles the answer, or the outcomes of which that is so."""
    source: str | None = None
    """Named in place of the rules' sources: ``"ours"``, or a key in the texts."""
    house: Sequence[str | Mapping[str, Any]] = ()
    """The options that may change the answer, or settings of them, the telling option first."""
    posts: Sequence[str] = ()
    """Mattel's public statements about it, by their keys in the texts."""
    seen_by: int | None = None
    """The seat whose view is pictured, where showing every hand would not do."""

    @property
    def has_scene(self) -> bool:
        return bool(self.hands or self.opening)


@cache
def entries() -> Mapping[str, Entry]:
    return {
        name: Entry(id=name, group=group, **fields)
        for group, members in _tables().items()
        if group != _IN_EVERY_SCENE
        for name, fields in members.items()
    }


def in_every_scene() -> Mapping[str, Any]:
    return _tables()[_IN_EVERY_SCENE]


@cache
def _tables() -> Mapping[str, Mapping[str, Any]]:
    import tomllib
    from importlib.resources import files

    text = (files("pyuno") / "referee" / "_disputes" / "catalogue.toml").read_text("utf-8")
    return {name: _with_nones(table) for name, table in tomllib.loads(text).items()}


def _with_nones(value: Any) -> Any:
    """TOML has no ``None``, so an option's value may be written "none"."""
    if isinstance(value, dict):
        return {key: _with_nones(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_with_nones, value)]
    return None if value == "none" else value
