"""Which words a language has, and which of them a misspelt one stands for."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Final

from pyuno._base.languages import LANGUAGES
from pyuno._notation.scanner import Key, Phrases, key_of
from pyuno._notation.vocabulary import Vocabulary, vocabulary

# In a shorter word, such a slip too often makes another word.
_LONG: Final = 6
_LONG_BESIDE_A_CARD: Final = 5
_SHORTEST: Final = 3
_SHORTEST_STEM: Final = 4
_LONGEST_ENDING: Final = 4
_WEIGHTY: Final = ("negation", "hedge", "state", "veto", "move_word", "wild", "play", "draw")


def _single_words(phrases: Iterable[str]) -> set[str]:
    return {key[0] for key in map(key_of, phrases) if len(key) == 1 and key[0].isalpha()}


def _by_word(table: Phrases[str]) -> dict[str, str]:
    return {key[0]: meaning for key, meaning in table.meanings.items() if len(key) == 1}


class Lexicon:
    """All the words of one vocabulary, folded."""

    def __init__(self, words: Vocabulary) -> None:
        def listed(*names: str) -> set[str]:
            lists = words.spellings("words")
            return _single_words(each for name in names for each in lists.get(name, ()))

        self.known = {*key_of(re.sub(r"<\w+>", " ", " ".join(words.own_words)))}
        self.colors, self.kinds = _by_word(words.table("colors")), _by_word(words.kind_names)
        self.moves = {word: word for word in listed("move_word") - listed("drew")}
        self.wilds = listed("wild")
        self.negations = listed("negation")
        self.adverb_endings = tuple(listed("adverb_ending"))
        self.weighty = listed(*_WEIGHTY) | {*self.colors, *self.kinds}
        cards = _single_words([*self.colors, *self.kinds, "uno"])
        self.borrowed = cards - self.known
        names = [word for word, kind in self.kinds.items() if not kind.isdecimal()]
        stems = {re.sub("[aeiou]$", "", word): word for word in sorted([*names, *self.wilds])}
        self._stems = {stem: word for stem, word in stems.items() if len(stem) >= _SHORTEST_STEM}
        self._slips: dict[str, set[str]] = {}
        for word in cards | listed("negation", "move_word", "wild", "plus"):
            for slip in _slips_of(word):
                self._slips.setdefault(slip, set()).add(word)

    def inflects(self, word: str) -> str | None:
        """Return the card's name of which this is another form, as "skipping" is of "skip"."""
        if word in self.kinds or word in self.wilds:
            return None
        cuts = range(max(len(word) - _LONGEST_ENDING, 1), len(word))
        stems = (word[:cut] for cut in reversed(cuts) if word[cut:] not in self.adverb_endings)
        return next(filter(None, map(self._stems.get, stems)), None)

    def meant_by(self, word: str) -> set[str]:
        """Return the words that matter of which this one could be a slip of the finger."""
        return self._slips.get(_without_doubles(word), set())


@lru_cache(maxsize=16)
def lexicon(words: Vocabulary) -> Lexicon:
    return Lexicon(words)


@cache
def _built_in_words() -> frozenset[str]:
    return frozenset().union(*[lexicon(vocabulary(code)).known for code in LANGUAGES])


def familiarity(keys: Key, words: Vocabulary) -> int:
    """Count the words that belong to a language."""
    known = lexicon(words).known
    return sum(key in known for key in keys if key.isalpha())


def corrected(keys: Key, words: Vocabulary, names: Collection[str] = ()) -> Key:
    """Mend "yelow" and "drwa" anywhere, and "blu" beside a kind, if only one word can be meant."""
    own, mended = lexicon(words), [*keys]
    for place, key in enumerate(keys):
        known = key in own.known or key in own.borrowed or key in _built_in_words()
        if known or key in names or not key.isalpha():
            continue
        before, after = "".join(mended[place - 1 : place]), "".join(keys[place + 1 : place + 2])
        expected: dict[str, str] = {}
        if after in own.kinds or before in own.wilds or before == "+4":
            expected |= own.colors
        if before in own.colors:
            expected |= own.kinds
        if len(keys) == 1:
            expected |= own.moves
        meant = {word: word for word in own.meant_by(key)} or _near(key, expected)
        if len({own.colors.get(word, meaning) for word, meaning in meant.items()}) == 1:
            mended[place] = min(meant)
    return _uninflected(tuple(mended), own, names)


def _uninflected(keys: Key, own: Lexicon, names: Collection[str]) -> Key:
    """Read "reversing red" as "reverse red", if nothing else in the text can name a card."""
    colors = [place for place, key in enumerate(keys) if key in own.colors]
    if len(colors) != 1 or any(
        key in own.kinds or key in own.wilds or re.search("[0-9]", key) for key in keys
    ):
        return keys
    for place in range(max(colors[0] - 1, 0), min(colors[0] + 2, len(keys))):
        key = keys[place]
        if key not in own.weighty and key not in names and (name := own.inflects(key)):
            return (*keys[:place], name, *keys[place + 1 :])
    return keys


def is_slip_of(word: str, typed: str) -> bool:
    return _without_doubles(typed) in _slips_of(word) or bool(_near(typed, {word: word}))


def _near(typed: str, expected: Mapping[str, str]) -> dict[str, str]:
    """Return the words that are one letter away, or that have these consonants."""
    if not _SHORTEST <= len(typed) <= max(map(len, expected), default=0) + 1:
        return {}
    shorter = {*_each_letter_lost(typed)} if len(typed) >= _LONG_BESIDE_A_CARD else set()
    return {
        word: meaning
        for word, meaning in expected.items()
        if word[0] == typed[0]
        and (
            typed in (_without_doubles(re.sub("(?<=.)[aeiou]", "", word)), *_each_letter_lost(word))
            or not shorter.isdisjoint([word, *_each_letter_lost(word)])
        )
    }


def _each_letter_lost(word: str) -> Iterator[str]:
    return (word[:place] + word[place + 1 :] for place in range(1, len(word)))


def _without_doubles(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _slips_of(word: str) -> Iterator[str]:
    """Yield the word with two letters changing places or, if it is long, with one lost."""
    yield _without_doubles(word)
    for place in range(1, len(word) - 1):
        yield _without_doubles(word[:place] + word[place + 1] + word[place] + word[place + 2 :])
        if len(word) >= _LONG:
            yield _without_doubles(word[:place] + word[place + 1 :])
