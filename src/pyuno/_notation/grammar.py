"""Reading a sentence as a row of clauses, by the patterns that a language gives."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator
from typing import Final, NamedTuple, Self, TypeVar

import attrs

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._notation.clauses import VERBLESS, Clause, Players, Values, Who
from pyuno._notation.meant import HasDeck
from pyuno._notation.mistakes import NO_MOVE, NOT_A_MOVE, WHICH_PLAYER, mistake
from pyuno._notation.patterns import Grammar, Node, Pattern
from pyuno._notation.scanner import COMMA, Phrases, closest, key_of
from pyuno._notation.slots import SlotReader
from pyuno._notation.ways import WAYS, can_be_meant

T = TypeVar("T")
_LONGEST_DENIAL: Final = 4
_FLEXING: Final = ("flexes", "flexed")
_ACTION_FORM: Final = "write play CARD, draw, pass, challenge, choose COLOUR, uno, catch PLAYER"


class Match(NamedTuple):
    """A pattern that the words fit."""

    end: int
    passed: tuple[int, ...]
    """The places of the words inside it that are no part of it."""
    rank: int
    pattern: Pattern
    values: Values


def moved(row: tuple[T, ...], first: int, end: int) -> tuple[T, ...]:
    """Return the row with the item at ``first`` just before ``end``."""
    return (*row[:first], *row[first + 1 : end], row[first], *row[end:])


class ClauseReader(SlotReader):
    """Finds the longest clause at each place, and a shorter one only if the rest cannot be read."""

    def __init__(self, text: str, by: Grammar, rules: HasDeck | None, players: Players) -> None:
        super().__init__(text, by.vocabulary, rules, players)
        self._root = by.root
        self.furthest = 0
        """Where the first word is that no reading could get past."""
        self._wanted: set[str] = set()
        self._before: Clause | None = None

    def read(self) -> list[Clause] | None:
        found: list[Clause | None] = []
        tried, ways = {0}, [self._steps(0)]
        while ways and self.keys:
            end, clause = next(ways[-1], (None, None))
            if end is None:
                ways.pop()
                del found[-1:]
            elif end not in tried:
                tried.add(end)
                found.append(clause)
                if end == len(self.keys):
                    break
                if end >= self.furthest:
                    self._reached(end)
                    self._before = next(filter(None, reversed(found)), None)
                ways.append(self._steps(end))
        return [clause for clause in found if clause] if ways else None

    def _steps(self, start: int) -> Iterator[tuple[int, Clause | None]]:
        """Yield each way to go on from here, the likeliest first."""
        words = self.vocabulary.words
        after_pause = self._after_pause(start)
        for end, _ in self.matches(words("then"), start):
            yield from self._inverted(end)
        found = [*self._clauses(start, start, None), *self._with_subject(start)]
        # Without a pause, a letter such as "b" is a colour before it is a player.
        yield from sorted(
            found,
            key=lambda each: (
                (-each[0], each[1].who is None)
                if after_pause
                else (each[1].who is not None, -each[0])
            ),
        )
        if self.keys[start] in (COMMA, ":", "..."):
            yield start + 1, None
        elif self.keys[start] == "?":
            yield start + 1, Clause("question", "?")
        for name in "and", "then", "filler":
            yield from ((end, None) for end, _ in self.matches(words(name), start))
        if words("then").meanings:  # A whole clause may stand where "then" does.
            yield from self._inverted(start)

    def _with_subject(self, start: int) -> Iterator[tuple[int, Clause]]:
        for end, who in self._who(start + (self.keys[start] == "@")):
            self._reached(end)
            pause = self.keys[end : end + 1] in ((":",), (COMMA,))
            # Bo plays nothing in "sorry Bo, red 5", nor in "shows Bo a red 5".
            addressed = self.keys[end : end + 1] == (COMMA,) and not self._after_pause(start)
            addressed |= start > 0 and bool(self.matches(self.vocabulary.words("hedge"), start - 1))
            for place in self._past_fillers(end + pause):
                self._reached(place)
                for stop, clause in self._clauses(start, place, who):
                    if not (addressed and clause.meaning in VERBLESS):
                        yield stop, clause

    def _inverted(self, verb: int) -> Iterator[tuple[int, Clause]]:
        """Read "then plays Bo a five" as "Bo plays a five"."""
        for end, who in self._who(verb + 1):
            for stop, clause in self._with_verb_moved(verb, end)._clauses(end - 1, end - 1, who):
                if clause.meaning not in VERBLESS:
                    yield stop, attrs.evolve(clause, text=self.typed(verb, stop))

    def _with_verb_moved(self, verb: int, end: int) -> Self:
        """Return a reader for whom the verb comes after the subject, which runs to ``end``."""
        other = copy.copy(self)
        other.keys, other._matches = moved(self.keys, verb, end), moved(self._matches, verb, end)
        other._slots, other._wanted = {}, set()
        return other

    def _past_fillers(self, place: int) -> Iterator[int]:
        yield place
        while found := self.matches(self.vocabulary.words("filler"), place):
            place = found[0][0]
            yield place

    def _clauses(self, start: int, place: int, who: Who | None) -> Iterator[tuple[int, Clause]]:
        for match in self._fitting(place):
            yield match.end, self._clause(match, place, who, self.typed(start, match.end))

    def _fitting(self, place: int) -> list[Match]:
        """Return the patterns that begin here: the longest, then the most literal."""
        found = []
        ahead: list[tuple[Node, int, tuple[int, ...], Values]] = [(self._root, place, (), ())]
        while ahead:
            node, at, passed, values = ahead.pop()
            endings = [each for each in node.endings if can_be_meant(each[1].meaning, self.deck)]
            if endings and at > place and not self._inside_a_code(at):
                found.append(Match(at, passed, *endings[0], values))
            for here in [at] if node is self._root else self._past_fillers(at):
                more = (*passed, *range(at, here))
                if here < len(self.keys) and (after := node.words.get(self.keys[here])):
                    ahead.append((after, here + 1, more, values))
                for slot, after in node.slots.items():
                    if node is not self._root and not endings:
                        self._reached(here, slot)
                    for end, new in self._slot(slot, here):
                        ahead.append((after, end, more, values + new))
        if self._is_a_thing_that_fits(place):
            found = [each for each in found if each.pattern.meaning != "pass"]
        if any(each.pattern.meaning in _FLEXING for each in found):
            self.place = place
            if self.maybe_card():  # "Flex Skip" is a card's name, and has no verb in it.
                found = [each for each in found if each.pattern.meaning not in _FLEXING]
        return sorted(found, key=lambda each: (-each.end, len(each.passed), each.rank))

    def _is_a_thing_that_fits(self, verb: int) -> bool:
        """In some languages "fits" is also "passes", which only a player can do."""
        words, before = self.vocabulary.words, verb - 1
        if not verb or not self.matches(words("fits"), verb) or self._who(before):
            return False
        if self.matches(words("negation"), before):  # "Har inget passar" lacks only a comma.
            return not self.matches(words("holds"), max(before - 1, 0))
        things = words("determiner"), words("table_word"), *self.card_words()
        return self.keys[before].isdigit() or any(self.matches(each, before) for each in things)

    def _clause(self, match: Match, place: int, who: Who | None, text: str) -> Clause:
        filled = {"who": who, **dict(match.pattern.values + match.values)}
        if match.pattern.meaning == "draw_or_card":
            self.place = place
            filled["card"] = (self.laid() or [None])[0]
        if way := WAYS.get(match.pattern.meaning):
            return Clause(way.meaning, text, **filled, **way.values)
        return Clause(match.pattern.meaning, text, **filled)

    def ends_in_a_denial(self) -> bool:
        """Tell whether the last thing said is a bare "no", as in "red 5, actually no"."""
        words, last = self.vocabulary.words, len(self.keys)
        return any(
            self._after_pause(start) and last in self._past_fillers(end)
            for start in range(max(last - _LONGEST_DENIAL, 1), last)
            for place in self._past_fillers(start)
            for end, _ in self.matches(words("denial"), place)
        )

    def _inside_a_code(self, place: int) -> bool:
        """ "p5" is meant as a card, and not as a pass."""
        return not self.gap(place) and self.keys[place - 1].isalpha() and self.keys[place].isdigit()

    def _reached(self, place: int, *wanted: str) -> None:
        if place > self.furthest:
            self.furthest, self._wanted = place, set()
        if place == self.furthest:
            self._wanted.update(wanted)

    def mistake(self) -> NotationError:
        """Say why reading stopped where it did."""
        place, before = self.furthest, self._before
        word = self.typed(place, place + 1)
        self.place = place
        if "target" in self._wanted and "card" not in self._wanted:
            names = self.players.names.spellings or ["1"]
            lead = self.typed(place - 1, place)
            hint = closest(word, names)
            return mistake(
                f"{show(lead)} needs a player, as in {show(f'{lead} {names[-1]}')}, "
                f"not {show(word) if word else 'nothing'}{hint}",
                WHICH_PLAYER,
                hint,
            )
        if "card" in self._wanted or (not before and re.search("[0-9]", word)):
            return self.not_a_card(place)
        if "color" in self._wanted:
            return self.not_a_color(word)
        if before and before.meaning == "color" and self.keys[place - 1] != COMMA:
            return self.not_a_card(place - len(key_of(before.text)) + (before.who is not None))
        if not word:
            return mistake(f"an action is missing: {_ACTION_FORM}", NO_MOVE)
        verbs = [self.vocabulary.words(verb) for verb in ("play", "draw", "catch", "challenge")]
        names = self.players.names.spellings
        if before is None:
            bare = self.vocabulary.table("clauses")
            hint = self.hint(word, [*verbs, *self.card_words(), bare], *names)
            if place and hint == closest(
                word, [word]
            ):  # The word is known, but not after those before it.
                word, hint = self.typed(0, place + 1), ""
            return mistake(
                f"{show(word)} is not an action{hint}: {_ACTION_FORM}",
                NOT_A_MOVE,
                hint,
                text=show(word),
            )
        hint = self.hint(word, [*verbs, *self.card_words()[:2]], *names)
        if before.card and not before.count:
            more = Phrases({True: self.vocabulary.spellings("clauses")["more"]})
            hint = self.hint(word, [*self.card_words()[:2], more], "uno") or hint
            return mistake(
                f"{show(word)} has no place in a play{hint}: "
                "the card may be followed by a colour, 'at' and a player, 'more' and 'uno'",
                "{text} cannot be read after {before}.",
                hint,
                text=show(word),
                before=show(before.text),
            )
        hint = hint or closest(word, names)
        return mistake(
            f"{show(word)} cannot be read after {show(before.text)}{hint}",
            "{text} cannot be read after {before}.",
            hint,
            text=show(word),
            before=show(before.text),
        )
