"""Reading the hands and cards of a question or an account, any of which may be unknown."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import cast

from pyuno._base.arguments import is_int, show
from pyuno._base.errors import ArgumentError, NotationError
from pyuno._base.limits import MAX_CARDS
from pyuno._notation.list_reader import Listed, ListReader
from pyuno._notation.meant import is_same
from pyuno._notation.mistakes import mistake
from pyuno._notation.scanner import closest
from pyuno._notation.vocabulary import vocabulary
from pyuno._notation.written import MAX_LENGTH, require_text
from pyuno._values.cards import Card
from pyuno._values.deck import claims_in
from pyuno._values.rules import Rules
from pyuno.referee._knowledge import Hand
from pyuno.referee._opening import PenaltySaid


def reader_of(what: str, given: object, rules: Rules) -> ListReader:
    """Start reading text, or values that ``str`` turns into it."""
    if isinstance(given, Card):
        given = str(given)
    elif isinstance(given, list | tuple) and all(isinstance(item, Card | str) for item in given):
        given = ", ".join(map(str, islice(given, MAX_LENGTH)))
    return ListReader(require_text(what, given), vocabulary(None), rules)


def hand_of(cards: Listed, *, more: bool = False) -> Hand:
    return Hand([card for card in cards if card], cards.count(None), more)


def read_hand(reader: ListReader) -> Hand:
    """Read cards, ``?`` for an unknown one, ``3 cards`` for several, and ``...`` for any more."""
    hand = Hand()
    while reader.more():
        if reader.skip("..."):
            hand += Hand(more=True)
            continue
        start, cards = reader.place, cast("Listed", ())
        for cards in reader.lists():  # noqa: B007 (only the longest is wanted)
            pass
        if not cards:
            raise reader.not_a_card(start)
        if reader.peek() and not reader.gap(reader.place) and reader.peek().isalnum():
            raise reader.not_a_card(reader.place - 1)
        hand += hand_of(cards)
    return hand.not_empty()


def read_top(reader: ListReader, rules: Rules) -> tuple[Card, str | None]:
    """Read one card, and the colour that was named if it is a wild."""
    reader.more()
    if (laid := reader.laid()) is None:
        raise reader.not_a_card(reader.place)
    card, color = laid
    if not (card.color or color):
        reader.skip(":", "=", "\u2192")
        color = reader.color() if reader.more() else None
    if reader.more():
        raise mistake(
            f"expected one card, but {show(reader.rest().strip())} follows {card}",
            "Name exactly one card.",
        )
    require_in_deck([card], rules)
    return card, color


def read_one_card(reader: ListReader, rules: Rules) -> Card:
    card, color = read_top(reader, rules)
    if color:
        raise mistake(f"expected one card, but a colour follows {card}", "Name exactly one card.")
    return card


def read_penalty(given: object) -> PenaltySaid:
    if is_int(given, 0, MAX_CARDS):
        return given
    if not isinstance(given, str) or len(given) > MAX_LENGTH:
        raise ArgumentError(f"a penalty is 'owed', 'paid' or a number of cards, not {show(given)}")
    words = vocabulary(None)
    if penalty := words.table("penalties").whole(given):
        return cast("PenaltySaid", penalty)
    reader = ListReader(given.strip().removeprefix("+"), words)
    count = reader.count()
    reader.said("cards")
    if count is not None and not reader.more():
        return count
    hint = closest(given, words.table("penalties").spellings)
    raise NotationError(f"a penalty is owed, paid or a number of cards, not {show(given)}{hint}")


def is_red(power: str | None) -> bool:
    if power not in ("red", "green"):
        raise NotationError(f"a Power Card is green or red, not {show(power)}")
    return power == "red"


def require_in_deck(cards: Iterable[Card], rules: Rules) -> None:
    faces = {*rules.deck.cards, *rules.deck.backs, *claims_in(rules.deck).values()}
    for card in cards:
        if card not in faces and not any(is_same(card, face) for face in faces):
            wilds = [face for face in faces if face.kind == f"wild_{card.kind}" and not face.color]
            hint = f" (did you mean '{wilds[0]}'?)" if wilds else ""
            raise mistake(
                f"{card} is not in the deck of these rules{hint}",
                "{card} is not in this deck.",
                card=card,
            )
