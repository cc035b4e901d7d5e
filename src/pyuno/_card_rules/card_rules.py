"""The declarations, turned into lookups once for each rule set."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Final, TypeAlias

from pyuno._base.arguments import int_defects
from pyuno._base.limits import MAX_CARDS, MAX_DRAW
from pyuno._base.rule_ids import RuleId
from pyuno._base.speed import OnDemand
from pyuno._card_rules.answers import Answer, answer_to
from pyuno._card_rules.bans import ON_TOP, Laying
from pyuno._card_rules.behaviors import JUMP, Behavior, acting
from pyuno._card_rules.menus import Menu
from pyuno._values.actions import Play
from pyuno._values.cards import Card, Cards, TwoSided, face_of
from pyuno._values.deck import claims_in
from pyuno._values.rules import Rules
from pyuno.phases import Drawn, NameColor, Owing, Phase, Turn

Faces: TypeAlias = frozenset[Card]

FAILED_CHALLENGE_CARDS: Final = 2
LIE_CARDS: Final[dict[RuleId, int]] = {
    "claim.true": 1,
    "claim.caught": 1,
    "claim.regular": 6,
    "demand.caught": 1,
}
"""What the loser draws when a face-down card is challenged."""
DRAW_ON: Final = "draw.until_playable"
PRESS: Final = "launcher.press"
NOTHING: Final[Faces] = frozenset()
TURN: Final = Turn()


class CardRules:
    """Everything that follows from the rules alone. Pairs are indexed by the side in play."""

    # CPython reads attributes fastest while there are fewer than 30, so cold ones are properties.
    def __init__(self, rules: Rules) -> None:
        deck = rules.deck
        self.rules = rules
        self.two_sided = bool(deck.backs)
        self.colors = (deck.colors, deck.back_colors)
        self.kinds = {kind.name: Behavior(kind, rules) for kind in deck.kinds}
        self.true_claim = claims_in(deck)
        self.claims = tuple(sorted({*self.true_claim.values()}))
        self.faces = frozenset(deck.cards + deck.backs + self.claims)
        self.has_power = any(kind._uses_power for kind in deck.kinds)
        self.hides = any(kind._hides for kind in deck.kinds)
        self.may_bluff = self.hides or any(kind.challengeable for kind in self.kinds.values())
        # Whether a card can be laid in some other way than as itself, face up.
        self.has_ways = self.has_power or self.hides
        # The largest hand from which a play can need an UNO call, or be a banned last card.
        self.endgame = (
            2 if rules.uno_penalty else int(any(k.ban_as_last for k in self.kinds.values()))
        )
        self.draw_rule: RuleId = (
            PRESS if rules.launcher else DRAW_ON if rules.draw_until_playable else "draw.one"
        )
        self.most_drawn = (rules.max_draw or MAX_CARDS) if rules.draw_until_playable else 1
        self.calls_early = rules.early_call and rules.uno_penalty > 0
        fronts: Cards = tuple(map(TwoSided, deck.cards, deck.backs)) or deck.cards
        backs: Cards = tuple(map(TwoSided, deck.backs, deck.cards))
        self.physical = (fronts * rules.decks, backs * rules.decks)
        self.openers = frozenset(card for card in fronts if self.kinds[card.kind].may_open)
        self.turned_over = dict(zip(fronts + backs, backs + fronts, strict=True)) if backs else {}
        self.drawn = {card: Drawn(face_of(card)) for card in {*fronts, *backs}}
        self._points = {
            c: self.kinds[c.kind].points for c in {*fronts, *backs, *self.faces}
        }.__getitem__
        self.owing: OnDemand[tuple[Card, int], Owing] = OnDemand(lambda key: Owing(*key))
        self.alone: dict[Card | None, Faces] = {face: frozenset([face]) for face in self.faces}
        self._one_of_each_kind = [*{face.kind: face for face in self.faces}.values()]
        self.with_symbol = OnDemand(self._with_symbol)
        # Plain lists, since every listing starts here.
        self.menus: list[list[Menu]] = [[], []]
        # The faces for an ordinary play, by the colour in force and the kind on top.
        self.fitting = {
            color: OnDemand(partial(self._fitting, color))
            for color in (None, *deck.colors, *deck.back_colors)
        }
        # The faces that answer a penalty, by those two and the kind of its last draw card.
        self.answering = OnDemand(self._answering)
        self._in_the_way = OnDemand(self._find_in_the_way)

    @property
    def knocks_out(self) -> bool:
        return bool(self.rules.hand_limit)

    @property
    def most_held(self) -> int:
        return self.rules.hand_limit - 1 if self.rules.hand_limit else MAX_CARDS

    def menu(self, side: int, seat: int) -> Menu:
        menus, faces = self.menus[side], self.rules.deck.backs if side else self.rules.deck.cards
        new = [Menu(s, faces, self.colors[side], self.kinds) for s in range(len(menus), seat + 1)]
        self.menus[side] = menus = menus + new  # Appending would let two threads add a seat twice.
        return menus[seat]

    def points(self, hand: Iterable[Card]) -> int:
        return sum(map(self._points, hand))

    def acting(self, play: Play) -> Behavior:
        return acting(self.kinds, play.card, play.claim, play.flex)

    def ban_on_top(self, card: Card, color: str | None, top: str) -> RuleId | None:
        laying = self._laying(card, color, top)
        return next((rule for rule, bars in ON_TOP.items() if bars(self.rules, laying)), None)

    def answer(self, card: Card, owed_for: Card) -> Answer | None:
        """Return how a card would answer a penalty, whether or not it matches."""
        found = answer_to(self.rules, self.kinds[card.kind], self.kinds[owed_for.kind])
        return found if isinstance(found, Answer) else None

    def way(self, card: Card, phase: Phase, on_turn: bool) -> RuleId | None:
        """Return the rule by which an admitted card jumps in or answers, if it does either."""
        if on_turn and type(phase) is Owing and (answer := self.answer(card, phase.card)):
            return answer.rule
        return None if on_turn and type(phase) not in (Owing, NameColor) else JUMP

    def in_the_way(
        self, card: Card, color: str | None, top: str, phase: Phase = TURN, on_turn: bool = True
    ) -> Faces:
        """Return the faces that bar an admitted card, or make it a bluff, by being held."""
        if on_turn and type(phase) is not Owing:
            return self._in_the_way[card.kind, color, top, None]
        if type(phase) is Owing and self.way(card, phase, on_turn) != JUMP:
            instead = self.answering[color, top, phase.card.kind]
        else:  # Beside a jump, only the colour just named counts as another play.
            instead = frozenset(face for face in self.faces if face.color == color)
        return self._in_the_way[card.kind, color, top, instead]

    def incriminating(self, owing: Owing) -> Faces:
        """Return the faces that the accused must not have held."""
        top = owing.top_before or owing.card
        return self.in_the_way(owing.card, owing.color_before, top.kind)

    def is_bluff(self, owing: Owing) -> bool:
        return not self.incriminating(owing).isdisjoint(owing.evidence or ())

    def may_lie_on(self, top: Card, owed_for: Card) -> bool:
        """Tell whether one card can be on top while the penalty of another is owed."""
        answer = self.answer(top, owed_for)
        return top is owed_for or (answer is not None and answer.spent)

    def owed_for(self, top: Card, side: int, count: int | None = None) -> Card:
        """Return the likeliest draw card behind a penalty that is owed with this card on top."""
        faces = map(face_of, self.physical[side] if top in self.faces else ())
        passed_on = [face for face in faces if face is not top and self.may_lie_on(top, face)]
        if count is not None:
            passed_on = [f for f in passed_on if not self.penalty_defects(f, count)] or passed_on
        return min(passed_on, key=lambda face: face.color != top.color, default=top)

    def penalty_defects(self, card: Card, count: int) -> list[str]:
        """Say why this much cannot be owed for a draw card, if it cannot."""
        own, run = self.kinds[card.kind].draws, self.kinds[card.kind].runs
        is_sum_of_run = run and run.adds_up and own and count % own == 0
        if is_sum_of_run or any(self.answer(card, other) for other in self._one_of_each_kind):
            return int_defects(f"the penalty for {card}", count, own, MAX_CARDS * MAX_DRAW)
        until_color = self.kinds[card.kind].until_color
        owed = own or (
            "cards until a colour appears" if until_color else "presses until cards come"
        )
        return [f"{card} does not stack, so its penalty is {owed}, not {count}"] * (count != own)

    def size_defects(self, size: int) -> list[str]:
        limit = f"a player is out at hand_limit={self.rules.hand_limit}"
        return [f"nobody holds {size} cards, since {limit}"] * (
            self.knocks_out and size > self.most_held
        )

    def _laying(self, card: Card, color: str | None, top: str) -> Laying:
        return Laying(card, self.kinds[card.kind].declared, color, self.kinds[top].declared)

    def _with_symbol(self, kind: str) -> Faces:
        symbol = self.kinds[kind].symbol
        return frozenset(face for face in self.faces if self.kinds[face.kind].symbol == symbol)

    def _fitting(self, color: str | None, top: str) -> Faces:
        return frozenset(face for face in self.faces if not self.ban_on_top(face, color, top))

    def _answering(self, key: tuple[str | None, str, str]) -> Faces:
        color, top, owed_for = key
        return frozenset(
            face
            for face in self.faces
            if (answer := self.answer(face, Card(None, owed_for)))
            and (answer.any_color(self.rules) or self._laying(face, color, top).matches())
        )

    def _find_in_the_way(self, key: tuple[str, str | None, str, Faces | None]) -> Faces:
        kind, color, top, instead = key
        if instead is None:
            instead = self.fitting[color][top]
        test = self.kinds[kind].hand_test
        return frozenset(
            face
            for face in self.faces
            if test and test.in_the_way(self._laying(face, color, top), face in instead)
        )


_shared_by_equal_rules = lru_cache(maxsize=32)(CardRules)


def card_rules(rules: Rules) -> CardRules:
    try:
        cards: CardRules = rules._cards
    except AttributeError:
        cards = _shared_by_equal_rules(rules)
        object.__setattr__(rules, "_cards", cards)
    return cards
