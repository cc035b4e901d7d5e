"""The ways that the table may stand before the first move, given what was said of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, Final, Literal, TypeAlias

import attrs

from pyuno._base.arguments import refuse_defects
from pyuno._base.errors import SetupError
from pyuno._card_rules.card_rules import card_rules
from pyuno._card_rules.hidden_cards import count_defects
from pyuno._notation.meant import lacks_color
from pyuno._values.actions import CallUno, Catch, ChooseColor, Draw, Play
from pyuno._values.cards import Card, Cards
from pyuno._values.rules import Rules, player_count_defects
from pyuno.phases import Drawn, NameColor, Owing, Phase, Turn
from pyuno.referee._facts import Fact, Facts
from pyuno.referee._knowledge import (
    Hand,
    Known,
    Move,
    blank_state,
    colors_on,
    faces_like,
    faces_on,
    real_top,
    sides_with,
)

MAX_WITHOUT_COLOR: Final = 3

PenaltySaid: TypeAlias = int | Literal["owed", "paid"]
Ways: TypeAlias = list[tuple[Facts, Known]]


@attrs.frozen(kw_only=True)
class Opening:
    """What was said. ``None`` is unsaid."""

    rules: Rules
    hands: tuple[Hand, ...]
    top: Card
    color: str | None = None
    penalty: PenaltySaid | None = None
    drawn: Card | None = None
    turn: int = 0
    direction: int = 1
    absent: tuple[int, ...] = ()
    """Who has yet to join."""
    powerless: tuple[int, ...] | None = ()
    """Whose Power Cards are red. ``None`` leaves it unsaid for the player on turn."""
    loose: frozenset[Cards] = frozenset()
    """As in ``Known``."""


def checked_sides(said: Opening) -> list[int]:
    """Return the sides that may be in play, or raise a ``SetupError`` if this cannot be so."""
    rules = said.rules
    named = (*real_top(said.top, rules), *[card for hand in said.hands for card in hand.cards])
    sides = sides_with(rules, named)
    sides = [side for side in sides if said.color in colors_on(rules, side)] or sides
    refuse_defects(
        [
            *player_count_defects(rules, len(said.hands) - len(said.absent)),
            *count_defects(named, faces_on(rules, sides[0])),
            *hand_defects(rules, said.hands),
        ]
    )
    refuse_defects(_top_defects(said, sides[0]))
    return sides


def ways_to_open(said: Opening, moves: Sequence[Move]) -> Ways:
    ways: Ways = []
    for colored, each in require_possible(said):
        begun: Ways = [
            ((*colored, Fact("side", (side,))), _plain_table(each, side))
            for side in checked_sides(each)
        ]
        for vary in _by_penalty, _by_color, _by_power, _by_last_play:
            begun = [
                (facts + new, way) for facts, old in begun for new, way in vary(each, old, moves)
            ]
        ways += begun
    return ways


def require_possible(said: Opening) -> list[tuple[Facts, Opening]]:
    """Return what was said, once for each way to colour the cards that were given without one."""
    held = [(seat, card) for seat, hand in enumerate(said.hands) for card in hand.cards]
    unknown = [(seat, card) for seat, card in [(None, said.top), *held] if lacks_color(card)]
    if len(unknown) > MAX_WITHOUT_COLOR:
        raise SetupError(f"give the cards' colours: at most {MAX_WITHOUT_COLOR} may be left out")
    sides = sides_with(
        said.rules, [card for _, card in [(0, said.top), *held] if not lacks_color(card)]
    )
    choices = []
    for seat, card in unknown:
        faces = tuple([face for side in sides for face in faces_like(card, said.rules, side)])
        faces = tuple([face for face in faces if not lacks_color(face)]) or faces
        choices.append(
            [Fact("top" if seat is None else "card", (face,), faces, seat=seat) for face in faces]
        )
    found, errors = [], []
    for facts in product(*choices):
        try:
            checked_sides(each := _colored(said, facts))
        except SetupError as error:
            errors.append(error)
        else:
            found.append((facts, each))
    if not found:
        raise errors[0]
    return found


def _colored(said: Opening, facts: Facts) -> Opening:
    hands = [
        attrs.evolve(
            hand,
            cards=[card for card in hand.cards if not lacks_color(card)]
            + [fact.values[0] for fact in facts if fact.seat == seat],
        )
        for seat, hand in enumerate(said.hands)
    ]
    top = next((fact.values[0] for fact in facts if fact.topic == "top"), said.top)
    return attrs.evolve(said, hands=tuple(hands), top=top)


def hand_defects(rules: Rules, hands: Sequence[Hand]) -> Iterator[str]:
    held, size = sum(hand.least for hand in hands), len(rules.deck.cards) * rules.decks
    if held >= size:
        yield f"the hands hold {held} cards and one is on top, but the deck has {size}"
    yield from card_rules(rules).size_defects(max(hand.least for hand in hands))


def _top_defects(said: Opening, side: int) -> Iterator[str]:
    top, penalty, colors = said.top, said.penalty, colors_on(said.rules, side)
    if said.color not in (None, *([top.color] if top.color else colors)):
        yield f"with {top} on top, the colour in force cannot be {said.color}"
    if said.powerless and not card_rules(said.rules).has_power:
        yield "this deck has no Power Cards"
    if len(said.powerless or ()) == len(said.hands) - len(said.absent):
        yield "the Power Cards cannot all be red, since they then turn green"
    if penalty in (None, "paid", 0):
        return
    owing = _owing(said, side)
    if said.drawn:
        yield "a player who owes a penalty cannot have just drawn a card"
    if owing is None:
        yield f"with {top} on top, no penalty can be owed"
    elif isinstance(owing, NameColor) and said.color:
        yield f"the penalty for {top} is paid as soon as its colour is named"
    elif penalty != "owed":
        card = owing.card if isinstance(owing, Owing) else top
        yield from card_rules(said.rules).penalty_defects(card, int(penalty))


def _plain_table(said: Opening, side: int) -> Known:
    public = attrs.evolve(
        blank_state(said.rules, len(said.hands), said.top),
        color=said.color or said.top.color,
        turn=said.turn,
        direction=said.direction,
        phase=Drawn(said.drawn) if said.drawn else Turn(),
        side=side,
        active=tuple([seat for seat in range(len(said.hands)) if seat not in said.absent]),
        gone=said.absent,
        powerless=said.powerless or (),
    )
    return Known(public, said.hands, loose=said.loose)


def _with(known: Known, **public: Any) -> Known:
    return attrs.evolve(known, public=attrs.evolve(known.public, **public))


def _owing(said: Opening, side: int) -> Phase | None:
    """Return the phase in which the top card's penalty is still owed, if it can have one."""
    cards = card_rules(said.rules)
    card = cards.owed_for(said.top, side, said.penalty if isinstance(said.penalty, int) else None)
    kind = cards.kinds[card.kind]
    if kind.penalty is None:
        return None
    if kind.victim_names_color:
        return NameColor("draw")
    count = said.penalty if isinstance(said.penalty, int) else kind.draws
    previous = (said.turn - said.direction) % len(said.hands)
    return Owing(card, count, previous if kind.challengeable else None)


