"""Conditions and gaps in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Final

from pyuno._base.messages import N_
from pyuno._values.actions import Draw, Pass, Play
from pyuno._values.cards import Card
from pyuno._values.rules import Rules
from pyuno._values.state import State
from pyuno.events import Pressed
from pyuno.phases import Claimed, Inspecting, Laying
from pyuno.referee._facts import Fact, Facts
from pyuno.referee._knowledge import HIDDEN, Move
from pyuno.referee._results import Answer, Gap, GapKey
from pyuno.words._actions import calls_uno, described
from pyuno.words._citations import rule_values
from pyuno.words._face_down import lays, lets_pass, stops_challenging
from pyuno.words._names import a_card_of, count_cards, none_of
from pyuno.words._presses import pressed, will_press
from pyuno.words._voice import Voice, sentences

_GAPS: Final[dict[str, GapKey]] = {
    **dict.fromkeys(["size", "holds", "others"], "hand"),
    **dict.fromkeys(["bluffed", "exposed", "fresh"], "earlier"),
    **dict.fromkeys(["color", "unnamed", "side"], "color"),
    **dict.fromkeys(["top", "card"], "card"),
    "players": "players",
    "penalty": "penalty",
    "drawn": "drawn",
    "named": "named",
    "target": "target",
    "passed": "pass",
    "hidden": "hidden",
    "power": "power",
}
_ADVICE: Final[dict[GapKey, str]] = {
    "penalty": N_("Say whether the penalty cards have already been drawn."),
    "color": N_("Say which colour was named for the wild."),
    "players": N_("Say how many are playing."),
    "hand": N_("List all the cards in the hand."),
    "drawn": N_("Say which card was drawn."),
    "named": N_("Say which colour is named."),
    "target": N_("Say which player is chosen."),
    "pass": N_("Say whether the player who drew has passed."),
    "top": N_("Say which card is on top after the Flip."),
    "card": N_("Say which colour the card has."),
    "hidden": N_("Say what the face-down card was."),
    "power": N_("Say whether your Power Card is green or red."),
    "earlier": N_("Tell what happened, starting before the top card was played."),
}
_ABOUT_A_PLAYER: Final = ("size", "holds", "passed", "power")  # Their conditions name the player.
_ESCAPES: Final = ("penalty.no_stacking", "penalty.no_play")
_SUPPOSED: Final = {
    "named": N_("a colour is named"),
    "target": N_("another player is chosen"),
    "not_out": N_("Assuming this was not the last card."),
    "under_limit": N_("Assuming that nobody reaches {limit}, which puts a player out."),
    "others_under_limit": N_("Assuming that nobody else reaches {limit}, which puts a player out."),
    "passed": N_("Assuming that a player who drew had passed when the next player went on."),
    "unchallenged": N_("Assuming that nobody challenged, except where the account says so."),
    "draw_ended": N_("Assuming that the drawing stopped at the right card."),
}
_HIDDEN: Final = {
    "true": N_("the claim was true"),
    "lie": N_("the claim was a lie"),
    "liars": N_("the claim was a lie, made with a Liar's card"),
    "regular": N_("the card was not a Liar's card"),
}
_EITHER_WAY: Final = {
    "side": (N_("the light side is in play"), N_("the dark side is in play")),
    "bluffed": (N_("the top card was not a bluff"), N_("the top card was a bluff")),
    "fresh": (
        N_("someone has moved since the top card was played"),
        N_("the top card has just been played"),
    ),
}


class Clerk:
    """Puts findings in words. Without ``names``, seat 0 is asking, and the rest are unknown."""

    def __init__(self, lang: str, names: Sequence[str] | None) -> None:
        self.lang, self.names = lang, names
        self.voice = Voice(lang, names, 0 if names is None else None)

    def echo(self, move: Move, table: State) -> str:
        """Spell a move out in full, so that a form that was misread shows."""
        if told := self._face_down(move, table):
            return told
        first = move.sequel.pressings[:1] if isinstance(move.action, Draw) else ()
        if not first or first[0].times is None:
            return self._spelt_out(move)
        seat, times, taken = first[0]
        if times:
            gave = "" if taken is None else self._spelt_out(move)
            return sentences(will_press(self.voice, seat, times), gave)
        if taken is None:
            return self._spelt_out(move)
        press = pressed(self.voice, Pressed(seat, len(taken), "launcher.press"))
        return sentences(press, self._spelt_out(move) if taken else "")

    def _face_down(self, move: Move, table: State) -> str:
        voice, action, phase = self.voice, move.action, table.phase
        if isinstance(action, Pass) and isinstance(phase, Claimed | Inspecting):
            return (lets_pass if type(phase) is Claimed else stops_challenging)(
                voice, action.player
            )
        if not (isinstance(action, Play) and (action.claim or isinstance(phase, Laying))):
            return ""
        card = None if action.card is HIDDEN else action.card
        color = action.color if action.claim else table.color
        laid = lays(voice, action.player, card, action.claim, color, action.target)
        return sentences(laid, calls_uno(voice, action.player) if action.uno else "")

    def _spelt_out(self, move: Move) -> str:
        voice, say, taken = self.voice, self.voice.say, move.taken
        if taken is None:
            return described(voice, move.action)
        cards = count_cards(say, len(taken))
        if any(taken):
            cards += f" ({', '.join(voice.card(card) if card else '?' for card in taken)})"
        return voice.about(
            getattr(move.action, "player", 0),
            "{player} draws {cards}.",
            "You draw {cards}.",
            cards=cards,
        )

    def conditions(self, facts: Facts, line: int | None, *, first: bool) -> tuple[str, ...]:
        """Word the facts behind an answer to the move on ``line``, which may be the ``first``."""
        if any(f.topic == "size" and f.line == line and 1 not in f.values for f in facts):
            # With more than one card, it goes without saying that no call was missed.
            facts = tuple([f for f in facts if f.topic != "exposed" or None not in f.values])
        say = self.voice.say
        start = "" if first else f" ({say('at the start')})"
        return tuple(
            [
                self._condition(fact)
                + self._where(fact, line, named=fact.topic in _ABOUT_A_PLAYER)
                + ("" if fact.line else start)
                for fact in facts
            ]
        )

    def summary(self, answers: Sequence[Answer], gaps: Sequence[Gap]) -> str:
        """Answer in one line, where the verdict depends on something unsaid."""
        say, verdicts = self.voice.say, [answer.verdict for answer in answers]
        if len(set(verdicts)) == 1:
            return ""
        when = {answer.verdict: say.all_of(answer.conditions) for answer in answers}
        refused = {answer.citation.id for answer in answers if answer.verdict == "illegal"}
        if refused and refused <= {*_ESCAPES} and [gap.key for gap in gaps] == ["penalty"]:
            return say(
                "No, not to get out of drawing. Yes, once the penalty cards have been drawn."
            )
        if "bluff" not in verdicts and verdicts.count("legal") == 1:
            return say("Legal only if {conditions}.", conditions=when["legal"])
        if "bluff" not in verdicts and verdicts.count("illegal") == 1:
            return say("Legal, unless {conditions}.", conditions=when["illegal"])
        if "illegal" not in verdicts and verdicts.count("bluff") == 1:
            return say(
                "Legal, but a bluff if {conditions}.",
                conditions=when["bluff"],
            )
        return say("It depends on something that was not said.")

    def supposed(self, key: str, rules: Rules) -> str:
        say = self.voice.say
        if key == "not_out" and self.names:
            return say("Assuming that a player whose hand was not given still has cards left.")
        return say(_SUPPOSED[key], **rule_values(say, rules))

    def gaps(self, facts: Iterable[Fact], line: int | None) -> tuple[Gap, ...]:
        # A question has no way to give another player's hand, but an account has.
        found = [
            self.gap("earlier")
            if self.names is None and fact.seat
            else self._gap_for(fact, self._where(fact, line))
            for fact in facts
        ]
        return tuple(dict.fromkeys(found))

    def _gap_for(self, fact: Fact, where: str) -> Gap:
        say = self.voice.say
        if fact.topic == "card" and len({face.color for face in fact.among}) == 1:
            codes = say.one_of(map(str, fact.among))  # Only a code names the plain card alone.
            return Gap(key="card", advice=say("Did you mean {guess}?", guess=codes + where))
        if fact.topic == "power" and where:
            advice = say("Say whether this player's Power Card is green or red.")
            return Gap(key="power", advice=f"{advice[:-1]}{where}.")
        return self.gap(_GAPS[fact.topic], where)

    def gap(self, key: GapKey, where: str = "") -> Gap:
        say = self.voice.say
        return Gap(key=key, advice=f"{say(_ADVICE[key])[:-1]}{where}.")

    def _where(self, fact: Fact, line: int | None, *, named: bool = False) -> str:
        say = self.voice.say
        if fact.seat is None or fact.seat == self.voice.listener:
            return ""
        notes = [] if named else [self.voice.name(fact.seat)]
        if fact.line != line:
            notes.append(say("line {line}", line=fact.line))
        return f" ({', '.join(notes)})" if notes else ""

    def _condition(self, fact: Fact) -> str:
        voice, say, values, seat = self.voice, self.voice.say, fact.values, fact.seat or 0
        match fact.topic:
            case "penalty" if values[0] is None:
                return say("no penalty cards are waiting to be drawn")
            case "penalty" if values[0]:
                return say(
                    "the penalty of {cards} has not been drawn yet",
                    cards=count_cards(say, values[0]),
                )
            case "penalty":
                return say("the penalty cards have not been drawn yet")
            case "hidden":
                return say.one_of([say(_HIDDEN[value]) for value in values])
            case "power" if values[0]:
                return voice.about(
                    seat, "{player}'s Power Card is green", "your Power Card is green"
                )
            case "power":
                return voice.about(seat, "{player}'s Power Card is red", "your Power Card is red")
            case "unnamed":
                return say("no colour has been named yet")
            case "color":
                return say("the colour to match is {colors}", colors=self._colors(fact))
            case "top":
                return say("the top card is {cards}", cards=say.one_of(map(voice.card, values)))
            case "card":
                return say("the card is {cards}", cards=say.one_of(map(voice.card, values)))
            case "named":
                return say("the colour named is {colors}", colors=self._colors(fact))
            case "target":
                return say(
                    "the player chosen is {players}", players=say.one_of(map(voice.name, values))
                )
            case "players":
                return say("there are {numbers} players", numbers=self._numbers(fact))
            case "size" if self._numbers(fact) == "1":
                return voice.about(seat, "{player} has one card left", "you have one card left")
            case "size":
                return voice.about(
                    seat,
                    "{player} has {numbers} cards",
                    "you have {numbers} cards",
                    numbers=self._numbers(fact),
                )
            case "passed" if values[0]:
                return say("{player} has passed", player=voice.name(seat))
            case "passed":
                return say("{player} has not passed", player=voice.name(seat))
            case "others":
                return say(
                    "{numbers} of the unknown cards in the hand are of other colours",
                    numbers=self._numbers(fact),
                )
            case "exposed" if None in values:
                return say("nobody has just forgotten to call UNO")
            case "exposed" if values == (voice.listener,):
                return say("you have just forgotten to call UNO")
            case "exposed":
                players = say.one_of(map(voice.name, values))
                return say("{player} has just forgotten to call UNO", player=players)
            case "holds" if fact.among[0] in values:
                return voice.about(
                    seat,
                    "{player} does not hold {cards}",
                    "you do not hold {cards}",
                    cards=self._faces(fact, chosen=False),
                )
            case "holds":
                return voice.about(
                    seat,
                    "{player} holds {cards}",
                    "you hold {cards}",
                    cards=self._faces(fact, chosen=True),
                )
            case "drawn" if 2 * len(values) > len(fact.among):
                return say("the card drawn is not {cards}", cards=self._faces(fact, chosen=False))
            case "drawn":
                return say("the card drawn is {cards}", cards=self._faces(fact, chosen=True))
        return say(_EITHER_WAY[fact.topic][values[0]])

    def _colors(self, fact: Fact) -> str:
        colors = [color for color in fact.among if color in fact.values]
        return self.voice.say.one_of(map(self.voice.color, colors))

    def _numbers(self, fact: Fact) -> str:
        say, numbers = self.voice.say, sorted(fact.values)
        if not (fact.open_ended and numbers[-1] == fact.among[-1]):
            return say.one_of(map(str, numbers))
        least = numbers.pop()
        while numbers and numbers[-1] == least - 1:
            least = numbers.pop()
        return say.one_of([*map(str, numbers), say("at least {number}", number=least)])

    def _faces(self, fact: Fact, *, chosen: bool) -> str:
        """Name the faces that were chosen, or the others, with a whole colour as one."""
        say = self.voice.say
        faces: list[Card] = sorted(face for face in fact.among if (face in fact.values) == chosen)
        partly = {face.color for face in fact.among if face not in faces}
        whole = [face.color for face in faces if face.color and face.color not in partly]
        colors = [*dict.fromkeys(whole)]
        cards = [self.voice.card(face) for face in faces if face.color not in whole]
        if faces and not chosen:
            return none_of(say, colors, cards)
        return say.one_of([a_card_of(say, color) for color in colors] + cards)


def capitalized(text: str) -> str:
    """Give each sentence a capital: a role such as "the next player" is inserted as a name."""
    return re.sub(r"(^|[.!?] )(\w)", lambda match: match[1] + match[2].upper(), text)
