"""A view as one flat row of numbers."""

from __future__ import annotations

from array import array
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Final, TypeVar

from pyuno._card_rules.card_rules import card_rules
from pyuno._card_rules.menus import faces_in
from pyuno._door import WorkingTable, view_state
from pyuno._values.cards import Card, Cards, FaceDown, back_of, backs_of, face_of, faces_of
from pyuno._values.rules import Rules, same_side
from pyuno._values.view import View
from pyuno.phases import (
    Claimed,
    Drawn,
    GameOver,
    Inspecting,
    Laying,
    NameColor,
    Owing,
    Phase,
    RoundOver,
    Run,
    Turn,
    _lying,
)
from pyuno.rl._discards import Discards
from pyuno.rl._face_down import FaceDownCards
from pyuno.rl._memory import Memory
from pyuno.rl._scaling import Scale

T = TypeVar("T", bound=Hashable)

# A NameColor goes by what follows it.
_PHASES: Final = (Turn, Drawn, Owing, Run, "play", "pass", "draw", RoundOver, GameOver)
_FACE_DOWN_PHASES: Final = (Claimed, Laying, Inspecting)


def _sections(rules: Rules, players: int, history: bool) -> dict[str, tuple[int, int]]:
    """Return the length and the highest value of each section, in order."""
    deck = rules.deck
    faces, colors = len(faces_in(rules)), len(deck.colors + deck.back_colors)
    cards = len(deck.cards) * rules.decks
    two_sided = bool(deck.backs)
    kinds = card_rules(rules).kinds.values()
    challenges = any(kind.challengeable for kind in kinds)
    heeds_top = any(kind.hand_test and kind.hand_test.heeds_top for kind in kinds)
    hides, claims = card_rules(rules).hides, bool(card_rules(rules).claims)
    always = {
        "hand": (faces, cards),
        "drawn": (faces, 1),
        "top": (faces, 1),
        "color": (colors, 1),
        "phase": (len(_PHASES) + len(_FACE_DOWN_PHASES) * hides, 1),
        "penalty": (1, cards),
        "penalty_kind": (len(deck.kinds), 1),
        "accused": (players, 1),
        "color_before": (colors, 1),
        "turn": (players, 1),
        "dealer": (players, 1),
        "reversed": (1, 1),
        "jump_open": (1, 1),
        "draw_size": (1, cards),
        "discard_size": (1, cards),
        "hand_sizes": (players, cards),
        "exposed": (players, 1),
        "finished": (players, 1),
        "knocked_out": (players, 1),
        "gone": (players, 1),
        "team": (0 if rules.team_of(0) is None else players, 1),
        "scores": (players if rules.target_score else 0, rules.target_score or 0),
        "side": (int(two_sided), 1),
        "draw_back": (faces * two_sided, 1),
        "backs": ((players - 1) * faces * two_sided, cards),
        "shown": ((players - 1) * faces * challenges, cards),
    }
    where_used = {
        "partner_hands": ((players - 1) * faces * rules.open_partners, cards),
        "top_before": (len(deck.kinds) * heeds_top, 1),
        "waiting": (int(any(kind.runs and kind.runs.adds_up for kind in kinds)), cards),
        "opening_effect": (int(any(kind.opens_as_played for kind in kinds)), 1),
        "called_early": (int(card_rules(rules).calls_early), 1),
        "round_moves": (int(bool(rules.move_limit)), rules.move_limit or 0),
        "powerless": (players * card_rules(rules).has_power, 1),
        "top_is_claim": (int(claims), 1),
        "claim": (faces * claims, 1),
        "claim_color": (colors * claims, 1),
        "claim_target": (players * claims, 1),
        "claim_uno": (int(claims), 1),
        "played_by": (players * hides, 1),
        "undecided": (players * hides, 1),
        "laid": (players * hides, 1),
        "face_down": (faces * hides, 1),
        "revealed": (players * faces * hides, 1),
        "discards": (faces * history, cards * (1 + two_sided)),
        "last_played": (players * faces * history, 1),
    }
    return always | {name: size for name, size in where_used.items() if size[0]}


def _places(items: Iterable[T]) -> dict[T, int]:
    return {item: place for place, item in enumerate(items)}


