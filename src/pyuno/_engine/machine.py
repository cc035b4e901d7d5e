"""Starting a game, and carrying out an accepted action."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from pyuno import effects as fx
from pyuno import events as ev
from pyuno._base.closed import closed
from pyuno._card_rules.card_rules import CardRules, card_rules
from pyuno._card_rules.hidden_cards import fill_in
from pyuno._engine import dealing
from pyuno._engine.actions import ACTIONS
from pyuno._engine.card_effects import CARD_EFFECTS, shed_color
from pyuno._engine.face_down import await_cards
from pyuno._engine.hosting import stop
from pyuno._engine.penalties import PENALTIES
from pyuno._engine.phases import PHASES
from pyuno._engine.playing import play_card
from pyuno._engine.seating import settle
from pyuno._engine.turn_effects import TURN_EFFECTS
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Action, Play, Stop
from pyuno._values.cards import Cards, back_of
from pyuno._values.public_facts import new_table
from pyuno._values.rules import Rules
from pyuno._values.state import State
from pyuno.phases import GameOver

closed(
    fx.Effect,
    {
        fx.DiscardColor: shed_color,
        fx.DemandColor: await_cards,
        **CARD_EFFECTS,
        **TURN_EFFECTS,
        **PENALTIES,
    },
)


def start(
    rules: Rules,
    players: int,
    seed: int,
    dealer: int | None,
    named: Cards,
    rest: Cards,
    log: Callable[[ev.Event], None] | None,
) -> State:
    """Deal the first round from the ``named`` cards, with the ``rest`` shuffled beneath."""
    empty = _empty_table(card_rules(rules), players)
    table = WorkingTable(empty, log)
    table.rules, table.seed = rules, seed
    table.dealer = dealing.draw_for_dealer(table) if dealer is None else dealer
    dealing.deal(table, named + table.shuffle(rest))
    if table.knocked_out:
        settle(table)
    if log:
        _log_standing(table, empty, new_turn=True)
    return table.into_state()


@lru_cache(maxsize=64)
def _empty_table(cards: CardRules, players: int) -> State:
    return fill_in(new_table(cards.rules, players), [()] * (players + 2), shuffles=1)


def perform(table: WorkingTable, action: Action) -> None:
    """Carry out an action that ``accepts``."""
    active = table.active
    if type(action) is Play and not table.rules.move_limit:  # Most are, so this skips the lookup.
        table.move += 1
        play_card(table, action)
    else:
        rules = ACTIONS[type(action)]
        table.move += rules.moves
        if table.rules.move_limit:
            table.round_moves += rules.takes_turn
        carry_out = rules.perform  # Calling a slot as a method is slow.
        carry_out(table, action)
    if table.active is not active:
        settle(table)
    if table.round_moves and table.round_moves == table.rules.move_limit:
        stop(table, Stop(), "move_limit.stop")


def perform_and_log(table: WorkingTable, before: State, action: Action) -> None:
    perform(table, action)
    was, now = PHASES[type(before.phase)], PHASES[type(table.phase)]
    same_turn = not ACTIONS[type(action)].takes_turn or now.goes_on
    moved_on = table.turn != before.turn or now.turn_rule != was.turn_rule
    _log_standing(table, before, new_turn=moved_on or not same_turn)


def _log_standing(table: WorkingTable, before: State, *, new_turn: bool) -> None:
    """Log what is simplest to tell by comparing the table with how it was."""
    assert table.log
    for seat in before.exposed:
        if seat not in table.exposed:
            table.log(ev.ExposureEnded(seat, "uno.window"))
    for seat in table.exposed:
        if seat not in before.exposed:
            table.log(ev.Exposed(seat, "uno.exposed"))
    pile = table.draw_pile
    if pile and pile is not before._draw_pile and (back := back_of(pile[0])):
        table.log(ev.BackShown(back, "flip.backs"))
    if new_turn and type(table.phase) is not GameOver:
        table.log(ev.TurnStarted(table.turn, PHASES[type(table.phase)].turn_rule))
