"""What each step through an account comes down to: a ruling on a move, or a check."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Final

import attrs

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._notation.mistakes import NOT_A_MOVE, mistake
from pyuno._notation.one_move import DRAWS, DRAWS_OR_OWES
from pyuno._notation.plays import COLORS, PLAYS
from pyuno._notation.ways import is_by_code, twin_of
from pyuno._values import actions as act
from pyuno._values.cards import Card
from pyuno.referee import _foresight as foresight
from pyuno.referee._consequences import CHECKS
from pyuno.referee._knowledge import HIDDEN, Known, Move
from pyuno.referee._move_by_move import Hearing
from pyuno.referee._statements import MOVES, Said
from pyuno.referee._told_claims import Claims
from pyuno.referee._told_presses import sequel_in

_BARE: Final[dict[str, Callable[[int], act.Action]]] = {
    "pass": act.Pass,
    "challenge": act.Challenge,
    "uno": act.CallUno,
    "leave": act.Leave,
    "timeout": act.Timeout,
    "join": act.Join,
    "stop": lambda _: act.Stop(),
    "stop_game": lambda _: act.Stop(game=True),
    **dict.fromkeys(DRAWS_OR_OWES, act.Draw),
}


def action_in(said: Said) -> act.Action | None:
    """Return the action that a statement is on its face, if it is one."""
    clause, seat = said.clause, said.seat
    target = clause.target if isinstance(clause.target, int) else None
    if said.meaning in PLAYS and (clause.card or clause.face_down):
        words = clause.color, target, clause.uno, clause.more
        return act.Play(seat, clause.card or HIDDEN, *words, flex=clause.flex, claim=clause.claim)
    if said.meaning in COLORS and clause.color:
        return act.ChooseColor(seat, clause.color)
    if said.meaning in ("catch", "caught") and target is not None:
        return act.Catch(seat, target) if said.meaning == "catch" else act.Catch(target, seat)
    if said.meaning == "penalize" and clause.amount:
        return act.Penalize(seat, clause.amount)
    return _BARE[said.meaning](seat) if said.meaning in _BARE else None


def is_over(known: Known) -> bool:
    return known.public.round_over


class Stepper(ABC):
    """Hands statements to a hearing. A step tells whether there is a table to go on from."""

    def __init__(self, hearing: Hearing, statements: Sequence[Said]) -> None:
        self._hearing, self._ahead = hearing, [*statements]
        self._unpaid: Said | None = None
        """A statement that stands for a draw, unless the draw itself is told."""
        self._claims = Claims(hearing, self._ahead)

    @abstractmethod
    def _step(self, told: Said) -> bool: ...

    def _any(self, test: Callable[[Known], object]) -> bool:
        return any(map(test, self._hearing.tables))

    def _told_next(self) -> list[Said]:
        """Return what is told before the next move that is not a draw."""
        ending = (MOVES | {"deal"}) - {*DRAWS}
        return list(takewhile(lambda said: said.meaning not in ending, self._ahead))

    def _check(self, said: Said) -> bool:
        if said.meaning not in CHECKS:
            raise NotationError(f"the referee cannot rule on {show(said.clause.text)} here")
        check = CHECKS[said.meaning]
        if self._hearing.narrow(lambda known: check.test(known, said.clause)):
            return True
        early = not self._hearing.has_begun and said.meaning in ("skipped", "reversed")
        if early and self._any(lambda known: known.behavior(known.public.top).effects):
            return True  # The top card did it, before the account begins.
        self._hearing.refute(said.line, said.clause, check)
        return False

    def _move(self, said: Said, action: act.Action | None = None) -> bool:
        return self._rule_on(self._as_move(said, action))

    def _as_move(self, said: Said, action: act.Action | None = None) -> Move:
        action = action or action_in(said)
        if action is None:
            raise mistake(
                f"{show(said.clause.text)} is not a whole move",
                NOT_A_MOVE,
                text=show(said.clause.text),
            )
        move = Move(action, said.line, twin=self._twin(said))
        move = foresight.with_sequel(move, self._told_next())
        return self._with_twin_way(move) if move.twin else move

    def _with_twin_way(self, move: Move) -> Move:
        """A twin was flexed if it fits in no other way, and lay face down if it is challenged."""
        assert move.twin
        hearing, kind = self._hearing, self._hearing.tables[0].behavior(move.twin)
        if kind.face_down:
            following = next((said.meaning for said in self._ahead if said.meaning in MOVES), None)
            lay = following in ("challenge", "pass")
            return attrs.evolve(move, twin_way="face_down") if lay else move
        flexed = attrs.evolve(move, twin_way="flexed")
        return flexed if not hearing.allows(move) and hearing.allows(flexed) else move

    def _twin(self, said: Said) -> Card | None:
        """People say "green 8" of the Liar's 8 too. A code and a narration are exact."""
        card = said.clause.card if said.meaning in PLAYS else None
        if card is None or self._hearing.dealt or is_by_code(card, said.clause.text):
            return None
        return twin_of(card, self._hearing.tables[0].public.rules.deck)

    def _rule_on(self, move: Move, *drawn: Said) -> bool:
        if self._hearing.tables[0].public.rules.launcher:
            move = attrs.evolve(move, sequel=sequel_in([*drawn, *self._ahead]))
        if not isinstance(move.action, act.CallUno | act.Catch):
            self._unpaid = None
        told, following = self._told_next(), self._ahead[:1]
        if self._claims.lays_face_down(move.action):
            told = self._claims.until_settled()
        self._hearing.narrow(lambda known: foresight.before(known, move, told, following))
        return self._hearing.rule_on(move)
