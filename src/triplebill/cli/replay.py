"""Plays the inputs in a crash report, to make the crash happen again."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from triplebill import __version__
from triplebill.assets.bake import ready_atlas
from triplebill.engine.devices import Devices
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_text
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.shell.catalogue import game_named
from triplebill.shell.crashes import Report
from triplebill.shell.performance import Performance


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("report", type=Path, metavar="FILE")


def run(options: Namespace) -> int:
    """The crash's own traceback is the result, so it is not caught."""
    try:
        report = msgspec.json.decode(read_text(options.report), type=Report)
        if not report.game:
            raise BadInputError(
                f"{options.report}: this crash was outside play, so there is nothing to replay"
            )
        game = game_named(report.game)
        world = msgspec.json.decode(report.state, type=game.state_type)
    except msgspec.MsgspecError as error:
        raise BadInputError(
            f"{options.report}: this is not a crash report of version {__version__}: {error}"
        ) from None
    show = Performance(ready_atlas(), Devices(), Run(game, Setup(report.seed, mode=game.modes[0]), world))
    for actions in report.moves():
        show.tick(actions)
        show.draw()
    print(f"No crash in {show.run.ticks} ticks. The digest is {show.run.digest()}.")
    return 0