class Observer:
    """Writes observations for one rule set and number of players."""

    def __init__(self, rules: Rules, players: int, scaled: bool, history: bool) -> None:
        self.players = players
        self.layout: dict[str, slice] = {}
        self.highs = array("f")
        for name, (length, high) in _sections(rules, players, history).items():
            self.layout[name] = slice(len(self.highs), len(self.highs) + length)
            self.highs.extend([high] * length)
        # Python reads the slots of a class faster than the attributes of a namespace.
        self._at: Any = type("Starts", (), {"__slots__": tuple(self.layout)})()
        for name, part in self.layout.items():
            setattr(self._at, name, part.start)
        self._rules = rules
        self._faces = _places(faces_in(rules))
        # A claim may be no card of the deck, so it takes the place of a face that makes it true.
        true_claims = sorted(card_rules(rules).true_claim.items(), reverse=True)
        self._claims = {claim: self._faces[card] for card, claim in true_claims}
        self._colors = _places(rules.deck.colors + rules.deck.back_colors)
        self._kinds = _places(kind.name for kind in rules.deck.kinds)
        seats = range(players if rules.team_of(0) is not None else 0)
        self._partners = [
            [(seat - me) % players for seat in seats if same_side(rules, me, seat)]
            for me in range(players)
        ]
        self._size_places = [
            [self._at.hand_sizes + (seat - me) % players for seat in range(players)]
            for me in range(players)
        ]
        self._phases = _places(_PHASES + _FACE_DOWN_PHASES)
        self._blank = array("f", [0]) * len(self.highs)
        self._most_owed = self.highs[self._at.penalty]
        self._scale = Scale(rules, self.layout, self.highs) if scaled else None
        if scaled:
            self.highs = array("f", [1]) * len(self.highs)

    def of_view(self, view: View, me: int, memory: Memory) -> array[float]:
        row = self._write(view, me, view.hand, view.hand_sizes, memory)
        self._write_top(row, view.top, view.top_is_claim)
        row[self._at.draw_size] = view.draw_size
        row[self._at.discard_size] = view.discard_size
        if self._rules.deck.backs:
            self._write_backs(row, me, view.side, view.draw_back, view.backs)
        for seat, hand in enumerate(view.partner_hands):
            self._count(row, self._at.partner_hands, (seat - me) % self.players, hand)
        return self._finish(row, me, memory.discards)

    def of_table(self, table: WorkingTable, me: int, memory: Memory) -> array[float]:
        """Give what ``of_view`` would, without the cost of building the view."""
        if self._rules.open_partners:
            return self.of_view(view_state(table.snapshot(), me), me, memory)
        hands, pile, top = table.hands, table.draw_pile, table.discard_pile[-1]
        sizes = map(len, hands)
        row: array[float]
        if self._rules.deck.backs:
            row = self._write(table, me, faces_of(hands[me]), sizes, memory)
            draw_back = back_of(pile[0]) if pile else None
            self._write_backs(row, me, table.side, draw_back, [*map(backs_of, hands)])
        else:
            row = self._write(table, me, hands[me], sizes, memory)
        if type(top) is Card:
            row[self._at.top + self._faces[top]] = 1.0
        else:
            self._write_top(row, face_of(top), type(top) is FaceDown)
        row[self._at.draw_size] = len(pile)
        row[self._at.discard_size] = len(table.discard_pile)
        if memory.face_down:
            row[self._at.discard_size] += len(_lying(table.phase))
        discards = memory.discards
        return self._finish(row, me, discards) if discards or self._scale else row

    def _finish(self, row: array[float], me: int, discards: Discards | None) -> array[float]:
        if discards:
            at, faces = self._at, self._faces
            for card in discards.faces():
                row[at.discards + faces[card]] += 1.0
            for seat, (card, is_claim) in discards.last_played.items():
                place = (self._claims if is_claim else faces)[card]
                row[at.last_played + (seat - me) % self.players * len(faces) + place] = 1.0
        if self._scale:
            self._scale.apply(row)
        return row

    def _write(
        self,
        seen: View | WorkingTable,
        me: int,
        hand: Cards,
        sizes: Iterable[int],
        memory: Memory,
    ) -> array[float]:
        """Write all but the piles and the backs, from the fields that views and tables share."""
        row: array[float] = self._blank[:]
        at, faces, players = self._at, self._faces, self.players
        for card in hand:
            row[faces[card]] += 1.0  # The hand is the first section.
        if seen.color is not None:
            row[at.color + self._colors[seen.color]] = 1.0
        if type(seen.phase) is Turn:
            row[at.phase] = 1.0
        else:
            self._write_phase(row, me, seen.phase, seen.turn)
        row[at.turn + (seen.turn - me) % players] = 1.0
        row[at.dealer + (seen.dealer - me) % players] = 1.0
        if seen.direction < 0:
            row[at.reversed] = 1.0
        if seen.jump_open:
            row[at.jump_open] = 1.0
        if seen.called_early:
            row[at.called_early] = 1.0
        if seen.round_moves:
            row[at.round_moves] = seen.round_moves
        for place, size in zip(self._size_places[me], sizes):  # noqa: B905 (strict is slow)
            row[place] = size
        if seen.exposed or len(seen.active) < players:
            for name in "exposed", "finished", "knocked_out", "gone":
                for seat in getattr(seen, name):
                    row[getattr(at, name) + (seat - me) % players] = 1.0
        for offset in self._partners[me]:
            row[at.team + offset] = 1.0
        if target := self._rules.target_score:
            for seat, score in enumerate(seen.scores):
                row[at.scores + (seat - me) % players] = min(score, target)
        if seen.powerless:
            self._flag(row, at.powerless, me, seen.powerless)
        if memory.face_down:
            self._write_face_down(row, me, seen.phase, memory.face_down)
        if memory.shown:
            for (challenger, accused), cards in memory.shown.items():
                if challenger == me:
                    self._count(row, at.shown, (accused - me) % players, cards)
        return row

    def _write_phase(self, row: array[float], me: int, phase: Phase, turn: int) -> None:
        at = self._at
        if type(phase) is NameColor and phase.then == "effect":
            row[at.opening_effect], phase = 1.0, NameColor("play")
        row[at.phase + self._phases[phase.then if type(phase) is NameColor else type(phase)]] = 1.0
        if type(phase) is Drawn and me == turn and phase.card is not None:
            row[at.drawn + self._faces[phase.card]] = 1.0
        elif type(phase) is Run and phase.waiting:
            row[at.waiting] = phase.waiting
        elif type(phase) is Owing:
            if phase.top_before is not None:
                row[at.top_before + self._kinds[phase.top_before.kind]] = 1.0
            row[at.penalty] = min(phase.count, self._most_owed)
            row[at.penalty_kind + self._kinds[phase.card.kind]] = 1.0
            if phase.accused is not None:
                row[at.accused + (phase.accused - me) % self.players] = 1.0
            if phase.color_before is not None:
                row[at.color_before + self._colors[phase.color_before]] = 1.0

    def _write_top(self, row: array[float], top: Card, is_claim: bool) -> None:
        row[self._at.top + (self._claims if is_claim else self._faces)[top]] = 1.0
        if is_claim:
            row[self._at.top_is_claim] = 1.0

    def _write_face_down(
        self, row: array[float], me: int, phase: Phase, remembered: FaceDownCards
    ) -> None:
        """A table's phase holds every hidden card, so only the observer's own is read from it."""
        at, faces = self._at, self._faces
        for seat, cards in remembered.revealed.items():
            for card in cards:
                row[at.revealed + (seat - me) % self.players * len(faces) + faces[card]] = 1.0
        if not isinstance(phase, Claimed | Laying | Inspecting):
            return
        self._flag(row, at.played_by, me, [phase.player])
        self._flag(row, at.undecided, me, () if isinstance(phase, Inspecting) else phase.undecided)
        if isinstance(phase, Claimed):
            own = phase.card if me == phase.player else None
            self._flag(row, at.laid, me, [phase.player])
            self._flag(row, at.claim_target, me, () if phase.target is None else [phase.target])
            row[at.claim + self._claims[phase.claim]] = 1.0
            row[at.claim_uno] = phase.uno
            if phase.color is not None:
                row[at.claim_color + self._colors[phase.color]] = 1.0
        else:
            own = remembered.laid.get(me) if me in phase.laid else None
            self._flag(row, at.laid, me, phase.laid)
        if own:
            row[at.face_down + faces[own]] = 1.0

    def _flag(self, row: array[float], section: int, me: int, seats: Iterable[int]) -> None:
        for seat in seats:
            row[section + (seat - me) % self.players] = 1.0

    def _write_backs(
        self, row: array[float], me: int, side: int, draw_back: Card | None, backs: Sequence[Cards]
    ) -> None:
        row[self._at.side] = side
        if draw_back is not None:
            row[self._at.draw_back + self._faces[draw_back]] = 1.0
        for offset in range(1, self.players):
            self._count(row, self._at.backs, offset, backs[(me + offset) % self.players])

    def _count(self, row: array[float], section: int, offset: int, cards: Iterable[Card]) -> None:
        """Count cards into a section that has a row of faces for each other seat."""
        start = section + (offset - 1) * len(self._faces)
        for card in cards:
            row[start + self._faces[card]] += 1.0
