"""Checking what is told as a consequence against what the engine did.

Each check takes one way that the table may stand. It returns that way, with anything that the
words add to it, or ``None`` if they are not true of it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeAlias

import attrs

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._notation.clauses import Clause
from pyuno._notation.list_reader import Listed
from pyuno._notation.meant import is_same
from pyuno._notation.ways import twin_of
from pyuno.phases import Drawn, NameColor, Owing
from pyuno.referee._knowledge import Hand, Known
from pyuno.referee._known_table import known_points
from pyuno.referee._loose_names import with_power
from pyuno.referee._reading import hand_of
from pyuno.words._names import count_points
from pyuno.words._narration import tell
from pyuno.words._voice import Voice

Test: TypeAlias = Callable[[Known, Clause], Known | bool | None]


class Check(NamedTuple):
    test: Test
    rule: RuleId | None = None
    """The rule to cite, unless the last move caused an event of a kind in ``about``.
    Without either, it is the rule that the last move was allowed by."""
    about: tuple[type, ...] = ()


def _happened(*kinds: type) -> Callable[[Known, Clause], bool]:
    def test(known: Known, said: Clause) -> bool:
        return any(
            isinstance(event, kinds) and said.who in (None, getattr(event, "player", said.who))
            for event in known.events
        )

    return test


def lost_the_turn(known: Known, said: Clause) -> bool:
    missed = _happened(ev.Skipped, ev.Drew, ev.Pressed, ev.Passed)(known, said)
    return _happened(ev.Skipped)(known, said) or (missed and known.public.turn != said.who)


def owes(known: Known, seat: object) -> bool:
    return known.public.turn == seat and isinstance(known.public.phase, Owing)


def _is_hit(known: Known, said: Clause) -> bool:
    hit = _happened(ev.Skipped, ev.Drew, ev.Pressed, ev.PenaltyCancelled)(known, said)
    return hit or (known.public.turn == said.who and not _happened(ev.Skipped)(known, Clause("")))


def _owes_as_told(known: Known, said: Clause) -> bool:
    count = said.amount
    due = [event.count for event in known.undrawn if event.player == said.who]
    due += [known.public.penalty] * owes(known, said.who)
    due += [e.count for e in known.events if isinstance(e, ev.PenaltyOwed) and e.player == said.who]
    return any((said.presses or count) in (None, each) or not each for each in due)


def _reversed(known: Known, said: Clause) -> bool:
    turns = [event.direction for event in known.events if isinstance(event, ev.Reversed)]
    return said.direction in (*turns, known.public.direction) if said.direction else bool(turns)


def _bluffed(known: Known) -> bool | None:
    for event in known.events:
        if isinstance(event, ev.Challenged):
            return event.guilty
    return known.bluffed if getattr(known.public.phase, "accused", None) is not None else None


def _accused(known: Known, said: Clause) -> bool:
    return any(isinstance(e, ev.Challenged) and e.accused == said.target for e in known.events)


def _exposed(known: Known, said: Clause) -> Known | None:
    """The words may come after the catch, as in "Bo catches Ann, who forgot to call"."""
    if any(isinstance(e, ev.Caught) and e.target == said.who for e in known.events):
        return known
    if not isinstance(said.who, int) or said.who not in known.public.exposed:
        return None
    single = known.hands[said.who].merged(Hand((), 1))
    return known.with_hand(said.who, single) if single else None


def _swapped(known: Known, said: Clause) -> bool:
    pair = {(said.who, said.target), (said.target, said.who)}
    return any(isinstance(e, ev.HandsMoved) and set(e.moves) == pair for e in known.events)


def _discarded(known: Known, said: Clause) -> bool:
    shed = [event.count for event in known.events if isinstance(event, ev.Discarded)]
    return shed == [len(said.cards or ())] or (shed == [0])


def _lacks(known: Known, said: Clause) -> Known | None:
    assert isinstance(said.who, int)
    hand = known.hands[said.who]
    if any(event.player == said.who for event in known.undrawn):
        return known
    if any(card.color == said.color for card in hand.cards):
        return None
    return known.with_hand(said.who, attrs.evolve(hand, lacks=said.color))


def _on_top(known: Known, said: Clause) -> bool:
    public = known.public
    same = said.top is not None and is_same(said.top, public.top)
    if said.top and not same and (twin := twin_of(said.top, public.rules.deck)):
        same = is_same(twin, public.top)
    return (same and said.top_color in (None, public.color)) or known.lost


def _on_turn(known: Known, said: Clause) -> bool:
    seat, public = said.who if said.target is None else said.target, known.public
    unsaid_end = isinstance(public.phase, Drawn) and seat == known.next_seat()
    return not public.round_over and (public.turn == seat or unsaid_end)


def _went_out(known: Known, said: Clause) -> bool:
    return (
        isinstance(said.who, int) and known.hands[said.who] == Hand() and not _knocked(known, said)
    )


def _knocked(known: Known, said: Clause) -> bool:
    return said.who in known.public.knocked_out


def _won(known: Known, said: Clause) -> bool:
    winners = known.public.round_winners or known.public.finished[:1]
    return all(seat in winners for seat in said.players or [said.who])


def _won_game(known: Known, said: Clause) -> bool:
    """The scores of earlier rounds are not kept, so only the last round can speak against it."""
    rules = known.public.rules
    by_this_round = rules.scoring == "winner" and _happened(ev.WentOut)(known, Clause(""))
    return known.public.round_over and (_won(known, said) or not by_this_round)


def _scored(known: Known, said: Clause) -> bool:
    seats = said.players or known.public.round_winners[:1]
    points = known_points(known)
    return known.public.round_over and all(
        points[seat] in (None, told)
        for seat, told in zip(seats, said.points, strict=False)
        if isinstance(seat, int)
    )


def _eliminated(known: Known, said: Clause) -> Known | None:
    public = known.public
    if not (public.round_over and public.rules.scoring == "elimination"):
        return None
    return known.without(said.who) if isinstance(said.who, int) else None


def _has_power(known: Known, said: Clause) -> Known | None:
    """A Power Card may have turned twice in one move, and the words may tell of either time."""
    turns = [e for e in known.events if isinstance(e, ev.PowerTurned)]
    green = said.color == "green"
    for seat in [said.who] if isinstance(said.who, int) else known.public.active:
        if seat in known.unsure:
            known = with_power(known, seat, green=green) or known
        elif (seat not in known.public.powerless) != green and not any(
            (turn.player, turn.green) == (seat, green) for turn in turns
        ):
            return None
    return known if said.color in ("green", "red") else None


CHECKS: Final = {
    "power": Check(_has_power, "flex.power", (ev.PowerTurned,)),
    "all_power": Check(_has_power, "power.all_red", (ev.PowerTurned,)),
    "stood": Check(_happened(ev.Stood), "claim.stands", (ev.Challenged,)),
    "took_back": Check(_happened(ev.TookBack), "claim.caught", (ev.Challenged,)),
    "skipped": Check(lost_the_turn, "turn.order", (ev.Skipped, ev.PenaltyOwed)),
    "hit": Check(_is_hit, "play.target"),
    "owes": Check(_owes_as_told, "penalty.owed", (ev.PenaltyOwed, ev.Drew)),
    "draw": Check(lambda known, said: None, "draw.one", (ev.Drew, ev.Pressed)),
    "cancelled": Check(_happened(ev.PenaltyCancelled), "penalty.take", (ev.Drew,)),
    "reversed": Check(_reversed, "reverse.direction"),
    "color_owed": Check(
        lambda known, said: (
            _happened(ev.ColorOwed)(known, said)
            or (isinstance(known.public.phase, NameColor) and known.public.turn == said.who)
        ),
        "color.already_set",
    ),
    "guilty": Check(lambda known, _: _bluffed(known) is True, "challenge.victim", (ev.Challenged,)),
    "innocent": Check(
        lambda known, _: _bluffed(known) is False, "challenge.victim", (ev.Challenged,)
    ),
    "shown": Check(lambda known, _: _bluffed(known) is not None, "challenge.victim"),
    "accused": Check(_accused, "challenge.victim"),
    "exposed": Check(_exposed, "uno.exposed"),
    "swap": Check(_swapped, about=(ev.HandsMoved,)),
    "rotated": Check(_happened(ev.HandsMoved)),
    "shuffled": Check(_happened(ev.HandsShuffled)),
    "flipped": Check(_on_top),
    "discards": Check(_discarded),
    "lacks": Check(_lacks, "play.held"),
    "top": Check(_on_top, "play.match"),
    "turn": Check(_on_turn, "turn.order"),
    "on_turn": Check(_on_turn, "turn.order"),
    "went_out": Check(_went_out, "round.out"),
    "knocked_out": Check(_knocked, about=(ev.KnockedOut,)),
    "out": Check(lambda known, said: _went_out(known, said) or _knocked(known, said), "round.out"),
    "eliminated": Check(_eliminated, "score.elimination"),
    "won": Check(_won, "round.out"),
    "won_game": Check(_won_game, "game.target"),
    "round_over": Check(lambda known, _: known.public.round_over, "round.out"),
    "blocked": Check(
        lambda known, _: known.public.round_over and not known.public.round_winners, "pile.blocked"
    ),
    "worth": Check(_scored, "score.winner"),
    "scored": Check(_scored, "score.lowest"),
}


def drawn_as_told(known: Known, seat: int, taken: Listed | None) -> Known | None:
    """Return the table once a draw that the engine has already made is told with these cards."""
    draws = [event for event in known.undrawn if event.player == seat]
    if not draws:
        return None
    draws.sort(key=lambda draw: draw.count != len(taken or ()))  # One may have gone untold.
    count, hand = draws[0].count, known.hands[seat]
    rest = attrs.evolve(known, undrawn=tuple([e for e in known.undrawn if e is not draws[0]]))
    if taken is None:
        return rest
    if seat in known.public.knocked_out:  # The engine stops at the limit, where people go on.
        return rest if len(taken) >= count else None
    if count not in (0, len(taken)):
        return None
    named = hand_of(taken).cards
    if len(named) > hand.blanks and not hand.more:  # The hand has moved on since.
        return rest
    blanks = max(hand.blanks - len(named), 0)
    return rest.with_hand(seat, Hand(hand.cards + named, blanks, hand.more))


def right_version(ways: Sequence[Known], said: Clause, lang: str, names: Sequence[str]) -> str:
    """Return what happens instead, as far as every way agrees on it."""
    voice = Voice(lang, names, None)
    first, *others = [_facts(way, said, voice) for way in ways]
    agreed = [sentence for sentence in first if all(sentence in other for other in others)]
    return " ".join([voice.say("That is not what happens."), *dict.fromkeys(filter(None, agreed))])


def _facts(known: Known, said: Clause, voice: Voice) -> list[str]:
    say, public = voice.say, known.public
    if said.top:
        color = [] if public.top.color or not public.color else [public.color]
        return [
            say("The top card is {card}.", card=voice.card(public.top)),
            *[say("The colour is now {color}.", color=voice.color(each)) for each in color],
        ]
    if said.meaning == "lacks" and isinstance(said.who, int):
        held = [card for card in known.hands[said.who].cards if card.color == said.color]
        return [say("The hand held {cards}.", cards=voice.cards(held))]
    sure = [e for e in known.events if getattr(e, "count", 1) or type(e) is ev.PenaltyOwed]
    told = [tell(voice, event) for event in sure if type(event) is not ev.ColorChosen]
    if not public.round_over:
        unfinished = said.meaning in ("won", "won_game", "went_out", "out", "round_over", "blocked")
        told += [say("The round is not over.")] * unfinished
        return [*told, say("{player} is next.", player=voice.name(public.turn))]
    return told + [
        say("{player} scores {points}.", player=voice.name(seat), points=count_points(say, points))
        for seat, points in enumerate(known_points(known))
        if points
    ]


def rule_for(ways: Sequence[Known], check: Check) -> RuleId | None:
    rules = {event.rule for way in ways for event in way.events if isinstance(event, check.about)}
    return rules.pop() if len(rules) == 1 else check.rule
