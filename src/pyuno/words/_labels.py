"""The text on a button. Each can be typed back as the action that it stands for."""

from __future__ import annotations

from pyuno._base.arguments import require_type, show
from pyuno._base.errors import ArgumentError
from pyuno._base.player_names import Names
from pyuno._card_rules.card_rules import card_rules
from pyuno._values import actions as act
from pyuno._values.view import View
from pyuno.phases import Claimed, Drawn, Inspecting, Owing
from pyuno.words._actions import described
from pyuno.words._i18n import capitalized
from pyuno.words._names import count_times
from pyuno.words._presses import owes_presses
from pyuno.words._voice import Voice


def label(
    action: act.Action,
    view: View,
    *,
    lang: str = "en",
    names: Names | None = None,
    emoji: bool = False,
) -> str:
    """Return a button's text for one of ``view.legal_actions``, such as "Take 4" or "Catch Bo".

    It may name a card or mark a bluff, so show it only to that player.

    >>> view = pyuno.view(pyuno.position(["R5 G2", "B3 Y4"], top="R+2", penalty=2), 0)
    >>> [pyuno.words.label(action, view) for action in view.legal_actions]
    ['Take 2']

    :param emoji: Put a coloured square before each card and colour.
    """
    if not isinstance(action, act.Action):
        raise ArgumentError(f"expected an action such as Draw(0), not {show(action)}")
    require_type("view", view, View)
    return _label(Voice(lang, names, None, emoji=emoji), action, view)


def _label(voice: Voice, action: act.Action, view: View) -> str:
    say = voice.say
    match action:
        case act.Play():
            return play_label(
                voice, action, bluff=action in view.bluffs, by_code=_has_twin(view, action)
            )
        case act.Draw() if owes_presses(view) and view.penalty:
            return say.in_context("button", "Press {times}", times=count_times(say, view.penalty))
        case act.Draw() if owes_presses(view):
            return say.in_context("button", "Press until cards come")
        case act.Draw() if view.penalty:
            return say.in_context("button", "Take {count}", count=view.penalty)
        case act.Draw() if isinstance(view.phase, Owing):
            return say.in_context("button", "Take the cards")
        case act.Draw() if view.rules.launcher:
            return say.in_context("button", "Press")
        case act.Draw():
            return say.in_context("button", "Draw")
        case act.Pass() if isinstance(view.phase, Drawn):
            return say.in_context("button", "Keep it")
        case act.Pass() if isinstance(view.phase, Claimed):
            return say.in_context("button", "Let it pass")
        case act.Pass() if isinstance(view.phase, Inspecting):
            return say.in_context("button", "Stop challenging")
        case act.Pass():
            return say.in_context("button", "Pass")
        case act.Challenge(target=int(target)):
            return say.in_context("button", "Challenge {player}", player=voice.name(target))
        case act.Challenge():
            return say.in_context("button", "Challenge")
        case act.ChooseColor(color=color):
            return capitalized(voice.color(color))
        case act.CallUno():
            return say.in_context("button", "UNO!")
        case act.Catch(target=target):
            return say.in_context("button", "Catch {player}", player=voice.name(target))
        case act.Deal():
            return say.in_context("button", "Deal")
        case _:
            return described(voice, action).removesuffix(".")


def as_typed(play: act.Play, view: View, lang: str) -> str:
    """Return a play as an example of what to type, which is its label without the warning."""
    return play_label(Voice(lang, None, None), play, bluff=False, by_code=_has_twin(view, play))


def _has_twin(view: View, play: act.Play) -> bool:
    """Tell whether the card's name could be taken for that of a Liar's card in the same hand."""
    return play.card in map(card_rules(view.rules).true_claim.get, view.hand)


def play_label(voice: Voice, play: act.Play, *, bluff: bool, by_code: bool = False) -> str:
    """Name the card, and list what goes with it."""
    say, parts = voice.say, [capitalized(voice.card(play.card))]
    if play.claim:
        card, claim = str(play.card) if by_code else voice.card(play.card), voice.card(play.claim)
        parts = [say.in_context("button", "Play {card} as {claim}", card=card, claim=claim)]
    if play.flex:
        parts.append(say.in_context("button", "flex"))
    if play.color:
        parts.append(voice.color(play.color))
    if play.target is not None:
        parts.append(say.in_context("button", "against {player}", player=voice.name(play.target)))
    if play.more:
        parts.append(say.in_context("button", "more to come"))
    if bluff:
        parts.append(say.in_context("button", "as a bluff"))
    if play.uno:
        parts.append(say.in_context("button", "UNO!"))
    return ", ".join(parts)
