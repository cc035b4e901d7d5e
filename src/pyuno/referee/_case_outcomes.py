"""Running one move in each case, and working out what is known of the table afterwards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import Final

import attrs

from pyuno import events as ev
from pyuno._api.moves import judge, legal_actions, step
from pyuno._api.ruling import Ruling
from pyuno._base.limits import MAX_CARDS
from pyuno._card_rules.card_rules import DRAW_ON, card_rules
from pyuno._values.actions import CallUno, Catch, Draw, Play
from pyuno._values.state import State
from pyuno.phases import Drawn, Owing, Phase, RoundOver, _lying
from pyuno.referee._cases import Case, actor_of, cases_for
from pyuno.referee._facts import Fact, Facts
from pyuno.referee._hidden import hidden_again
from pyuno.referee._knowledge import ASIDES, HIDDEN, UNSTATED, Hand, Known, Move, colors_on, shed_by
from pyuno.referee._loose_names import unsure_after
from pyuno.referee._made_up_cards import fill
from pyuno.referee._presses import Paid, pressed, seats_told, without_pressed_cards
from pyuno.referee._results import Verdict

# Two cases with one verdict still get an answer each if they differ in one of these.
_DECISIVE: Final = ("reverse.two_players", "challenge.guilty")
_SHOWN_AS_THEY_ARE: Final = (
    *(ev.Skipped, ev.Reversed, ev.ColorOwed, ev.ColorChosen, ev.PenaltyOwed, ev.PenaltyCancelled),
    *(ev.Caught, ev.HandsMoved, ev.HandsShuffled, ev.WentOut, ev.KnockedOut, ev.Passed),
    *(ev.Pressed, ev.PowerTurned, ev.Stood),
)


@attrs.frozen
class Trial:
    """What the engine made of a case."""

    case: Case
    rulings: tuple[Ruling, Ruling]
    """From the first filling and from its twin."""
    events: tuple[tuple[ev.Event, ...], tuple[ev.Event, ...]] = ((), ())
    state: State | None = None
    """The first filling after the move, if it was allowed."""
    due: int | None = None
    """For a draw that was allowed but took the wrong number of cards: the engine's number."""
    presses: tuple[Paid, ...] = ()

    @property
    def open_ended(self) -> bool:
        """Whether this is a draw that goes on until some card."""
        return self.rulings[0].rule in (DRAW_ON, "penalty.until_color")

    @property
    def completing(self) -> list[Fact]:
        """The colour and target that were supposed for this very move."""
        line = self.case.move.line
        return [f for f in self.case.facts if f.topic in ("named", "target") and f.line == line]

    @property
    def verdict(self) -> Verdict:
        return self.rulings[0].verdict if self.due is None else "illegal"

    @property
    def outcome(self) -> Hashable:
        kinds = ev.WentOut, ev.Revealed
        decisive = [e.rule for e in self.events[0] if e.rule in _DECISIVE or type(e) in kinds]
        return self.verdict, self.rulings[0].rule, self.due, *dict.fromkeys(decisive)


def trials_of(known: Known, move: Move, facts: Facts, *, mirror: bool) -> list[Trial]:
    cases = cases_for(known, move, facts)
    cases = [case for case in cases if not _drew_too_few(case)] or cases
    trials = [trial for case in cases for trial in _completed(case, mirror)]
    if not known.hands[actor_of(move.action, known)].more:
        return trials
    staying = [trial for trial in trials if not _empties_a_hand(trial)]
    return staying if any(trial.state for trial in staying) else trials


def _empties_a_hand(trial: Trial) -> bool:
    if trial.state and any(type(event) is ev.LaidFaceDown for event in trial.events[0]):
        return not trial.state.hands[trial.case.actor]
    return any(type(event) is ev.WentOut for event in trial.events[0])


def _drew_too_few(case: Case) -> bool:
    """A draw until a card fits cannot have ended on one that does not."""
    if not (case.drawn and card_rules(case.known.public.rules).most_drawn == MAX_CARDS):
        return False
    state = fill(case, twin=False)
    first = legal_actions(state)[0]
    return bool(state.draw_pile) and (type(first) is not Play or _is_bluff(state, first))


