"""Following an account: which of its statements are moves, and which tell what a move did."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import takewhile

import attrs

from pyuno import events as ev
from pyuno._base.arguments import show
from pyuno._card_rules.card_rules import card_rules
from pyuno._notation.mistakes import WHICH_CARD, WHICH_PLAYER, mistake
from pyuno._notation.one_move import DRAWS, DRAWS_OR_OWES
from pyuno._notation.plays import COLORS, PLAYS
from pyuno._notation.safeguards import CHATTER
from pyuno._notation.ways import is_by_code
from pyuno._values import actions as act
from pyuno._values.cards import Card
from pyuno.phases import Claimed, Inspecting, NameColor
from pyuno.referee import _foresight as foresight
from pyuno.referee._consequences import CHECKS, lost_the_turn
from pyuno.referee._dealing import PARTS_OF_A_DEAL, dealt
from pyuno.referee._knowledge import Known, Move
from pyuno.referee._lines import on_line
from pyuno.referee._loose_names import as_held
from pyuno.referee._move_by_move import Hearing
from pyuno.referee._statements import MOVES, Said
from pyuno.referee._stepping import action_in, is_over
from pyuno.referee._told_draws import DrawFollower
from pyuno.referee._unread import may_be_a_move, unread


def read_deal(statements: Sequence[Said]) -> tuple[list[Said], Card | None]:
    """Return the deal that these statements begin with, and what an opening Flip uncovers."""
    deal = [statements[0]]
    for said in takewhile(lambda said: said.meaning in PARTS_OF_A_DEAL, statements[1:]):
        if said.clause.cards and deal[-1].clause.top:
            break
        deal.append(said)
    flips = [said.clause.top for said in statements[len(deal) :][:1] if said.meaning == "flipped"]
    return deal, flips[0] if flips else None


class Follower(DrawFollower):
    """Has a step for each meaning that a statement can have."""

    def __init__(self, hearing: Hearing, statements: Sequence[Said]) -> None:
        super().__init__(hearing, statements)
        self._steps: dict[str, Callable[[Said], bool]] = {
            **dict.fromkeys(PLAYS, self._play),
            **dict.fromkeys(DRAWS, self._draw),
            **dict.fromkeys(COLORS, self._choose),
            **dict.fromkeys(["skipped", "sits_out"], self._lose_turn),
            **dict.fromkeys(["catch", "caught"], self._catch),
            **dict.fromkeys(["holds", "holds_some"], self._holds),
            "skips": lambda said: self._lose_turn(
                said.changed(meaning="skipped", who=said.clause.target)
            ),
            **dict.fromkeys(CHATTER, self._chatter),
            "reshuffled": lambda said: True,
            "turned_up": lambda said: self._check(said.changed(meaning="top")),
            "nothing_to_draw": self._nothing_to_draw,
            "owes": self._owes,
            "pass": self._pass,
            "uno": self._uno,
            "challenge": self._challenge,
            "timeout": self._timeout,
            **dict.fromkeys(["leave", "penalize", "stop", "stop_game"], self._move),
            "join": lambda said: self._rule_on(
                Move(act.Join(said.seat), said.line, echo=said.clause.text)
            ),
            "blocked": self._blocked,
            "cancelled": self._cancelled,
            "deal": self._deal,
            "all_draw": self._all_draw,
        }

    def follow(self) -> None:
        going_on = True
        while going_on and self._ahead:
            said = self._ahead.pop(0)
            with on_line(said.line):
                going_on = self._step(said)
        # A narration, which begins with its deal, says "must draw" of what is still to be drawn.
        if (
            going_on
            and self._unpaid
            and not (self._unpaid.meaning == "owes" and self._hearing.dealt)
        ):
            self._pay()

    def _step(self, told: Said) -> bool:
        if (said := self._claims.prepared(told)) is None:
            return True
        said = self._with_victim(said)
        if self._shows_it_was_paid(said) and not self._pay():
            return False
        return self._steps.get(said.meaning, self._check)(said)

    def _chatter(self, said: Said) -> bool:
        """Words that were passed over must not be where the account needs a move."""
        moves = MOVES | {*DRAWS_OR_OWES}
        following = next((each.clause for each in self._ahead if each.meaning in moves), None)
        if self._any(lambda known: may_be_a_move(known, said.clause, following)):
            raise unread(said.clause)
        return True

    def _play(self, said: Said) -> bool:
        clause = said.clause
        if clause.top and not self._check(said.changed(meaning="top")):
            return False
        card = clause.card or (None if clause.face_down else self._card_meant(said))
        said = self._flexed_if_it_must_be(said.changed(card=card))
        face, sequel = clause.claim or card, []
        kind = face and self._hearing.tables[0].behavior(face)
        kind = kind.flex_side if kind and said.clause.flex else kind
        falls_on = kind and kind.effects and not kind.targets
        if clause.target is not None and falls_on and self._hearing.names:
            sequel = [said.changed(meaning="hit", who=clause.target, top=None)]
            said = said.changed(target=None)
        if said.meaning == "play_last":
            sequel.append(said.changed(meaning="went_out", top=None))
        self._ahead[:0] = sequel
        again = [(each.meaning, each.seat) for each in self._ahead[:1]] == [("uno", said.seat)]
        if again and self._any(lambda known: known.public.called_early):
            del self._ahead[0]  # The call ahead of the play is repeated with it.
        return self._move(said)

    def _flexed_if_it_must_be(self, said: Said) -> Said:
        """A Flex card that is only named is flexed if it can be played in no other way."""
        card, first = said.clause.card, self._hearing.tables[0]
        if not (card and first.behavior(card).flex_side) or is_by_code(card, said.clause.text):
            return said
        falls_on_next = first.behavior(card).effects and said.clause.target == first.next_seat()
        plain, flexed = (
            said.changed(target=None) if falls_on_next else said,
            said.changed(flex=True),
        )
        allows = self._hearing.allows
        if said.clause.flex or allows(self._as_move(plain)):
            return said
        return flexed if allows(self._as_move(flexed)) else said

    def _card_meant(self, said: Said) -> Card:
        """Return the card of "jumps in" or "plays it", which the words do not name."""
        cards = {
            known.public.top
            if said.meaning == "jump"
            else getattr(known.public.phase, "card", None)
            for known in self._hearing.tables
        }
        if len(cards) > 1 or None in cards:
            raise mistake(f"which card is meant in {show(said.clause.text)}? Name it", WHICH_CARD)
        return next(filter(None, cards))

    def _choose(self, said: Said) -> bool:
        """For a leaver or after a last card, the engine names a colour from an unknown hand."""

        def as_told(known: Known) -> Known | None:
            named = [e for e in known.events if type(e) is ev.ColorChosen and e.player == said.seat]
            if not named or isinstance(self._hearing.last_action, act.ChooseColor):
                return None
            if known.public.round_over:
                return known
            return attrs.evolve(known, public=attrs.evolve(known.public, color=said.clause.color))

        return self._hearing.narrow(as_told) or self._move(said)

    def _timeout(self, said: Said) -> bool:
        if self._any(is_over):
            return True  # A deal follows.
        choosing = self._any(lambda known: isinstance(known.public.phase, NameColor))
        if choosing and self._ahead[:1] and self._ahead[0].meaning in COLORS:
            return True
        return self._move(said)

    def _pass(self, said: Said) -> bool:
        """Whoever has just lost the turn may be said to pass."""

        def already(known: Known) -> bool:
            gone_by = known.public.turn != said.seat or known.public.round_over
            twice = any(type(e) is ev.Passed for e in known.events) and not timed_out
            if isinstance(known.public.phase, Claimed | Inspecting):
                return False
            return gone_by and not twice and (lost_the_turn(known, said.clause) or timed_out)

        timed_out = self._hearing.last_action == act.Timeout(said.seat)
        return all(map(already, self._hearing.tables)) or self._move(said)

    def _cancelled(self, said: Said) -> bool:
        """When the host stops the round, what that cancels is told first."""
        return any(each.meaning == "stop" for each in self._ahead[:1]) or self._check(said)

    def _blocked(self, said: Said) -> bool:
        """An account that begins in the middle of a round cannot show that its moves ran out."""
        limited = self._hearing.tables[0].public.round_moves and not self._any(is_over)
        return (
            self._move(said, act.Stop())
            if limited and not self._hearing.dealt
            else self._check(said)
        )

    def _challenge(self, said: Said) -> bool:
        if said.clause.target is not None and self._hearing.names:
            self._ahead.insert(0, said.changed(meaning="accused"))
        return self._move(said, self._claims.challenge(said))

    def _uno(self, said: Said) -> bool:
        seat, hearing = said.seat, self._hearing
        gone = [CHECKS["went_out"].test(known, said.clause) for known in hearing.tables]
        if any(gone) and (all(gone) or not hearing.allows(Move(act.CallUno(seat), said.line))):
            # A shout with the last card.
            return hearing.narrow(lambda known: CHECKS["went_out"].test(known, said.clause))
        call = Move(act.CallUno(seat), said.line)
        if card_rules(hearing.tables[0].public.rules).calls_early and hearing.allows(call):
            return self._move(said)
        others = {other for known in hearing.tables for other in known.public.exposed} - {seat}
        run = list(takewhile(lambda each: each.meaning in PLAYS and each.seat == seat, self._ahead))
        place = next((place for place, each in enumerate(run) if not each.clause.more), None)
        late = all(
            seat in known.public.exposed and not known.hands[seat].more for known in hearing.tables
        )
        if place is not None and not late:
            too_many = all(known.hands[seat].least > place + 2 for known in hearing.tables)
            if not (others and too_many):
                self._ahead[place] = run[place].changed(uno=True)
                return True
        if len(others) == 1 and not hearing.allows(call):
            return self._move(said, act.Catch(seat, *others))
        return self._move(said)

    def _catch(self, said: Said) -> bool:
        if action := action_in(said):
            return self._move(said, action)
        tables = self._hearing.tables
        if said.meaning == "caught":  # It makes no difference by whom.
            catcher = next(seat for seat in tables[0].public.active if seat != said.seat)
            move = self._as_move(said, act.Catch(catcher, said.seat))
            return self._rule_on(attrs.evolve(move, echo=said.clause.text))
        others = {other for known in tables for other in known.public.exposed} - {said.seat}
        last = self._hearing.last_action
        if not others and isinstance(last, act.Play | act.CallUno):
            others = {last.player} - {said.seat}
        if len(others) != 1:
            name = (self._hearing.names or [""])[-1] or "1"
            raise mistake(f"'catch' needs a player, as in {show(f'catch {name}')}", WHICH_PLAYER)
        return self._move(said, act.Catch(said.seat, *others))

    def _holds(self, said: Said) -> bool:
        # A hand that is shown to a challenger is told before the cards that the engine has added.
        drawing = self._draw_is_untold(said.seat)
        hand = foresight.hand_in(said.clause)
        if not self._hearing.dealt:
            cards = as_held(self._hearing.tables[0], said.seat, hand.cards, said.clause.text)
            hand = attrs.evolve(hand, cards=cards)
        self._hearing.show_hand(said.seat, attrs.evolve(hand, more=hand.more or drawing))
        return True

    def _deal(self, said: Said) -> bool:
        deal, uncovered = read_deal([said, *self._ahead])
        del self._ahead[: len(deal) - 1]
        before = self._hearing.tables[0]
        known = dealt(
            before.public.rules, len(before.hands), before.public.gone, deal, uncovered, self._ahead
        )
        if not self._check(said.changed(meaning="round_over")):
            return False
        self._hearing.start_round(known, act.Deal(said.seat))
        return True
