"""Settling a dispute: choosing the rules, playing the scene, and trying other house rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple, cast

import attrs

from pyuno._api.ruling import IllegalActionError
from pyuno._base.errors import SetupError, UnoError
from pyuno._base.rule_ids import RuleId
from pyuno._values.cards import Card
from pyuno._values.presets import PRESETS, preset
from pyuno._values.rules import OFFICIAL, OPTIONS, Rules
from pyuno.referee._disputes import casting, staging
from pyuno.referee._disputes.catalogue import Entry
from pyuno.referee._disputes.probes import BY_THE_RULE, PROBES, Outcome, Probe
from pyuno.referee._disputes.texts import Texts
from pyuno.words._book import RULES

NEVER: Final = "never"
"""The outcome when these rules stop the scene before the question comes up."""
MISSING: Final = "missing"
"""The outcome when the box lacks a card of the scene."""

# A ruling cites one of these when nothing in particular is at stake.
_GENERAL: Final = (
    "play.match",
    "play.wild",
    "claim.face_down",
    "turn.order",
    "uno.catch",
    "round.over",
    "game.over",
)

Setting = Mapping[str, Any]


class Finding(NamedTuple):
    rules: Rules
    outcome: Outcome
    cited: tuple[RuleId, ...] = ()
    scene: staging.Scene | None = None
    missing: Card | None = None
    """A card of the question that the box lacks."""
    stand_ins: tuple[tuple[Card, Card], ...] = ()
    """Each such card, with the one that was played in its place."""
    twins: tuple[Card, ...] = ()
    """The cards that do the same as one of the question's, under another name."""
    assumed: Setting | None = None
    """The options that the question took for granted, even if they clash with the rules."""


def rules_for(entry: Entry, asked: Rules, texts: Texts) -> Rules:
    """Return the table's own rules, unless the question is about another box."""
    if entry.edition is None:
        return asked
    edition = preset(entry.edition)
    if not entry.any_box:
        return asked if asked.deck == edition.deck else edition
    if settle(entry, asked, texts).outcome.key != MISSING:
        return asked
    # A table that only named its box loosely still plays by its house rules.
    box = {"deck": entry.deck or edition.deck}
    house = {key: getattr(asked, key) for key in _changed_from_preset(asked)}
    return changed(edition, house | box) or changed(edition, box) or edition


def settle(entry: Entry, rules: Rules, texts: Texts) -> Finding:
    entry = casting.for_the_box(entry, rules)
    if not entry.has_scene:
        return _finding(entry, rules, texts, None)
    unset = {k: v for k, v in entry.assumes.items() if getattr(rules, k) == OPTIONS[k].default}
    missing = clash = None
    for stand_ins in {}, *entry.stand_ins:
        assumed = {} if stand_ins and missing is None else unset
        if (assuming := changed(rules, assumed)) is None:
            clash = assumed
            continue
        try:
            cards = casting.cast(entry, assuming, stand_ins)
        except casting.MissingCardError as error:
            missing = missing or (None if stand_ins else error.card)
            continue
        instead = [(casting.card_of(code), cards[code]) for code in stand_ins if missing]
        twins = tuple(
            card
            for code, card in cards.items()
            if card.kind != casting.card_of(code).kind
            and not (code in stand_ins or casting.is_number(code))
        )
        found = _played(entry, assuming, texts, cards)
        others = tuple([(named, card) for named, card in instead if named.kind != card.kind])
        return found._replace(missing=missing, stand_ins=others, twins=twins, assumed=assumed)
    return Finding(rules, Outcome(MISSING if missing else NEVER), missing=missing, assumed=clash)


def _played(entry: Entry, rules: Rules, texts: Texts, cards: Mapping[str, Card]) -> Finding:
    try:
        scene = staging.play(entry, rules, cards)
    except IllegalActionError as refusal:
        return Finding(rules, Outcome(entry.means.get(NEVER, NEVER)), (refusal.ruling.rule,))
    except UnoError:
        return Finding(rules, Outcome(NEVER))
    return _finding(entry, rules, texts, scene)


def _finding(entry: Entry, rules: Rules, texts: Texts, scene: staging.Scene | None) -> Finding:
    key, values = PROBES[entry.probe](Probe(entry, rules, texts, scene))
    key = entry.means.get(key, key)
    ruled = [ruling.rule for ruling in scene.rulings] if scene else []
    events = scene.events if scene else ()
    caused = [event.rule for event in events if event.rule.startswith(tuple(entry.caused))]
    backing = _applying(entry.backing, rules)
    cited = backing + [rule for rule in ruled if rule not in _GENERAL] + caused
    cited += _applying([*entry.cites_if.get(key, ()), *entry.cites], rules)
    # An edition may settle it by a rule that the catalogue has never heard of.
    cited = cited or ruled or [event.rule for event in events[:1]] or ["play.match"]
    if key == BY_THE_RULE:
        values = {"rule": cited[0]}
    return Finding(rules, Outcome(key, values), tuple(dict.fromkeys(cited)), scene)


def _applying(named: Sequence[str], rules: Rules) -> list[RuleId]:
    return [rule for rule in cast("Sequence[RuleId]", named) if RULES[rule].in_force(rules)]


def changed(rules: Rules, setting: Setting) -> Rules | None:
    """Return the rules with these options, or ``None`` if they clash."""
    try:
        return attrs.evolve(rules, **setting) if setting else rules
    except SetupError:
        return None


def _changed_from_preset(rules: Rules) -> dict[str, Any]:
    """Return the preset's own value of each option that the table has changed."""
    base = preset(rules.name) if rules.name in PRESETS else OFFICIAL
    printed = {key: getattr(base, key) for key in OPTIONS if key != "deck"}
    return {key: value for key, value in printed.items() if getattr(rules, key) != value}


def own_house_rules(entry: Entry, rules: Rules, outcome: Outcome, texts: Texts) -> Iterator[str]:
    """Yield the options that this table has changed, and without which the answer differs."""
    for key, printed in _changed_from_preset(rules).items():
        without = changed(rules, {key: printed})
        if without and settle(entry, without, texts).outcome != outcome:
            yield key


def other_house_rules(
    entry: Entry, rules: Rules, outcome: Outcome, texts: Texts
) -> Iterator[tuple[Setting, Outcome]]:
    """Yield, for each option that would change the answer, the first setting of it that does."""
    named: set[str] = set()
    for house in entry.house:
        for setting in _settings(house) if isinstance(house, str) else [house]:
            key = next(iter(setting))
            if named & setting.keys() or setting[key] == getattr(rules, key):
                continue
            found = (other := changed(rules, setting)) and settle(entry, other, texts).outcome
            if found and found != outcome and found.key not in (NEVER, MISSING):
                named.update(setting)
                yield setting, found


def _settings(key: str) -> list[Setting]:
    option = OPTIONS[key]
    return [{key: v} for v in dict.fromkeys([option.default, *(option.choices or (False, True))])]
