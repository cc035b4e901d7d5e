"""``pyuno rules``: show a rule set, or how two differ."""

from __future__ import annotations

import argparse
import textwrap
from typing import Final

import pyuno
from pyuno import settings
from pyuno._cli.common import add_language_argument, load_rules, printable
from pyuno._cli.reports import columns, option_value

_HELP_WIDTH: Final = 76


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "first",
        nargs="?",
        default="official",
        metavar="PRESET|FILE",
        help=f"{', '.join(pyuno.PRESETS)}, or a TOML file (default: official)",
    )
    parser.add_argument(
        "second", nargs="?", metavar="PRESET|FILE", help="show only where this differs from it"
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change an option of the last rule set named; may be repeated",
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--explain", action="store_true", help="say what each option does")
    form.add_argument("--toml", action="store_true", help="write a file that --rules can read")
    add_language_argument(parser)


def run(args: argparse.Namespace) -> int:
    if args.second is None:
        rules = load_rules(args.first, args.set)
        if args.toml:
            print(settings.to_toml(rules), end="")
            return 0
        names = [args.first]
        values: dict[str, tuple[object, ...]] = {
            key: (value,) for key, value in settings.to_dict(rules).items()
        }
    elif args.toml:
        raise pyuno.ArgumentError("--toml writes one rule set, so name only one")
    else:
        names = [args.first, args.second]
        values = {**settings.diff(load_rules(args.first, []), load_rules(args.second, args.set))}
    if args.set:
        names[-1] += "*"
    if values:
        _print_table(names, values, args.lang, explain=args.explain)
    else:
        print(" = ".join(map(printable, names)))
    if args.set:
        print("*", *map(printable, args.set))
    return 0


def _print_table(
    names: list[str], values: dict[str, tuple[object, ...]], lang: str, *, explain: bool
) -> None:
    options = [option for option in settings.options(lang) if option.key in values]
    rows = [
        [option.key, *map(option_value, values[option.key]), option.label] for option in options
    ]
    heading, *lines = columns([["", *names, ""], *rows])
    print(heading)
    for option, line in zip(options, lines, strict=True):
        print(line)
        if explain:
            print(textwrap.indent(textwrap.fill(option.help, _HELP_WIDTH), "    "))
