"""An explanation that says nothing of the cards that were made up."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from pyuno import events as ev
from pyuno._api.views import View, view_event
from pyuno._values.rule_ids import RuleId
from pyuno.referee._filling import has_target
from pyuno.referee._trials import Trial
from pyuno.referee._wording import capitalized
from pyuno.words._i18n import translator
from pyuno.words._narration import tell
from pyuno.words._rulings import explain
from pyuno.words._voice import Voice

# The sentence that names the cards behind each of these rules. More such cards may be held, but
# those that are known are reason enough.
_NAMES_HELD_CARDS: Final = {
    "draw_four.bluff": 1,
    "draw_four.no_color": 0,
    "draw_four.no_other_play": 0,
}


def deciding_rule(trial: Trial) -> RuleId:
    """Return the ruling's rule, or for a challenge that is made, the rule of its outcome."""
    challenges = [event for event in trial.events[0] if isinstance(event, ev.Challenged)]
    return challenges[0].rule if challenges else trial.rulings[0].rule


def explanation(
    trials: Sequence[Trial], statement: str, lang: str, names: Sequence[str] | None
) -> str:
    """Return the sentences that every filling of every trial agrees on.

    If they agree on no reason, the rule's ``statement`` stands for one.
    """
    say, first = translator(lang), trials[0]
    if first.miscount == "few":
        return say("Too few cards were taken.")
    if first.miscount == "many":
        return say("Too many cards were taken.")
    versions = [(t, _sentences(t, twin, lang, names)) for t in trials for twin in (0, 1)]
    agreed = _common([told for _, told in versions])
    place = _NAMES_HELD_CARDS.get(first.rulings[0].rule)
    if place is not None:
        bare = [told[place : place + 1] for trial, told in versions if not trial.case.holds]
        agreed[place:place] = [sentence for sentence in _common(bare) if sentence not in agreed]
    if versions[0][1][0] not in agreed:
        # The reason differs from case to case, but what it is a reason for may not.
        claim = _common([[re.sub(": .*", ".", told[0])] for _, told in versions])
        agreed[:0] = claim or [statement]
    agreed = [sentence for sentence in agreed if sentence != say("That is allowed.")] or agreed
    if names is None:
        obvious = say("{player} is next.", player=_bound(say("the next player"))).lower()
        agreed = [capitalized(sentence) for sentence in agreed if sentence.lower() != obvious]
    return " ".join(agreed).replace("\N{NO-BREAK SPACE}", " ")


def _bound(name: str) -> str:
    """A full stop inside a name must not end a sentence."""
    return name.replace(" ", "\N{NO-BREAK SPACE}")


def _common(versions: list[list[str]]) -> list[str]:
    if not versions:
        return []
    first, *others = versions
    return [sentence for sentence in first if all(sentence in other for other in others)]


def _sentences(trial: Trial, twin: int, lang: str, names: Sequence[str] | None) -> list[str]:
    ruling = trial.rulings[twin]
    seats = _roles(trial, ruling.view, lang) if names is None else dict(enumerate(names))
    seats = {seat: _bound(name) for seat, name in seats.items()}
    sentences = re.split(r"(?<=[.!?]) ", explain(ruling, lang, public=False, names=seats))
    if not deciding_rule(trial).startswith(("challenge.guilty", "challenge.innocent")):
        return sentences
    # A ruling gives both ways that a challenge can end, but here it is known which it was.
    voice = Voice(lang, seats, trial.case.action.player)
    say, guilty = voice.say, trial.case.known.bluffed
    draws = [event for event in trial.events[twin] if isinstance(event, ev.Drew)]
    return [
        sentences[0],
        say("It was a bluff.") if guilty else say("It was no bluff."),
        " ".join(tell(voice, view_event(event, None)) for event in draws),
    ]


def _roles(trial: Trial, view: View, lang: str) -> dict[int, str]:
    """Name the others by where they sit, which reads the same at a table of any size."""
    say, seats = translator(lang), len(view.scores)
    if has_target(trial.case) or trial.rulings[0].rule == "play.target":
        return {}
    roles = {-view.direction % seats: say("the previous player")}
    if seats > 2 or not trial.rulings[0].rule.startswith("challenge"):
        roles[view.direction % seats] = say("the next player")
    return roles
