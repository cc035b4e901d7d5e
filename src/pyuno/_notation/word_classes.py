"""Sorting the words of a text into those that may be passed over and those that may not."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import Flag, auto
from functools import reduce
from operator import or_
from typing import Any, Final

from pyuno._base.languages import LANGUAGES
from pyuno._notation.card_reader import CardReader
from pyuno._notation.lexicon import Lexicon, familiarity, is_slip_of, lexicon
from pyuno._notation.meant import lacks_color
from pyuno._notation.scanner import COMMA, Key, Phrases
from pyuno._notation.vocabulary import Vocabulary, vocabulary
from pyuno._notation.ways import mechanisms


class Word(Flag):
    """What a word can be. One with none of these is known, and means nothing by itself."""

    UNKNOWN = auto()
    FILLER = auto()
    PAUSE = auto()
    DETERMINER = auto()
    PREPOSITION = auto()
    OPENER = auto()
    PRONOUN = auto()
    NAME = auto()
    OWNER = auto()
    NEGATION = auto()
    HEDGE = auto()
    STATE = auto()
    VETO = auto()
    CARD = auto()
    WILD = auto()
    ACTION = auto()
    KIND = auto()
    COLOR = auto()
    NUMBER = auto()
    MOVE = auto()
    UNO = auto()
    PILE = auto()
    THING = auto()


GUARDS: Final = Word.NEGATION | Word.HEDGE | Word.STATE | Word.VETO
"""These can make a move into something that did not happen."""
TELLING: Final = Word.CARD | Word.KIND | Word.COLOR | Word.NUMBER | Word.MOVE | Word.UNO
"""These tell a move, or a part of one."""
PERSON: Final = Word.NAME | Word.PRONOUN
PLAIN: Final = Word(0)

_LISTED: Final = ~(Word.UNKNOWN | Word.FILLER | Word.PAUSE)
_LISTS: Final = {
    "determiner": Word.DETERMINER,
    "preposition": Word.PREPOSITION,
    "opener": Word.OPENER,
    "you": Word.PRONOUN,
    "they": Word.PRONOUN,
    "others": Word.PRONOUN,
    "negation": Word.NEGATION,
    "hedge": Word.HEDGE,
    "state": Word.STATE,
    "veto": Word.VETO,
    "move_word": Word.MOVE,
    "pile_word": Word.PILE,
    "table_word": Word.THING,
    "twice": Word.NUMBER,
}
_TABLES: Final = {"colors": Word.COLOR, "numbers": Word.NUMBER, "plurals": Word.KIND}
_PAUSES: Final = (COMMA, "...", "?")
_LAUGHTER: Final = re.compile("(?:mu|mw|mo|b)?a?(?:[hj]+[aeio]+){2,}h?")
_LONGEST_WORD: Final = 30


class Sentence:
    """The classes of a reader's words. A phrase runs from one pause or "and" to the next."""

    def __init__(self, reader: CardReader, classes: tuple[Word, ...], own_move: bool) -> None:
        self._reader, self.keys, self.classes = reader, reader.keys, classes
        self.own_move = own_move
        """Whether a player says their own move."""
        self.whole = reduce(or_, {*classes}, PLAIN)

    def __getitem__(self, place: int) -> Word:
        return self.classes[place] if 0 <= place < len(self.classes) else Word.PAUSE

    def among(self, places: Iterable[int]) -> Word:
        return reduce(or_, {self[place] for place in places}, PLAIN)

    def has(self, name: str) -> bool:
        """Tell whether the language has this list."""
        return bool(self._reader.vocabulary.words(name).meanings)

    def says(self, name: str, *places: int) -> bool:
        """Tell whether a phrase of this list begins at any of the places."""
        listed = self._reader.vocabulary.words(name)
        return any(self._reader.matches(listed, place) for place in places if place >= 0)

    def nearly_says(self, name: str, place: int) -> bool:
        """Tell whether this is a word of the list, or a slip of the finger for one."""
        listed = self._reader.vocabulary.words(name).meanings
        return any(is_slip_of(key[0], self.keys[place]) for key in listed if len(key) == 1)

    def name_a_kind(self, *places: int) -> bool:
        """Tell whether these words, in this order, are the name of a kind of card."""
        return (
            tuple([self.keys[at] for at in places]) in self._reader.vocabulary.kind_names.meanings
        )

    def phrase_start(self, place: int) -> int:
        while not self[place - 1] & Word.PAUSE:
            place -= 1
        return place

    def phrase_end(self, place: int) -> int:
        while not self[place] & Word.PAUSE:
            place += 1
        return place

    def weighed(self, start: int, end: int) -> list[Word]:
        """Return the classes of these words, but for fillers."""
        return [each for each in self.classes[start:end] if not each & Word.FILLER]

    def lead(self, place: int) -> list[Word]:
        return self.weighed(self.phrase_start(place), place)


