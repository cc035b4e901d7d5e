"""Putting what the engine found into words."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final, Literal

import attrs

from pyuno._api.views import view
from pyuno._card_rules.card_rules import card_rules
from pyuno._editions import EDITIONS
from pyuno._values.actions import Play
from pyuno._values.cards import Card
from pyuno._values.rules import OFFICIAL, OPTIONS, Rules
from pyuno._values.state import State
from pyuno._values.view import View
from pyuno.events import Dealt
from pyuno.referee._disputes.casting import for_the_box, is_all_wild
from pyuno.referee._disputes.catalogue import Entry
from pyuno.referee._disputes.settling import (
    MISSING,
    NEVER,
    Finding,
    Setting,
    other_house_rules,
    own_house_rules,
    rules_for,
    settle,
)
from pyuno.referee._disputes.staging import is_trusting
from pyuno.referee._disputes.texts import Texts, filled
from pyuno.words._actions import describe
from pyuno.words._book.sources import OURS
from pyuno.words._citations import Citation, cite
from pyuno.words._names import name_card, name_kind
from pyuno.words._narration import narrate
from pyuno.words._voice import sentences

if TYPE_CHECKING:
    from pyuno.svg import Picture

Tone = Literal["yes", "no", "bluff", "other"]
_TONES: Final[dict[str, Tone]] = {"yes": "yes", "no": "no", "bluff": "bluff"}


@attrs.frozen(kw_only=True)
class DisputeAnswer:
    """The answer to a :class:`Dispute`. ``text``, or ``str``, gives all of it in one paragraph.

    >>> answer = pyuno.referee.disputes()[0].answer()
    >>> answer.tone, answer.house_rules, [citation.id for citation in answer.citations]
    ('no', ('stacking',), ['penalty.no_stacking'])
    """

    verdict: str
    """The short answer that ``text`` leads with: yes, no or the number."""
    tone: Tone
    """``"yes"``, ``"no"``, ``"bluff"`` (accepted, but open to a challenge) or ``"other"``."""
    reason: str
    """Why. It is empty when the verdict says it all."""
    notes: tuple[str, ...]
    """What no source settles, the house rules that change it, and what Mattel has said."""
    source: str
    """A sentence that names the texts behind it."""
    citations: tuple[Citation, ...]
    """The rules behind it, the deciding one first."""
    house_rules: tuple[str, ...]
    """The options that the notes name."""
    rules: Rules = attrs.field(repr=False)
    """The rules that it holds for: the edition's, if the question is about another one."""
    position: State | View | None = attrs.field(repr=False)
    """The table on which the engine worked it out, if there is one."""
    situation: str
    """A caption for that table: the moves so far, and the one in question."""
    lang: str
    """The language of the texts."""

    @property
    def text(self) -> str:
        """The verdict, the reason, the notes and the source."""
        return sentences(self.verdict, self.reason, *self.notes, self.source)

    def picture(self) -> Picture | None:
        """Draw ``position`` as SVG, or return ``None`` if there is none.

        >>> pyuno.referee.disputes()[0].answer().picture()[:4]
        '<svg'
        """
        if self.position is None:
            return None
        from pyuno.svg import render  # Slow to import, and a chat or a terminal has no use for it.

        names = Texts(self.lang).names[: len(self.position.scores)]
        return render(self.position, names=names, lang=self.lang)

    def __str__(self) -> str:
        return self.text


