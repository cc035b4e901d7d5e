"""Reading what fills the slots of a pattern: cards, colours, numbers and players."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, TypeAlias

from pyuno._notation import written
from pyuno._notation.clauses import Players, Values, Who
from pyuno._notation.list_reader import ListReader
from pyuno._notation.meant import HasDeck, lacks_color
from pyuno._notation.scanner import COMMA
from pyuno._notation.vocabulary import Vocabulary
from pyuno._values.cards import Card

Found: TypeAlias = Iterable[tuple[int, Values]]

_PRONOUNS: Final = ("me", "you", "they")
_DARK: Final = ("pink", "teal", "orange", "purple")


class SlotReader(ListReader):
    """Finds each way to fill a slot at a place."""

    def __init__(
        self, text: str, words: Vocabulary, rules: HasDeck | None, players: Players
    ) -> None:
        super().__init__(text, words, rules)
        self.players = players
        self._slots: dict[tuple[str, int], Sequence[tuple[int, Values]]] = {}

    def maybe_card(self, *, alone: bool = False) -> Card | None:
        start, card = self.place, super().maybe_card(alone=alone)
        if card and self._is_a_small_word(start, card.color):
            self.place = start
            return None
        return card

    def _is_a_small_word(self, start: int, color: str | None) -> bool:
        """In a sentence, "or" and "k" are no codes, unless the deck has such a colour."""
        if color not in _DARK or self.place != start + 1 or not self.keys[2:]:
            return False
        is_code = self.keys[start].isalpha() and not self.vocabulary.table("colors").whole(
            self.keys[start]
        )
        return is_code and not (self.typed(start, start + 1).isupper() or self._colors.whole(color))

    def _after_pause(self, place: int) -> bool:
        before = self.keys[place - 1] if place else COMMA
        return before == COMMA or (before,) in self.vocabulary.words("and").meanings

    def _slot(self, name: str, place: int) -> Sequence[tuple[int, Values]]:
        if (name, place) not in self._slots:
            self.place = place
            self._slots[name, place] = (
                list(SLOTS[name](self))
                if name in SLOTS
                else [(end, ()) for end, _ in self.matches(self.vocabulary.words(name), place)]
            )
        return self._slots[name, place]

    def _who(self, place: int) -> list[tuple[int, Who]]:
        if named := self.matches(self.players.names, place):
            return [*named]
        words = self.vocabulary.words
        if self.matches(words("after_s"), place + 1):  # "Bo's got nothing"
            self.place = place
            if named := self.owners(self.players.names):
                return [*named]
        found: list[tuple[int, Who]] = [
            (end, who) for who in _PRONOUNS for end, _ in self.matches(words(who), place)
        ]
        return sorted(found, key=lambda each: -each[0]) + self._numbered(place, bare=False)

    def _numbered(self, place: int, *, bare: bool) -> list[tuple[int, Who]]:
        if not self.players.numbered:
            return []
        starts = [end for end, _ in self.matches(self.vocabulary.words("player"), place)]
        return [
            (start + 1, int(self.keys[start]))
            for start in starts + [place] * bare
            if start < len(self.keys) and re.fullmatch(written.SEAT, self.keys[start])
        ]

    def _one(self, **values: Any) -> Found:
        """Return a slot's one reading, unless its first value is missing."""
        missing = next(iter(values.values())) in (None, ())
        return [] if missing else [(self.place, tuple(values.items()))]

    def _card(self, card: str = "card", color: str = "color") -> Found:
        laid = dict(zip((card, color), self.laid() or (None, None), strict=True))
        return self._one(**{name: value for name, value in laid.items() if value or name == card})

    def _color(self) -> Found:
        start, color = self.place, self.color()
        end, is_small = self.place, self._is_a_small_word(start, color)
        begins_a_card = not self._amount() and self.matches(self.vocabulary.kind_names, end)
        self.place = end
        return [] if is_small or begins_a_card else self._one(color=color)

    def _penalty(self) -> Found:
        card = (self.laid() or [None])[0]
        return [(self.place, ())] if card and "draw" in card.kind else []

    def _count(self) -> Found:
        """A "+2" that is drawn is either two cards or that card, so both are kept."""
        if re.fullmatch(r"\+[0-9]{1,2}", word := self.peek()):
            end = self.place + 1
            card = self.maybe_card()
            return [(end, (("count", int(word)), ("cards", (card,))))]
        return self._one(count=self.count())

    def _listed(self, words: str, **values: Any) -> Found:
        """Read a phrase of a list that stands for these values."""
        found = self.matches(self.vocabulary.words(words), self.place)
        return [(end, tuple(values.items())) for end, _ in found]

    def _cards(self) -> Found:
        """A card without a colour needs its article here: "draws 2" is no "draws a 2"."""
        if self.matches(self.vocabulary.words("draw"), self.place) and not self._plainly_a_card():
            return []  # "Får dra fyra kort" names no Wild Draw Four.
        if self.peek().startswith("+") and not self.matches(
            self.vocabulary.table("colors"), self.place + 1
        ):
            return []
        return [(self.place, (("cards", cards),)) for cards in self.lists(bare_kinds=False)]

    def _plainly_a_card(self) -> bool:
        """Tell whether a colour or the word for a wild is in the name, as in "Roba 2 rojo"."""
        start = self.place
        card = self.maybe_card()
        name, self.place = self.typed(start, self.place), start
        is_colored = bool(card and card.color) and not lacks_color(card)
        return is_colored or self.vocabulary.words("wild").found_in(name)

    def _hand(self) -> Found:
        start = self.place
        found: list[tuple[int, Values]] = [
            (self.place, (("cards", each),)) for each in self.lists()
        ]
        for end, values in [(start, ()), *found]:
            self.place = end
            if self.more() and self.peek() == "...":
                found.append((self.place + 1, (*values, ("open_ended", True))))
        return found

    def _kept(self) -> Found:
        """ "Blue 1, one card left" is a play and then a hand, and not a hand of two."""
        hands = [(end, values, dict(values).get("cards", ())) for end, values in self._hand()]
        return [(end, values) for end, values, cards in hands if all(cards) or not any(cards)]

    def _pause(self) -> Found:
        return [(self.place, ())] if self.peek() in ("", COMMA) else []

    def _target(self, name: str = "target") -> Found:
        found = self._who(self.place) or self._numbered(self.place, bare=True)
        return [(end, ((name, who),)) for end, who in found]

    def _whose(self, name: str = "target") -> Found:
        return [(end, ((name, seat),)) for end, seat in self.owners(self.players.names)]

    def _players_listed(self, *, scored: bool) -> Found:
        players: tuple[Who, ...] = ()
        points: tuple[int, ...] = ()
        while found := self._who(self.place):
            self.place, who = found[0]
            players += (who,)
            if scored:
                if not re.fullmatch(written.SEAT, self.peek()):
                    return
                points += (int(self.peek()),)
                self.place += 1
            yield self.place, (("players", players), ("points", points))
            self.more()

    def _points(self) -> Found:
        word = self.peek()
        found = re.fullmatch(r"\+?[0-9]{1,9}", word)
        return [(self.place + 1, (("points", (int(word),)),))] if found else []

    def _direction(self) -> Found:
        return self._one(direction=DIRECTIONS.get(self.take(self.vocabulary.table("directions"))))