def _is_bluff(state: State, play: Play) -> bool:
    return judge(state, play).verdict == "bluff"


def _completed(case: Case, mirror: bool) -> Iterator[Trial]:
    """Try a case, or where a play lacks only its colour or its target, each that it could have."""
    state, play = fill(case, twin=False), case.action
    ruling = judge(state, play)
    if (
        isinstance(play, Play)
        and ruling.rule == "play.color"
        and not (play.color or (play.claim or play.card).color)
        and state.rules.deck.colors
    ):
        colors = colors_on(state.rules, state.side)
        for color in colors:
            fact, action = {"values": (color,), "among": colors}, attrs.evolve(play, color=color)
            yield from _completed(case.supposing("named", fact, action=action), mirror)
    elif isinstance(play, Play) and ruling.rule == "play.target" and play.target is None:
        for seat in state.active:
            if seat != play.player:
                action = attrs.evolve(play, target=seat)
                yield from _completed(
                    case.supposing("target", {"values": (seat,)}, action=action), mirror
                )
    elif isinstance(play, Play) and play.uno and not _cards_left(case, state, play):
        # A shout with the last card is harmless.
        yield from _completed(attrs.evolve(case, action=attrs.evolve(play, uno=False)), mirror)
    else:
        yield _tried(case, state, ruling, fill(case, twin=True, mirror=mirror))


def _cards_left(case: Case, state: State, play: Play) -> int:
    kind = card_rules(state.rules).acting(play)
    return kind.cards_left(state.hands[play.player], play.card, play.color)


def _tried(case: Case, state: State, ruling: Ruling, twin: State) -> Trial:
    rulings = ruling, judge(twin, case.action)
    if ruling.verdict == "illegal":
        return Trial(case, rulings)
    stated, presses = pressed(state, case.action, case.known, case.move.sequel)
    if any(paid.miscounted for paid in presses):
        return Trial(case, rulings, due=presses[0].owed.count, presses=presses)
    after, events = step(stated, case.action)
    if presses:
        twins = step(attrs.evolve(twin, stated_presses=stated.stated_presses), case.action)[1]
        both = without_pressed_cards(events), without_pressed_cards(twins)
        return Trial(case, rulings, both, after, presses=presses)
    taken, count = case.move.taken, _drawn_by(events)[case.actor]
    # The engine stops at the hand limit, where people take the whole penalty.
    whole_penalty = case.actor in after.knocked_out and len(taken or ()) == state.penalty
    if taken is not None and len(taken) != count and not whole_penalty:
        return Trial(case, rulings, due=count)
    return Trial(case, rulings, (events, step(twin, case.action)[1]), after)


def _drawn_by(events: Sequence[ev.Event]) -> Counter[int]:
    counts: Counter[int] = Counter()
    for event in events:
        if isinstance(event, ev.Drew):
            counts[event.player] += event.count
    return counts


def outcomes(trials: list[Trial]) -> Iterator[tuple[Facts, Known]]:
    """Yield what is known after each trial that was allowed. They all began from one table."""
    allowed = [(trial, trial.state, _hands_after(trial)) for trial in trials if trial.state]
    # A hand of unstated size is listed as exposed if it would be with one card in it.
    if_single = {
        (trial.case.action, seat)
        for trial, state, hands in allowed
        for seat in state.exposed
        if hands[seat].more
    }
    for trial, state, hands in allowed:
        case = trial.case
        exposed = {*state.exposed, *[seat for action, seat in if_single if action == case.action]}
        yield case.facts, _known_after(trial, state, hands, tuple(sorted(exposed)))


