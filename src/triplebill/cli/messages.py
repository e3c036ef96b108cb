"""How a command puts a line to the user."""

import sys
from contextlib import suppress

from triplebill.engine.errors import BadInputError


def one_line(text: str) -> str:
    """Text that may have come from a file, with nothing in it that a terminal would act on."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def complain(error: BadInputError) -> None:
    _say(str(error))


def print_warning(words: str) -> None:
    """A warning leaves the exit status alone."""
    _say(f"warning: {words}")


def _say(words: str) -> None:
    with suppress(OSError):  # There is nowhere left to say that this failed.
        print(f"triplebill: {one_line(words)}", file=sys.stderr)
