"""The audit is only worth its word if it fails when the engine is wrong."""

from random import Random

import attrs
import pytest

import pyuno
from pyuno import effects as fx
from pyuno import events as ev
from pyuno import phases
from pyuno._card_rules import bans
from pyuno._engine import legality, power, turn_effects, visibility
from pyuno._engine.card_effects import CARD_EFFECTS
from pyuno._engine.penalties import PENALTIES
from pyuno._engine.phases import claimed
from pyuno._engine.phases.turn import DrawnRules
from pyuno.testing._moves import accepted_action
from tests.properties.audit import MANY_DEMANDS, Audit

_RULES = pyuno.preset("official", hand_size=4, decks=2, jump_in=True, seven_zero=True)


def _short_penalty(real):
    return real._replace(
        pay=lambda table, seat, count, rule: real.pay(table, seat, count - 1, rule)
    )


def _jump_without_effect(real):
    def skip(table, seat, player, way, rule):
        return seat if way == "jumped" else real(table, seat, player, way, rule)

    return skip


def _effects_twice(real):
    return lambda *arguments: [*real(*arguments), *real(*arguments)]


def _unlogged(table, handler, *arguments):
    log, table.log = table.log, None
    seat, table.log = handler(table, *arguments), log
    return seat


def _silent_reverse(real):
    return lambda table, *rest: _unlogged(table, real, *rest)


def _no_secrets(real):
    return {}


def _telltale_pass(real):
    def act(self, table, phase, action):
        if table.log and len(legality.listed(table, table.turn)) > 1:
            table.log(ev.Skipped(table.turn, "draw.keep"))  # Shows that the drawn card fitted.
        real(self, table, phase, action)

    return act


def _wrong_cards_in_event(real):
    def pay(table, *rest):
        log, events = table.log, []
        table.log = events.append
        real.pay(table, *rest)
        table.log = log
        for event in events if log else ():
            drew = type(event) is ev.Drew
            log(attrs.evolve(event, cards=event.cards[:1] * event.count) if drew else event)

    return real._replace(pay=pay)


# Faults go into the engine's tables, since the compiled build's functions cannot be replaced.
@pytest.mark.parametrize(
    ("holder", "name", "fault", "caught_by"),
    [
        (PENALTIES, fx.Penalty, _short_penalty, "no_rule_blocks_a_penalty"),
        (turn_effects.TURN_EFFECTS, fx.Skip, _jump_without_effect, "each_effect|a_jump_in"),
        (CARD_EFFECTS, fx.SwapHands, _effects_twice, "each_effect_happens_once"),
        (turn_effects.TURN_EFFECTS, fx.Reverse, _silent_reverse, "check_client|each_effect"),
        (PENALTIES, fx.Penalty, _wrong_cards_in_event, "check_client"),
        (visibility._PHASES, phases.Owing, _no_secrets, "check_knowledge|check_outcome"),
        (visibility._EVENTS, ev.Drew, _no_secrets, "check_secrets|check_outcome"),
        (DrawnRules, "act", _telltale_pass, "check_outcome|_check_privacy"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_planted_fault_is_found(monkeypatch, holder, name, fault, caught_by):
    _expect_to_find(monkeypatch, holder, name, fault, caught_by, _RULES)


def test_a_bluff_that_goes_unnoticed_is_found(monkeypatch):
    def fault(real):
        return real._replace(in_the_way=lambda held, playable: False)

    rules = attrs.evolve(_RULES, target_score=499)  # Its lookups are kept, so it is used only here.
    caught_by = "_check_listing|_check_verdict"
    _expect_to_find(monkeypatch, bans._DRAW_FOUR, "challenge", fault, caught_by, rules)


def _shows_the_cards(real):
    return dict.fromkeys(real, lambda state, viewer: True)


def _real_card_on_top(real):
    return property(lambda state: state.discard_pile[-1])


def _telltale_rule(real):
    def stand(table, phase, rule):
        if claimed.is_lie(table, phase.card, phase.claim):
            rule = "claim.lie"
        real(table, phase, rule)

    return stand


@pytest.mark.parametrize(
    ("holder", "name", "fault", "caught_by"),
    [
        (visibility._PHASES, phases.Claimed, _shows_the_cards, "check_knowledge|check_outcome"),
        (visibility._PHASES, phases.Laying, _shows_the_cards, "check_knowledge|check_outcome"),
        (visibility._PHASES, phases.Inspecting, _shows_the_cards, "check_knowledge|check_outcome"),
        (visibility._EVENTS, ev.LaidFaceDown, _no_secrets, "check_outcome"),
        (visibility._EVENTS, ev.TookBack, _no_secrets, "check_secrets"),
        (pyuno.State, "top", _real_card_on_top, "check_outcome|a_claim_stands|check_client"),
        (claimed, "_stand", _telltale_rule, "check_outcome"),
        (claimed.LIE_CARDS, "claim.regular", lambda real: 1, "a_challenged_card_costs"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_fault_planted_among_face_down_cards_is_found(
    monkeypatch, holder, name, fault, caught_by
):
    rules = pyuno.preset("liars", deck=MANY_DEMANDS, hand_size=3)
    _expect_to_find(monkeypatch, holder, name, fault, caught_by, rules)


def test_a_power_card_that_does_not_turn_is_found(monkeypatch):
    fault, caught_by = (lambda real: lambda *arguments: None), "power_turns_only"
    _expect_to_find(monkeypatch, power, "turn_power", fault, caught_by, pyuno.preset("flex"))


def _expect_to_find(monkeypatch, holder, name, fault, caught_by, rules):
    if isinstance(holder, dict):
        monkeypatch.setitem(holder, name, fault(holder[name]))
    else:
        monkeypatch.setattr(holder, name, fault(getattr(holder, name)))
    with pytest.raises(AssertionError) as caught:
        _play_some_games(rules)
    assert caught.traceback[-1].name.startswith(tuple(caught_by.split("|")))


def _play_some_games(rules):
    for seed in range(20):
        audit, chance = Audit(rules, 4, seed), Random(seed)
        for _ in range(60):
            if not audit.state.is_over:
                audit.attempt(accepted_action(audit.state, chance, eager=0.7, host=0))
