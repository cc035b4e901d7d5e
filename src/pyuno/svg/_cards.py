"""One card, with its top left corner at the origin."""

from __future__ import annotations

import textwrap
from typing import Final

from pyuno._values.cards import Card
from pyuno.svg._colors import EDGE, INK, PAPER, fill_of, ink_on, mark
from pyuno.svg._markup import box, element, line, placed, text, words
from pyuno.svg._symbols import caption, has_symbol, symbol

WIDTH: Final = 60
HEIGHT: Final = 86
INDEX_WIDTH: Final = 25  # This much of the left side identifies a built-in card.
_RADIUS: Final = 7
_FOOT: Final = 67


def spoken(name: str) -> str:
    """Turn the name of a colour or a kind into words."""
    return name.replace("_", " ").strip()


def name_of(card: Card) -> str:
    kind = spoken(card.kind)
    if card.color is not None:
        return f"{spoken(card.color)} {kind}"
    return kind if kind.split()[0] == "wild" else f"wild {kind}"


def face(card: Card, colors: tuple[str, ...], *, covered: bool = False) -> str:
    """Draw a face. A wild has a band of ``colors``, and a ``covered`` card only its index."""
    fill = fill_of(card.color)
    ink = ink_on(fill)
    parts = [
        words("title", name_of(card)),
        box(0, 0, WIDTH, HEIGHT, _RADIUS, fill=fill),
        "" if card.color else _band(colors),
        element("path", d=f"M0 {_FOOT}H60V79a7 7 0 0 1-7 7H7a7 7 0 0 1-7-7z", fill=PAPER),
        placed(12, 76.5, mark(card.color, INK)),
    ]
    if has_symbol(card):
        parts.append(placed(12.5, 13, symbol(card, ink), scale=0.5 if covered else 0.38))
    if not covered:
        parts.append(_middle(card, ink) if has_symbol(card) else _spelt_out(card, ink))
        parts.append(text(21, 76, spoken(card.color or "wild"), 10, INK, room=37))
    return element("g", *parts, _outline(PAPER if covered else EDGE))


def face_down() -> str:
    weave = "M30 29 41 43 30 57 19 43zM30 38 34 43 30 48 26 43z"
    return (
        box(0, 0, WIDTH, HEIGHT, _RADIUS, fill="#5b7380")
        + box(6, 6, WIDTH - 12, HEIGHT - 12, 3, fill="#475d69")
        + line(weave, "#7f97a3", 1.5)
        + _outline("#b7c5cb")
    )


def empty_slot() -> str:
    return _outline(EDGE, stroke_dasharray="5 4")


def ring(color: str) -> str:
    return box(
        -2, -2, WIDTH + 4, HEIGHT + 4, _RADIUS + 2, fill="none", stroke=color, stroke_width=4
    )


def _outline(color: str, **more: str) -> str:
    return box(0, 0, WIDTH, HEIGHT, _RADIUS, fill="none", stroke=color, stroke_width=1.2, **more)


def _band(colors: tuple[str, ...]) -> str:
    width = WIDTH / len(colors)
    return "".join(
        box(place * width, _FOOT - 5, width, 6, 0, fill=fill_of(color))
        for place, color in enumerate(colors)
    )


def _middle(card: Card, ink: str) -> str:
    label = caption(card)
    if not label:
        return placed(32, 41 if card.color else 40, symbol(card, ink), scale=0.95)
    foot = _FOOT if card.color else _FOOT - 4
    sign = placed(33, foot - 31, symbol(card, ink), scale=0.85)
    return sign + text(30, foot - 9, label, 9.5, ink, room=54, anchor="middle")


def _spelt_out(card: Card, ink: str) -> str:
    name = card.kind if card.color else card.kind.removeprefix("wild_")
    lines = textwrap.wrap(spoken(name), 11, max_lines=4, placeholder="…")
    size = 14 if all(len(row) <= 7 for row in lines) else 9.5
    first = 33 - (len(lines) - 1) * size * 0.55
    return "".join(
        text(30, first + place * size * 1.1, row, size, ink, room=54, anchor="middle")
        for place, row in enumerate(lines)
    )
