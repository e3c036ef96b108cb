"""Parses the command line, runs a command, and turns what can go wrong into one line and an exit status."""

import errno
import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from functools import cache
from typing import IO, Any, NoReturn

from triplebill import __version__
from triplebill.cli import balance, bench, edit, generate, link, pack, play, replay, sheet, sim, validate, web
from triplebill.cli.messages import complain, print_warning
from triplebill.engine.errors import BadInputError, listening_for_warnings

_COMMANDS = (play, sim, edit, generate, validate, pack, link, web, balance, bench, sheet, replay)
_OUTPUT_ERRORS = (errno.ENOSPC, errno.EBADF, errno.EIO, errno.EFBIG, errno.EDQUOT, errno.EINVAL)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see '{self.prog} --help')")


def run_command(arguments: Sequence[str] | None) -> int:
    _prepare_streams()
    try:
        try:
            options = _parser().parse_args(arguments)
            with listening_for_warnings(cache(print_warning)):  # Levels are read more than once.
                return int(options.run(options))
        finally:
            sys.stdout.flush()
    except BadInputError as error:
        complain(error)
        return 2
    except OSError as error:
        quiet = isinstance(error, BrokenPipeError)  # As under `| head`.
        if not quiet and (error.filename or error.errno not in _OUTPUT_ERRORS):
            raise
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # Python flushes once more as it exits.
        if quiet:
            return 141
        complain(BadInputError(f"cannot write to standard output: {str(error.strerror).lower()}"))
        return 2


def _parser() -> ArgumentParser:
    parser = _Parser(prog="triplebill", description="Arcade games. With no command, opens the launcher.")
    parser.add_argument("--version", action="version", version=f"triplebill {__version__}")
    parser.set_defaults(run=play.open_launcher)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in _COMMANDS:
        summary = (module.__doc__ or "").splitlines()[0]
        command = commands.add_parser(module.__name__.rpartition(".")[2], help=summary, description=summary)
        command.set_defaults(run=module.run)
        module.configure(command)
    return parser


def _prepare_streams() -> None:
    """A closed stdout fails only if it is written to, and no letter is beyond its encoding."""
    sys.stdout = sys.stdout or _null_stream(os.O_RDONLY)
    sys.stderr = sys.stderr or _null_stream(os.O_WRONLY)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _null_stream(access: int) -> IO[Any]:
    return os.fdopen(os.open(os.devnull, access), "w")