def _known_after(
    trial: Trial, state: State, hands: tuple[Hand, ...], exposed: tuple[int, ...]
) -> Known:
    before, move = trial.case.known, trial.case.move
    lost = state.side != before.public.side and not move.uncovered
    phase = _phase_after(trial, state)
    eliminated = [
        e.player for e in trial.events[0] if type(e) is ev.Eliminated
    ]  # On made-up scores.
    public = attrs.evolve(
        before.public,
        discard_pile=(state.top,),
        color=state.color,
        turn=state.turn,
        direction=state.direction,
        phase=phase,
        active=state.active,
        side=state.side,
        gone=tuple([seat for seat in state.gone if seat not in eliminated]),
        exposed=exposed,
        jump_open=state.jump_open,
        passes=state.passes,
        called_early=state.called_early,
        round_moves=state.round_moves,
        finished=state.finished,
        knocked_out=state.knocked_out,
        powerless=state.powerless,
    )
    if state.round_over:  # Who deals next, and whether the game is over, nobody has said.
        active = tuple([seat for seat in range(len(hands)) if seat not in public.gone])
        public = attrs.evolve(public, color=state.top.color, turn=active[0], active=active)
    bluffed = trial.verdict == "bluff" if type(move.action) is Play else before.bluffed
    bluffed = bluffed and getattr(phase, "accused", None) is not None
    events = consequences(*trial.events)
    if _sheds_unknown_cards(trial.case):
        shed = ev.Discarded(trial.case.actor, 0, None, None, "play.match")
        events = (shed, *[event for event in events if type(event) is not ev.Discarded])
    undrawn = () if isinstance(move.action, Draw) else draws_among(events)
    heard = seats_told(trial.presses)
    if isinstance(move.action, Draw):
        heard = heard[1:]  # The first statement is this move.
    else:
        events += tuple([paid.owed for paid in trial.presses])
    if type(move.action) in ASIDES.values():
        events, undrawn = before.events + events, before.undrawn + undrawn
        heard = before.heard + heard
    known = Known(public, hands, bluffed, lost, events, undrawn, heard, before.came_by)
    unsure = frozenset() if state.round_over else unsure_after(before, trial.events[0])
    return attrs.evolve(known, loose=before.loose, unsure=unsure)


def consequences(events: Sequence[ev.Event], twins: Sequence[ev.Event]) -> tuple[ev.Event, ...]:
    """Return what everyone sees a move do, with one draw for each player and no made-up card."""
    counts, twin_counts = _drawn_by(events), _drawn_by(twins)
    found: dict[ev.Event, None] = {}
    for event in events:
        if isinstance(event, ev.Drew):
            seat = event.player
            sure = counts[seat] == twin_counts[seat] and not _color_is_made_up(events)
            found[ev.Drew(seat, counts[seat] * sure, None, None, event.rule)] = None
        elif isinstance(event, ev.Dealt):
            found[ev.Drew(event.player, event.count, None, None, event.rule)] = None
        elif isinstance(event, ev.Discarded):
            found[attrs.evolve(event, cards=None, backs=None, partners=())] = None
        elif isinstance(event, ev.Challenged):
            found[attrs.evolve(event, cards=None)] = None
        elif isinstance(event, ev.Revealed):
            found[ev.Challenged(event.player, event.accused, event.guilty, None, event.rule)] = None
        elif isinstance(event, ev.TookBack):
            found[attrs.evolve(event, card=None)] = None
        elif isinstance(event, _SHOWN_AS_THEY_ARE):
            found[event] = None
    return tuple(found)


def draws_among(events: Sequence[ev.Event]) -> tuple[ev.Drew, ...]:
    return tuple([event for event in events if isinstance(event, ev.Drew)])


def _color_is_made_up(events: Sequence[ev.Event]) -> bool:
    """For a last card or a timeout, the engine names the colour that a hand has most of."""
    kinds = {type(event) for event in events}
    return ev.ColorChosen in kinds and not kinds.isdisjoint([ev.Played, ev.TimedOut])


