"""A person at the keyboard. All that is shown comes from their own view and rulings."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Final

import pyuno
from pyuno import settings, words
from pyuno._base.messages import N_
from pyuno._cli.streams import write
from pyuno.words._i18n import capitalized, translator
from pyuno.words._labels import as_typed

_SHADES: Final = {
    "red": "31",
    "green": "32",
    "yellow": "33",
    "blue": "94",
    "pink": "38;5;205",
    "teal": "36",
    "orange": "38;5;208",
    "purple": "35",
}
_HELP: Final = N_(
    "Type the number of a move, or the move itself, such as “red 5”, “wild blue”, “red 5 uno”, "
    "“draw”, “pass” or “challenge”. Enter alone makes the only move, or declines a chance out of "
    "turn. Type quit to stop."
)
_TO_LIE: Final = N_("To lie, type your card and what you say it is, as in “{move}”.")
_TO_FLEX: Final = N_("To play the flex side of a card, type it as in “{move}”.")
_ANY_LIE: Final = pyuno.Play(0, pyuno.parse_card("GL8"), claim=pyuno.parse_card("R5"))
_ANY_FLEX: Final = pyuno.Play(0, pyuno.parse_card("BXS"), flex=True)


def _moves_and_lies(view: pyuno.View) -> tuple[list[pyuno.PlayerAction], list[pyuno.Play]]:
    lies = sorted([play for play in view.bluffs if play.claim], key=lambda play: play.card)
    unlisted = frozenset(lies)
    return [action for action in view.legal_actions if action not in unlisted], lies


class Human:
    def __init__(self, view: pyuno.View, lang: str) -> None:
        assert view.player is not None
        self.seat = view.player
        self._lang, self.say = lang, translator(lang)
        self._declined: tuple[object, ...] = ()
        self._cards = {info.card: info for info in settings.cards(view.rules, lang)}
        self._colored = (
            sys.stdout.isatty()
            and not os.environ.get("NO_COLOR")
            and os.environ.get("TERM") != "dumb"
        )
        write(self.say("You are player {seat}. Type help at any prompt.", seat=self.seat))
        print()

    def choose(self, game: pyuno.Game) -> pyuno.PlayerAction | None:
        """Return this player's action, or ``None`` for none now. Raises EOFError if they quit."""
        view = pyuno.view(game.state, self.seat)
        actions, on_turn = view.legal_actions, view.turn == self.seat
        if not actions or (view.move, actions) == self._declined:
            return None
        if actions == (pyuno.Pass(self.seat),):
            return actions[0]
        for line in "", *words.table(view, lang=self._lang).split("\n"), *self._marks(view):
            write(self._painted(line, view))
        self._list_moves(view)
        prompt = self.say("Your move:") if on_turn else self.say("Out of turn (Enter to wait):")
        if claimed := isinstance(view.phase, pyuno.phases.Claimed):
            prompt = self.say("Your answer (Enter lets it pass):")
        while True:
            typed = self._ask(prompt)
            if not typed and claimed:
                return pyuno.Pass(self.seat)
            if not typed and not on_turn:
                self._declined = (view.move, actions)
                return None
            if action := self._understand(typed, game, view):
                print()
                return action

    def _ask(self, prompt: str) -> str:
        typed = input(f"{prompt} ").strip()
        if typed.lower() in ("q", "quit", "exit", self.say.in_context("typed", "quit")):
            raise EOFError
        return typed

    def _marks(self, view: pyuno.View) -> Iterator[str]:
        """Tell what is printed on the cards in hand, but is not in their names."""
        held = [self._cards[str(card)] for card in sorted({*view.hand}) if not view.round_over]
        if seconds := [
            f"{card.name} ({words.color_name(card.second_color, self._lang)})"
            for card in held
            if card.second_color
        ]:
            yield self.say("Second colours: {cards}", cards=", ".join(seconds))
        if marked := [card.name for card in held if card.flip_mark]:
            yield self.say("Flip marks: {cards}", cards=", ".join(marked))

    def _list_moves(self, view: pyuno.View) -> None:
        moves, lies = _moves_and_lies(view)
        labels = [words.label(move, view, lang=self._lang) for move in moves]
        if lies:
            example = self._example(lies, view)
            labels.append(self.say("Tell a lie (or type one, such as “{move}”)", move=example))
        self._list(labels, view)

    def _example(self, plays: list[pyuno.Play], view: pyuno.View) -> str:
        """Prefer a Liar's card, since a lie with any other costs more when it is caught."""
        liars = {info.card for info in self._cards.values() if info.true_claim}
        play = min(plays, key=lambda play: (str(play.card) not in liars, play.target is not None))
        return as_typed(play, view, self._lang)

    def _show_other_ways(self, view: pyuno.View, *, all_of_them: bool = False) -> None:
        """Show how to type a lie or a flex, with a move that can be made now if there is one."""
        lies = _moves_and_lies(view)[1]
        flexes = [play for play in view.legal_actions if isinstance(play, pyuno.Play) and play.flex]
        if all_of_them:
            lies += [_ANY_LIE] * any(card.true_claim for card in self._cards.values())
            flexes += [_ANY_FLEX] * any(card.flexes for card in self._cards.values())
        for hint, plays in (_TO_LIE, lies), (_TO_FLEX, flexes):
            if plays:
                write(self.say(hint, move=self._example(plays, view)))

    def _list(self, labels: Iterable[str], view: pyuno.View) -> None:
        for number, label in enumerate(labels, 1):
            write(self._painted(f"{number:4}  {label}", view))

    def _pick(self, prompt: str, labels: list[str], view: pyuno.View) -> int | None:
        """Return the place of the label that is chosen, or ``None`` to go back."""
        self._list(labels, view)
        places = {str(place + 1): place for place in range(len(labels))}
        while (typed := self._ask(prompt)) and typed not in places:
            write(self.say("The moves are numbered from 1 to {last}.", last=len(labels)))
        return places.get(typed)

    def _build_lie(self, lies: list[pyuno.Play], view: pyuno.View) -> pyuno.Play | None:
        """Ask for the card, then the claim, then what goes with it, since lies are so many."""
        say, lang = self.say, self._lang

        def name(card: pyuno.Card | None) -> str:
            return capitalized(self._cards[str(card)].name)

        steps: list[tuple[str, Callable[[pyuno.Play], str]]] = [
            (say("Which card do you lay? (Enter to go back)"), lambda lie: name(lie.card)),
            (say("What do you say it is? (Enter to go back)"), lambda lie: name(lie.claim)),
            (say("Your move:"), lambda lie: words.label(lie, view, lang=lang)),
        ]
        for prompt, label in steps:
            labels = [*dict.fromkeys(map(label, lies))]
            place = self._pick(prompt, labels, view) if len(labels) > 1 else 0
            if place is None:
                self._list_moves(view)
                return None
            lies = [lie for lie in lies if label(lie) == labels[place]]
        return lies[0]

    def _understand(
        self, typed: str, game: pyuno.Game, view: pyuno.View
    ) -> pyuno.PlayerAction | None:
        """Return the action that was typed, or say what is wrong with it."""
        actions, lang = view.legal_actions, self._lang
        moves, lies = _moves_and_lies(view)
        numbered = {str(number): action for number, action in enumerate(moves, 1)}
        last = len(moves) + bool(lies)
        if lies and typed == str(last):
            return self._build_lie(lies, view)
        if typed in numbered or (not typed and len(actions) == 1):
            return numbered[typed or "1"]
        if typed.lower() in ("", "?", "h", "help", self.say.in_context("typed", "help")):
            write(self.say(_HELP))
            if view.rules.launcher:
                write(self.say("Type “press” to press the launcher."))
            self._show_other_ways(view, all_of_them=True)
        elif typed.isdigit():
            write(self.say("The moves are numbered from 1 to {last}.", last=last))
        else:
            try:
                action = self._read(typed, view)
            except pyuno.UnoError as error:
                write(error.explain(lang))
            else:
                if action in actions:
                    return action
                write(pyuno.judge(game.state, action).explain(lang))
            self._show_other_ways(view)
        return None

    def _read(self, typed: str, view: pyuno.View) -> pyuno.Action:
        """Read the game's language. English is the default, so it does not rule out the others."""
        try:
            return pyuno.parse_action(typed, view=view, lang=self._lang)
        except pyuno.NotationError:
            if self._lang != "en":
                raise
            with suppress(pyuno.NotationError):
                return pyuno.parse_action(typed, view=view)
            raise

    def _painted(self, text: str, view: pyuno.View) -> str:
        """Colour the names of the cards and colours in a text."""
        if not self._colored:
            return text
        deck, lang = view.rules.deck, self._lang
        claim = [view.phase.claim] if isinstance(view.phase, pyuno.phases.Claimed) else []
        cards = chain(view.hand, [view.top], claim, *view.backs, *view.partner_hands)
        colors = {
            words.color_name(each, lang).lower(): each for each in deck.colors + deck.back_colors
        }
        colors |= {words.card_name(card, lang).lower(): card.color or "" for card in cards}
        names = "|".join(map(re.escape, sorted(colors, key=len, reverse=True)))

        def paint(name: re.Match[str]) -> str:
            return f"\x1b[{_SHADES.get(colors.get(name[0].lower(), ''), '1')}m{name[0]}\x1b[0m"

        return re.sub(rf"\b(?:{names})\b", paint, text, flags=re.IGNORECASE)