def worded(entry: Entry, asked: Rules, lang: str) -> DisputeAnswer:
    texts = Texts(lang)
    rules = rules_for(entry, asked, texts)
    found = settle(entry, rules, texts)
    if found.outcome.key in (MISSING, NEVER) and not found.cited:
        return _out_of_reach(entry, found, texts)

    as_asked, entry = entry, for_the_box(entry, rules)
    citations = tuple(cite(rule, rules=found.rules, lang=texts.lang) for rule in found.cited)
    verdict, reason = _verdict_and_reason(entry, found, citations, texts)
    house = list(_house_rules(as_asked, rules, found, texts))
    notes = [
        _ours(entry, found, texts),
        _edition_note(entry, asked, rules, texts),
        *_assumptions(found, texts),
        *(note for _, note in house),
        *(texts.of("posts")[post] for post in entry.posts if _is_classic(rules)),
    ]
    return DisputeAnswer(
        verdict=verdict,
        tone=_tone(found.outcome.key),
        reason=reason,
        notes=tuple(filter(None, notes)),
        source=_source(entry, citations, texts),
        citations=citations,
        house_rules=tuple(dict.fromkeys(key for keys, _ in house for key in keys)),
        rules=found.rules,
        position=_position(entry, found),
        situation=_situation(entry, found, texts),
        lang=texts.lang,
    )


def _tone(outcome: str) -> Tone:
    return _TONES.get(outcome.partition("_")[0], "other")


def _out_of_reach(entry: Entry, found: Finding, texts: Texts) -> DisputeAnswer:
    """Say that the question cannot come up, and give the answer for the game in which it can."""
    usual = worded(entry, OFFICIAL, texts.lang)
    verdict = texts.of("outcomes")[NEVER]
    if found.missing and found.missing.kind.isdigit() and is_all_wild(found.rules):
        verdict = texts.common("all_wild")
    elif found.missing:
        verdict = texts.common(MISSING, card=_named(found.missing, texts))
    elif found.assumed:
        verdict = texts.common("clash", rule=_label(found.assumed, texts, any_number=True))
    classic = settle(entry, usual.rules, texts)
    lead = texts.common("as_printed" if entry.edition else "in_classic", verdict=usual.verdict)
    return attrs.evolve(
        usual,
        verdict=verdict,
        tone="other",
        reason=sentences(lead, usual.reason),
        notes=tuple(filter(None, [_ours(entry, classic, texts)])),
        house_rules=(),
        rules=found.rules,
        position=None,
        situation="",
    )


def _verdict_and_reason(
    entry: Entry, found: Finding, citations: tuple[Citation, ...], texts: Texts
) -> tuple[str, str]:
    """The rules' own statements are the reason, unless the outcome has a ``why`` of its own."""
    (key, values), own = found.outcome, texts.of(entry.id)
    template = own.get(key) or texts.of("outcomes").get(key)
    first, *others = citations
    stated = others if template is None else citations
    is_mixed = any(citation.authority != "ours" for citation in citations)
    statements = [
        sentences(c.statement, texts.common("part_ours"))
        if is_mixed and c.authority == "ours"
        else c.statement
        for c in stated
        if c.id not in entry.backing
    ]
    reason = sentences(*dict.fromkeys(statements))
    verdict = first.statement if template is None else filled(template, values)
    return verdict, filled(own[f"why_{key}"], values) if f"why_{key}" in own else reason


def _named(card: Card, texts: Texts) -> str:
    if card.color is None or card.kind.isdigit():
        return name_card(texts.say, card)
    return name_kind(texts.say, card.kind)


def _edition_note(entry: Entry, asked: Rules, rules: Rules, texts: Texts) -> str:
    """A question about a card does not name its box, so the answer does."""
    if not entry.any_box or rules.deck == asked.deck or entry.edition is None:
        return ""
    return texts.common("edition", edition=texts.say(EDITIONS[entry.edition].label))


def _assumptions(found: Finding, texts: Texts) -> Iterator[str]:
    instead = {_named(missing, texts): _named(card, texts) for missing, card in found.stand_ins}
    for missing, name in instead.items():
        yield texts.common("stand_in", missing=missing, card=name)
    if found.twins and not instead:
        names = dict.fromkeys(_named(card, texts) for card in found.twins)
        yield texts.common("twins", cards=texts.say.all_of([*names]))
    actions = (*found.scene.moves, *found.scene.in_question) if found.scene else ()
    plays = [action for action in actions if isinstance(action, Play)]
    kinds = card_rules(found.rules).kinds
    if any(kinds[play.card.kind].flex_side and not play.flex for play in plays):
        yield texts.common("not_flexed")
    if any(play.claim for play in plays) and is_trusting(actions):
        yield texts.common("not_challenged")
    if found.assumed:
        yield texts.common("assumed", rule=_label(found.assumed, texts))