def _sheds_unknown_cards(case: Case) -> bool:
    """Tell whether nobody knows how many cards stay after a card that discards its colour.

    Such a hand is kept as one of unstated size. A way for each size would multiply the cases.
    """
    play = case.action
    if not isinstance(play, Play) or not case.shed or play.uno:
        return False
    hand = case.known.hands[play.player]
    kept = Counter(card.color != shed_by(play) for card in hand.cards)[True] > (not play.card.color)
    return (hand.more or hand.blanks + kept > 1) and bool(kept or case.others)


def _phase_after(trial: Trial, state: State) -> Phase:
    move, phase = trial.case.move, state.phase
    if state.round_over:
        return RoundOver(state.round_winners)
    if type(move.action) in ASIDES.values() and state.turn == trial.case.known.public.turn:
        before = trial.case.known.public.phase
        if isinstance(before, Drawn) or getattr(phase, "accused", None) is not None:
            return before
    if _lying(phase):
        return hidden_again(phase, trial.case.known.public.phase, move)
    if isinstance(phase, Drawn):
        return Drawn(move.taken[-1] if move.taken else None)
    return attrs.evolve(phase, evidence=None) if isinstance(phase, Owing) else phase


def _has_drawn(known: Known, seat: int) -> bool:
    return any(isinstance(e, ev.Drew | ev.Pressed) and e.player == seat for e in known.events)


def _hands_after(trial: Trial) -> tuple[Hand, ...]:
    """Follow the events with only the cards that were named."""
    case, action = trial.case, trial.case.action
    hands = list(case.known.hands)
    sized = isinstance(action, CallUno | Catch) or (isinstance(action, Play) and action.uno)
    if sized and case.blanks is not None:  # A call or catch that was allowed shows the size.
        hands[case.subject] = Hand(hands[case.subject].cards, case.blanks)
    counts, twin_counts = map(_drawn_by, trial.events)
    for event in trial.events[0]:
        match event:
            case ev.Played(seat, card) | ev.LaidFaceDown(seat, card) if card:
                rest = list(hands[seat].cards)
                rest.remove(card)
                hands[seat] = attrs.evolve(hands[seat], cards=rest)
                if case.others is not None and isinstance(action, Play):
                    kept = [other for other in rest if other.color != shed_by(action)]
                    more = hands[seat].more or _sheds_unknown_cards(case)
                    hands[seat] = Hand(kept, 0 if more else case.others, more, shed_by(action))
                hands[seat] = hands[seat].not_empty()
            case ev.TookBack(seat):
                back = _lying(case.known.public.phase).get(seat, HIDDEN)
                hands[seat] += Hand((), 1) if back is HIDDEN else Hand((back,))
            case ev.Drew(seat) if isinstance(action, Draw) and case.move.taken:
                named = [card for card in case.move.taken if card]
                hands[seat] += Hand(named, len(case.move.taken) - len(named))
            case ev.Drew(seat, count):
                sure = counts[seat] == twin_counts[seat] and not _color_is_made_up(trial.events[0])
                hands[seat] += Hand((), count) if sure else UNSTATED
            case ev.Dealt(seat, count):
                hands[seat] = Hand((), count)
            case ev.Pressed(seat):
                hands[seat] += next(p.gave for p in trial.presses if p.owed.player == seat)
            case ev.HandsMoved(moves):
                given = {receiver: hands[giver] for giver, receiver in moves}
                hands = [given.get(seat, hand) for seat, hand in enumerate(hands)]
            case ev.Challenged(accused=seat, guilty=False) if not _has_drawn(case.known, seat):
                color = getattr(case.known.public.phase, "color_before", None)
                hands[seat] = attrs.evolve(hands[seat], lacks=color)
            case ev.Flipped():
                hands = [Hand((), hand.least, hand.more) for hand in hands]
            case ev.HandChanged(seat, count) if ev.HandsShuffled in map(type, trial.events[0]):
                unsized = any(hand.more for hand in hands)
                hands[seat] = UNSTATED if unsized else Hand((), count)
            case ev.KnockedOut(seat) | ev.WentOut(seat) | ev.Left(seat):
                hands[seat] = Hand()
    return tuple(hands)
