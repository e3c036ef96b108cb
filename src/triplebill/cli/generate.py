"""Writes a random Post Office floor."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.cli.options import any_seed, whole
from triplebill.games.post_office.floors.checks import TOP_FLOOR
from triplebill.games.post_office.floors.files import save_floor
from triplebill.games.post_office.generator import generate_floor


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=["post-office"], metavar="GAME", help="post-office")
    parser.add_argument("--floor", type=whole(1, TOP_FLOOR), default=1, metavar="N", help="higher is harder")
    parser.add_argument(
        "--seed", type=any_seed, default=0, metavar="N", help="the same seed gives the same file"
    )
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="FILE", help="the .tmj file to write"
    )


def run(options: Namespace) -> int:
    save_floor(options.out, generate_floor(options.floor, options.seed))
    return 0