def _by_penalty(
    said: Opening, known: Known, moves: Sequence[Move]
) -> Iterator[tuple[Facts, Known]]:
    owing = _owing(said, known.public.side)
    settled = said.drawn or (isinstance(owing, NameColor) and said.color)
    if owing is None or settled or said.penalty in ("paid", 0):
        yield (), known
        return
    cards = 0 if said.rules.launcher else getattr(owing, "count", 0)
    owed, fact = _with(known, phase=owing), Fact("penalty", (cards,))
    if getattr(owing, "accused", None) is None:
        yield (fact,), owed
    else:
        for bluffed in True, False:
            yield (fact, Fact("bluffed", (bluffed,))), attrs.evolve(owed, bluffed=bluffed)
    if said.penalty is None:
        yield (Fact("penalty", (None,)),), known


def _by_color(said: Opening, known: Known, moves: Sequence[Move]) -> Iterator[tuple[Facts, Known]]:
    public = known.public
    if public.color or isinstance(public.phase, NameColor) or not said.rules.deck.colors:
        yield (), known
        return
    opening_wild = public.phase == Turn() and known.behavior(said.top).may_open
    if opening_wild and any(isinstance(move.action, ChooseColor) for move in moves[:1]):
        waits = known.behavior(said.top).opens_as_played
        dealer = (said.turn - said.direction) % len(said.hands)
        phase = NameColor("effect" if waits else "play")
        yield (Fact("unnamed", (True,)),), _with(known, phase=phase, dealer=dealer)
    colors = colors_on(said.rules, public.side)
    for color in colors:
        yield (Fact("color", (color,), colors),), _with(known, color=color)


