"""Where it is safe to pass over a word or a phrase. A refusal is better than a wrong move."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Final

from pyuno._notation.clauses import VERBLESS, Clause
from pyuno._notation.meant import lacks_color
from pyuno._notation.plays import COLORS, PLAYS
from pyuno._notation.word_classes import GUARDS, PERSON, PLAIN, TELLING, Sentence, Word

CHATTER: Final = ("comment", "unread")
"""The meanings of a phrase that is passed over. An unread one may have told a move."""

_A_MOVE: Final = Word.MOVE | Word.CARD
_SWAPPING: Final = ("7", "wild_swap_hands", "trade_hands")


def is_passable(words: Sentence, place: int) -> bool:
    """Tell whether one word may be passed over in a phrase that tells a move."""
    before, kind, after = words[place - 1], words[place], words[place + 1]
    if kind & Word.FILLER:
        return not kind & Word.CARD
    if kind & PERSON:  # Only as an object, or when spoken to.
        is_object = after & (Word.PAUSE | Word.PREPOSITION | Word.FILLER | Word.DETERMINER)
        follows = any(each & (TELLING | PERSON) for each in words.lead(place))
        addressed = after & Word.PAUSE and not before & Word.PAUSE
        return bool(before & Word.PREPOSITION or addressed or (is_object and follows))
    if kind & Word.NUMBER and words.says("one", place):  # "A nasty one"
        return bool(before & (Word.DETERMINER | Word.UNKNOWN)) and not kind & Word.CARD
    if kind & Word.PILE:  # "Onto the pile" is where a card is played.
        return words.says("onto", *range(place - 3, place))
    return not kind & (GUARDS | TELLING | Word.PAUSE)


def is_everyday(clause: Clause, own: Word, length: int) -> bool:
    """Tell whether a clause's words are so common, as "take" is, that they count only alone."""
    if clause.meaning == "card":
        return lacks_color(clause.card) or (length == 1 and not own & Word.CARD)
    if clause.meaning in ("remark", "comes"):
        return bool(own & GUARDS or not own & (Word.NAME | Word.MOVE))
    if clause.meaning in ("at", "swap", "turn", "early", "skips"):
        return False
    return not own & (TELLING | Word.PILE) and not (own & Word.THING and length > 1)


def is_sound(words: Sentence, clause: Clause, start: int, gap: range, end: int) -> bool:
    """Tell whether the words beside a clause leave its meaning as it is.

    Its subject is at ``start``, and ``gap`` parts that from the rest.
    """
    changed = _follows_a_verb if clause.meaning in VERBLESS else _follows_a_subject
    return not (
        changed(words, clause, start, gap)
        or _goes_on(words, clause, words.among(range(gap.stop, end)), end)
        or (lacks_color(clause.card) and _has_a_strange_color(words, gap.stop, end))
    )


def _follows_a_subject(words: Sentence, clause: Clause, start: int, gap: range) -> bool:
    unknown = [bool(each & Word.UNKNOWN) for each in words.lead(start)]
    if clause.meaning in ("at", "on") and any(unknown[-1:]):  # "Grinning at Bo"
        return True
    has_unknown = any(unknown) or words.among(gap) & Word.UNKNOWN
    if has_unknown and words.says("infinitive", gap.stop - 1):  # "Too scared to challenge"
        return True
    # "Dave plays" and "Dave has played" are no moves of the speaker's.
    return _lacks_a_subject(words, clause, start) and (
        any(unknown[-1:]) or unknown == [True, False]
    )


def _follows_a_verb(words: Sentence, clause: Clause, start: int, gap: range) -> bool:
    """A card alone is played, unless something in front of it says otherwise."""
    first, before = words.phrase_start(start), words[gap.stop - 1]
    unknown = [bool(each & Word.UNKNOWN) for each in words.lead(start)]
    if before & (Word.DETERMINER if clause.meaning == "color" else Word.OWNER):
        return True
    if words.own_move and start == first + 1 and words.says("praise", first):  # "Nice red 5"
        return True
    if words.says("draw", *gap, *[at for at in range(first, start) if not words[at] & TELLING]):
        return True
    if words.own_move and clause.meaning == "color" and _has_a_strange_word(words, gap.stop):
        return True  # "Invierto rojo"
    if clause.who is not None:  # "Serves Bo a red 5"
        is_object = any(unknown[-1:]) and not words.says("then", start - 2)
        is_shown = bool(words[start - 1] & Word.HEDGE)
        return is_shown or (is_object and not words.among(gap) & Word.UNKNOWN)
    if not (any(unknown) and _lacks_a_subject(words, clause, start)):
        return False
    is_speaker = unknown[0] and words.keys[first + 1] == ":"  # "Dave: red 5"
    return is_speaker or unknown[:2] == [True, True] or words.says("play", *range(first, start))


