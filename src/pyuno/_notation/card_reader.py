"""Reading one card, colour or number as people type it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any, Final

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._base.messages import N_
from pyuno._notation import written
from pyuno._notation.meant import HasDeck, in_deck, lacks_color
from pyuno._notation.mistakes import WHICH_CARD, mistake
from pyuno._notation.scanner import COMMA, Phrases, Scanner, closest
from pyuno._notation.vocabulary import (
    COLOR_LETTERS,
    KIND_LETTERS,
    WILD_LETTERS,
    Vocabulary,
)
from pyuno._values.cards import KIND_CODES, UNKNOWN_COLOR, WILD_CODES, Card
from pyuno._values.deck import Deck

_CARD_FORM: Final = "write a colour and a number or symbol, as in R5 or 'blue skip', or W or W+4"
# With any other deck, "wild skip" is two cards, and "all flip" is no card.
_OF_THEIR_DECK: Final = (
    "wild_skip",
    "wild_reverse",
    "wild_skip_two",
    "wild_all_flip",
    "wild_liars_challenge",
)


@lru_cache(maxsize=16)
def _own_words(deck: Deck | None) -> tuple[Phrases[str], Phrases[str], Phrases[str]]:
    """Return a deck's colours, and its coloured and wild kinds that no language has a name for."""
    colors = () if deck is None else deck.colors + deck.back_colors
    own = [k for k in (deck.kinds if deck else ()) if k.name not in KIND_CODES | WILD_CODES]
    return (
        Phrases({color: [color] for color in colors}),
        Phrases({kind.name: [kind.name] for kind in own if not kind.wild}),
        Phrases({kind.name: [kind.name.removeprefix("wild_")] for kind in own if kind.wild}),
    )


