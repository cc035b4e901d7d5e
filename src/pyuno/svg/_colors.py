"""How each colour looks. Every one has a mark as well, so that hue never stands alone."""

from __future__ import annotations

from colorsys import hls_to_rgb, rgb_to_hls
from typing import Final
from zlib import crc32

from pyuno.svg._markup import element, text

PAPER: Final = "#fbf8f1"
INK: Final = "#1c2024"
EDGE: Final = "#8b9498"
FELT: Final = "#1d3338"
SEAT: Final = "#284349"
SEAT_ON_TURN: Final = "#35565d"
MUTED: Final = "#bfd1d2"
ACCENT: Final = "#ffd977"
WARNING: Final = "#ffb9a6"

# Each mark is a path that fits within 6 units of the origin.
_BUILT_IN: Final[dict[str | None, tuple[str, str]]] = {
    "red": ("#cc3a34", "M0-6.5 4.6 0 0 6.5-4.6 0z"),
    "yellow": ("#f4c23d", "M0-5.2a5.2 5.2 0 0 0 0 10.4 5.2 5.2 0 0 0 0-10.4z"),
    "green": ("#24844d", "M0-5.6 6 4.8H-6z"),
    "blue": ("#2a68c4", "M-4.6-4.6h9.2v9.2h-9.2z"),
    "pink": ("#f08cba", "M0 5.8C-10-1-4-9 0-2.8 4-9 10-1 0 5.8z"),
    "teal": ("#0b7d85", "M0-6.5C2-3.5 4.5-1.2 4.5 1.5a4.5 4.5 0 0 1-9 0C-4.5-1.2-2-3.5 0-6.5z"),
    "orange": ("#f29236", "M-2-5.6h4V-2h3.6v4H2v3.6h-4V2h-3.6v-4H-2z"),
    "purple": ("#6f45b5", "M4.6-4A5.8 5.8 0 1 0 4.6 4 4.1 4.1 0 1 1 4.6-4z"),
    None: ("#24262e", "M0-6 1.7-2 6-1.5 2.8 1.4 3.8 5.8 0 3.4-3.8 5.8-2.8 1.4-6-1.5-1.7-2z"),
}
_FAMILIAR: Final = {
    "black": "#000000",
    "white": "#ffffff",
    "grey": "#aab0b5",
    "gray": "#aab0b5",
    "silver": "#ccd2d6",
    "gold": "#d9ab2e",
    "brown": "#7d5030",
    "cyan": "#5fd3e6",
    "magenta": "#b8269b",
    "lime": "#a5d645",
    "navy": "#1d3578",
    "violet": "#8747c9",
}


def is_built_in(color: str | None) -> bool:
    return color in _BUILT_IN


def fill_of(color: str | None) -> str:
    """Return the paint of a colour, or of a wild. An unknown name always gets the same hue."""
    if color is None or color in _BUILT_IN:
        return _BUILT_IN[color][0]
    if color in _FAMILIAR:
        return _FAMILIAR[color]
    seed = crc32(color.encode())
    shade, _, base = color.rpartition("_")
    if base in _BUILT_IN or base in _FAMILIAR:  # As in "light_blue".
        hue, _, saturation = rgb_to_hls(*_channels(fill_of(base)))
        lightness = 0.24 if shade == "dark" else 0.7 + seed % 13 / 100
    else:
        hue, lightness, saturation = seed % 360 / 360, 0.72, 0.55
    channels = hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def _channels(fill: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(fill[1:])]


def ink_on(fill: str) -> str:
    """Return white or the dark ink, whichever stands out more."""
    red, green, blue = (channel**2.2 for channel in _channels(fill))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.21 else "#ffffff"


def mark(color: str | None, ink: str) -> str:
    """Return a colour's shape around the origin. A user's own colour has its initial."""
    if color is None or color in _BUILT_IN:
        return element("path", d=_BUILT_IN[color][1], fill=ink)
    return text(0, 0, color[0].upper(), 12, ink, room=12, anchor="middle", weight=800)