def classes(reader: CardReader, names: Phrases[int]) -> tuple[Word, ...]:
    """Return the class of each of the reader's words."""
    keys, words = reader.keys, reader.vocabulary
    own, foreign = lexicon(words), _foreign(keys, words)
    found = [_alone(key, own, foreign, names) for key in keys]

    def mark(start: int, end: int, kind: Word, keep: Word = _LISTED) -> None:
        found[start:end] = [each & keep | kind for each in found[start:end]]

    tables: list[tuple[Phrases[Any], Word]]
    tables = [(words.words(name), kind) for name, kind in _LISTS.items()]
    # With these decks, a word that tells how a card is played is never passed over.
    ways = sorted(mechanisms(reader.deck)) if reader.deck else []
    tables += [(words.words(f"{way}_word"), Word.VETO) for way in ways]
    tables += [(words.table(name), kind) for name, kind in _TABLES.items()]
    for place in range(len(keys)):
        for table, kind in tables:
            for end, _ in reader.matches(table, place)[:1]:
                mark(place, end, kind)
        reader.place = place
        if not found[place] & Word.DETERMINER and (card := reader.maybe_card()):
            mark(place, reader.place, Word.KIND if lacks_color(card) else Word.CARD)
            mark(place, reader.place, PLAIN if card.color else Word.WILD)
            if not lacks_color(card) and re.search("skip|draw|reverse", card.kind):
                mark(place, reader.place, Word.ACTION)
    for place, key in enumerate(keys):
        for end, _ in reader.matches(words.words("and"), place)[:1]:
            mark(place, end, PLAIN if found[place] & Word.CARD else Word.PAUSE, ~Word.UNKNOWN)
        # After one strange word, a colon may be that of a speaker: "Dave: red 5".
        if key in _PAUSES or (key == ":" and found[:place] != [Word.UNKNOWN]):
            found[place] = Word.PAUSE
        for end, _ in reader.matches(words.words("filler"), place)[:1]:
            # An idiom such as "if you don't mind" takes the force out of its words.
            mark(place, end, Word.FILLER, Word.PAUSE | Word.DETERMINER | Word.CARD | Word.OPENER)
        for end, _ in reader.matches(names, place)[:1]:
            mark(place, end, Word.NAME, PLAIN)
        reader.place = place
        for end, _ in reader.owners(names) if found[place] & Word.UNKNOWN else ():
            mark(place, end, Word.DETERMINER | Word.OWNER, PLAIN)
    return tuple(found)


def _foreign(keys: Key, words: Vocabulary) -> dict[str, Word]:
    """Return the words that would matter if the text were partly in another language."""
    least = familiarity(keys, words) - 1
    found: dict[str, Word] = {}
    for other in map(vocabulary, LANGUAGES):
        found = dict.fromkeys(lexicon(other).negations.intersection(keys), Word.NEGATION) | found
        if familiarity(keys, other) >= least:
            found |= dict.fromkeys(lexicon(other).weighty.intersection(keys), Word.VETO)
    return found


def _alone(key: str, own: Lexicon, foreign: Mapping[str, Word], names: Phrases[int]) -> Word:
    if key == "uno":
        return Word.UNO
    if re.search("[0-9]", key):
        return Word.NUMBER
    if key in own.known or key in own.borrowed or key in (":", *_PAUSES):
        return PLAIN
    if key in foreign:
        return foreign[key]
    if key == "=" or own.meant_by(key) or len(key) > _LONGEST_WORD:
        return Word.VETO
    if not key.isalpha():
        return Word.FILLER | Word.PAUSE if key.isprintable() else Word.VETO
    if any(is_slip_of(name, key) for name in names.first_words):
        return Word.VETO
    is_small = len(key) == 1 or key.endswith(own.adverb_endings) or _LAUGHTER.fullmatch(key)
    return Word.FILLER if is_small else Word.UNKNOWN