def _has_a_strange_word(words: Sentence, place: int) -> bool:
    """A word that would be passed over beside a colour may be someone's name for a card."""
    return not words.whole & (Word.CARD | Word.KIND) and any(
        words[at] in (PLAIN, Word.UNKNOWN)
        and not (words.says("me", at) or words.nearly_says("choose", at))
        for at in range(words.phrase_start(place), words.phrase_end(place))
    )


def _lacks_a_subject(words: Sentence, clause: Clause, start: int) -> bool:
    lead = range(words.phrase_start(start), start)
    return not (
        clause.who is not None or words.among(lead) & (TELLING | PERSON) or words.says("me", *lead)
    )


def _has_a_strange_color(words: Sentence, start: int, end: int) -> bool:
    """ "Crimson 5" is not just any five."""
    return any(words[at - 1] & Word.UNKNOWN and words[at] & Word.KIND for at in range(start, end))


def _goes_on(words: Sentence, clause: Clause, own: Word, end: int) -> bool:
    """Tell whether the next words belong to the clause, and make it another."""
    last, following = words[end - 1], words[end]
    if clause.meaning == "color" and following & Word.THING:  # "Red card"
        return not words.says("color_word", end)
    if clause.meaning == "catch" and clause.target is None and following & Word.UNKNOWN:
        return True
    if clause.meaning == "draw" and words.own_move and following & Word.NAME:  # "Draw Bo"
        return not words.whole & Word.ACTION
    if clause.meaning == "card" and last & Word.WILD:  # "That +4 stinks"
        ends = following & (Word.PAUSE | Word.FILLER | Word.UNO)
        return not (ends or words.among(range(end - 1, len(words.keys))) & Word.COLOR)
    if last & Word.CARD:  # "Red 2 hit"
        is_last = words[end + 1] & Word.PAUSE and not following & Word.PAUSE
        return bool(is_last and has_a_draw_twin(clause) and words.name_a_kind(end, end - 1))
    if last & Word.COLOR:  # "Red thingy"
        is_named = own & Word.THING or words.among(range(end)) & Word.WILD
        return bool(following & Word.UNKNOWN and not is_named)
    if last & Word.NUMBER:  # "Takes five minutes"
        return bool(following & Word.UNKNOWN and not own & Word.MOVE)
    rest = words.classes[end : words.phrase_end(end)][:3] if last & Word.MOVE else ()
    return any(  # "Pass me the crisps"
        one & Word.DETERMINER and other & Word.UNKNOWN
        for one, other in pairwise(takewhile(lambda kind: not kind & Word.PREPOSITION, rest))
    )


def is_chatter(words: Sentence, start: int, end: int) -> bool:
    """Tell whether a whole phrase may be passed over, because it tells no move."""
    kinds, places = words.weighed(start, end), range(start, end)
    found = words.among(places)
    if not kinds or found & (Word.VETO | Word.UNO):
        return False
    only_doubt = all(kind & (Word.NEGATION | Word.HEDGE) for kind in kinds)
    if only_doubt and not words[start] & Word.OPENER and _has_told(words, start):
        return False  # "Red 5. Probably not."
    may_tease = words.own_move and words.whole & Word.ACTION and found & PERSON
    if may_tease and not (found & Word.CARD or words.says("me", *places)):
        return True  # What an action card does to someone: "no turn for you"
    if words[start] & Word.OPENER and _A_MOVE in found and found & Word.NAME:
        return False  # "After Bo plays red 5" tells a move, and out of order.
    if found & Word.NEGATION:
        return _is_only_denied(words, start, end)
    return not found & _barred(words, start, end)


