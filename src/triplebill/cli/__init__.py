"""The `triplebill` command. Each module here is one command, with `configure` and `run`."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NoReturn

from triplebill import __version__
from triplebill.cli import balance, bench, edit, generate, play, replay, sheet, sim, validate, web
from triplebill.cli.options import complain
from triplebill.engine.errors import BadInputError

_COMMANDS = (play, sim, edit, generate, validate, web, balance, bench, sheet, replay)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see '{self.prog} --help')")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _Parser(prog="triplebill", description="Arcade games. With no command, opens the launcher.")
    parser.add_argument("--version", action="version", version=f"triplebill {__version__}")
    parser.set_defaults(run=play.open_launcher)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        summary = (module.__doc__ or "").splitlines()[0]
        command = commands.add_parser(module.__name__.rpartition(".")[2], help=summary, description=summary)
        command.set_defaults(run=module.run)
        module.configure(command)
    try:
        options = parser.parse_args(arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except BadInputError as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # As under `| head`. Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
