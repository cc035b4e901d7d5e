"""The actions that a seat could ever be offered, each made once."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Final, TypeAlias

from pyuno._base.closed import closed
from pyuno._base.speed import OnDemand
from pyuno._card_rules.behaviors import Behavior, acting
from pyuno._values import actions as act
from pyuno._values.cards import Card, Cards
from pyuno._values.deck import claims_in
from pyuno._values.rules import Rules

Actions: TypeAlias = tuple[act.PlayerAction, ...]
Choices: TypeAlias = tuple[frozenset[Card], Actions, bool]
"""The faces that are admitted, whatever the hand holds; the other actions on offer; and whether a
player who can make a lawful play must do so instead of those."""
SimplePlays: TypeAlias = dict[Card, tuple[act.Play, ...]]


class Menu:
    """One seat's actions while one side is in play, each group ready to join into a listing."""

    def __init__(
        self, player: int, faces: Cards, colors: tuple[str, ...], kinds: dict[str, Behavior]
    ) -> None:
        self.player = player
        self.draw = (act.Draw(player),)
        self.pass_ = (act.Pass(player),)
        self.draw_or_challenge = (*self.draw, act.Challenge(player))
        self.pass_or_challenge = (*self.pass_, act.Challenge(player))
        self.inspect: OnDemand[int, Actions] = OnDemand(lambda seat: (act.Challenge(player, seat),))
        self.lay: OnDemand[Card, Actions] = OnDemand(lambda card: (act.Play(player, card),))
        self.call = (act.CallUno(player),)
        self.catch: OnDemand[int, Actions] = OnDemand(lambda seat: (act.Catch(player, seat),))
        self.deal = (act.Deal(player),)
        self.turns: dict[str | None, dict[str, Choices]] = {c: {} for c in (None, *colors)}
        """The ordinary turns met so far, by the colour to match and the kind on top."""
        self.choose = tuple(act.ChooseColor(player, color) for color in colors)

        def plays(
            key: tuple[Card, Card | None, bool, int | None, bool, bool],
        ) -> tuple[act.Play, ...]:
            named = colors if acting(kinds, *key[:3]).names_color else (None,)
            return _in_each_color(player, named, *key)

        self.plays = OnDemand(plays)
        """A card's plays in each colour, by its claim, flex, target, uno and more."""
        self.simple_plays = {
            face: self.plays[face, None, False, None, False, False]
            for face in faces
            if kinds[face.kind].simple
        }


@lru_cache(maxsize=2**16)  # Shared by all rule sets, since an action takes time to check.
def _in_each_color(
    player: int,
    colors: tuple[str | None, ...],
    card: Card,
    claim: Card | None,
    flex: bool,
    target: int | None,
    uno: bool,
    more: bool,
) -> tuple[act.Play, ...]:
    return tuple(
        [
            act.Play(player, card, color, target, uno, more, flex=flex, claim=claim)
            for color in colors
        ]
    )


def faces_in(rules: Rules) -> Cards:
    return tuple(sorted(dict.fromkeys(rules.deck.cards + rules.deck.backs)))


def every_action(rules: Rules, players: int) -> Iterator[act.PlayerAction]:
    """Yield all that seat 0 could be offered. Trained policies depend on the order."""
    for forms in _FORMS.values():
        yield from forms(rules, range(1, players))


def _plays(rules: Rules, opponents: range) -> Iterator[act.Play]:
    deck, kinds = rules.deck, {kind.name: Behavior(kind, rules) for kind in rules.deck.kinds}
    sides = (frozenset(deck.cards), deck.colors), (frozenset(deck.backs), deck.back_colors)
    claims = sorted({*claims_in(deck).values()})
    for face in faces_in(rules):
        own = kinds[face.kind]
        nameable = [color for faces, colors in sides if face in faces for color in colors]
        ways: list[tuple[Card | None, bool]] = [(None, False)] * (not own.face_down)
        ways += [(None, True)] * bool(own.flex_side) + [(claim, False) for claim in claims]
        plays = [
            play
            for claim, flex in ways
            for play in _forms(
                rules,
                partial(act.Play, 0, face, flex=flex, claim=claim),
                acting(kinds, face, claim, flex),
                nameable,
                opponents,
            )
        ]
        yield from dict.fromkeys(plays + [act.Play(0, face)] * _demands(rules))


def _forms(
    rules: Rules, play: Callable[..., act.Play], kind: Behavior, colors: list[str], opponents: range
) -> Iterator[act.Play]:
    for color in colors if kind.names_color else [None]:
        if kind.targets and not (kind.ban_as_last or kind.last_card_targets):
            yield play(color)
        for target in opponents if kind.targets else [None]:
            for uno in [False, True] if rules.uno_penalty else [False]:
                yield play(color, target, uno)
        if kind.runs:
            yield play(color, more=True)


def _demands(rules: Rules) -> bool:
    return any(kind._demands for kind in rules.deck.kinds)


_FORMS: Final[dict[type, Callable[[Rules, range], Iterable[act.PlayerAction]]]] = closed(
    act.PlayerAction,
    {
        act.Draw: lambda rules, opponents: [act.Draw(0)],
        act.Pass: lambda rules, opponents: [act.Pass(0)],
        act.Challenge: lambda rules, opponents: [
            act.Challenge(0, seat) for seat in [None, *(opponents if _demands(rules) else ())]
        ],
        act.Deal: lambda rules, opponents: [act.Deal(0)],
        act.CallUno: lambda rules, opponents: [act.CallUno(0)],
        act.ChooseColor: lambda rules, opponents: [
            act.ChooseColor(0, color) for color in rules.deck.colors + rules.deck.back_colors
        ],
        act.Catch: lambda rules, opponents: [act.Catch(0, seat) for seat in opponents],
        act.Play: _plays,
    },
)