def _by_power(said: Opening, known: Known, moves: Sequence[Move]) -> Iterator[tuple[Facts, Known]]:
    if said.powerless is None and card_rules(said.rules).has_power:
        yield (Fact("power", (True,)),), known
        yield (Fact("power", (False,)),), _with(known, powerless=(said.turn,))
    else:
        yield (), known


def _by_last_play(
    said: Opening, known: Known, moves: Sequence[Move]
) -> Iterator[tuple[Facts, Known]]:
    """Vary what the play before the first move has left open: a catch, and a jump-in."""
    rules, phase = said.rules, known.public.phase
    top = known.behavior(said.top)
    is_draw_card = top.penalty is not None
    owed = phase == NameColor("draw") or (isinstance(phase, Owing) and phase.card is said.top)
    # A draw, or a penalty that has been paid, shows that a turn has begun since the top card.
    turn_begun = isinstance(phase, Drawn) or (is_draw_card and phase == Turn())
    windows: tuple[bool, ...] = (owed and top.opens_jump,)
    if top.opens_jump and phase == Turn() and not turn_begun:
        windows = True, False
    # A card that a Flip has just uncovered looks like one that play has moved on from.
    uncovered = bool(rules.deck.backs) and not isinstance(phase, Drawn)
    for suspect, way in _by_missed_call(known, moves):
        for fresh in windows:
            moved_on = turn_begun or (len(windows) > 1 and not fresh)
            too_late = moved_on and rules.catch_until == "next_action"
            if suspect is None or uncovered or not (too_late or phase == NameColor("play")):
                facts = Fact("exposed", (suspect,)), Fact("fresh", (fresh,))
                yield facts, _with(way, jump_open=fresh)


def _by_missed_call(known: Known, moves: Sequence[Move]) -> Iterator[tuple[int | None, Known]]:
    """Suppose a missed call of each seat that the moves ask about, and then of nobody."""
    public, top = known.public, known.behavior(known.public.top)
    rules, suspects, seats = public.rules, [], set(public.active)
    if (
        isinstance(public.phase, Owing | NameColor)
        and top.penalty
        and not (top.turn_effects or top.card_effects)
    ):
        seats.discard(public.turn)  # Its victim did not play the top card.
    for action in [move.action for move in moves] if rules.uno_penalty else []:
        if isinstance(action, CallUno | Catch):
            suspects.append(action.target if isinstance(action, Catch) else action.player)
        elif isinstance(action, Play) or rules.catch_until == "next_action":
            break
        elif isinstance(action, Draw) and action.player not in suspects:
            seats.discard(action.player)
    for seat in dict.fromkeys(suspects):
        if seat in seats and (single := known.hands[seat].merged(Hand((), 1))):
            yield seat, _with(known.with_hand(seat, single), exposed=(seat,))
    yield None, known
