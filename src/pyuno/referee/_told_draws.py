"""Following draws and lost turns, which may be moves, or what an earlier move caused."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from pyuno import events as ev
from pyuno._base.errors import UnoError
from pyuno._notation.clauses import Clause
from pyuno._notation.one_move import DRAWS, DRAWS_OR_OWES
from pyuno._notation.typed import card_or_draw, names_a_card
from pyuno._values import actions as act
from pyuno.phases import Drawn
from pyuno.referee import _foresight as foresight
from pyuno.referee._consequences import CHECKS, drawn_as_told, lost_the_turn, owes
from pyuno.referee._knowledge import ASIDES, Move
from pyuno.referee._presses import has_pressed, once_told
from pyuno.referee._statements import MOVES, Said
from pyuno.referee._stepping import Stepper, is_over


class DrawFollower(Stepper):
    """The steps for what is drawn, or must be."""

    def _with_victim(self, said: Said) -> Said:
        """In "Ann plays +2 and he draws two", "he" is whoever has a penalty to take."""
        if not (said.clause.by_pronoun and said.meaning in (*DRAWS_OR_OWES, "skipped", "sits_out")):
            return said
        tables = self._hearing.tables
        victims = {event.player for known in tables for event in known.undrawn}
        victims |= {known.public.turn for known in tables if owes(known, known.public.turn)}
        if said.meaning in ("skipped", "sits_out"):
            victims |= {e.player for known in tables for e in known.events if type(e) is ev.Skipped}
        return said.changed(who=victims.pop()) if len(victims) == 1 else said

    def _draw(self, said: Said) -> bool:
        seat, hearing = said.seat, self._hearing
        owing = self._any(lambda known: owes(known, seat) or known.undrawn)
        rules = hearing.tables[0].public.rules
        if hearing.narrow(lambda known: once_told(known, seat)):
            hearing.require_possible()
            return True
        if names_a_card(said.clause.card, rules) and not (owing or rules.draw_until_playable):
            raise card_or_draw(said.clause)
        parts = list(self._parts_of_draw(said, owing=owing))
        for used, taken, _ in () if self._must_be_own(said, parts[0][1], owing=owing) else parts:
            if hearing.narrow(lambda known: drawn_as_told(known, seat, taken)):  # noqa: B023
                del self._ahead[:used]
                hearing.require_possible()
                return True
        on_turn = self._any(lambda known: known.public.turn == seat and not known.public.round_over)
        if not on_turn and self._any(lambda known: any(e.player == seat for e in known.undrawn)):
            return self._check(said.changed(meaning="draw"))
        pressed = self._any(lambda known: has_pressed(known, seat))
        if pressed and not on_turn and not isinstance(hearing.last_action, act.Draw):
            return self._check(said.changed(meaning="draw"))
        return self._own_draw(said, owing=owing)

    def _own_draw(self, said: Said, *, owing: bool) -> bool:
        """Rule on a draw as a move, where the engine has not made it already."""
        seat, hearing = said.seat, self._hearing
        goes_on = hearing.tables[0].public.rules.draw_until_playable and not owing
        joined = [part for part in self._parts_of_draw(said, owing=owing) if part[2] or goes_on]
        moves = [(used, Move(act.Draw(seat), said.line, taken)) for used, taken, _ in joined[::-1]]
        used, move = next(
            (each for each in moves if moves[1:] and hearing.allows(each[1])), moves[0]
        )
        del self._ahead[:used]
        return self._rule_on(move, said.changed(meaning="draw"))

    def _must_be_own(self, said: Said, taken: foresight.Taken, *, owing: bool) -> bool:
        """A draw that fits an untold penalty is a move instead, if that makes the next legal."""
        sequel = self._any(lambda known: known.undrawn) and self._move_after_turn(said)
        if not (sequel and self._hearing.allows(Move(act.Draw(said.seat), said.line, taken))):
            return False
        if not self._is_due(said.seat):
            return True
        trial = type(self)(self._hearing.rehearsal(), self._ahead)
        try:
            going_on = trial._own_draw(said, owing=owing)
            while going_on and any(each is sequel for each in trial._ahead):
                going_on = trial._step(trial._ahead.pop(0))
        except UnoError:
            return True  # It is raised again when its own line is reached.
        return going_on

    def _move_after_turn(self, said: Said) -> Said | None:
        """Return the move by which play goes on, if this draw is all that its player's turn has."""
        if not all(known.public.turn == said.seat for known in self._hearing.tables):
            return None
        moves = (MOVES | {*DRAWS}) - {*ASIDES}
        for after in self._ahead:
            if after.meaning in DRAWS and after.seat != said.seat and self._is_due(after.seat):
                continue  # One card has made several players draw.
            if after.meaning in ("leave", "jump", "deal", "stop") or after.meaning in moves:
                moved_on = after.seat != said.seat or after.meaning == "pass"
                in_turn = after.meaning in moves - {"jump"} and not self._any(is_over)
                return after if moved_on and in_turn else None
        return None

    def _is_due(self, seat: int) -> bool:
        return self._any(lambda known: any(draw.player == seat for draw in known.undrawn))

    def _all_draw(self, said: Said) -> bool:
        """Check "everyone else draws two" for each of them."""
        taken, last = foresight.taken_in(said.clause, as_count=True), self._hearing.last_action
        others = [
            s for s in self._hearing.tables[0].public.active if s != getattr(last, "player", s)
        ]
        for seat in others:
            test = partial(drawn_as_told, seat=seat, taken=taken)
            if not (
                self._hearing.narrow(test) or self._hearing.narrow(partial(once_told, seat=seat))
            ):
                return self._check(said.changed(meaning="draw"))
        return bool(others) or self._check(said.changed(meaning="draw"))

    def _parts_of_draw(
        self, first: Said, *, owing: bool
    ) -> Iterator[tuple[int, foresight.Taken, bool]]:
        """A draw may be told in parts. Yield how many more statements each length of it uses,
        its cards, and whether only reshuffles have broken it."""
        taken = foresight.taken_in(first.clause, as_count=owing)
        unbroken, reshuffled = True, False
        yield 0, taken, True
        for used, said in enumerate(self._ahead, 1):
            if said.meaning == "reshuffled":
                reshuffled = True
                continue
            more = foresight.taken_in(said.clause, as_count=owing)
            if said.meaning not in DRAWS or said.seat != first.seat or not (taken and more):
                return
            taken, unbroken, reshuffled = taken + more, unbroken and reshuffled, False
            yield used, taken, unbroken

    def _owes(self, said: Said) -> bool:
        """ "Bo must draw two" is the draw itself, unless the account goes on to show otherwise."""
        seat = said.seat
        owing = self._any(lambda known: owes(known, seat))
        if not (owing or self._any(lambda known: CHECKS["owes"].test(known, Clause("", who=seat)))):
            return self._draw(said)
        if not self._hearing.names:
            return self._draw(said)
        self._unpaid = said if owing else None
        return self._check(said)

    def _pay(self) -> bool:
        """Make the draw that "Bo must draw" or "Bo is skipped" stood for, if it is still owed."""
        said, self._unpaid = self._unpaid, None
        if said is None or not self._hearing.narrow(lambda known: owes(known, said.seat)):
            return True
        return self._hearing.rule_on(Move(act.Draw(said.seat), said.line))

    def _shows_it_was_paid(self, said: Said) -> bool:
        unpaid = self._unpaid
        if unpaid is None or said.meaning not in (MOVES | {"turn", "on_turn"}) - {*ASIDES, "jump"}:
            return False
        if said.meaning in DRAWS:
            return said.seat != unpaid.seat and not self._draw_is_untold(said.seat)
        return (
            unpaid.seat not in (said.seat, said.clause.target if said.meaning == "turn" else None)
            or unpaid.meaning != "owes"
        )

    def _draw_is_untold(self, seat: int) -> bool:
        return self._any(lambda known: seat in (*known.heard, *[e.player for e in known.undrawn]))

    def _nothing_to_draw(self, said: Said) -> bool:
        if self._any(lambda known: owes(known, said.seat)):
            return self._rule_on(Move(act.Draw(said.seat), said.line, ()))
        return self._check(said.changed(meaning="cancelled"))

    def _lose_turn(self, said: Said) -> bool:
        seat = said.seat
        if self._hearing.narrow(lambda known: lost_the_turn(known, said.clause)):
            return True
        if self._hearing.narrow(lambda known: owes(known, seat)):
            self._unpaid = said
            return True
        on_turn = [known for known in self._hearing.tables if known.public.turn == seat]
        if any(
            said.meaning == "sits_out" or type(known.public.phase) is Drawn for known in on_turn
        ):
            return self._move(said, act.Pass(seat))
        return self._check(said.changed(meaning="skipped"))
