"""The command line. Each command is a module with ``add_arguments(parser)`` and ``run(args)``."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Final

import pyuno
from pyuno._cli.common import printable

COMMANDS: Final = {
    "play": "narrate a game between computer players, or take a seat yourself",
    "judge": "rule on a move, or on a typed account of several",
    "score": "total the hands left at the end of a round",
    "rules": "show a rule set, or how two differ",
    "replay": "verify and narrate a recorded game",
    "simulate": "play many games and report win rates and lengths",
}
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130
PIPE_CLOSED: Final = 141


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    args = _parser(words[0] if words else None).parse_args(words)
    try:
        code: int = args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return PIPE_CLOSED
    except (pyuno.UnoError, OSError) as error:
        for line in str(error).split("\n"):
            print(f"pyuno: {printable(line)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED
    return code


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pyuno", description="The rules of UNO.")
    parser.add_argument("--version", action="version", version=f"pyuno {pyuno.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name == chosen:  # Loading only this one keeps the start quick.
            module = import_module(f"pyuno._cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
