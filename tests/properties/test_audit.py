"""The audit is only worth its word if it fails when the engine is wrong."""

from random import Random

import attrs
import pytest

import pyuno
from pyuno import events as ev
from pyuno._api import views
from pyuno._engine import drawing, legality, machine, playing, turns
from pyuno.testing._moves import accepted_action
from tests.properties.audit import Audit

_RULES = pyuno.preset("official", hand_size=4, decks=2, jump_in=True, seven_zero=True)


def _short_penalty(real):
    return lambda table, player, count, rule: real(table, player, count - 1, rule)


def _jump_without_effect(real):
    def resolve(table, play, *rest):
        if play.player == table.turn or len(table.hands[play.player]) < 2:
            return real(table, play, *rest)
        table.turn = table.after(play.player)
        return None

    return resolve


def _effects_twice(real):
    return lambda table, play, kind, effects: real(table, play, kind, [*effects, *effects])


def _silent_reverse(real):
    return lambda table, rule: setattr(table, "direction", -table.direction)


def _bluff_unnoticed(real):
    return lambda hand, color: False


def _evidence_in_view(real):
    return lambda state, player: state.phase


def _faces_in_events(real):
    return lambda event, player: event if isinstance(event, ev.Drew) else real(event, player)


def _telltale_pass(real):
    def perform(table, action):
        if table.log and type(action) is pyuno.Pass and len(legality.listed(table, table.turn)) > 1:
            table.log(ev.Skipped(table.turn, "draw.keep"))  # Shows that the drawn card fitted.
        real(table, action)

    return perform


def _hand_in_event(real):
    def hand_event(kind, player, cards, rule):
        event = real(kind, player, cards, rule)
        return attrs.evolve(event, cards=event.cards[:1] * event.count)

    return hand_event


@pytest.mark.parametrize(
    ("module", "name", "fault", "caught_by"),
    [
        (turns, "take_penalty", _short_penalty, "no_rule_blocks_a_penalty"),
        (playing, "_resolve", _jump_without_effect, "each_effect|a_jump_in"),
        (playing, "move_cards", _effects_twice, "each_effect_happens_once"),
        (playing, "reverse", _silent_reverse, "check_client"),
        (drawing, "hand_event", _hand_in_event, "check_client"),
        (legality, "holds_color", _bluff_unnoticed, "_check_listing|_check_verdict"),
        (views, "_view_phase", _evidence_in_view, "check_knowledge|check_outcome"),
        (views, "view_event", _faces_in_events, "check_secrets|check_outcome"),
        (machine, "perform", _telltale_pass, "check_outcome"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_planted_fault_is_found(monkeypatch, module, name, fault, caught_by):
    monkeypatch.setattr(module, name, fault(getattr(module, name)))
    with pytest.raises(AssertionError) as caught:
        _play_some_games()
    assert caught.traceback[-1].name.startswith(tuple(caught_by.split("|")))


def _play_some_games():
    for seed in range(20):
        audit, chance = Audit(_RULES, 4, seed), Random(seed)
        for _ in range(60):
            if not audit.state.is_over:
                audit.attempt(accepted_action(audit.state, chance, eager=0.7, host=0))
