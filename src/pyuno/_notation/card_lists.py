"""Reading cards from text. ``Rules`` uses this, so nothing that it imports may import ``Rules``."""

from __future__ import annotations

from itertools import islice

from pyuno._base.arguments import is_listing, show
from pyuno._base.errors import ArgumentError
from pyuno._base.languages import language_code
from pyuno._base.limits import MAX_CARDS
from pyuno._notation import written
from pyuno._notation.mistakes import mistake
from pyuno._values.cards import Card, Cards


def parse_card(text: str, *, lang: str | None = None) -> Card:
    """Read one card, such as ``R5``, ``red five``, ``blå hoppa över`` or ``joker +4``.

    Raises :class:`NotationError`, with a suggestion, for anything else.

    >>> pyuno.parse_card("R5")
    Card('red', '5')
    >>> print(pyuno.parse_card("blue skip"))
    BS

    :param lang: The language to read. Without it, any built-in language is read.
    """
    written.require_text("a card", text)
    cards = parse_cards(text, lang=lang)
    if len(cards) != 1:
        raise mistake(
            f"expected one card, such as R5, but {show(text)} has {len(cards)}",
            "Name exactly one card.",
        )
    return cards[0]


def parse_cards(text: str, *, lang: str | None = None) -> Cards:
    """Read any number of cards, with spaces or commas between them.

    >>> pyuno.parse_cards("R5, W+4")
    (Card('red', '5'), Card(None, 'wild_draw_four'))
    """
    return _parse_list(text, None if lang is None else language_code(lang), backs=False)


def parse_physical_cards(text: str) -> Cards:
    """Read cards of which any may name its back too, as in ``R1/K3``."""
    return _parse_list(text, None, backs=True)


def as_cards(given: object) -> Cards:
    """Read text, a card, or a list of either."""
    cards: list[Card] = []
    for item in islice(given, MAX_CARDS + 1) if is_listing(given) else [given]:
        if not isinstance(item, Card | str):
            raise ArgumentError(f"expected cards or their text, not {show(item)}")
        cards += [item] if isinstance(item, Card) else parse_physical_cards(item)
        if len(cards) > MAX_CARDS:
            raise ArgumentError(f"there are too many cards: the limit is {MAX_CARDS:,}")
    return tuple(cards)


def _parse_list(text: str, lang: str | None, *, backs: bool) -> Cards:
    written.require_text("cards", text, written.MAX_LIST_LENGTH)
    cards = written.cards(text, backs=backs)
    if cards is None:
        from pyuno._notation import list_reader

        cards = list_reader.read_cards(text, lang, backs=backs)
    if len(cards) > MAX_CARDS:
        raise mistake(
            f"there are too many cards: the limit is {MAX_CARDS:,}", "That text is too long."
        )
    return cards
