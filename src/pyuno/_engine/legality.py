"""The one source of legality: what is listed here is exactly what is accepted."""

from __future__ import annotations

from collections.abc import Container
from typing import Final

from pyuno._engine.lookup import Behavior, Menu
from pyuno._engine.table import Table
from pyuno._values.actions import Action, Catch, Join, Leave, Play, PlayerAction, Timeout
from pyuno._values.cards import Card, Cards, face_of, faces_of
from pyuno._values.limits import MAX_SEATS
from pyuno._values.rule_ids import RuleId
from pyuno._values.rules import dealing_defects
from pyuno.phases import Drawn, GameOver, NameColor, Owing, RoundOver, Run, Turn

BLUFF: Final = "draw_four.bluff"

Plays = tuple[Play, ...]


def listed(table: Table, player: int) -> tuple[PlayerAction, ...]:
    """Return all that a player may do, in the order that ``legal_actions`` promises."""
    menu = table.lookup.menus[table.side][player]
    lawful, bluffs = plays(table, player, menu)
    actions: tuple[PlayerAction, ...] = lawful
    if player == table.turn:
        actions += _other_turn_actions(table, menu, bool(lawful))
    if bluffs:
        actions += bluffs
    if table.exposed and player in table.active:
        if player in table.exposed:
            actions += menu.call
        actions += tuple([Catch(player, seat) for seat in table.exposed if seat != player])
    return actions


def accepts(table: Table, action: Action) -> bool:
    if type(action) is Join:
        return type(table.phase) is not GameOver and join_obstacle(table) is None
    player: int = action.player  # type: ignore[union-attr]
    if not 0 <= player < len(table.hands):
        return False
    if type(action) is Play:
        menu = table.lookup.menus[table.side][player]
        lawful, bluffs = plays(table, player, menu, action.card)
        return action in lawful or action in bluffs
    if type(action) is Leave:
        return type(table.phase) is not GameOver and player not in table.gone
    if type(action) is Timeout:
        return type(table.phase) is not GameOver and player == table.turn
    return action in listed(table, player)[::-1]  # The plays, which it is not, come first.


def join_obstacle(table: Table) -> RuleId | None:
    players = len(table.seated()) + 1
    if players > table.rules.max_players or len(table.hands) >= MAX_SEATS:
        return "table.full"
    if table.spare_cards() < table.rules.hand_size or dealing_defects(table.rules, players):
        return "table.too_few_cards"
    return None


def plays(table: Table, player: int, menu: Menu, only: Card | None = None) -> tuple[Plays, Plays]:
    """Return a player's lawful plays and bluffs, of every card or ``only`` of one."""
    lookup = table.lookup
    hand = table.hands[player]
    if lookup.two_sided:
        hand = faces_of(hand)
    admitted = admitted_cards(table, player)
    lawful: Plays = ()
    bluffs: Plays = ()
    seen: Cards = ()
    for card in hand if only is None else (only,) if only in hand else ():
        if card in admitted and card not in seen:
            seen += (card,)
            kind = lookup.kinds[card.kind]
            if kind.simple and len(hand) > 2:
                lawful += menu.simple_plays[card]
                continue
            obstacle = hand_obstacle(table, hand, card, kind)
            if obstacle is None:
                lawful = _with_forms(lawful, table, player, menu, hand, card, kind)
            elif obstacle == BLUFF:
                bluffs = _with_forms(bluffs, table, player, menu, hand, card, kind)
    return lawful, bluffs


def can_play(table: Table, player: int) -> bool:
    return bool(plays(table, player, table.lookup.menus[table.side][player])[0])


def admitted_cards(table: Table, player: int) -> Container[Card]:
    """Return the faces that the table would take from this player now, whatever they hold."""
    top = table.discard_pile[-1]
    if player == table.turn:
        phase = table.phase
        if type(phase) is Turn:
            return table.lookup.matching[table.color, top.kind]
        if type(phase) is Drawn:
            return (
                (phase.card,) if phase.card in table.lookup.matching[table.color, top.kind] else ()
            )
        if type(phase) is Run:
            return {face for face in table.lookup.faces if face.kind == top.kind}
        if type(phase) is Owing:
            answers = table.lookup.answers[table.color, top.kind, phase.card.kind]
            return answers | {face_of(top)} if table.jump_open else answers
    return (face_of(top),) if table.jump_open else ()


def hand_obstacle(table: Table, hand: Cards, card: Card, kind: Behavior) -> RuleId | None:
    """Return the rule by which the rest of a hand bars an admitted card, or makes it a bluff."""
    if not kind.may_be_last and not cards_left(hand, card, kind):
        return "last_card.banned"
    if kind.restricted:
        reading = table.rules.draw_four
        if reading == "no_other_play":
            kinds = table.lookup.kinds
            matching = table.lookup.matching[table.color, table.discard_pile[-1].kind]
            for other in hand:
                if other in matching and not kinds[other.kind].restricted:
                    return "draw_four.no_other_play"
        elif reading != "any_time" and holds_color(hand, table.color):
            return BLUFF if reading == "challenge" else "draw_four.no_color"
    return None


def holds_color(hand: Cards, color: str | None) -> bool:
    return color in [card.color for card in hand]


def cards_left(hand: Cards, card: Card, kind: Behavior) -> int:
    """Count the cards that playing this one would leave, before any hands move."""
    return sum([other.color != card.color for other in hand]) if kind.sheds else len(hand) - 1


def may_continue(table: Table, hand: Cards, card: Card, kind: Behavior) -> bool:
    """Tell whether this card may be played with ``more``."""
    return (
        kind.runs
        and type(table.phase) is not Drawn
        and type(table.phase) is not Owing
        and [other.kind for other in hand].count(card.kind) > 1
    )


def targets(table: Table, player: int, kind: Behavior, left: int) -> list[int | None]:
    if kind.targets if left else kind.last_card_targets:
        return [seat for seat in table.active if seat != player]
    return [None]


def _with_forms(
    found: Plays, table: Table, player: int, menu: Menu, hand: Cards, card: Card, kind: Behavior
) -> Plays:
    """Add every way to play a card, keeping the plays that call UNO in front."""
    left = cards_left(hand, card, kind)
    for target in targets(table, player, kind, left):
        found += menu.plays[card, target, False, False]
        if left == 1 and table.rules.uno_penalty:
            calls = sum([play.uno for play in found])
            found = found[:calls] + menu.plays[card, target, True, False] + found[calls:]
    if kind.runs and may_continue(table, hand, card, kind):
        found += menu.plays[card, None, False, True]
    return found


def _other_turn_actions(table: Table, menu: Menu, has_play: bool) -> tuple[PlayerAction, ...]:
    phase = table.phase
    if type(phase) is Turn:
        if table.draw_pile or table.spare_cards():
            return () if has_play and table.rules.must_play else menu.draw
        return () if has_play else menu.pass_
    if type(phase) is Drawn:
        return () if has_play and table.rules.force_play else menu.pass_
    if type(phase) is Owing:
        return menu.draw if phase.accused is None else menu.draw_or_challenge
    if type(phase) is NameColor:
        return menu.choose
    return menu.deal if type(phase) is RoundOver else ()
