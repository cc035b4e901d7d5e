"""Reading cards, colours and actions from text."""

from __future__ import annotations

from pyuno._values import actions as act
from pyuno._values.cards import COLOR_CODES, KIND_CODES, WILD_CODES, Card, Cards, TwoSided
from pyuno._values.checks import show
from pyuno._values.errors import NotationError

_COLORS = {code: name for name, code in COLOR_CODES.items()}
_CARDS = {code: Card(None, kind) for kind, code in WILD_CODES.items()} | {
    letter + code: Card(color, kind)
    for letter, color in _COLORS.items()
    for kind, code in KIND_CODES.items()
}


def parse_color(text: str) -> str:
    return text.lower()


def parse_card(text: str) -> Card:
    if ":" in text:
        color, kind = text.split(":", 1)
        return Card(None if color == "W" else _COLORS.get(color, color), kind)
    if text.upper() not in _CARDS:
        raise NotationError(f"{show(text)} is not a card")
    return _CARDS[text.upper()]


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def parse_physical_cards(text: str) -> Cards:
    """Read cards of which any may name its back too, as in ``R1/K3``."""
    return tuple(
        TwoSided(*map(parse_card, w.split("/"))) if "/" in w else parse_card(w)
        for w in text.split()
    )


def parse_action(text: str, *, player: int | None = None) -> act.Action:
    words = text.split()
    if words == ["join"]:
        return act.Join()
    seat = int(words.pop(0)) if player is None else player
    verb, *rest = words
    if verb == "play":
        card = parse_card(rest.pop(0))
        color = rest.pop(0) if rest and rest[0] not in ("at", "more", "uno") else None
        target = int(rest[1]) if rest and rest[0] == "at" else None
        return act.Play(seat, card, color, target, "uno" in rest, "more" in rest)
    if verb == "choose":
        return act.ChooseColor(seat, rest[0])
    if verb == "catch":
        return act.Catch(seat, int(rest[0]))
    kinds = {
        "draw": act.Draw,
        "pass": act.Pass,
        "challenge": act.Challenge,
        "uno": act.CallUno,
        "deal": act.Deal,
        "leave": act.Leave,
        "timeout": act.Timeout,
    }
    return kinds[verb](seat)  # type: ignore[return-value]
