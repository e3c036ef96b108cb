"""The options that several commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from triplebill.cli.outputs import output_file
from triplebill.cli.sources import label_of, open_shared
from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import DIFFICULTIES, LARGEST_SEED, Setup
from triplebill.shell.campaigns.checks import require_sound
from triplebill.shell.campaigns.playing import game_of
from triplebill.shell.campaigns.reading import spec_of
from triplebill.shell.campaigns.writing import as_campaign
from triplebill.shell.catalogue import GAMES, game_named


def whole_in_range(least: int = 0, most: int = LARGEST_SEED) -> Callable[[str], int]:
    """An option's type: a whole number in a range."""

    def parse(text: str) -> int:
        if not re.fullmatch(r"\s*[-+]?[0-9]{1,20}\s*", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


any_seed = whole_in_range(-LARGEST_SEED)


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(GAMES))


def add_setup(parser: ArgumentParser, seed_help: str) -> None:
    add_game(parser)
    parser.add_argument("--seed", type=any_seed, metavar="N", help=seed_help)
    parser.add_argument(
        "--level", type=_level, metavar="N|FILE|LINK", help="where to start (default: the first)"
    )
    parser.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, help="default normal")
    parser.add_argument("--mode", help="one of the game's modes (default: its first)")
    parser.add_argument("--players", type=whole_in_range(1, 2), metavar="N", help="1, or 2 in a shooter")
    parser.add_argument("--record", type=output_file, metavar="FILE", help="write the inputs as a script")


def start_run(options: Namespace, default_seed: int) -> AnyRun:
    game, chosen = game_named(options.game), options.seed is not None
    level = Path(options.level) if isinstance(options.level, str) else options.level
    if campaign := campaign_asked_for(options):
        game, level = game_of(campaign), None
    seed, mode = options.seed if chosen else default_seed, options.mode or game.default_mode
    players = options.players or 1
    return Run(game, Setup(seed, level, options.difficulty or "normal", mode, players, chosen))


def campaign_asked_for(options: Namespace) -> Campaign | None:
    """The one in the link or the campaign file that `--level` gives, if it gives one."""
    if not (isinstance(options.level, str) and (opened := open_shared(options.level))):
        return None
    campaign = as_campaign(opened.work)
    with blamed_on(label_of(options.level)):
        if campaign.game != options.game:
            raise BadInputError(f"it is for {campaign.game}, not for {options.game}")
        require_sound(spec_of(campaign), campaign, opened.names)
    return campaign


def _level(text: str) -> int | str:
    return int(text) if re.fullmatch("[-+]?[0-9]{1,20}", text) else text
