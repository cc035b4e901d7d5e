"""Following what an account tells of face-down cards, of which people leave much unsaid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import Final

import attrs

from pyuno import events as ev
from pyuno._base.arguments import show
from pyuno._base.errors import SetupError
from pyuno._card_rules.card_rules import card_rules
from pyuno._notation.clauses import Clause
from pyuno._notation.meant import is_same
from pyuno._notation.mistakes import WHICH_CARD, WHICH_PLAYER, mistake
from pyuno._notation.one_move import DRAWS
from pyuno._notation.plays import COLORS, PLAYS
from pyuno._notation.ways import dealt_as, twin_of
from pyuno._values.actions import Action, Challenge, Pass, Play
from pyuno.phases import Claimed, Inspecting, Laying
from pyuno.referee._consequences import owes
from pyuno.referee._foresight import taken_in
from pyuno.referee._knowledge import Known, Move
from pyuno.referee._move_by_move import Hearing
from pyuno.referee._reading import require_in_deck
from pyuno.referee._statements import MOVES, Said

# What a claim will do if it stands.
_EFFECTS: Final = ("swap", "hit", "skips", "skipped", "reversed", "owes", "rotated")
# Each of these shows that the cards no longer lie.
_AFTERWARDS: Final = frozenset(
    [
        *(*PLAYS, *COLORS, *DRAWS, *_EFFECTS, "sits_out", "turn", "on_turn", "top", "stood"),
        *("went_out", "out", "won", "won_game", "round_over", "worth", "deal"),
        *("catch", "caught", "uno", "exposed", "unchallenged"),
    ]
)
_DECIDING: Final = ("challenge", "pass")
_SHOWING: Final = ("really", "drawn", "took_back", "holds_some")


class Claims:
    """Fills in the cards and the passes that an account leaves out. It shares ``ahead``."""

    def __init__(self, hearing: Hearing, ahead: list[Said]) -> None:
        self._hearing, self._ahead = hearing, ahead
        self._rules = hearing.tables[0].public.rules
        self._called: set[int] = set()

    def _phase(self) -> Claimed | Laying | Inspecting | None:
        phases = [known.public.phase for known in self._hearing.tables]
        return next((p for p in phases if isinstance(p, Claimed | Laying | Inspecting)), None)

    def prepared(self, said: Said) -> Said | None:
        """Make the moves that a statement takes for granted. Return what is left to rule on."""
        if not card_rules(self._rules).hides:
            return said
        phase = self._phase()
        if said.meaning in ("guilty", "innocent") and not self._was_challenged():
            return None  # A lie that nobody challenges is as good as the truth.
        if said.meaning == "took_back" and phase and self._is_broken_off():
            return None  # The card goes back before its owner leaves or the round is stopped.
        if phase and said.meaning == "timeout" and said.seat == self._hearing.tables[0].public.turn:
            return self._after_timeout(said, phase)
        if isinstance(phase, Laying | Inspecting) and said.meaning == "uno":
            if said.seat != phase.player:
                self._called.add(said.seat)
                return None
        elif isinstance(phase, Laying):
            return self._while_laying(said, phase)
        elif phase and said.meaning in _EFFECTS and self._is_still_open():
            return None
        elif phase and said.meaning in _AFTERWARDS and not self._belongs_to_the_wait(said):
            self._hearing.settle(_untold_pass, assumed=said.meaning != "unchallenged")
        if self._called and not self._phase():
            self._hearing.narrow(self._with_calls_made)
            self._called = set()
        if said.meaning == "unchallenged":
            return None
        if said.meaning in DRAWS and self._was_challenged():
            return self._first_of_two_draws(said)
        return self._with_its_card(said, laying=False) if said.meaning in PLAYS else said

    def challenge(self, said: Said) -> Challenge:
        """Return a challenge, which has a target only where several cards lie."""
        phase, target = self._phase(), said.clause.target
        if not isinstance(phase, Inspecting):
            return Challenge(said.seat)
        if not isinstance(target, int) and len(phase.laid) > 1:
            raise mistake(f"whose card is meant in {show(said.clause.text)}?", WHICH_PLAYER)
        return Challenge(said.seat, target if isinstance(target, int) else phase.laid[0])

    def lays_face_down(self, action: Action) -> bool:
        if not isinstance(action, Play):
            return False
        is_liars = action.card in card_rules(self._rules).true_claim
        return bool(action.claim or is_liars or isinstance(self._phase(), Laying))

    def until_settled(self) -> list[Said]:
        """Return what is told until the next card is played after those that lie or are due."""
        phase, told = self._phase(), []
        due = {*phase.undecided[1:]} if isinstance(phase, Laying) else set()
        for said in self._ahead:
            if said.meaning == "deal" or (said.meaning in PLAYS and said.seat not in due):
                break
            if said.meaning in (*PLAYS, *_DECIDING):
                due = due - {said.seat} if said.meaning in PLAYS else set()
            told.append(said)
        return told

    def _first_of_two_draws(self, draw: Said) -> Said:
        """Whoever wrongly challenges a Draw Two that falls on them is said to draw three."""
        taken = taken_in(draw.clause, as_count=True) or ()
        for known in self._hearing.tables:
            due = sum(each.count for each in known.undrawn if each.player == draw.seat)
            if due and owes(known, draw.seat) and len(taken) == due + known.public.penalty:
                self._ahead.insert(0, draw.changed(count=None, cards=taken[due:]))
                return draw.changed(count=None, cards=taken[:due])
        return draw

    def _is_broken_off(self) -> bool:
        following = (said.meaning for said in self._ahead if said.meaning != "took_back")
        return next(following, None) in ("leave", "stop", "stop_game", "blocked")

    def _was_challenged(self) -> bool:
        tables = self._hearing.tables
        return any(type(event) is ev.Challenged for known in tables for event in known.events)

    def _is_still_open(self) -> bool:
        moves = (said.meaning for said in self._ahead if said.meaning in MOVES)
        return next(moves, None) in _DECIDING

    def _belongs_to_the_wait(self, said: Said) -> bool:
        """A liar who is caught draws at once, and the wild's own player can be caught meanwhile."""
        target = said.clause.target if said.meaning == "catch" else said.seat
        return any(
            said.seat in (*known.heard, *[draw.player for draw in known.undrawn])
            if said.meaning in DRAWS
            else said.meaning in ("catch", "caught", "exposed") and target in known.public.exposed
            for known in self._hearing.tables
        )

    def _with_calls_made(self, known: Known) -> Known:
        exposed = tuple([seat for seat in known.public.exposed if seat not in self._called])
        return attrs.evolve(known, public=attrs.evolve(known.public, exposed=exposed))

    def _after_timeout(self, said: Said, phase: Claimed | Laying | Inspecting) -> Said | None:
        meaning = "play" if isinstance(phase, Laying) else "pass"
        if not any((each.meaning, each.seat) == (meaning, said.seat) for each in self._ahead[:1]):
            self._ahead.insert(0, said.changed(meaning=meaning))
        return None

    def _while_laying(self, said: Said, phase: Laying) -> Said | None:
        """Everyone must lay a card, so it may go untold, or be told in another order."""
        seat, lays = phase.undecided[0], _lays(said)
        if lays and said.seat == seat:
            return self._laid(said)
        goes_on = said.meaning in (*_AFTERWARDS, *_DECIDING) and not self._belongs_to_the_wait(said)
        if not goes_on:
            return said
        own = Said(said.line, Clause("play", said.clause.text, seat))
        if lays and said.seat in phase.undecided:
            row = takewhile(_lays, self._ahead)
            places = [at for at, each in enumerate(row) if each.seat == seat]
            own = (
                self._ahead.pop(places[0])
                if places and places[0] < len(phase.undecided) - 1
                else own
            )
        self._ahead[:0] = own, said
        return None

    def _laid(self, said: Said) -> Said:
        color = self._hearing.tables[0].public.color
        if said.clause.color not in (None, color):
            raise SetupError(f"every card is laid as a {color} one here, not {said.clause.color}")
        if said.clause.uno:
            self._called.add(said.seat)
        said = said.changed(meaning="play", face_down=True, color=None, uno=False)
        return self._with_its_card(said, laying=True)

    def _with_its_card(self, play: Said, *, laying: bool) -> Said:
        """Return a play with its card, if that is told here or when it is turned up."""
        cards, deck = card_rules(self._rules), self._rules.deck
        if not (play.clause.face_down or play.clause.card in cards.true_claim):
            return play
        for said in [*self._showing(play.seat)]:
            card, known = said.clause.card, play.clause.card
            assert card
            require_in_deck([card := dealt_as(card, deck)], self._rules)
            names = [card, twin_of(card, deck)]
            if known is None or (known is not card and twin_of(known, deck) is card):
                play = play.changed(card=card, text=said.clause.text)
            elif not any(name and is_same(name, known) for name in names):
                raise SetupError(f"the card is {known} here, but {card} on line {said.line}")
            if said.meaning != "took_back":
                self._ahead[:] = [each for each in self._ahead if each is not said]
        card = play.clause.card
        is_liars = card and any(is_same(card, each) for each in cards.true_claim)
        if not (laying or play.clause.claim or is_liars):
            raise mistake(f"what is claimed in {show(play.clause.text)}?", WHICH_CARD)
        return play

    def _showing(self, seat: int) -> Iterator[Said]:
        """Yield the statements ahead that name the card which this player lays."""
        spoken_of, challenged = seat, False
        for said in self.until_settled():
            if said.meaning in PLAYS:
                spoken_of = said.seat
            elif said.meaning == "challenge":
                target, challenged = said.clause.target, True
                spoken_of = target if isinstance(target, int) else spoken_of
            elif said.meaning in DRAWS:
                challenged = False
            elif said.meaning in _SHOWING and said.clause.card:
                own = said.meaning in ("took_back", "holds_some")
                is_shown = challenged or said.meaning != "holds_some"
                if is_shown and (said.seat if own else spoken_of) == seat:
                    yield said


def _lays(said: Said) -> bool:
    return said.meaning in PLAYS or said.clause.face_down


def _untold_pass(known: Known) -> Move | None:
    waiting = isinstance(known.public.phase, Claimed | Inspecting)
    return Move(Pass(known.public.turn)) if waiting else None
