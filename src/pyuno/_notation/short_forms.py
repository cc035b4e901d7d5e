"""Completing a short form that has one meaning in the player's view."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

import attrs

from pyuno._notation.meant import is_same, lacks_color
from pyuno._notation.mistakes import (
    WHICH_CARD,
    mistake,
)
from pyuno._notation.ways import twin_of
from pyuno._values import actions as act
from pyuno._values.cards import KIND_CODES, Card
from pyuno._values.deck import claims_in
from pyuno._values.view import View
from pyuno.phases import Claimed, Inspecting, Laying

T = TypeVar("T")


def plays_in(view: View) -> list[act.Play]:
    return [action for action in view.legal_actions if isinstance(action, act.Play)]


def honest_plays(view: View) -> list[act.Play]:
    """Any card can be laid with a lie, so a lie says nothing of which card is meant."""
    return [play for play in plays_in(view) if not (play.claim and play in view.bluffs)]


def may_mean(said: Card, card: Card, view: View) -> bool:
    twin = twin_of(said, view.rules.deck)
    return is_same(said, card) or bool(twin and is_same(twin, card))


def card_claiming(claim: Card, view: View) -> Card | None:
    return only({play.card for play in plays_in(view) if play.claim is claim})


def held_card(
    said: Card, view: View | None, *, is_hidden: bool = False, is_loose: bool = False
) -> Card:
    """Return the one card with this name that may be played, or else the one that is held.

    A card that is held goes before its Flex or Liar's twin, unless it is named loosely.
    """
    code = KIND_CODES.get(said.kind, f":{said.kind}")
    if not lacks_color(said) and (view is None or (said in view.hand and not is_loose)):
        return said
    if view is None:
        raise mistake(f"the card needs a colour first, as in R{code}", WHICH_CARD)
    playable = [play.card for play in (plays_in(view) if is_hidden else honest_plays(view))]
    cards = sorted(
        {card for card in playable if may_mean(said, card, view)}
        or {card for card in view.hand if may_mean(said, card, view)}
    )
    if not cards and lacks_color(said):
        raise mistake(
            f"you hold no such card in any colour, such as R{code}",
            "You hold no such card in any colour.",
        )
    if len(cards) > 1:
        raise mistake(
            f"do you mean {' or '.join(map(str, cards))}?",
            "Did you mean {guess}?",
            guess=tuple(cards),
        )
    return cards[0] if cards else said


def completed(action: act.Action, view: View | None) -> act.Action:
    """Fill in what has only one meaning in the view."""
    if view is None or action in view.legal_actions:
        return action
    if isinstance(action, act.CallUno):
        return only(each for each in view.legal_actions if isinstance(each, act.Catch)) or action
    if isinstance(action, act.Challenge):
        return _challenge(action, view)
    if not isinstance(action, act.Play):
        return action
    if isinstance(view.phase, Laying):
        return attrs.evolve(action, color=None) if action.color == view.color else action
    claim = action.claim or claims_in(view.rules.deck).get(action.card)
    play = _aimed(attrs.evolve(action, claim=claim), view)
    flexed = _aimed(attrs.evolve(action, flex=True), view)
    return flexed if flexed in view.legal_actions and not _has_a_form(play, view) else play


def _has_a_form(play: act.Play, view: View) -> bool:
    """Tell whether the card can be played in this way, once any colour is named."""
    return any(attrs.evolve(each, color=play.color) == play for each in plays_in(view))


def _challenge(said: act.Challenge, view: View) -> act.Action:
    if isinstance(view.phase, Inspecting) and said.target is None:
        return only(each for each in view.legal_actions if type(each) is act.Challenge) or said
    if isinstance(view.phase, Claimed) and said.target == view.phase.player:
        return act.Challenge(said.player)
    return said


def _aimed(play: act.Play, view: View) -> act.Play:
    if play in view.legal_actions:
        return play
    if play.target is None:
        aimed = [each for each in plays_in(view) if attrs.evolve(each, target=None) == play]
        return only(aimed) or play
    # "A skip on Bo" only says whom the card falls on.
    plain, seats = attrs.evolve(play, target=None), view.active[:: view.direction]
    kind = {each.name: each for each in view.rules.deck.kinds}.get((play.claim or play.card).kind)
    if (
        kind
        and plain in view.legal_actions
        and kind.number is None
        and (kind.effects or not kind.flex)
    ):
        next_seat = seats[(seats.index(play.player) + 1) % len(seats)]
        return plain if play.target == next_seat else play
    return play


def only(found: Iterable[T]) -> T | None:
    listed = [*found]
    return listed[0] if len(listed) == 1 else None