def _is_only_denied(words: Sentence, start: int, end: int) -> bool:
    """What did not happen changes nothing, unless it takes back what was just said."""
    places = range(start, end)
    if words.own_move and words.among(places) & _A_MOVE and _has_told(words, start):
        return False
    before = words.among(takewhile(lambda at: not words[at] & Word.NEGATION, places))
    # Where the subject may follow its verb, so may the negation.
    denied = words.has("then") or (words.own_move and words.says("drew", *places))
    return not before & (Word.CARD if denied else _A_MOVE)


def _barred(words: Sentence, start: int, end: int) -> Word:
    """Return what a phrase without a negation cannot have if it is to be passed over."""
    places = range(start, end)
    found, own_move = words.among(places), words.own_move
    if own_move and found & Word.WILD and words.says("challenge", *range(len(words.keys))):
        return Word.MOVE
    before = words.among(takewhile(lambda at: not words[at] & GUARDS, places))
    if found & Word.HEDGE and not before & _A_MOVE:  # What is only thought of does not happen.
        return Word.CARD if own_move else PLAIN
    described = found & (Word.STATE | Word.HEDGE)
    counts = any(
        words[at] & (Word.NUMBER | Word.KIND)
        and not (is_passable(words, at) or (described and words.says("one", at)))
        for at in places
    )
    return (
        _A_MOVE
        | (PLAIN if described else Word.PILE)
        | (PLAIN if described and own_move else Word.COLOR)
        | (Word.NUMBER | Word.KIND if counts and not own_move else PLAIN)
    )


def _has_told(words: Sentence, place: int) -> bool:
    """Tell whether a move is named before here, in a phrase that does not deny it."""
    start = 0
    while start < place:
        end = words.phrase_end(start)
        found = words.among(range(start, min(end, place)))
        if found & (_A_MOVE | Word.UNO | Word.COLOR) and not found & GUARDS:
            return True
        start = end + 1
    return False


def has_a_draw_twin(play: Clause) -> bool:
    """Tell whether this plays a number that one more word would make a draw card."""
    return play.meaning in PLAYS and play.card is not None and play.card.kind in ("2", "4")


def _has_a_stray_plus(words: Sentence, clauses: Sequence[Clause]) -> bool:
    """ "Plus red 2", "red plus" and "red 3 plus" are more than a number or a colour."""
    in_doubt = any(map(has_a_draw_twin, clauses)) or (
        all(each.meaning in ("color", *CHATTER) for each in clauses) and not words.whole & Word.CARD
    )
    return any(
        in_doubt or (words[place - 1] & Word.CARD and words[place + 1] & Word.PAUSE)
        for place, kind in enumerate(words.classes)
        if not kind & (Word.CARD | Word.KIND) and words.says("plus", place)
    )


def is_whole(words: Sentence, found: Sequence[tuple[int, Clause]]) -> bool:
    """Tell whether no part of a move can be among the words that were passed over."""
    if _has_a_stray_plus(words, [clause for _, clause in found]):
        return False
    meanings = {clause.meaning for _, clause in found}
    colors = {clause.color for _, clause in found if clause.meaning in COLORS}
    for end, play in found:
        card = play.card if play.meaning in PLAYS else None
        if card and not (card.color or play.color or colors):  # "Wild, crimson"
            rest = words.among(range(end, len(words.keys)))
            if play.guessed or rest & (Word.UNKNOWN | Word.COLOR):
                return False
        if card is None or not words.own_move:
            continue
        has_its_color = card.color and not lacks_color(card) and "draw" not in card.kind
        is_aimed = play.target is not None or meanings & {"at", "swap", "uno_at"}
        lacks_its_target = card.kind in _SWAPPING and words.whole & Word.NAME and not is_aimed
        if lacks_its_target or (has_its_color and colors - {card.color}):
            return False
    if words.own_move and meanings - {*CHATTER, "remark", "holds"} == {"uno"}:
        # It may be a catch, or go with a card that was not understood.
        has_kind = any(kind & Word.KIND and not kind & Word.NUMBER for kind in words.classes)
        return not (has_kind or words.whole & (Word.NAME | Word.COLOR))
    return True