DIRECTIONS: Final[Mapping[str | None, int]] = {"clockwise": 1, "anticlockwise": -1}

SLOTS: Final[Mapping[str, Callable[[SlotReader], Found]]] = {
    "card": SlotReader._card,
    "top": lambda reader: reader._card("top", "top_color"),
    "claim": lambda reader: reader._card("claim"),
    "several": lambda reader: reader._one(cards=reader.several()),
    "penalty": SlotReader._penalty,
    "cards": SlotReader._cards,
    "hand": SlotReader._hand,
    "kept": SlotReader._kept,
    "unbroken": lambda reader: [] if reader._after_pause(reader.place) else [(reader.place, ())],
    "start": lambda reader: [(reader.place, ())] if reader._after_pause(reader.place) else [],
    "pause": SlotReader._pause,
    "color": SlotReader._color,
    "count": SlotReader._count,
    "press": lambda reader: reader._listed("press", presses=0),
    "once": lambda reader: reader._listed("once", presses=1),
    "twice": lambda reader: reader._listed("twice", presses=2),
    "presses": lambda reader: reader._one(presses=reader.count() or None),
    "nothing": lambda reader: reader._listed("nothing", count=0),
    "points": SlotReader._points,
    "direction": SlotReader._direction,
    "target": SlotReader._target,
    "whose": SlotReader._whose,
    "owner": lambda reader: reader._whose("who"),
    "group": lambda reader: list(reader._players_listed(scored=False))[1:],
    "who": lambda reader: reader._target("who"),
    "players": lambda reader: reader._players_listed(scored=False),
    "scores": lambda reader: reader._players_listed(scored=True),
    "end": lambda reader: [] if reader.peek() else [(reader.place, ())],
}
