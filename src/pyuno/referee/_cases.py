"""Every way to settle the unknown cards that could make a difference to one move."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

import attrs

from pyuno._card_rules.card_rules import card_rules
from pyuno._values.actions import Action, CallUno, Catch, Challenge, Pass, Play
from pyuno._values.cards import Cards
from pyuno.phases import Claimed, Drawn, Inspecting, Laying, Owing, _lying
from pyuno.referee._facts import Fact, Facts, Topic
from pyuno.referee._hidden import accused_by, what_it_may_be
from pyuno.referee._knowledge import HIDDEN, Known, Move, colors_on, shed_by


@attrs.frozen
class Case:
    """A table, with enough supposed about its unknown cards to rule on a move."""

    known: Known
    action: Action
    move: Move
    facts: Facts
    idle: Cards
    """Faces that have no bearing on the move. They stand in for the other unknown cards."""
    drawn: Cards = ()
    """The actor's unknown drawn card is one of these faces."""
    holds: Cards = ()
    """Another of the actor's unknown cards is one of these."""
    blanks: int | None = None
    """How many unknown cards the subject is supposed to hold."""
    or_more: bool = False
    """Whether that number stands for any greater one too."""
    shed: Cards = ()
    """For a card that discards its colour: the unseen faces of that colour."""
    others: int | None = None
    """For such a card: how many unknown cards stay behind."""
    behind: Cards = ()
    """The face-down card that is challenged is one of these faces."""

    @property
    def actor(self) -> int:
        return actor_of(self.action, self.known)

    @property
    def subject(self) -> int:
        """The seat whose number of cards the move may turn on."""
        action = self.action
        if isinstance(action, Catch) and action.target in range(len(self.known.hands)):
            return action.target
        return self.actor

    def supposing(self, topic: Topic, fact: dict[str, Any], **changes: Any) -> Case:
        seat = self.subject if topic == "size" else self.actor
        supposed = Fact(topic, seat=seat, line=self.move.line, **fact)
        return attrs.evolve(self, facts=(*self.facts, supposed), **changes)


def actor_of(action: Action, known: Known) -> int:
    """The host's actions that name nobody are put down to the player on turn."""
    return getattr(action, "player", known.public.turn)


def cases_for(known: Known, move: Move, facts: Facts) -> list[Case]:
    """Return the cases. One in which a card played is not held comes only if there is no other."""
    action = move.action
    first = Case(known, action, move, facts, _classes(known, action)[0])
    if isinstance(known.public.phase, Claimed | Inspecting) and isinstance(
        action, Pass | Challenge
    ):
        return list(_by_hidden_card(first)) or [first]
    starts = [start for case in _by_color_shed(first) for start in _by_drawn_card(case)]
    holding = [held for case in starts if (held := _holding_the_card(case))]
    return [last for case in holding or starts for last in _by_other_cards(case)]


def _by_hidden_card(case: Case) -> Iterator[Case]:
    phase = case.known.public.phase
    seat = accused_by(case.action, phase)
    if seat is not None and _lying(phase).get(seat) is HIDDEN:
        for name, faces in what_it_may_be(case.known):
            fact = Fact("hidden", (name,), seat=seat, line=case.move.line)
            yield attrs.evolve(case, facts=(*case.facts, fact), behind=faces)


def _by_color_shed(case: Case) -> Iterator[Case]:
    """Which cards matter to a wild that discards a colour turns on the colour that it names."""
    known, play = case.known, case.action
    if not (isinstance(play, Play) and known.behavior(play.card).sheds and not shed_by(play)):
        yield case
        return
    colors = colors_on(known.public.rules, known.public.side)
    for named in [attrs.evolve(play, color=color) for color in colors] or [play]:
        fact = {"values": (named.color,), "among": colors}
        yield case.supposing("named", fact, action=named, idle=_classes(known, named)[0])


def _classes(known: Known, action: Action) -> list[Cards]:
    """Sort the unseen faces into classes that the rules treat alike here, the idlest first."""
    state = known.public
    played = action.card if isinstance(action, Play) else None
    sheds = isinstance(action, Play) and known.behavior(action.card).sheds
    shed = shed_by(action) if isinstance(action, Play) else None
    fitting = card_rules(state.rules).fitting[state.color][state.top.kind]
    classes: dict[Hashable, Cards] = {}
    for face in known.unseen() or (state.top,):
        number, symbol = known.behavior(face).number, known.behavior(face).symbol
        own_class = face.color is None or (number is None and isinstance(state.phase, Owing))
        key = (
            face is played,
            face.kind if own_class else "",
            face.color == state.color,
            symbol == known.behavior(state.top).symbol,
            played is not None and symbol == known.behavior(played).symbol,
            sheds and face.color == shed,
            number is None,
            face in fitting,
        )
        classes[key] = (*classes.get(key, ()), face)
    return [classes[key] for key in sorted(classes, key=tuple)]  # type: ignore[arg-type]


