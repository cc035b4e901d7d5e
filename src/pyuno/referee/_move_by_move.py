"""Ruling on one move after another, in every way that the table may stand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from typing import Final

import attrs

from pyuno._base.arguments import refuse_defects, show
from pyuno._base.errors import FormatError, SetupError
from pyuno._base.user_text import printable
from pyuno._card_rules.card_rules import card_rules
from pyuno._card_rules.hidden_cards import count_defects
from pyuno._notation.clauses import Clause
from pyuno._notation.meant import lacks_color
from pyuno._values.actions import Action, CallUno, Catch, HostAction, Pass, Play
from pyuno._values.cards import Card, Cards
from pyuno.phases import Drawn, Laying
from pyuno.referee._case_outcomes import Trial, outcomes, trials_of
from pyuno.referee._cases import actor_of
from pyuno.referee._consequences import Check, right_version, rule_for
from pyuno.referee._explaining import explanation
from pyuno.referee._facts import Branch, Fact, Facts
from pyuno.referee._hidden import with_stand_in
from pyuno.referee._hindsight import Hindsight, branches_of
from pyuno.referee._knowledge import HIDDEN, Hand, Known, Move, faces_like, faces_on
from pyuno.referee._known_table import common_table
from pyuno.referee._loose_names import by_power, table_for, with_either, with_unseen
from pyuno.referee._opening import Ways, hand_defects
from pyuno.referee._results import Answer, Decision, Gap, Review
from pyuno.referee._rule_in_dispute import rule_in_dispute
from pyuno.referee._wording import Clerk
from pyuno.words import cite

MAX_CASES: Final = 20_000
CASES_PER_MOVE: Final = 10
"""Each move may take this many cases without counting towards the limit."""


class Hearing:
    """The rulings so far. Without ``names``, seat 0 is asking about a move of its own."""

    def __init__(
        self, ways: Ways, names: Sequence[str] | None, lang: str, after: Action | None = None
    ) -> None:
        self._ways, self._rules = ways, ways[0][1].public.rules
        self.names, self.last_action = names, after
        self.dealt = after is not None
        """Whether the round has been followed from its deal."""
        self._clerk = Clerk(lang, names)
        self._names = [self._clerk.voice.name(seat) for seat in range(len(names) if names else 1)]
        self._start = common_table(self.tables, self._names)
        self._decisions: list[Decision] = []
        self._assumptions: dict[str, None] = {}
        self._had_knockout = False
        self._hindsight = Hindsight()
        self._cases = 0

    @property
    def tables(self) -> list[Known]:
        return [known for _, known in self._ways]

    @property
    def has_begun(self) -> bool:
        return self.last_action is not None

    def rehearsal(self) -> Hearing:
        """Return a hearing that goes on from here, and leaves this one as it is."""
        other = copy(self)
        other._decisions, other._assumptions = [*self._decisions], {**self._assumptions}
        other._hindsight = copy(self._hindsight)
        return other

    def narrow(self, test: Callable[[Known], Known | bool | None]) -> bool:
        """Keep the ways that pass a test, as it returns them. If none does, keep them all."""
        tested = [(facts, known, test(known)) for facts, known in self._ways]
        ways = [
            (facts, new if isinstance(new, Known) else old) for facts, old, new in tested if new
        ]
        self._ways = ways or self._ways
        return bool(ways)

    def settle(self, untold: Callable[[Known], Move | None], *, assumed: bool) -> None:
        """Make the moves that go without saying, in each way that has any."""
        ways: Ways = []
        for facts, known in self._ways:
            while move := untold(known):
                known = next(outcomes(trials_of(known, move, (), mirror=False)))[1]
            ways.append((facts, known))
        self._ways = ways
        if assumed:
            self._assumptions["unchallenged"] = None

    def start_round(self, known: Known, deal: Action) -> None:
        self._hindsight.keep(self.tables)
        self._ways, self.last_action, self.dealt = [((), known)], deal, True

    def refute(self, line: int | None, said: Clause, check: Check) -> None:
        """Add the decision that a consequence was told wrongly."""
        if self.last_action is None:
            raise SetupError(f"{show(said.text)} cannot be so before the first move")
        clerk = self._clerk
        earlier = [answer.citation.id for each in self._revised()[-1:] for answer in each.answers]
        rule = rule_for(self.tables, check) or next(iter(earlier), "deal.hands")
        answer = Answer(
            conditions=(),
            verdict="illegal",
            explanation=right_version(self.tables, said, clerk.lang, self._names),
            citation=cite(rule, rules=self._rules, lang=clerk.lang),
        )
        self._decide(Move(self.last_action, line, echo=said.text), (answer,), ())

    def allows(self, move: Move) -> bool:
        return any(trial.state for group in self._groups(move) for trial in group)

    def require_possible(self) -> None:
        self._keep_possible(self._ways, ())

    def result(self) -> Review:
        table = common_table(self.tables, self._names)
        instead = {"under_limit": "others_under_limit"} if self._had_knockout else {}
        assumed = [instead.get(key, key) for key in self._assumptions]
        return Review(
            rules=self._rules,
            start=self._start,
            decisions=tuple(self._revised()),
            table=table,
            assumptions=tuple([self._clerk.supposed(key, self._rules) for key in assumed]),
        )

    def _revised(self) -> list[Decision]:
        """Return the decisions without the answers that later lines have ruled out."""
        decisions = [*self._decisions]
        for place, move, trials in self._hindsight.narrowed(self.tables):
            answers, gaps = self._findings(move, branches_of(trials), first=not place)
            summary = self._clerk.summary(answers, gaps)
            decisions[place] = attrs.evolve(
                decisions[place], answers=answers, gaps=gaps, summary=summary
            )
        return decisions

    def show_hand(self, seat: int, hand: Hand) -> None:
        """Add what is said of a hand at this point, and forget the ways that it rules out."""
        ways: Ways = []
        named = [card for card in hand.cards if not lacks_color(card)]
        hand = Hand(named, hand.least - len(named), hand.more)
        self.narrow(lambda known: known.hands[seat].may_hold(named))
        for facts, known in self._ways:
            if known.public.phase == Drawn(None) and known.public.turn == seat and named:
                raise SetupError("name the card on the line of the draw, as in 'draws R5'")
            if merged := known.hands[seat].merged(hand):
                ways.append((facts, known.with_hand(seat, merged)))
        if not ways:
            raise SetupError("that hand does not fit the cards that were played and drawn")
        self._keep_possible(ways, ())

    def rule_on(self, move: Move) -> bool:
        """Add a decision, and tell whether there is a table to go on from."""
        clerk = self._clerk
        if any(known.lost and not known.public.round_over for _, known in self._ways):
            self._decide(move, (), (clerk.gap("top"),))
            return False
        self.narrow(lambda known: with_unseen(known, (*(move.taken or ()), *move.then_drawn)))
        self._keep_possible(self._ways, tuple([card for card in move.taken or () if card]))
        self.last_action, self._cases = move.action, max(self._cases - CASES_PER_MOVE, 0)
        groups = self._groups(move)
        trials = [trial for group in groups for trial in group]
        move = _as_meant(move, trials)
        branches, place = branches_of(trials), len(self._decisions)
        self._decide(move, *self._findings(move, branches, first=not place))
        after = self._hindsight.ways_after(place, move, groups, branches)
        self._ways = after or self._ways
        self._note_assumptions(move, trials)
        return bool(after)

    def _findings(
        self, move: Move, branches: Sequence[Branch[Trial]], *, first: bool
    ) -> tuple[tuple[Answer, ...], tuple[Gap, ...]]:
        allowed = [trial for branch in branches for trial in branch.cases if trial.state]
        facts = [fact for branch in branches for fact in branch.facts]
        facts += [fact for trial in allowed for fact in trial.completing]
        answers = [self._answer(branch, move, first_move=first) for branch in branches]
        return tuple(answers), self._clerk.gaps(facts, move.line)

    def _decide(self, move: Move, answers: tuple[Answer, ...], gaps: tuple[Gap, ...]) -> None:
        echo = printable(move.echo) or self._clerk.echo(move, self.tables[0].public)
        self._decisions.append(
            Decision(
                action=move.action,
                echo=echo,
                answers=answers,
                gaps=gaps,
                line=move.line,
                summary=self._clerk.summary(answers, gaps),
            )
        )

    def _keep_possible(self, ways: Ways, taken: Cards) -> None:
        defects = [
            [
                *count_defects(
                    known.named_cards()[known.lost :] + taken,
                    faces_on(self._rules, known.public.side),
                ),
                *hand_defects(self._rules, known.hands),
            ]
            for _, known in ways
        ]
        if all(defects):
            refuse_defects(defects[0])
        self._ways = [way for way, found in zip(ways, defects, strict=True) if not found]

    def _groups(self, move: Move) -> list[list[Trial]]:
        return [
            group
            for way in self._ways
            for facts, known in self._with_any_pass(*way, move)
            for more_facts, table, named in _with_any_card(known, move)
            for group in self._with_any_power(table, named, facts + more_facts)
        ]

    def _with_any_power(self, known: Known, move: Move, facts: Facts) -> list[list[Trial]]:
        """A Power Card that is in doubt matters to a flex, and to the advice after a refusal."""
        seat, trials = actor_of(move.action, known), self._trials(known, move, facts)
        flexes = isinstance(move.action, Play) and move.action.flex
        if seat not in known.unsure or (not flexes and any(trial.state for trial in trials)):
            return [trials]
        ways = by_power(known, seat, move.line)
        return [self._trials(way, move, facts + power) for power, way in ways]

    def _trials(self, known: Known, move: Move, facts: Facts) -> list[Trial]:
        if isinstance(move.action, Play) and move.action.card is HIDDEN:
            known, move = with_stand_in(known, move, move.action)
        trials = trials_of(known, move, facts, mirror=self._clerk.names is None)
        self._cases += len(trials)
        if self._cases > MAX_CASES:
            raise FormatError(
                f"so much is unsaid that there are over {MAX_CASES:,} cases to try: "
                "name more of the cards, or give fewer moves"
            )
        return trials

    def _with_any_pass(self, facts: Facts, known: Known, move: Move) -> Ways:
        """People who draw and keep a card seldom say "pass": the next player's move shows it."""
        action, turn = move.action, known.public.turn
        waiting = isinstance(known.public.phase, Drawn) and actor_of(action, known) != turn
        if not waiting or isinstance(action, CallUno | Catch | HostAction):
            return [(facts, known)]
        passed = next(outcomes(self._trials(known, Move(Pass(turn)), ())), None)
        if passed and passed[1].public.turn == actor_of(action, known):
            self._assumptions["passed"] = None
            return [(facts, passed[1])]
        ways = [(False, known)] if passed is None else [(True, passed[1]), (False, known)]
        return [
            ((*facts, Fact("passed", (has_passed,), seat=turn, line=move.line)), way)
            for has_passed, way in ways
        ]

    def _answer(self, branch: Branch[Trial], move: Move, *, first_move: bool) -> Answer:
        clerk, first = self._clerk, branch.cases[0]
        conditions = clerk.conditions(branch.facts, move.line, first=first_move)
        listed = [fact.topic for fact in branch.facts if fact.line == move.line]
        for fact in first.completing if first.state else ():
            if fact.topic not in listed:
                conditions += (clerk.supposed(fact.topic, self._rules),)
        citation = cite(rule_in_dispute(branch.cases), rules=self._rules, lang=clerk.lang)
        deciding = cite(first.rulings[0].rule, rules=self._rules, lang=clerk.lang)
        text = explanation(branch.cases, deciding.statement, clerk.lang, clerk.names)
        return Answer(
            conditions=conditions, verdict=first.verdict, explanation=text, citation=citation
        )

    def _note_assumptions(self, move: Move, trials: list[Trial]) -> None:
        unsized = any(hand.more for _, way in self._ways for hand in way.hands[: len(self._names)])
        made = {
            "not_out": isinstance(move.action, Play)
            and any(
                trial.state and trial.case.known.hands[trial.case.actor].more for trial in trials
            ),
            "under_limit": card_rules(self._rules).knocks_out and unsized,
            "draw_ended": trials[0].open_ended and None in (move.taken or ()),
        }
        self._assumptions |= {key: None for key in made if made[key]}
        self._had_knockout |= any(known.public.knocked_out for known in self.tables)


