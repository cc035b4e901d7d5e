"""``pyuno replay``: verify and narrate a recorded game."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from types import EllipsisType
from typing import Final

import pyuno
from pyuno import log, words
from pyuno._base.arguments import require_seat
from pyuno._cli.common import add_language_argument, onlooker, printable, read_pieces
from pyuno._cli.streams import complain, write
from pyuno._storage.lines import decoded

MAX_FILE_SIZE: Final = 1_000_000_000
NOT_VERIFIED: Final = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a log, as pyuno play --log writes; - is standard input"
    )
    parser.add_argument(
        "--as",
        dest="viewer",
        type=_viewer,
        default=argparse.SUPPRESS,
        metavar="PLAYER",
        help="tell only what this seat saw, or a 'spectator'; 'all' shows every card, and is the "
        "default unless cards are played face down",
    )
    parser.add_argument("--to", type=int, metavar="N", help="stop after N actions")
    add_language_argument(parser)


def run(args: argparse.Namespace) -> int:
    unsent: list[str] = []

    def tell(game: pyuno.Game) -> None:
        rules = game.state.rules
        viewer = getattr(args, "viewer", onlooker(rules))
        told = (
            words.narrate(event, lang=args.lang, viewer=viewer, rules=rules)
            for event in game.last_events
        )
        unsent.extend(filter(None, told))
        # A seat that is not at the table may join later, or be a mistake.
        if not isinstance(viewer, int) or viewer < len(game.state.scores):
            for sentence in unsent:
                write(sentence)
            unsent.clear()

    found = log._replay(decoded(_read(args.file)), args.to, tell)
    if isinstance(viewer := getattr(args, "viewer", None), int):
        require_seat(viewer, len(found.game.state.scores))
    sys.stdout.flush()  # So that the verdict comes last when both streams go to one place.
    if found.warning:
        complain(f"warning: {printable(found.warning)}")
    if found.problem:
        complain(printable(found.problem))
    return NOT_VERIFIED if found.problem else 0


def _viewer(text: str) -> int | EllipsisType | None:
    if text == "all":
        return ...
    if text == "spectator":
        return None
    if not (text.isascii() and text.isdigit()):
        raise argparse.ArgumentTypeError("expected a seat's number, or 'spectator' or 'all'")
    return int(text)


def _read(name: str) -> Iterator[bytes]:
    size = 0 if name == "-" else Path(name).stat().st_size  # A pipe has none until it is read.
    if size <= MAX_FILE_SIZE:
        size = 0
        for piece in read_pieces(name, MAX_FILE_SIZE):
            size += len(piece)
            if size <= MAX_FILE_SIZE:
                yield piece
    if size > MAX_FILE_SIZE:
        raise pyuno.FormatError(f"the log is too long: the limit is {MAX_FILE_SIZE:,} bytes")