def _ours(entry: Entry, found: Finding, texts: Texts) -> str:
    """Say that no source settles it, unless the deciding rule is plainly not Mattel's anyway."""
    is_ours = entry.ours if isinstance(entry.ours, bool) else found.outcome.key in entry.ours
    if not is_ours or not found.scene:
        return ""
    if own := texts.of(entry.id).get("ours"):
        return own
    official = cite(found.cited[0], rules=found.rules).authority not in ("house", "ours")
    return texts.common("ours") if official else ""


def _house_rules(
    entry: Entry, rules: Rules, found: Finding, texts: Texts
) -> Iterator[tuple[Setting, str]]:
    own = {key: getattr(rules, key) for key in own_house_rules(entry, rules, found.outcome, texts)}
    for key, value in own.items():
        yield {key: value}, texts.common("own_rule", rule=_label({key: value}, texts))
    for setting, outcome in other_house_rules(entry, rules, found.outcome, texts):
        if own.keys() & setting.keys():
            continue
        classic = all(value == getattr(OFFICIAL, key) for key, value in setting.items())
        tone = _tone(outcome.key)
        flips = tone in ("yes", "no") and _tone(found.outcome.key) not in (tone, "other")
        wording = f"{'classic' if classic else 'house'}_{tone if flips else 'other'}"
        yield setting, texts.common(wording, rule=_label(setting, texts, any_number=not classic))


def _label(setting: Setting, texts: Texts, *, any_number: bool = False) -> str:
    """Name the first option as a menu does, and all of them as a program does."""
    say, (key, value) = texts.say, next(iter(setting.items()))
    option = OPTIONS[key]
    chosen = say(option.labels[value]) if value in option.labels else ""
    if value is False:
        chosen = say("Off")
    elif type(value) is int and not any_number:
        chosen = str(value)
    label = say(option.label)
    if chosen:
        label = say("{option}: {value}", option=label, value=chosen)
    keys = ", ".join(f"`{key}`" for key in setting)
    return texts.of("common")["option"].format(label=label, keys=keys)


def _is_classic(rules: Rules) -> bool:
    """Mattel's posts are about the classic cards, and other boxes print rules of their own."""
    return set(OFFICIAL.deck.cards) <= set(rules.deck.cards)


def _source(entry: Entry, citations: tuple[Citation, ...], texts: Texts) -> str:
    titles = [citation.source for citation in citations]
    if entry.source == "ours":
        titles = [texts.say(OURS.title)]
    elif entry.source:
        titles = [texts.of("sources")[entry.source]]
    return texts.say("Source: {source}.", source="; ".join(dict.fromkeys(titles)))


def _position(entry: Entry, found: Finding) -> State | View | None:
    if found.scene is None:
        return None
    state = found.scene.before
    return state if entry.seen_by is None else view(state, entry.seen_by)


def _situation(entry: Entry, found: Finding, texts: Texts) -> str:
    if found.scene is None:
        return ""
    if entry.opening:
        told = (event for event in found.scene.events if not isinstance(event, Dealt))
        return sentences(*(narrate(event, lang=texts.lang, names=texts.names) for event in told))
    so_far, asked = (
        sentences(*(describe(action, lang=texts.lang, names=texts.names) for action in actions))
        for actions in (found.scene.moves, found.scene.in_question)
    )
    return sentences(
        so_far and texts.common("so_far", moves=so_far),
        asked and texts.common("in_question", moves=asked),
    )