def _with_any_card(known: Known, move: Move) -> list[tuple[Facts, Known, Move]]:
    """Return a play of "a skip" or "red 2" once for each such card that its player may hold."""
    play, public = move.action, known.public
    if not isinstance(play, Play) or play.card is HIDDEN:
        return [((), known, move)]
    if not (lacks_color(play.card) or move.twin):
        table = table_for(known, play.player, play.card)
        return [((), table, _with_card(known, move, play, play.card))]
    names = [play.card, *filter(None, [move.twin])]
    faces = tuple([face for name in names for face in faces_like(name, public.rules, public.side)])
    tables = {face: table_for(known, play.player, face) for face in faces}
    listed = [face for face in faces if face in tables[face].hands[play.player].cards]
    hand = known.hands[play.player]
    held = [f for f in faces if f in listed or (f in tables[f].unseen() and hand.showing(f))]
    if not (lacks_color(play.card) or play.claim or isinstance(public.phase, Laying)):
        held = listed or held or names[:1]
        if held[1:] and not move.twin_way:  # Face up, either does what the other would.
            held, tables[play.card] = held[:1], with_either(tables[play.card], play, faces)
    flexed = attrs.evolve(play, flex=True) if move.twin_way == "flexed" else play
    return [
        (
            (Fact("card", (face,), faces, seat=play.player, line=move.line),),
            tables[face],
            _with_card(known, move, flexed if face is move.twin else play, face),
        )
        for face in held or faces
    ]


def _with_card(known: Known, move: Move, play: Play, card: Card) -> Move:
    """A Liar's card that is named alone is claimed as what it is."""
    true_claim = card_rules(known.public.rules).true_claim.get(card)
    claim = play.claim or (None if isinstance(known.public.phase, Laying) else true_claim)
    return attrs.evolve(move, action=attrs.evolve(play, card=card, claim=claim))


def _as_meant(move: Move, trials: Sequence[Trial]) -> Move:
    """Return a play with the twin or the claim that it proved to stand for, for the echo."""
    first, *others = {trial.case.move.action for trial in trials}
    play = move.action
    if others or not isinstance(play, Play) or lacks_color(play.card):
        return move
    return attrs.evolve(move, action=first)
