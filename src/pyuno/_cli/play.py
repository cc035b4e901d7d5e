"""``pyuno play``: a whole game, between computer players or with one human."""

from __future__ import annotations

import argparse
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TextIO

import pyuno
from pyuno import bots, log, words
from pyuno._cli.common import BOTS, add_language_argument, add_rules_arguments, onlooker, rules_from
from pyuno._cli.streams import complain, write
from pyuno._cli.terminal import Human
from pyuno.words._i18n import translator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--players", type=int, default=4, metavar="N", help="default: 4")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="default: a new one, shown at the end"
    )
    parser.add_argument("--human", type=int, metavar="SEAT", help="play this seat yourself")
    parser.add_argument(
        "--bots",
        choices=BOTS,
        default="heuristic",
        metavar="BOT",
        help=f"the computer players: {', '.join(BOTS)} (default: heuristic)",
    )
    parser.add_argument("--log", type=Path, metavar="FILE", help="record the game in a new file")
    parser.add_argument(
        "--max-actions",
        type=int,
        default=100_000,
        metavar="N",
        help="give up on a game that is not over by then (default: 100000)",
    )
    add_rules_arguments(parser)
    add_language_argument(parser)


def run(args: argparse.Namespace) -> int:
    seed = secrets.randbits(128) if args.seed is None else args.seed
    rules = rules_from(args)
    game = pyuno.Game.start(args.players, seed=seed, rules=rules)
    if args.max_actions < 0:
        raise pyuno.ArgumentError(f"--max-actions must be 0 or more, not {args.max_actions}")
    human = None if args.human is None else Human(game.view(args.human), args.lang)
    viewer = onlooker(rules) if human is None else human.seat
    with ExitStack() as stack:
        file = stack.enter_context(_new_log(args.log)) if args.log else None
        for count, game in enumerate(_play(game, human, args.bots)):  # noqa: B020
            if file:
                file.write(log.line(game))
                file.flush()
            for event in game.last_events:
                if isinstance(event, pyuno.events.RoundStarted) and event.round > 1:
                    print()
                if sentence := words.narrate(event, lang=args.lang, viewer=viewer, rules=rules):
                    write(sentence)
            if count == args.max_actions and not game.state.is_over:
                complain(f"not over after --max-actions {count}")
                return 1
    if args.seed is None:
        say = translator(args.lang)
        write(say("To be dealt this game again: --seed {seed}", seed=seed), sys.stderr)
    return 0


def _new_log(path: Path) -> TextIO:
    if path.is_file() and path.stat().st_size:
        raise pyuno.ArgumentError(f"--log would overwrite {path}: remove it, or name another file")
    return path.open("w", encoding="utf-8", newline="\n")


def _play(game: pyuno.Game, human: Human | None, bot: str = "heuristic") -> Iterator[pyuno.Game]:
    """Yield the game as dealt and after each action, until it is over or the human quits."""
    table = [
        None if human and seat == human.seat else BOTS[bot](seat)
        for seat in range(len(game.state.scores))
    ]
    yield game
    while not game.state.is_over:
        action = bots.next_action(game, table)
        if human and _may_go_first(human.seat, action, game.state):
            try:
                action = human.choose(game) or action
            except EOFError:
                return
        assert action is not None
        yield (game := game.apply(action))


def _may_go_first(seat: int, action: pyuno.PlayerAction | None, state: pyuno.State) -> bool:
    """Tell whether to ask the human. Bots are quicker to catch, and to jump in ahead of them."""
    if isinstance(state.phase, pyuno.phases.Claimed):
        return True
    return action is None or not (isinstance(action, pyuno.Catch) or seat == state.turn)
