"""What an account says, one clause at a time, with every "I" and "she" turned into a seat."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

import attrs

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._notation import written
from pyuno._notation.card_reader import CardReader
from pyuno._notation.chatter import Telling, read_clauses
from pyuno._notation.clauses import Clause, Players, Who
from pyuno._notation.echoes import without_echoes
from pyuno._notation.meant import is_same, lacks_color
from pyuno._notation.mistakes import NOT_A_MOVE, WHICH_PLAYER, mistake
from pyuno._notation.one_move import ACCUSATIONS, DRAWS_OR_OWES
from pyuno._notation.plays import COLORS, PLAYS, with_plays_joined
from pyuno._notation.safeguards import CHATTER
from pyuno._notation.scanner import COMMA, closest, key_of
from pyuno._notation.vocabulary import each_language, vocabulary
from pyuno._values.cards import Card
from pyuno._values.rules import Rules
from pyuno.referee._lines import Line
from pyuno.referee._narrated import account_grammar
from pyuno.referee._reading import read_hand, reader_of
from pyuno.referee._unread import unread, without_idle_chatter

HOSTING: Final = ("leave", "timeout", "join", "penalize", "stop", "stop_game")
MOVES: Final = frozenset(
    [
        *PLAYS,
        *COLORS,
        *("draw", "draw_or_card", "pass", "challenge", "uno", "catch", "caught"),
        *HOSTING,
    ]
)
# These are about the table, and need no player.
_IMPERSONAL: Final = frozenset(
    [
        *("remark", "question", "dealt_again", "turned_up", "top", "reshuffled", "reversed"),
        *("cancelled", "guilty", "innocent", "shown", "rotated", "shuffled", "flipped", "turn"),
        *("blocked", "round_over", "drawn", "stop", "stop_game", "worth", "scored"),
        *("really", "unchallenged", "all_power", "all_draw"),
    ]
)
# On a line of their own, these go on from the line before.
_CONTINUING: Final = frozenset([*COLORS, "uno", "more", "stuck", "comes"])
# After "Ann catches Bo", only these can be said of "he" with no doubt about who is meant.
_BEFALLING: Final = frozenset([*DRAWS_OR_OWES, "skipped", "sits_out", "knocked_out", "exposed"])
# After "Bo challenges", these are said of whoever played the card.
_OF_THE_ACCUSED: Final = frozenset(
    ["shown", "holds_some", "lacks", "guilty", "innocent", "took_back"]
)

_UNKNOWN_CARDS: Final = re.compile(r"[?\u2026]|\.\.\.|[ ,][0-9]{1,4} [^\W0-9]+$")
_LIKE_A_LIST: Final = re.compile(r"^\w[+0-9]|^[A-Z]{2}|,|[0-9]\D+[0-9]")


class Said(NamedTuple):
    line: int | None
    clause: Clause

    @property
    def meaning(self) -> str:
        return self.clause.meaning

    @property
    def seat(self) -> int:
        """Whom it is about, or -1 for nobody."""
        return self.clause.who if isinstance(self.clause.who, int) else -1

    def changed(self, **fields: object) -> Said:
        return Said(self.line, attrs.evolve(self.clause, **fields))  # type: ignore[arg-type]


class Statements:
    """Reads the lines of an account in order. ``me`` is the seat that "I" and "you" stand for."""

    def __init__(self, rules: Rules, players: Players, me: int | None, lang: str) -> None:
        self._rules, self._players, self._me = rules, players, me
        self._languages = each_language(lang)
        self._last: Clause | None = None
        self._played: Who | None = None
        self._laid: Card | None = None
        self._challenged = False
        self._in_chat: int | None = None
        self._chatting = False
        self.started = False

    def read(self, line: Line) -> list[Said]:
        text = self._without_step(line.text)
        speaker, holds, rest = self._speaker(text)
        if line.timed and speaker is not None and not rest:
            self._in_chat = speaker  # Some chats give the name and the time a line of their own.
            return []
        if speaker is None and self._in_chat is not None:
            speaker, line = self._in_chat, line._replace(timed=True)
        chat = line.timed or self._chatting or "!" in rest
        if speaker is not None and (hand := self._hand(speaker, rest, holds=holds, chat=chat)):
            return [Said(line.number, hand)]
        clauses = self.clauses(rest, speaker)
        if any(clause.meaning in MOVES for clause in clauses):
            self.started, self._chatting = True, speaker is not None
        return [Said(line.number, clause) for clause in clauses]

    def clauses(self, text: str, speaker: int | None) -> list[Clause]:
        text = without_echoes(text, None)
        try:
            clauses = self._parsed(text, "account" if speaker is None else "move")
            if all(each.meaning in CHATTER and each.who is None for each in clauses) and (
                speaker is None or not self.started
            ):
                clauses = self._parsed(text, None)  # It may be a misspelt setting or hand.
        except NotationError:
            if speaker is None:
                self._require_known_start(text)
            raise
        seated = without_idle_chatter([*self._with_seats(clauses, speaker)])
        joined = with_plays_joined(seated, self._rules)
        for before, clause in zip([None, *joined], joined, strict=False):
            _refuse_stray(before, clause)
            follows_a_draw = clause.meaning in ("pass", "stuck", "play_drawn")
            if before and before.guessed and before.who == clause.who and follows_a_draw:
                raise unread(before)
            if clause.meaning in PLAYS:
                self._refuse_echo(clause)
        return [
            each for clause in joined if clause.meaning != "question" for each in _apart(clause)
        ]

    def _parsed(self, text: str, telling: Telling | None) -> list[Clause]:
        grammars = map(account_grammar, self._languages)
        return read_clauses(text, grammars, self._rules, self._players, telling)

    def _refuse_echo(self, play: Clause) -> None:
        """ "Bo suffers the red +2" speaks of the card that was just played, and lays no other."""
        if play.guessed and play.card and self._laid and is_same(play.card, self._laid):
            raise unread(play)
        self._laid = play.card

    def _without_step(self, text: str) -> str:
        """Pass over "Turn 3:"."""
        reader = CardReader(text, vocabulary(None))
        named = reader.matches(self._players.names, 0)
        numbered = not named and reader.said("step") | (reader.count() is not None)
        return reader.rest()[1:].strip() if numbered and reader.peek() == ":" else text

    def _speaker(self, text: str) -> tuple[int | None, bool, str]:
        """Return who stands before a colon, whether a word for a hand does, and the rest."""
        head, _, rest = text.partition(":")
        reader = CardReader(head, vocabulary(None))
        holds = not reader.matches(self._players.names, 0) and reader.said("holds")
        names, seat = self._players.names, None
        if found := reader.matches(names, reader.place) + reader.owners(names):
            reader.place, seat = max(found, key=lambda each: each[0])
        elif self._me is not None and (reader.said("me") or reader.said("my")):
            seat = self._me
        holds |= reader.said("holds")
        reader.skip(COMMA)
        reader.said("clock")
        return (None, False, text) if seat is None or reader.peek() else (seat, holds, rest.strip())

    def _hand(self, seat: int, text: str, *, holds: bool, chat: bool) -> Clause | None:
        """Return the hand that follows a name and a colon, unless it is a move."""
        reader = reader_of("a hand", text, self._rules)
        named = _UNKNOWN_CARDS.sub(" ", text).replace(",", " ")
        codes = written.cards(named, backs=False)  # USE is a card before it is a verb.
        if not (holds or codes) and any(
            reader.matches(vocabulary(None).words(verb), 0) for verb in _VERBS
        ):
            return None
        try:
            hand = read_hand(reader)
        except NotationError as error:
            if holds:
                raise
            try:
                self._parsed(text, None if _LIKE_A_LIST.search(text) else "move")
            except NotationError:
                if self.started or chat or not reader.place:
                    return None
                raise error from None
            return None
        if chat and not holds and hand.least == 1 and hand.cards:
            return None
        if self.started and not holds:
            raise NotationError(
                "after the first move, write 'plays' for a move or 'holds' for a hand"
            )
        if not hand.least:
            raise NotationError("a hand needs its cards, with ? for one that is not known")
        if text.isdecimal():
            raise NotationError(
                f"is {text} a card or a number of cards? Write R{text} or '{text} cards'"
            )
        cards = hand.cards + (None,) * hand.blanks
        return Clause("holds", text, seat, cards=cards, open_ended=hand.more)

    def _with_seats(self, clauses: Iterable[Clause], speaker: int | None) -> Iterator[Clause]:
        subject, by_pronoun = speaker, False
        for clause in clauses:
            meaning, who = clause.meaning, clause.who
            if meaning in CHATTER and not isinstance(who, int):
                if self._last and clause.target not in (None, self._last.who):
                    # A "he" that follows may be either.
                    self._last = attrs.evolve(self._last, target=clause.target)
                yield attrs.evolve(clause, who=subject, target=None)
                continue
            by_pronoun = by_pronoun if who is None else who == "they"
            if meaning in ACCUSATIONS and speaker is not None and who not in (None, "me", speaker):
                clause = Clause(
                    ACCUSATIONS[meaning], clause.text, target=who if who != "you" else None
                )
                who = speaker
            elif who is not None:
                who = self._seat(who, clause, speaker)
            elif meaning not in _IMPERSONAL and not clause.players:
                who = subject
                if who is None and meaning in _CONTINUING and self._last:
                    who = self._last.who
                if who is None:
                    raise mistake(
                        f"{show(clause.text)} needs a player in front of it",
                        "Who makes the move? Start with the player.",
                    )
            target = None if clause.target is None else self._target(clause, speaker, who)
            players = tuple([self._seat(each, clause, speaker) for each in clause.players])
            clause = attrs.evolve(clause, who=who, target=target, players=players)
            clause = attrs.evolve(clause, by_pronoun=by_pronoun)
            if meaning in MOVES:
                self._challenged = meaning == "challenge"
                self._played = who if meaning in PLAYS else self._played
                if self._challenged and target is not None:
                    self._played = target
            elif meaning == "claim":
                self._challenged, self._played = False, who
            if isinstance(who, int):
                subject, self._last = who, clause
            if meaning == "turn" and target is not None:  # "It goes to Cy, who plays."
                self._last = Clause("on_turn", who=target)
            yield clause

    def _target(self, clause: Clause, speaker: int | None, who: Who | None) -> int | None:
        if clause.target == "they":  # "Bo catches her" is about whoever came before Bo.
            return self._last.who if self._last and self._last.who != who else None  # type: ignore[return-value]
        if clause.target == "you" and speaker is not None:
            return None
        return self._seat(clause.target or 0, clause, speaker)

    def _seat(self, who: Who, clause: Clause, speaker: int | None) -> int:
        if isinstance(who, int):
            return who
        last, seat = self._last, speaker if who == "me" and speaker is not None else self._me
        if who != "they" and seat is not None:
            return seat
        accused = self._played if self._challenged and clause.meaning in _OF_THE_ACCUSED else None
        if who == "they" and isinstance(accused, int):
            return accused
        if who == "they" and last and last.target is None and isinstance(last.who, int):
            return last.who
        if who == "they" and last and isinstance(last.target, int) and clause.meaning in _BEFALLING:
            return last.target
        name = self._players.names.spellings[0] if self._players.names.spellings else "NAME"
        advice = "write the name" if who == "they" else f"add a line such as {show(f'me: {name}')}"
        raise mistake(f"who is meant in {show(clause.text)}? To say so, {advice}", WHICH_PLAYER)

    def _require_known_start(self, text: str) -> None:
        words, names = vocabulary(None), self._players.names
        reader = CardReader(text, words)
        known = reader.matches(names, 0) or reader.owners(names)
        small_word = reader.peek() in words.table("words").first_words
        if known or (small_word and not re.search("[:=]", text)):
            return
        word = re.split("[:=]", text)[0] if re.search("[:=]", text) else text.split()[0]
        hint = closest(word, [*names.spellings, *words.table("settings").spellings])
        if not hint:
            hint = (
                ": write 'set:' before an option" if "=" in text else ": write # before a comment"
            )
        raise mistake(
            f"{show(word)} is neither a player nor a setting{hint}",
            "{text} is not one of the players.",
            hint,
            text=show(word),
        ) from None


_VERBS: Final = ("play", "draw")


def _apart(clause: Clause) -> list[Clause]:
    """Return "Bo and Cy are skipped" as one clause for each of them."""
    if not (clause.players and clause.meaning in ("draw", "skipped")):
        return [clause]
    return [attrs.evolve(clause, who=seat, players=()) for seat in clause.players]


def _refuse_stray(before: Clause | None, clause: Clause) -> None:
    """A loose number, or the part of a play that has no play, is more likely a slip than a move."""
    follows = before is not None and before.who == clause.who
    in_run = follows and before is not None and before.meaning in PLAYS
    number = lacks_color(clause.card) and len(key_of(clause.text)) == 1 and before is not None
    if clause.meaning in ("at", "on") or (
        clause.meaning == "card" and (number or (follows and not in_run))
    ):
        raise mistake(
            f"{show(clause.text)} is no part of a play: write 'plays' and a card",
            NOT_A_MOVE,
            text=show(clause.text),
        )
