"""Reading a move among words that the grammar has no place for.

Nobody can list all that people say around a move, but the words that can turn a move round are
few. So any other word may be passed over. ``word_classes`` tells the two apart, and ``safeguards``
says where passing over is safe.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Final, Literal, NamedTuple, Self, TypeAlias

import attrs

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._base.languages import LANGUAGES
from pyuno._notation import safeguards
from pyuno._notation.clauses import VERBLESS, Clause, Players, Who
from pyuno._notation.grammar import ClauseReader, Match, moved
from pyuno._notation.lexicon import corrected, familiarity, lexicon
from pyuno._notation.meant import HasDeck
from pyuno._notation.mistakes import NOT_A_MOVE, WHICH_CARD, mistake
from pyuno._notation.patterns import Grammar
from pyuno._notation.plays import PLAYS
from pyuno._notation.safeguards import CHATTER, has_a_draw_twin
from pyuno._notation.scanner import COMMA, key_of
from pyuno._notation.vocabulary import vocabulary
from pyuno._notation.word_classes import GUARDS, PERSON, TELLING, Sentence, Word, classes

Telling: TypeAlias = Literal["move", "account"]
"""Whether a player says their own move, or someone tells what the players did."""

MOST_WORDS: Final = 150
_WIDEST_GAP: Final = 6
_OTHER_PAUSES: Final = re.compile(r" [-\u2013]+ |\u2014|\.\.(?<!\.\.\.)(?!\.)|[()]")
_WHAT_CARDS_DO: Final = ("reversed", "skips", "skipped")
# What it costs to pass over one word.
_FILLER, _WORD, _IN_CHATTER, _COSTLY = 1, 4, 5, 12


def read_clauses(
    text: str,
    grammars: Iterable[Grammar],
    rules: HasDeck | None,
    players: Players,
    telling: Telling | None,
) -> list[Clause]:
    """Read a text by the first language that has a place for every word.

    Failing that, and given ``telling``, pass over chatter in the language that the text is most
    like. A mix of languages is the last resort. An error is from the grammar that got furthest.
    """
    failed: dict[Grammar, ClauseReader] = {}

    def each_word(by: Grammar) -> list[Clause] | None:
        reader = failed[by] = ClauseReader(text, by, rules, players)
        return _unless_doubtful(reader.read(), reader)

    mixes = []
    for each in grammars:
        if each.vocabulary.is_mixed:
            mixes.append(each)
        elif (clauses := each_word(each)) is not None:
            return clauses
    for each in _likeliest(text, [*failed]) if telling else ():
        try:
            reader = ChatterReader(text, each, rules, players, telling == "move")
            clauses = reader.read()
        except NotationError:
            continue
        if clauses := _unless_doubtful(clauses, reader):
            if any(clause.meaning not in CHATTER for clause in clauses):
                return clauses
            return next(filter(None, map(each_word, mixes)), clauses)
    for each in mixes:
        if (clauses := each_word(each)) is not None:
            return clauses
    raise max(reversed(failed.values()), key=lambda reader: reader.furthest).mistake()


def _unless_doubtful(clauses: list[Clause] | None, reader: ClauseReader) -> list[Clause] | None:
    if clauses and reader.ends_in_a_denial():
        text = show(reader.typed(0, len(reader.keys)))
        raise mistake(f"{text} ends by taking the move back", NOT_A_MOVE, text=text)
    if clauses and _may_be_half_a_card(clauses, reader):
        text = show(reader.typed(0, len(reader.keys)))
        raise mistake(f"{text} may be a card or a colour: name one, as in 'red skip'", WHICH_CARD)
    for laid, drawn in pairwise(clauses or ()):
        if _is_one_name(laid, drawn, reader.typed(0, len(reader.keys))):
            text = show(laid.text if drawn.text in laid.text else f"{laid.text} {drawn.text}")
            raise mistake(f"{text} may be one card or two moves", NOT_A_MOVE, text=text)
    return clauses


def _may_be_half_a_card(clauses: Sequence[Clause], reader: ClauseReader) -> bool:
    """In "I'm reversing, red" no colour is chosen, and in "rojo 2 más" no card is promised."""
    meanings = {clause.meaning for clause in clauses}
    in_one_breath = COMMA not in reader.keys and all(c.who in (None, "me") for c in clauses)
    if meanings.isdisjoint(PLAYS) and (
        "color" in meanings or ("choose" in meanings and in_one_breath)
    ):
        own, names = lexicon(reader.vocabulary), reader.players.names
        words = [key for key in reader.keys if key not in names.first_words]
        return not meanings.isdisjoint(_WHAT_CARDS_DO) or any(map(own.inflects, words))
    draws = reader.vocabulary.words("hit")
    return any(
        has_a_draw_twin(laid)
        and more.meaning == "more"
        and draws.whole(more.text)
        and f"{laid.text} {more.text}" in reader.typed(0, len(reader.keys))
        for laid, more in pairwise(clauses)
    )


def _is_one_name(laid: Clause, drawn: Clause, text: str) -> bool:
    """In "a red two draw card" nobody draws, and the card is no 2."""
    if not (has_a_draw_twin(laid) and drawn.meaning == "draw"):
        return False
    abut = laid.text.endswith(drawn.text) or f"{laid.text} {drawn.text}" in text
    return drawn.who is None and abut


def _likeliest(text: str, grammars: Sequence[Grammar]) -> list[Grammar]:
    """A language that does not list its negations cannot tell what is safe to pass over."""
    keys = key_of(text)
    if len(keys) > MOST_WORDS:
        return []
    able = [each for each in grammars if each.vocabulary.words("negation").meanings]
    rivals = [*map(vocabulary, LANGUAGES), *[each.vocabulary for each in able]]
    scores = {words: familiarity(corrected(keys, words), words) for words in {*rivals}}
    best = max(scores.values())
    foreign = not best and any(key.isalpha() and len(key) > 1 for key in keys)
    return [] if foreign else [each for each in able if scores[each.vocabulary] == best]


class _Phrase(NamedTuple):
    """What has been met since the last pause."""

    loose: bool = False
    """Whether a word that is no filler has been passed over."""
    exact: bool = False
    """Whether it has a clause of everyday words, which counts only if nothing is passed over."""
    told: bool = False


class _Step(NamedTuple):
    end: int
    cost: int
    phrase: _Phrase
    clause: Clause | None = None


class _Way(NamedTuple):
    cost: int = 0
    clauses: tuple[tuple[int, Clause], ...] = ()
    """Each with the place where it ends."""


class ChatterReader(ClauseReader):
    """Finds the reading that passes over least."""

    def __init__(
        self, text: str, by: Grammar, rules: HasDeck | None, players: Players, own_move: bool
    ) -> None:
        super().__init__(_OTHER_PAUSES.sub(", ", text), by, rules, players)
        self.keys = corrected(self.keys, self.vocabulary, players.names.first_words)
        self._words = Sentence(self, (), own_move)
        self._words = Sentence(self, classes(self, players.names), own_move)
        self._fits: dict[int, list[Match]] = {}

    def read(self) -> list[Clause] | None:
        ways: list[dict[_Phrase, _Way]] = [{} for _ in range(len(self.keys) + 2)]
        ways[0][_Phrase()] = _Way()
        for place, ways_here in enumerate(ways[:-1]):
            clauses = [*self._clauses_at(place)] if ways_here and place < len(self.keys) else []
            for phrase, way in ways_here.items():
                for step in self._ways_on(place, phrase, clauses):
                    known, cost = ways[step.end].get(step.phrase), way.cost + step.cost
                    possible = not (step.phrase.loose and step.phrase.exact)
                    if possible and (known is None or cost < known.cost):
                        more = ((step.end, step.clause),) if step.clause else ()
                        ways[step.end][step.phrase] = _Way(cost, way.clauses + more)
        best = ways[-1].get(_Phrase())
        if best is None or not safeguards.is_whole(self._words, best.clauses):
            return None
        return [clause for _, clause in best.clauses]

    def _ways_on(self, place: int, phrase: _Phrase, clauses: Iterable[_Step]) -> Iterator[_Step]:
        words, kind = self._words, self._words[place]
        if kind & Word.PAUSE and not kind & Word.VETO and (phrase.told or not phrase.loose):
            asked = phrase.told and self.keys[place : place + 1] == ("?",)
            yield _Step(place + 1, 0, _Phrase(), Clause("question", "?") if asked else None)
        for end, cost, own, clause in clauses:
            after = _Phrase(phrase.loose or own.loose, phrase.exact or own.exact, told=True)
            guessed = clause and clause.meaning == "card" and after.loose
            yield _Step(end, cost, after, clause and attrs.evolve(clause, guessed=bool(guessed)))
        if kind & Word.PAUSE:
            return
        if safeguards.is_passable(words, place):
            after = phrase._replace(loose=phrase.loose or not kind & Word.FILLER)
            named = [Clause("comment", target=seat) for seat in self._named(place)]
            yield _Step(place + 1, self._cost([place]), after, *named[:1])
        is_first = bool(words[place - 1] & Word.PAUSE)
        if is_first or (phrase.told and not phrase.exact and kind & Word.OPENER):
            yield from self._chatter(place, words.phrase_end(place))
        if is_first and not words.own_move and words.says("lead_in", place):
            for end in range(place + 2, words.phrase_end(place)):  # "Without a word Bo plays"
                if self._who(end) or self._is_a_verb_first(end):
                    yield from self._chatter(place, end)

    def _named(self, place: int) -> list[int]:
        self.place, names = place, self.players.names
        return [seat for _, seat in self.matches(names, place) or self.owners(names)]

    def _cost(self, places: Iterable[int]) -> int:
        kinds = [self._words[place] for place in places]
        return sum(
            _FILLER if kind & Word.FILLER else _COSTLY if kind & PERSON else _WORD for kind in kinds
        )

    def _past_fillers(self, place: int) -> Iterator[int]:
        yield place
        for here in range(place, min(place + _WIDEST_GAP, len(self.keys))):
            if not safeguards.is_passable(self._words, here):
                return
            yield here + 1

    def _pass_to_kind(self, color_at: int) -> None:
        """Read "red hot 5" as a card."""
        super()._pass_to_kind(color_at)
        if self._words[self.place] == Word.UNKNOWN and self._words[self.place - 1] & Word.COLOR:
            self.place += 1

    def _with_verb_moved(self, verb: int, end: int) -> Self:
        other, words = super()._with_verb_moved(verb, end), self._words
        other._words = Sentence(other, moved(words.classes, verb, end), words.own_move)
        other._fits = {}
        return other

    def _is_a_verb_first(self, place: int) -> bool:
        """Tell whether a subject follows this word in a language that allows it, in no question."""
        if not self.vocabulary.words("then").meanings or self._words[place] & Word.PAUSE:
            return False
        is_first = not place or self.keys[place - 1] == COMMA
        meanings = (each.pattern.meaning for each in self._fitting_once(place))
        return bool(self._who(place + 1)) and not (is_first and "question" in meanings)

    def _fitting_once(self, place: int) -> list[Match]:
        if place not in self._fits:
            self._fits[place] = self._fitting(place)
        return self._fits[place]

    def _beginnings(self, start: int) -> Iterator[tuple[Self, Who | None, range]]:
        """Yield each subject of a clause that starts here, and the gap between the two."""
        words = self._words
        yield self, None, range(start, start)
        for end, who in self._who(start + (self.keys[start] == "@")):
            pause = self.keys[end : end + 1] in ((":",), (COMMA,))
            # In "take your time Bo, red 5", Bo is only spoken to.
            addressed = words.lead(start) or (words.own_move and not words[start - 1] & Word.PAUSE)
            for place in () if pause and addressed else self._past_fillers(end + pause):
                yield self, who, range(end + pause, place)
        for end, who in self._who(start + 1) if self._is_a_verb_first(start) else ():
            yield self._with_verb_moved(start, end), who, range(end - 1, end - 1)

    def _clauses_at(self, start: int) -> Iterator[_Step]:
        for reader, who, gap in self._beginnings(start):
            words, is_inverted = reader._words, reader is not self
            for match in reader._fitting_once(gap.stop):
                clause = reader._clause(match, gap.stop, who, self.typed(start, match.end))
                if is_inverted and clause.meaning in VERBLESS:
                    continue
                if safeguards.is_sound(words, clause, start, gap, match.end):
                    passed = [*gap, *match.passed]
                    own = words.among({*range(gap.stop, match.end)} - {*passed})
                    phrase = _Phrase(
                        loose=any(not words[place] & Word.FILLER for place in passed),
                        exact=safeguards.is_everyday(clause, own, match.end - gap.stop),
                    )
                    yield _Step(match.end, reader._cost(passed) + 1 + is_inverted, phrase, clause)

    def _chatter(self, start: int, end: int) -> Iterator[_Step]:
        """Pass over a whole phrase, and keep whom it is about."""
        words, places = self._words, range(start, end)
        if not safeguards.is_chatter(words, start, end):
            return
        subject = next((place for place in places if self._who(place)), None)
        if subject is not None and words[subject - 1] & Word.PREPOSITION:
            subject = None
        others = [seat for place in places if place != subject for seat in self._named(place)]
        card, kinds = None, words.weighed(start, end)
        for place in [place for place in places if words[place] & Word.CARD][:1]:
            self.place = place
            card = self.maybe_card()
        has_no_verb = words.among(places) & GUARDS or all(kind & PERSON for kind in kinds)
        clause = Clause(
            "comment" if has_no_verb and not card else "unread",
            self.typed(start, end),
            who=None if subject is None else self._who(subject)[0][1],
            target=others[0] if others else None,
            card=card,
        )
        cost = sum(_COSTLY if kind & TELLING else _IN_CHATTER for kind in kinds) + len(places)
        yield _Step(end, cost + 1, _Phrase(), clause)
