"""Following a round's events, and drawing only the conclusions that must be true."""

from __future__ import annotations

from typing import Final

from pyuno import effects as fx
from pyuno import events as ev
from pyuno._api.views import View
from pyuno._engine.lookup import lookup_for
from pyuno._engine.turns import FAILED_CHALLENGE_CARDS
from pyuno._values.cards import Card, Cards
from pyuno.bots._layout import ContradictionError, Hand, Layout, Place, Promise, narrow, require
from pyuno.bots._masks import Masks, masks_for, union
from pyuno.bots._rewind import rewind
from pyuno.phases import Owing, Run

ORDINARY_DRAWS: Final = ("draw.one", "draw.until_playable")
_PART_OF_LAYING: Final = (ev.UnoCalled, ev.PenaltyCancelled, ev.Discarded)
_FOR_THE_TOP_CARD: Final = (
    "penalty.until_color",
    "card.roulette",
    "challenge.guilty",
    "challenge.innocent",
    "round.final_penalty",
)


def deduce(view: View, *, eager: bool = False) -> Knowledge:
    """Work out what a view proves. With ``eager``, suppose that others hold back only wilds."""
    try:
        return Knowledge(view, eager)
    except LookupError as error:  # A seat, card or colour that the table does not have.
        raise ContradictionError from error


