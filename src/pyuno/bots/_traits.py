"""What each kind of card is good for, read from its effects and never from its name."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from pyuno import effects as fx
from pyuno._engine.lookup import Behavior, Lookup

_SKIPPING: Final = (fx.Skip, fx.SkipEveryone)


class Traits:
    """One kind of card under one rule set, as a player sees it."""

    def __init__(self, kind: Behavior, colors: int) -> None:
        effects = (*kind.card_effects, *kind.turn_effects)
        self.kind = kind
        self.reverses = effects.count(fx.Reverse()) % 2 == 1
        self.skips = any(isinstance(effect, _SKIPPING) for effect in effects)
        self.goes_again = fx.SkipEveryone() in effects
        # Drawing until a colour appears takes about as many cards as there are colours.
        self.draws = kind.draws or (colors if kind.penalty else 0)
        self.plain = not (effects or self.draws or kind.sheds)


@lru_cache(maxsize=32)
def traits_for(lookup: Lookup) -> dict[str, Traits]:
    colors = len(lookup.colors[0])
    return {name: Traits(kind, colors) for name, kind in lookup.kinds.items()}
