"""What a host provides for trading files and text with the outside, and what arrives from there."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from triplebill.engine.files import MEGABYTE

ARRIVAL_LIMIT = 32 * MEGABYTE
"""A host reads one byte more than this of a file, and no further."""
LOCAL_PORT = 8000
"""Where `triplebill web` serves."""


def site_address() -> str:
    """For links that are made outside a browser."""
    return os.environ.get("TRIPLEBILL_SITE") or f"http://localhost:{LOCAL_PORT}/"


class ArrivedFile(NamedTuple):
    """One that was chosen, or dropped on the window."""

    name: str
    data: bytes
    path: Path | None = None
    """Only the desktop knows where a file is."""


class ArrivedText(NamedTuple):
    """Text that was pasted or dropped."""

    text: str


Arrival = ArrivedFile | ArrivedText


class Exchange(Protocol):
    """A method that fails raises `BadInputError`. What is asked for comes later, through the `Inbox`."""

    site: str
    """The address that links begin with."""

    def give_file(self, name: str, data: bytes) -> str:
        """Hands the player a file, replacing none, and returns where it is: "in your downloads", say."""

    def ask_for_file(self) -> None: ...

    def copy(self, text: str) -> None: ...

    def ask_for_paste(self) -> None: ...

    def ask_for_lasting_storage(self) -> None:
        """A browser may clear what a site has stored, unless it is asked not to."""

    def take_arrivals(self) -> Sequence[Arrival]:
        """Since this was last called."""


class MemoryExchange:
    """Trades with nothing outside the program."""

    def __init__(self) -> None:
        self.site = site_address()
        self.given: dict[str, bytes] = {}
        self.clipboard = ""
        self.to_choose: ArrivedFile | None = None
        """What the chooser will come back with."""
        self.arrivals: list[Arrival] = []
        self.lasting = False

    def give_file(self, name: str, data: bytes) -> str:
        self.given[name] = data
        return f"in memory, as {name}"

    def ask_for_file(self) -> None:
        self.arrivals += [self.to_choose] if self.to_choose else []

    def copy(self, text: str) -> None:
        self.clipboard = text

    def ask_for_paste(self) -> None:
        self.arrivals.append(ArrivedText(self.clipboard))

    def ask_for_lasting_storage(self) -> None:
        self.lasting = True

    def take_arrivals(self) -> Sequence[Arrival]:
        taken, self.arrivals = self.arrivals, []
        return taken
