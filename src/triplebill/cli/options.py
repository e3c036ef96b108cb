"""What several commands share: their options, and how they put a line to the user."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.run import AnyRun, Run
from triplebill.engine.terms import DIFFICULTIES, Setup
from triplebill.shell.catalogue import GAMES, game_named

_LARGEST = 2**53 - 1  # Any JSON reader holds this exactly.


def whole(least: int = 0, most: int = _LARGEST) -> Callable[[str], int]:
    """An option's type: a whole number in a range."""

    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*[-+]?[0-9]{1,20}\s*", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


any_seed = whole(-_LARGEST)


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))


def add_setup(parser: ArgumentParser, seed_help: str) -> None:
    add_game(parser)
    parser.add_argument("--seed", type=any_seed, metavar="N", help=seed_help)
    parser.add_argument(
        "--level", type=_level, default=1, metavar="N|FILE", help="where to start (default 1)"
    )
    parser.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, default="normal")
    parser.add_argument("--mode", help="one of the game's modes (default: its first)")


def start_run(options: Namespace, default_seed: int) -> AnyRun:
    game = game_named(options.game)
    seed = default_seed if options.seed is None else options.seed
    return Run(game, Setup(seed, options.level, options.difficulty, options.mode or game.modes[0]))


def _level(text: str) -> int | Path:
    return int(text) if re.fullmatch("[-+]?[0-9]{1,20}", text) else Path(text)


def one_line(text: str) -> str:
    """Text that may have come from a file, with nothing in it that a terminal would act on."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def complain(error: BadInputError) -> None:
    print(f"triplebill: {one_line(str(error))}", file=sys.stderr)
