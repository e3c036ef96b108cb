"""What a bot remembers of the house that it is in."""

import heapq
from collections.abc import Callable
from dataclasses import dataclass, field

from triplebill.engine.space.grid import Cell
from triplebill.games.before_the_sun.bots.observation import Observation, SeenContainer, SeenExit
from triplebill.games.before_the_sun.content.doorways import Side, beyond

_SCARES_FOR_A_ROOM, _SCARES_FOR_THE_PRIZE = 1, 3
"""How often it will be chased out of a room before it gives up what is there."""


@dataclass
class KnownRoom:
    doors: list[Side]
    exits: list[SeenExit]
    has_more: bool = False
    """Whether anything is left there that the bot would take."""
    prize: SeenContainer | None = None
    has_tea: bool = False
    scares: int = 0
    waited: int = 0
    """The ticks that it has spent waiting for its chance at the prize."""

    def give_up(self) -> None:
        self.scares = max(self.scares, _SCARES_FOR_THE_PRIZE)

    @property
    def is_given_up(self) -> bool:
        return self.scares >= (_SCARES_FOR_THE_PRIZE if self.prize else _SCARES_FOR_A_ROOM)


@dataclass
class Memory:
    came_at: int
    """On the HUD's clock."""
    rooms: dict[Cell, KnownRoom] = field(default_factory=dict)
    peeped: set[Cell] = field(default_factory=set)
    leaving: bool = False
    still_since: int = 0
    """The tick at which it last began to hide or to peep."""
    is_resigned: bool = False
    """To going without the prize."""
    best_health: int = 0
    """The most that it has had in this house."""

    def note(self, now: Observation) -> KnownRoom:
        self.best_health = max(self.best_health, now.health)
        room = self.rooms.setdefault(now.place, KnownRoom(now.doors, now.exits))
        room.prize = next((each for each in now.unsearched if each.holds_prize), None)
        room.has_tea = bool(now.drinks)
        return room

    @property
    def is_explored(self) -> bool:
        return all(
            beyond(place, side) in self.rooms for place, room in self.rooms.items() for side in room.doors
        )

    def side_toward(self, start: Cell, wanted: Callable[[KnownRoom | None], object]) -> Side | None:
        """The door to take for the nearest other room that is wanted. One that has not been seen is None.

        It goes round rooms that it has been chased out of, if there is a way.
        """
        frontier: list[tuple[int, Cell, Side | None]] = [(0, start, None)]
        done = set()
        while frontier:
            cost, place, first = heapq.heappop(frontier)
            if place in done:
                continue
            done.add(place)
            room = self.rooms.get(place)
            if first and wanted(room):
                return first
            if room:
                for side in room.doors:
                    heapq.heappush(frontier, (cost + 1 + 2 * room.scares, beyond(place, side), first or side))
        return None
