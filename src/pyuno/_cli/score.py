"""``pyuno score``: total the hands left at the end of a round."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

import pyuno
from pyuno import referee, words
from pyuno._cli.common import add_language_argument, add_rules_arguments, read_input, rules_from
from pyuno._cli.reports import (
    add_json_argument,
    cited,
    columns,
    plain,
    print_json,
    print_lines,
)
from pyuno.words._i18n import translator
from pyuno.words._names import count_points


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit codes: 0 totalled, 2 bad input."
    parser.add_argument(
        "hands",
        nargs="*",
        metavar="HAND",
        help="as in 'R5 W+4' or 'South: R5 W+4'; - is the winner's, and 'knocked out' is allowed",
    )
    parser.add_argument("--file", help="read one hand from each line; - is standard input")
    add_rules_arguments(parser)
    add_language_argument(parser)
    add_json_argument(parser)


def run(args: argparse.Namespace) -> int:
    file = "-" if args.hands == ["-"] and args.file is None else args.file
    if args.hands and args.file is not None:
        raise pyuno.ArgumentError("give the hands as arguments or with --file, but not both")
    hands = args.hands if file is None else read_input(file)
    result = referee.score(hands, rules=rules_from(args), lang=args.lang)
    if args.json:
        print_json({"total": result.total, **plain(result)})
    else:
        print_lines(_lines(result, args.lang))
    return 0


def _lines(result: referee.Score, lang: str) -> Iterator[str]:
    say = translator(lang)
    rows = []
    for tally in result.tallies:
        pairs = zip(tally.cards, tally.values, strict=True)
        cards = ", ".join(f"{words.card_name(card, lang)} ({value})" for card, value in pairs)
        if cards or tally.knocked_out:
            rows.append([tally.name, str(tally.worth), cards or say("knocked out")])
    rows.append([say("Total"), str(result.total), ""])
    digits = len(str(result.total))
    yield from columns([name, worth.rjust(digits), cards] for name, worth, cards in rows)
    yield ""
    for tally in result.tallies:
        if tally.points:
            yield f"{tally.name}: +{count_points(say, tally.points)}"
    yield cited(result.citation)
