"""Plays the inputs in a crash report, to make the crash happen again."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import msgspec

from triplebill import __version__
from triplebill.assets.bake import ready_atlas
from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.files import read_text
from triplebill.engine.input.devices import Devices
from triplebill.shell.catalogue import game_named
from triplebill.shell.saves.crashes import CrashReport
from triplebill.shell.session import GameSession


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("report", type=Path, metavar="FILE")


def run(options: Namespace) -> int:
    """The crash's own traceback is the result, so it is not caught."""
    text = read_text(options.report)
    with blamed_on(str(options.report)):
        try:
            report = msgspec.json.decode(text, type=CrashReport)
            if not report.game:
                raise BadInputError("this crash was outside play, so there is nothing to replay")
            game = game_named(report.game)
            crashed, moves = report.run(game), report.moves(game)
        except msgspec.MsgspecError as error:
            raise BadInputError(f"this is not a crash report of version {__version__}: {error}") from None
    session = GameSession(ready_atlas(), Devices(), crashed)
    session.draw()
    for inputs in moves:
        session.tick(*inputs)
        session.draw()
    print(f"No crash in {crashed.ticks - report.tick} ticks. The digest is {crashed.digest()}.")
    return 0
