"""Writing tables and JSON."""

from __future__ import annotations

import argparse
import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any, Final

import attrs

import pyuno
from pyuno import settings, words
from pyuno._cli.common import printable

_WIDEST: Final = 100


def add_json_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write JSON instead of text")


def option_value(value: object) -> str:
    """Write a value from ``settings.to_dict`` as ``--set`` takes it. A whole deck is too long."""
    return f"custom ({len(value['cards'])})" if isinstance(value, dict) else str(value).lower()


def cited(citation: words.Citation) -> str:
    return f"[{citation.id}] {citation}"


def columns(rows: Iterable[list[str]]) -> Iterator[str]:
    table = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)


def print_lines(lines: Iterable[str]) -> None:
    """Print the lines, folding sentences to fit a terminal but leaving tables as they are."""
    width = min(shutil.get_terminal_size().columns, _WIDEST) if sys.stdout.isatty() else 0
    for line in map(printable, lines):
        indent = line[: len(line) - len(line.lstrip())]
        if width and len(line) > width and not re.search(r"\S  ", line):
            line = textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)
        print(line)


def plain(value: Any) -> Any:
    """Return a result as lists and dicts, with cards and actions in notation."""
    if isinstance(value, pyuno.Card | pyuno.Action):
        return str(value)
    if isinstance(value, pyuno.Rules):
        return settings.to_dict(value)
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if attrs.has(type(value)):
        return {name: plain(item) for name, item in attrs.asdict(value, recurse=False).items()}
    return value


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))
