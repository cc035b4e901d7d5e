"""``pyuno judge``: rule on a move, or on a typed account of several."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator
from typing import Any, Final

import pyuno
from pyuno import referee, settings, words
from pyuno._base.arguments import show
from pyuno._base.messages import N_
from pyuno._cli.common import add_language_argument, add_rules_arguments, load_rules, read_input
from pyuno._cli.reports import (
    add_json_argument,
    cited,
    columns,
    option_value,
    plain,
    print_json,
    print_lines,
)
from pyuno.words._book.scoring import without_points
from pyuno.words._i18n import Translator, translator
from pyuno.words._names import count_cards, count_points
from pyuno.words._presses import must_press
from pyuno.words._voice import Voice

CLASSIC: Final = ("official", "swedish", "norwegian")
EXIT_CODES: Final = {"legal": 0, "bluff": 0, "illegal": 1, "depends": 3}

_QUESTION: Final = ("top", "hand", "color", "penalty", "players", "drawn", "power")
_VERDICTS: Final = {
    "legal": N_("Legal"),
    "bluff": N_("Legal, but a bluff"),
    "illegal": N_("Illegal"),
    "depends": N_("It depends"),
}
# How to fill a gap: with a flag in a question, and with a line in an account.
_SYNTAX: Final = {
    "penalty": ("--penalty owed|paid|N", "penalty: owed|paid|N"),
    "color": ("--color COLOR", "color: COLOR"),
    "players": ("--players N", ""),
    "hand": ("--hand CARDS", "NAME holds CARDS"),
    "drawn": ("", "NAME draws CARD"),
    "named": ("play CARD COLOR", "NAME plays CARD COLOR"),
    "target": ("play CARD at N", "NAME plays CARD at NAME"),
    "pass": ("", "NAME passes"),
    "top": ("", "top: CARD"),
    "card": ("", ""),
    "hidden": ("", "it was CARD"),
    "power": ("--power green|red", ""),
    "earlier": ("pyuno judge FILE", ""),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exit codes: 0 legal (a bluff too), 1 illegal, 2 bad input, "
        "3 the verdict depends on something unsaid."
    )
    parser.add_argument(
        "what",
        nargs="+",
        metavar="MOVE|FILE",
        help="with --top, your move, as in 'play W+4 blue'; otherwise an account, or - to read one",
    )
    known = parser.add_argument_group("what you know about a move")
    known.add_argument("--top", metavar="CARD", help="the top card of the discard pile")
    known.add_argument(
        "--hand", metavar="CARDS", help="your cards; ? is an unknown one, and ... any more"
    )
    known.add_argument("--color", "--colour", help="the colour named for a wild on top")
    known.add_argument(
        "--penalty", metavar="owed|paid|N", help="for a draw card on top; N is a stacked sum"
    )
    known.add_argument("--players", type=int, metavar="N", help="how many are playing")
    known.add_argument("--drawn", metavar="CARD", help="the card that you have just drawn")
    known.add_argument("--power", metavar="green|red", help="the side of your Power Card, in Flex")
    add_rules_arguments(parser)
    parser.add_argument(
        "--compare", action="store_true", help=f"rule under each of {', '.join(CLASSIC)}"
    )
    add_language_argument(parser)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    sources = [args.rules]
    if args.compare:
        sources = list(dict.fromkeys([args.rules or CLASSIC[0], *CLASSIC]))
    asking = args.top is not None
    account = None if asking else _read_account(args)
    reviews = {source: _review(args, account, source) for source in sources}
    first = reviews[sources[0]]
    if args.json:
        data = {source: _as_data(review) for source, review in reviews.items()}
        print_json(data if args.compare else data[sources[0]])
    else:
        print_lines(_Report(args.lang, asking=asking).lines(reviews))
    return EXIT_CODES[first.verdict]


def _read_account(args: argparse.Namespace) -> bytes:
    name = " ".join(args.what)
    if given := [key for key in _QUESTION if getattr(args, key) is not None]:
        raise pyuno.ArgumentError(f"--{given[0]} goes with a move, which needs --top CARD too")
    if name != "-" and not os.path.exists(name):  # noqa: PTH110 (Path raises for a long name)
        raise pyuno.ArgumentError(f"there is no file {show(name)}; for a move, add --top CARD")
    return read_input(name)


def _review(args: argparse.Namespace, account: bytes | None, source: str | None) -> referee.Review:
    if account is None:
        known = {key: getattr(args, key) for key in _QUESTION}
        rules = load_rules(source or CLASSIC[0], args.set)
        return referee.ask(" ".join(args.what), rules=rules, lang=args.lang, **known)
    base = None if source is None else load_rules(source, [])
    return referee.review(account, rules=base, changes=args.set, lang=args.lang)


def _as_data(review: referee.Review) -> dict[str, Any]:
    data = {"verdict": review.verdict, **plain(review)}
    for decision, entry in zip(review.decisions, data["decisions"], strict=True):
        entry["verdict"] = decision.verdict
    return data


class _Report:
    def __init__(self, lang: str, *, asking: bool) -> None:
        self.lang, self.asking = lang, asking
        self.say: Translator = translator(lang)

    def lines(self, reviews: dict[Any, referee.Review]) -> Iterator[str]:
        first, *others = reviews.values()
        if not others:
            yield self.say("Rules: {rules}", rules=_name_of(first.rules))
        yield from self._table(first.start, first.rules)
        if others:
            yield ""
            yield from columns(self._side_by_side(reviews))
        for source, review in reviews.items():
            if others:
                yield from ("", f"== {source} ==")
            for decision in review.decisions:
                if not others or decision is not review.decisions[0]:
                    yield ""
                yield from self._decision(decision)
            if not self.asking:
                yield ""
                yield from self._table(review.table, review.rules)
            if review.assumptions:
                yield from ("", *review.assumptions)

    def _side_by_side(self, reviews: dict[Any, referee.Review]) -> Iterator[list[str]]:
        say = self.say
        yield ["", *reviews]
        longest = max((review.decisions for review in reviews.values()), key=len)
        for place, decision in enumerate(longest):
            made = [review.decisions[place : place + 1] for review in reviews.values()]
            verdicts = [say(_VERDICTS[each[0].verdict]) if each else "-" for each in made]
            yield [self._echo(decision), *verdicts]

    def _echo(self, decision: referee.Decision) -> str:
        say = self.say
        if decision.line is None:
            return decision.echo
        return say("Line {line}: {move}", line=decision.line, move=decision.echo)

    def _decision(self, decision: referee.Decision) -> Iterator[str]:
        say = self.say
        yield self._echo(decision)
        if decision.summary:
            yield f"  {decision.summary}"
        for answer in decision.answers:
            indent = "    " if answer.conditions else "  "
            if answer.conditions:
                yield "  " + say("If {conditions}:", conditions=say.all_of(answer.conditions))
            yield f"{indent}{say(_VERDICTS[answer.verdict])}. {answer.explanation}"
            yield indent + cited(answer.citation)
        for gap in decision.gaps:
            flag, line = _SYNTAX[gap.key]
            syntax = flag if self.asking else line
            yield f"  {gap.advice}" + (f" [{syntax}]" if syntax else "")

    def _table(self, table: referee.Table, rules: pyuno.Rules) -> Iterator[str]:
        say, lang = self.say, self.lang
        top = words.card_name(table.top, lang) if table.top else "?"
        if table.color and not (table.top and table.top.color):
            top += f" ({words.color_name(table.color, lang)})"
        yield say("Top card: {card}", card=top)
        if self.asking:
            yield say("Hand: {cards}", cards=self._hand(table.seats[0]))
            return
        yield from columns([[f"{seat.name}:", self._hand(seat)] for seat in table.seats])
        if table.round_winners is not None:
            yield say("The round is over.")
            for seat in table.seats:
                if seat.points and not without_points(rules):
                    yield f"{seat.name}: +{count_points(say, seat.points)}"
            return
        for place in table.powerless or ():
            yield f"{table.seats[place].name}: {say('red Power Card')}"
        if lying := [table.seats[place].name for place in table.face_down or ()]:
            yield say("Players whose card lies face down: {players}.", players=say.all_of(lying))
        notes = ["?" if table.turn is None else table.seats[table.turn].name]
        if table.penalty and not rules.launcher:
            notes.append(say("must draw {cards}", cards=count_cards(say, table.penalty)))
        if table.direction:
            notes.append(say("clockwise") if table.direction == 1 else say("anticlockwise"))
        yield say("Turn: {player}", player=", ".join(notes))
        if table.penalty and rules.launcher:
            yield must_press(Voice(lang, notes[:1], None), 0, table.penalty)

    def _hand(self, seat: referee.Seat) -> str:
        say = self.say
        cards = [words.card_name(card, self.lang) for card in seat.cards]
        if seat.size is None:
            cards.append("...")
        elif unknown := seat.size - len(cards):
            cards.append(say.plural("one unknown card", "{n} unknown cards", unknown))
        return ", ".join(cards) or "-"


def _name_of(rules: pyuno.Rules) -> str:
    base = pyuno.preset(rules.name if rules.name in pyuno.PRESETS else CLASSIC[0])
    changes = [f"{key}={option_value(new)}" for key, (_, new) in settings.diff(base, rules).items()]
    return ", ".join([rules.name, *changes])
