"""The texts that rules come from, and which of them each preset answers to."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

import attrs

from pyuno._values.rules import Rules
from pyuno.words._i18n import N_

Authority: TypeAlias = Literal["mattel", "second_hand", "swedish", "norwegian", "house", "ours"]


@attrs.frozen
class Source:
    authority: Authority
    title: str


CLASSIC: Final = Source("mattel", N_("Mattel's sheet T8231 (2010)"))
FLIP: Final = Source("mattel", N_("Mattel's Flip sheet GDR44 (2018)"))
NO_MERCY: Final = Source("mattel", N_("Mattel's No Mercy sheet HWV18 (2023)"))
VINTAGE: Final = Source("second_hand", N_("Mattel's sheet 42001, known at second hand"))
SECOND_HAND: Final = Source(
    "second_hand", N_("another sheet or statement by Mattel, known at second hand")
)
SWEDISH: Final = Source("swedish", N_("the Swedish text, a retailer's guide (legbillig.dk)"))
NORWEGIAN: Final = Source("norwegian", N_("the Norwegian text, an old revision of Wikipedia"))
HOUSE: Final = Source("house", N_("a house rule"))
SWEDISH_HOUSE: Final = Source("house", N_("a house rule, which the Swedish text describes"))
OURS: Final = Source("ours", N_("pyuno's own reading, which no source settles"))

_OWN_TEXT: Final = {
    "swedish": SWEDISH,
    "norwegian": NORWEGIAN,
    "vintage": VINTAGE,
    "flip": FLIP,
    "no_mercy": NO_MERCY,
}


def choose_source(stating: tuple[Source, ...], rules: Rules) -> Source:
    """Prefer the preset's own text, then the classic sheet, then the first that states the rule."""
    for source in _OWN_TEXT.get(rules.name), CLASSIC:
        if source in stating:
            return source
    return stating[0]