def _by_drawn_card(case: Case) -> Iterator[Case]:
    known, action = case.known, case.action
    if known.public.phase != Drawn(None) or case.actor != known.public.turn:
        yield case
        return
    among = known.unseen()
    for faces in _classes(known, action):
        fact = {"values": faces, "among": among}
        if isinstance(action, Play) and faces == (action.card,):
            hand = known.hands[action.player].showing(action.card)
            assert hand
            public = attrs.evolve(known.public, phase=Drawn(action.card))
            shown = attrs.evolve(known.with_hand(action.player, hand), public=public)
            yield case.supposing("drawn", fact, known=shown)
        else:
            yield case.supposing("drawn", fact, drawn=faces)


def _holding_the_card(case: Case) -> Case | None:
    """Laying a card shows that it was held, if the hand has room for it and the deck a copy."""
    known, action = case.known, case.action
    hand = known.hands[case.actor]
    if not isinstance(action, Play) or action.card in hand.cards:
        return case
    shown = hand.showing(action.card, spare=bool(case.drawn))
    if shown and action.card in known.unseen():
        return attrs.evolve(case, known=known.with_hand(action.player, shown))
    return None


def _by_other_cards(case: Case) -> Iterator[Case]:
    action, known = case.action, case.known
    card = action.card if isinstance(action, Play) else None
    sheds = card in known.hands[case.actor].cards and known.behavior(card).sheds
    if isinstance(action, Play) and sheds and not case.drawn:
        counted = _by_cards_left(case, action)
    else:
        counted = _by_size(case)
    return (last for each in counted for last in _by_cards_held(each))


def _by_cards_left(case: Case, play: Play) -> Iterator[Case]:
    hand = case.known.hands[case.actor]
    same = tuple([face for face in case.known.unseen() if face.color == shed_by(play)])
    same = tuple(filter(hand.may_hide, same))
    least = 0 if same else hand.blanks
    counts = tuple(range(least, least + 3 if hand.more else hand.blanks + 1))
    for count in counts:
        fact = {"values": (count,), "among": counts, "open_ended": hand.more}
        blanks, or_more = max(count, hand.blanks), hand.more and count == counts[-1]
        yield case.supposing(
            "others", fact, others=count, blanks=blanks, or_more=or_more, shed=same
        )


def _by_size(case: Case) -> Iterator[Case]:
    hand, limit = case.known.hands[case.subject], card_rules(case.known.public.rules).most_held
    if not hand.more:
        yield case
        return
    # The rules tell apart a last card, a last but one, and any more than that.
    turns_on_size = isinstance(case.action, Play | CallUno | Catch)
    most = max(hand.least + 1, 3 if turns_on_size else 0)
    sizes = tuple(range(hand.least, max(hand.least, min(most, limit)) + 1))
    for size in sizes:
        fact = {"values": (size,), "among": sizes, "open_ended": True}
        yield case.supposing("size", fact, blanks=size - len(hand.cards), or_more=size == sizes[-1])


def _by_cards_held(case: Case) -> Iterator[Case]:
    """The rules only ask whether a hand has some card, so one card of each class is enough."""
    known, action = case.known, case.action
    hand, phase = known.hands[case.actor], known.public.phase
    drawn = case.drawn[0] if case.drawn else getattr(phase, "card", None)
    only_drawn_counts = isinstance(phase, Drawn) and not (drawn and known.behavior(drawn).hand_test)
    any_will_do = isinstance(phase, Laying)
    if only_drawn_counts or any_will_do or not (hand.more or hand.blanks > bool(case.drawn)):
        yield case
        return
    staying = [faces for faces in _classes(known, action) if faces[0] not in case.shed]
    possible = [tuple(filter(hand.may_hide, faces)) for faces in staying]
    idle, *classes = [faces for faces in possible if faces] or [case.idle]
    among = idle + tuple([face for faces in classes for face in faces])
    yield case.supposing("holds", {"values": idle, "among": among}, idle=idle)
    room = case.blanks if case.others is None else case.others
    if case.subject != case.actor or room is None or room > bool(case.drawn):
        for faces in classes:
            yield case.supposing("holds", {"values": faces, "among": among}, holds=faces, idle=idle)