class Knowledge:
    """What is known of the cards, and of the hidden parts of the phase."""

    def __init__(self, view: View, eager: bool) -> None:
        start = rewind(view)
        self._viewer, self._rules, self._eager = view.player, view.rules, eager
        self._lookup = lookup_for(view.rules)
        self._set_aside = start.set_aside
        self.masks: Masks = masks_for(self._lookup, start.side)
        self.layout = Layout(self.masks.every, start.hand_sizes, start.pile, start.discards)
        self.passes = 0
        self.evidence: list[Place] | None = None
        self._first_hands = [[*hand.places] for hand in self.layout.hands]
        self._color_before: str | None = None
        # No event says what lay on top of a position, so it is known only while it still does.
        covered = any(isinstance(e, ev.Played | ev.Flipped | ev.TurnedUp) for e in start.events)
        self._top: Card | None = None if covered else view.top
        self._color: str | None = None if covered else view.color
        self._owed_for: Card | None = None
        self._drawing: ev.Drew | None = None
        self._taken: list[Place] = []
        self._drawn: Place | None = None
        self._timed_out = False
        self._pooled: list[Place] = []
        self._shedder: ev.Played | None = None
        for event in start.events:
            self._conclude(event)
            self._follow(event)
        self._conclude(None)
        self._look_at(view)

    def _follow(self, event: ev.Event) -> None:
        layout, hands = self.layout, self.layout.hands
        match event:
            case ev.TurnStarted():
                self._drawn, self._timed_out = None, False
            case ev.Played():
                self._play(event)
            case ev.Drew() | ev.Dealt():
                self._draw(event)
            case ev.Passed(player):
                self._pass(player, drew=event.rule == "draw.keep")
            case ev.BackShown(card):
                narrow(layout.pile[:1], self.masks.showing(None, card))
            case ev.HandChanged(player, count, cards, backs):
                if self._pooled:
                    hands[player], self._pooled = Hand(self._pooled[:count]), self._pooled[count:]
                require(count == len(hands[player].places))
                layout.see(hands[player], self._seen(count, cards, backs))
            case ev.Discarded(player, count, cards, backs):
                faces = self._seen(count, cards, None)
                for seen, face in zip(self._seen(count, cards, backs), faces, strict=True):
                    layout.discards.insert(-1, layout.remove(hands[player], seen, face))
            case ev.PenaltyOwed() if event.rule != "deflect.pass_on":
                self._owed_for = self._top
            case ev.ColorChosen(_, color):
                self._color = color
            case ev.Challenged():
                self._hear(event)
            case ev.TimedOut():
                self._timed_out = True
            case ev.RoundEnded(_, shown):
                self._see_all(shown)
            case _:
                self._rearrange(event)

    def _rearrange(self, event: ev.Event) -> None:
        layout, hands = self.layout, self.layout.hands
        match event:
            case ev.TurnedUp(card):
                layout.discards += layout.take(1)
                self._uncover(card)
            case ev.PutBack():
                layout.pile = layout.shuffle(layout.pile + layout.discards[-1:], self.masks)
                layout.discards.pop()
            case ev.Reshuffled():
                layout.pile += layout.shuffle(layout.discards[:-1], self.masks)
                layout.discards, self._set_aside = layout.discards[-1:], 0
            case ev.HandsMoved(moves):
                before = hands.copy()
                for giver, receiver in moves:
                    hands[receiver] = before[giver]
            case ev.HandsShuffled():
                held = [place for hand in hands for place in hand.places]
                self._pooled = layout.shuffle(held, self.masks)
                hands[:] = [Hand([]) for _ in hands]
            case ev.Flipped(side, top):
                layout.pile.reverse()
                layout.discards[self._set_aside :] = layout.discards[self._set_aside :][::-1]
                self.masks = masks_for(self._lookup, side)
                self._uncover(top)
            case ev.KnockedOut(player):
                self._set_aside += len(hands[player].places)
                layout.discards[:0], hands[player] = hands[player].places, Hand([])
            case ev.Left(player) if hands[player].places:
                layout.pile = layout.shuffle(layout.pile + hands[player].places, self.masks)
                hands[player], self.passes = Hand([]), 0
            case ev.Joined():
                hands.append(Hand([]))

    def _uncover(self, top: Card) -> None:
        narrow(self.layout.discards[-1:], self.masks.showing(top))
        self._top, self._color = top, top.color

    def _seen(self, count: int, faces: Cards | None, backs: Cards | None) -> list[int]:
        require(count <= len(self.masks.cards))
        return [
            self.masks.showing(faces[n] if faces else None, backs[n] if backs else None)
            for n in range(count)
        ]

    def _see_all(self, shown: tuple[Cards, ...]) -> None:
        for seat, faces in enumerate(shown):
            self.layout.see(self.layout.hands[seat], self._seen(len(faces), faces, None))

    def _play(self, event: ev.Played) -> None:
        hand, masks = self.layout.hands[event.player], self.masks
        seen = masks.showing(event.card, event.back)
        source = Hand([hand.places.pop()]) if self._drawn else hand
        self.layout.discards.append(self.layout.remove(source, seen, masks.showing(event.card)))
        kind = self._lookup.kinds[event.card.kind]
        if kind.restricted:
            self.evidence, self._color_before = [*hand.places], self._color
            if self._rules.draw_four == "no_other_play" and event.rule == "stacking.stack":
                narrow(hand.places, ~self._answers() | masks.restricted)
            elif self._rules.draw_four != "challenge":
                narrow(hand.places, ~self._obstacles(jumped=event.rule == "jump_in.identical"))
        if event.more:
            self.layout.promises.append(Promise(hand.places, masks.of_kind[event.card.kind]))
        elif kind.sheds:
            self._shedder = event
        self._top, self._color = event.card, event.color or event.card.color
        self._drawn, self.passes = None, 0

    def _hear(self, event: ev.Challenged) -> None:
        """Take in a challenge: the hand that was shown, or else what the verdict proves."""
        kinds = self._lookup.kinds
        played = [kinds[self._top.kind]] if self._top else kinds.values()
        effects = [effect for kind in played if kind.restricted for effect in kind.card_effects]
        if not all(isinstance(effect, fx.DrawNow) for effect in effects):
            return  # The card itself moved the hand that it is judged by.
        if event.cards is not None:
            hand = self.layout.hands[event.accused]
            self.layout.see(hand, self._seen(len(event.cards), event.cards, None))
        if self.evidence is not None and self._color_before is not None:
            color = self.masks.of_color[self._color_before]
            if event.guilty:
                self.layout.promises.append(Promise(self.evidence, color))
            else:
                narrow(self.evidence, ~color)

    def _draw(self, event: ev.Drew | ev.Dealt) -> None:
        hand = self.layout.hands[event.player].places
        if type(event) is ev.Drew and self._drawing is None:
            self._drawing, self._taken = event, []
            if event.rule in ORDINARY_DRAWS:
                self._has_no_play(hand, self._may_keep(event.player, self._rules.must_play))
        places = self.layout.take(event.count)
        seen = self._seen(event.count, event.cards, event.backs)
        for place, mask in zip(places, seen, strict=True):
            narrow([place], mask)
        hand += places
        self._taken += places

    def _conclude(self, following: ev.Event | None) -> None:
        """Draw the conclusions that have to wait until a draw or a discard is complete."""
        shedder, drawing = self._shedder, self._drawing
        if shedder and not isinstance(following, _PART_OF_LAYING):
            self._shedder = None
            color = self.masks.of_color[shedder.card.color]
            narrow(self.layout.hands[shedder.player].places, ~color)
        if drawing is None or type(following) is ev.Reshuffled:
            return
        same = drawing.player, drawing.rule
        if type(following) is not ev.Drew or (following.player, following.rule) != same:
            self._drawing = None
            self._stopped_drawing(drawing)

    def _stopped_drawing(self, event: ev.Drew) -> None:
        layout, taken = self.layout, self._taken
        hand = layout.hands[event.player].places
        ran_out = len(layout.pile) + len(layout.discards) == 1
        cut_short = ran_out or len(hand) == self._rules.hand_limit
        if event.rule in ORDINARY_DRAWS:
            self._drawn = taken[-1]
        if self._top is None or self._color is None:
            return
        if event.rule == "draw.until_playable":
            for number in range(len(hand) - len(taken), len(hand) - 1):
                self._is_no_play(hand[number], hand[:number])
            if not cut_short:
                narrow(taken[-1:], self._matching())
                if self._rules.draw_four != "any_time" and self._surely_barred(hand[:-1]):
                    narrow(taken[-1:], ~self.masks.restricted)
        penalty = self._lookup.kinds[self._top.kind].penalty
        if event.rule in _FOR_THE_TOP_CARD and isinstance(penalty, fx.DrawUntilColor | fx.Roulette):
            sought = (
                taken[:-FAILED_CHALLENGE_CARDS] if event.rule == "challenge.innocent" else taken
            )
            narrow(sought[:-1], ~self.masks.of_color[self._color])
            if not cut_short:
                narrow(sought[-1:], self.masks.of_color[self._color])

    def _pass(self, player: int, *, drew: bool) -> None:
        hand = self.layout.hands[player].places
        if self._timed_out:
            self.passes = 0
        elif not drew:
            self.passes += 1
            self._has_no_play(hand)
        elif self._drawn:
            self._is_no_play(self._drawn, hand[:-1], self._may_keep(player, self._rules.force_play))

    def _may_keep(self, player: int, forced: bool) -> int:
        """Return the cards that a player might hold back though they could be played."""
        if forced:
            return 0
        supposed = self._eager and player != self._viewer
        return self.masks.of_color[None] if supposed else self.masks.every

    def _matching(self) -> int:
        """Return the cards that are known to match."""
        if self._top is None or self._color is None:
            return 0
        return self.masks.matching[self._color, self._top.kind]

    def _answers(self) -> int:
        """Return the cards that are known to answer the penalty that is owed."""
        if self._top is None or self._owed_for is None:
            return 0
        answers = self._lookup.answers[self._color, self._top.kind, self._owed_for.kind]
        return union(map(self.masks.showing, answers))

    def _obstacles(self, *, jumped: bool = False) -> int:
        """Return the cards that are known to keep a restricted wild from being lawful."""
        if self._rules.draw_four == "no_other_play" and not jumped:
            return self._matching() & ~self.masks.restricted
        unbound = self._rules.draw_four == "any_time" or self._color is None
        return 0 if unbound else self.masks.of_color[self._color]

    def _surely_barred(self, rest: list[Place]) -> bool:
        obstacles = self._obstacles()
        return any(not place.mask & ~obstacles for place in rest)

    def _has_no_play(self, hand: list[Place], kept: int = 0) -> None:
        # Whatever bars a restricted wild would itself be a play, so those are ruled out too.
        may_be_last = self.masks.shedding if len(hand) > 1 else self.masks.every
        narrow(hand, ~self._matching() | kept | (may_be_last & self.masks.never_last))

    def _is_no_play(self, place: Place, rest: list[Place], kept: int = 0) -> None:
        excused = kept | (self.masks.shedding & self.masks.never_last)
        if union([other.mask for other in rest]) & self._obstacles():
            excused |= self.masks.restricted
        narrow([place], ~self._matching() | excused)

    def _look_at(self, view: View) -> None:
        layout, phase = self.layout, view.phase
        require(tuple([len(hand.places) for hand in layout.hands]) == view.hand_sizes)
        require((len(layout.pile), len(layout.discards)) == (view.draw_size, view.discard_size))
        require(self.masks is masks_for(self._lookup, view.side))
        self._uncover(view.top)
        narrow(layout.pile[:1], self.masks.showing(None, view.draw_back))
        self._see_all(view.final_hands)
        for seat, hand in enumerate(layout.hands):
            faces = view.hand if seat == view.player else None
            if faces or view.backs[seat]:
                layout.see(hand, self._seen(len(hand.places), faces, view.backs[seat]))
        if type(phase) is Run:
            run = Promise(layout.hands[view.turn].places, self.masks.of_kind[view.top.kind])
            layout.promises.append(run)
        if type(phase) is Owing and phase.accused is not None and self.evidence is None:
            self.evidence = self._first_hands[phase.accused]