class CardReader(Scanner):
    """Reads cards and colours. The deck's own colours win over the vocabulary."""

    def __init__(self, text: str, words: Vocabulary, rules: HasDeck | None = None) -> None:
        super().__init__(text)
        self.vocabulary, self.rules = words, rules
        self.deck = rules.deck if rules else None
        self._colors, self._own_kinds, self._own_wilds = _own_words(self.deck)
        self._numbers_first_until = 0
        if not words.words("plus").first_words.isdisjoint(self.keys):
            self.keys = tuple(map(self._sign_or_word, range(len(self.keys))))

    def _sign_or_word(self, place: int) -> str:
        """In "red 2 plus" the plus belongs to the 2, but in "red 2 + blue 2" it need not."""
        key, words = self.keys[place], self.vocabulary
        before, kinds = self.keys[max(place - 1, 0) : place], words.kind_names.meanings
        is_number = kinds.get(before, "").isdecimal() or (*before, "+") in kinds
        if not (is_number and self.matches(words.words("plus"), place)):
            return key
        is_joined = not (key.isalpha() or self.gap(place))
        return "+" if is_joined or not self._can_be_added(place + 1) else "plus"

    def _can_be_added(self, place: int) -> bool:
        """Tell whether a number or a card begins here, or the words up to a comma call UNO."""
        if "uno" in takewhile(COMMA.__ne__, self.keys[place:]):
            return True
        words, key = self.vocabulary, "".join(self.keys[place : place + 1])
        leads: list[Phrases[Any]] = [
            words.words("determiner"),
            words.table("colors"),
            COLOR_LETTERS,
        ]
        for lead in leads:
            place = next((end for end, _ in self.matches(lead, place)), place)
        names: list[Phrases[Any]] = [words.kind_names, words.table("numbers"), words.words("wild")]
        is_named = any(self.matches(table, place) for table in names)
        return is_named or key.isdecimal() or bool(written.card(key))

    def said(self, words: str) -> bool:
        """Pass a phrase of one of the vocabulary's lists, and tell whether there was one."""
        return bool(self.take(self.vocabulary.words(words)))

    def more(self) -> bool:
        """Pass what separates one thing from the next, and tell whether anything is left."""
        while self.skip(COMMA) or (self._at_and() and self.said("and")):
            pass
        return bool(self.peek())

    def _at_and(self) -> bool:
        """Spanish "y" means "and", except in a card's code such as Y5."""
        is_code = len(self.peek()) == 1 and not self.gap(self.place + 1)
        return not is_code and bool(self.matches(self.vocabulary.words("and"), self.place))

    def color(self) -> str | None:
        return (
            self.take(self._colors)
            or self.take(self.vocabulary.table("colors"))
            or (None if self._at_and() else self.take(COLOR_LETTERS))
        )

    def owners(self, names: Phrases[int]) -> list[tuple[int, int]]:
        """Return the end and the seat of a name that comes next as an owner, as "Ann's" does."""
        return [
            (self.place + len(form), seat)
            for ending in self.vocabulary.spellings("words").get("possessive", [])
            for key, seat in names.meanings.items()
            for form in [(*key, ending), (*key[:-1], key[-1] + ending)]
            if self.keys[self.place : self.place + len(form)] == form
        ]

    def count(self) -> int | None:
        if re.fullmatch("[0-9]{1,4}", word := self.peek()):
            self.place += 1
            return int(word)
        number = self.take(self.vocabulary.table("numbers"))
        return None if number is None else int(number)

    def card(self) -> Card:
        """Read a card that has its colour."""
        start = self.place
        card = self.maybe_card()
        if card is None or lacks_color(card):
            raise self.not_a_card(start)
        return card

    def maybe_card(self, *, alone: bool = False) -> Card | None:
        """Read a card, perhaps without its colour. ``alone`` says that this is not in a list."""
        start = self.place
        for article in False, True:
            for read in self._spelt_out, self._color_first, self._wild, self._kind_first:
                self.place = start
                if article and not self.said("article"):
                    break
                if card := read(alone):
                    return card
        self.place = start
        return None

    def laid(self) -> tuple[Card, str | None] | None:
        """Read one card, with the colour that stands beside it if it is a wild."""
        start = self.place
        if card := self.maybe_card(alone=True):
            end = self.place
            color = None if card.color else self.color()
            self.place = self.place if color and not self._kind() else end
            return in_deck(card, color if self.place > end else None, self.rules)
        if (color := self.color()) and (card := self._wild(alone=True)):
            return in_deck(card, color, self.rules)
        self.place = start
        return None

    def _amount(self) -> int | None:
        start = self.place
        count = 1 if self.said("article") else self.count()
        listing = self.peek() == ":" or "(" in self.gap(self.place)
        if count and (self.said("cards") or listing):
            return count
        self.place = start
        return None

    def _kind(self) -> str | None:
        return (
            self.take(self.vocabulary.kind_names)
            or self.take(KIND_LETTERS)
            or self.take(self._own_kinds)
        )

    def _spelt_out(self, alone: bool) -> Card | None:
        color, colon, kind = self.peek().partition(":")
        if not colon or (color.isdecimal() and kind):
            return None
        if not self.typed(self.place, self.place + 1).isascii():
            color = self.vocabulary.table("colors").meanings.get((color,), color)
        self.place += 1
        return written.card(f"{color}:{kind}")

    def _color_first(self, alone: bool) -> Card | None:
        start = self.place
        color = self.color()
        if color:
            self._pass_to_kind(start)
        if color and (kind := self._kind()):
            self.said("card")
            return Card(color, kind)
        # Two codes in one word, as in RS.
        self.place = start + 1
        word = self.keys[start] if start < len(self.keys) else ""
        card = written.card(word) if word.isalpha() else None
        is_number = self.peek().removeprefix("+").isdecimal()
        if not card and len(word) == 2 and is_number and not self.gap(self.place):
            card = written.card(word + self.peek())  # RH2, RX+2
            self.place += 1
        return card if card and card.color else None

    def _pass_to_kind(self, color_at: int) -> None:
        """Pass what parts a colour from its kind, as in "red no 5" and "my last red, the 5"."""
        if self.said("before_kind"):
            return
        end, determiners = self.place, self.vocabulary.words("determiner")
        before = range(max(color_at - 2, 0), color_at)
        self.said("card")
        if self.skip(COMMA, ":") and any(self.matches(determiners, place) for place in before):
            self.take(determiners)
            if not self._amount():
                return
        self.place = end

    def _wild(self, alone: bool) -> Card | None:
        table, start = self.vocabulary.table, self.place
        if kind := self.take(WILD_LETTERS):
            if kind == "wild_skip_two" and self.gap(self.place - 1):  # "WS 2" is not WS2.
                kind, self.place = "wild_skip", self.place - 1
        elif self.said("wild"):
            kind = self._wild_name(table("wilds"), table("bare_wilds"), self._own_wilds)
            if not kind and (alone or not self.gap(self.place)):
                kind = self.take(table("joined_wilds"))
            kind = kind or "wild"
        elif (kind := self._wild_name(table("bare_wilds"), self._own_wilds)) and alone:
            self.said("wild")
        if not kind:
            self.place = start
            return None
        self.said("card")
        return Card(None, kind)

    def _wild_name(self, *tables: Phrases[str]) -> str | None:
        """Pass the longest name in these tables that can be meant with the deck."""
        found = [match for table in tables for match in self.matches(table, self.place)]
        for end, kind in sorted(found, key=lambda match: -match[0]):
            if kind not in _OF_THEIR_DECK or self._may_be_dealt(kind, end):
                self.place = end
                return kind
        return None

    def _may_be_dealt(self, kind: str, end: int) -> bool:
        if self.deck:
            return any(each.name == kind for each in self.deck.kinds)
        is_colored = self.matches(self.vocabulary.table("colors"), end)  # "Wild skip red"
        return not (is_colored and self.matches(self.vocabulary.kind_names, self.place))

    def _kind_first(self, alone: bool) -> Card | None:
        """Read "5 red", or a kind with no colour. A small word, such as "en", is neither."""
        start, words = self.place, self.vocabulary.words
        small = self.matches(words("article"), start) or self.matches(words("filler"), start)
        kind = self.take(self.vocabulary.kind_names)
        if kind is None and (own := self.take(self._own_kinds)):
            color = self.color()
            return Card(color, own) if color else None
        if kind is None or (small and small[0][0] >= self.place):
            return None
        end = self.place
        linked = self.said("before_color")
        color = self.color()
        after = self.place
        if color and (linked or self._color_is_its_own(end)):
            self.place = after
            return Card(color, kind)
        self.place = end
        if not kind.isdecimal() and kind != "draw_one":  # "Draw one card" is a move.
            self.said("card")
        return Card(UNKNOWN_COLOR, kind)

    def _color_is_its_own(self, color_at: int) -> bool:
        """Tell "5 red 3 blue" from "skip R5". "5 red 3" could be either."""
        if color_at < self._numbers_first_until:
            return True
        self.place = color_at
        while self.color():
            end = self.place
            if not self._kind():
                break
            if not self.gap(end) and self.gap(end - 1):
                return end > color_at + 1
        else:
            if self.place > color_at:
                text = show(self.typed(color_at - 1, self.place))
                raise mistake(
                    f"{text} can be read in two ways: put commas between the cards",
                    "{text} can be read in two ways. Put commas between the cards.",
                    text=text,
                )
        self._numbers_first_until = self.place
        return True

    def not_a_color(self, word: str) -> NotationError:
        known = ", ".join(self._colors.spellings or written.COLORS)
        hint = self.hint(word, [self._colors, self.vocabulary.table("colors")])
        return mistake(
            f"{show(word)} is not a colour{hint}: the colours are {known}",
            N_("{text} is not a colour.") if word else N_("Which colour do you mean?"),
            hint,
            text=show(word),
        )

    def not_a_card(self, start: int) -> NotationError:
        self.place = start
        first, kinds = self.peek(), self.vocabulary.kind_names
        if color := self.color():
            hint = self.hint(self.typed(self.place, self.place + 1), [kinds])
            if self.said("wild"):
                hint = f" (a wild comes before the colour that it names, as in 'W {color}')"
            if self.place == start + 1 and self.peek() != COMMA:
                self.place += 1  # Quote the word after the colour too.
        elif kind := self.take(kinds):
            hint = f" (it needs a colour first, as in R{KIND_CODES[kind]})"
        else:
            self.place += 1
            hint = self.hint(first, self.card_words())
            hint = " (pink is K and purple is U)" if first == "p" else hint
        word = self.typed(start, self.place)
        problem = f"{show(word)} is not a card{hint}" if word else "a card is missing"
        told = N_("{text} is not a card. Name one as in “red 5”.") if word else WHICH_CARD
        return mistake(f"{problem}: {_CARD_FORM}", told, hint, text=show(word))

    def card_words(self) -> Sequence[Phrases[Any]]:
        words = self.vocabulary
        return self._colors, words.table("colors"), words.kind_names, words.words("wild")

    def hint(self, word: str, tables: Iterable[Phrases[Any]], *more: str) -> str:
        """Suggest a word of this language, one of the deck's own colours, or one of ``more``."""
        own = self.vocabulary.own_words | ({*self._colors.spellings} - {*written.COLORS})
        known = [phrase for table in tables for phrase in table.spellings if phrase in own]
        return closest(word, [each for each in [*known, *more] if each.isalpha() and len(each) > 2])
