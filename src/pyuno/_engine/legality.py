"""The one source of legality: what is listed here is exactly what players may do."""

from __future__ import annotations

from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.bans import BLUFF
from pyuno._card_rules.behaviors import JUMP
from pyuno._card_rules.card_rules import NOTHING, Faces
from pyuno._card_rules.menus import Actions, Menu, SimplePlays
from pyuno._engine.calls import calls_and_catches
from pyuno._engine.phases import PHASES
from pyuno._engine.plays import form_refusal, hand_obstacle, with_plays
from pyuno._engine.ways import way_obstacle, with_flexes, with_lies
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Play
from pyuno._values.cards import Cards, face_of, faces_of
from pyuno._values.state import State


def listed(table: WorkingTable, player: int) -> Actions:
    """Return all that a player may do, in the order that ``legal_actions`` promises."""
    cards = table.cards
    try:
        menu: Menu = cards.menus[table.side][player]
    except IndexError:
        menu = cards.menu(table.side, player)
    phase = table.phase
    admitted: Faces
    others: Actions
    if player == table.turn:
        admitted, others, must_play = PHASES[type(phase)].choices(table, phase, menu)
    else:
        admitted, must_play = NOTHING, False
        others = PHASES[type(phase)].offers_out_of_turn(phase, menu)
    if table.jump_open:
        admitted = _with_jump(table, admitted, player)
    actions: Actions = ()
    bluffs: Actions = ()
    if admitted:
        hand: Cards = faces_of(table.hands[player]) if cards.two_sided else table.hands[player]
        simple: SimplePlays = menu.simple_plays if len(hand) > cards.endgame else {}
        seen = {}  # Quicker to make than a set.
        for card in hand:
            if card in admitted and card not in seen:
                seen[card] = True
                if card in simple:
                    actions += simple[card]
                elif not (obstacle := hand_obstacle(table, player, hand, card)):
                    actions = with_plays(
                        actions, table, menu, hand, card, cards.true_claim.get(card)
                    )
                elif obstacle == BLUFF:
                    bluffs = with_plays(bluffs, table, menu, hand, card)
    if must_play and actions:  # Nobody is ever obliged to bluff, to flex or to lie.
        others = ()
    if cards.has_ways and player == table.turn:
        actions, bluffs = _with_ways(actions, bluffs, table, menu)
    actions += others + bluffs if bluffs else others
    if table.exposed or cards.calls_early:
        actions += calls_and_catches(table, menu)
    return actions


def _with_ways(
    plays: Actions, bluffs: Actions, table: WorkingTable, menu: Menu
) -> tuple[Actions, Actions]:
    """Add the flex sides to the plays of the player on turn, and the lies to their bluffs."""
    hand = faces_of(table.hands[table.turn])
    free = tuple(dict.fromkeys(PHASES[type(table.phase)].free_cards(table.phase, hand)))
    return with_flexes(plays, table, menu, hand, free), with_lies(bluffs, table, menu, hand, free)


def listing_on_turn(state: State) -> Actions:
    """List for the player on turn, and let the state remember it."""
    actions = listed(WorkingTable(state), state.turn)
    object.__setattr__(state, "_listed", actions)
    return actions


def _with_jump(table: WorkingTable, admitted: Faces, player: int) -> Faces:
    top = face_of(table.discard_pile[-1])
    jumps = table.cards.way(top, table.phase, player == table.turn) is not None
    return admitted | table.cards.alone[top] if jumps else admitted


def play_refusal(table: WorkingTable, play: Play) -> RuleId:
    """Return the rule that best tells a player why a play is not listed."""
    hand, on_turn = faces_of(table.hands[play.player]), play.player == table.turn
    if not (on_turn or table.rules.jump_in):
        return "turn.order"
    if play.card not in hand:
        return "play.held"
    rules = PHASES[type(table.phase)]
    if play.flex or play.claim:
        if on_turn and play.card in rules.free_cards(table.phase, hand):
            return way_obstacle(table, play) or form_refusal(table, play, hand)
        if play.flex and not table.cards.kinds[play.card.kind].flex_side:
            return "flex.no_side"
    menu = table.cards.menu(table.side, play.player)
    admitted = rules.choices(table, table.phase, menu)[0] if on_turn else NOTHING
    if play.card in (_with_jump(table, admitted, play.player) if table.jump_open else admitted):
        if play.flex or play.claim:  # It could answer, jump in or go on with a run as itself.
            return "claim.possible" if play.claim else "flex.own_turn"
        if play.card in table.cards.true_claim:
            return "claim.face_down"
        obstacle = hand_obstacle(table, play.player, hand, play.card)
        return obstacle if obstacle and obstacle != BLUFF else form_refusal(table, play, hand)
    if on_turn:
        return rules.refusal(table, table.phase, play)
    return "jump_in.window" if play.card is face_of(table.discard_pile[-1]) else JUMP
