"""Hands each file and link that arrives to whatever opens its kind."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import MEGABYTE
from triplebill.engine.links import Link, find_link
from triplebill.shell.exchange import ARRIVAL_LIMIT, Arrival, ArrivedFile
from triplebill.shell.screens.screen import Screen


@runtime_checkable
class TakesArrivals(Protocol):
    """A screen that has the first look at what arrives."""

    def take(self, arrival: Arrival) -> bool:
        """False leaves it to the inbox."""


class Inbox:
    """An opener raises `BadInputError` for what it knows and cannot use, and the player is shown why."""

    def __init__(self) -> None:
        self.link_openers: dict[str, Callable[[Link], None]] = {}
        """By the link's kind."""
        self.file_openers: list[Callable[[ArrivedFile], bool]] = []
        """Each is asked in turn, and says whether the file was of its kind."""

    def deliver(self, arrival: Arrival, screen: Screen) -> None:
        if isinstance(arrival, ArrivedFile) and len(arrival.data) > ARRIVAL_LIMIT:
            raise BadInputError(f"{arrival.name} is over the limit of {ARRIVAL_LIMIT // MEGABYTE} MB.")
        if isinstance(screen, TakesArrivals) and screen.take(arrival):
            return
        if isinstance(arrival, ArrivedFile):
            if not any(opener(arrival) for opener in self.file_openers):
                raise BadInputError(f"{arrival.name} is not a kind of file that the games can open.")
        elif not (link := find_link(arrival.text)):
            raise BadInputError("That is not one of the games' links, or it was cut off near its start.")
        elif link.kind not in self.link_openers:
            raise BadInputError("This link has been altered, or is from a newer version.")
        else:
            self.link_openers[link.kind](link)
