"""What keeps a noise of Dan's from being heard: a louder one, or a ring of salt."""

from triplebill.games.before_the_sun.content.household import PASTIMES
from triplebill.games.before_the_sun.content.tools import SALT_RADIUS, Tool
from triplebill.games.before_the_sun.rules.entities import Entity, Gadget
from triplebill.games.before_the_sun.rules.moods import pastime_of
from triplebill.games.before_the_sun.rules.state import House, World

DROWNED = 0.3
"""The share of its usual reach that a covered noise has."""


def is_covered(world: World, room: int) -> bool:
    """Whether a snore or the wireless is filling a room."""
    pastimes = (pastime_of(each) for each in world.house.roamers if each.room == room)
    return any(pastime and PASTIMES[pastime].covers_noise for pastime in pastimes)


def after_cover(world: World, room: int, carries: float) -> float:
    """How far a noise of Dan's would really carry just now."""
    return carries * DROWNED if is_covered(world, room) else carries


def salt_at(house: House, room: int, at: Entity) -> Gadget | None:
    """The ring that something is inside."""
    for gadget in house.gadgets:
        if gadget.kind is Tool.SALT and gadget.room == room and gadget.distance_to(at) < SALT_RADIUS:
            return gadget
    return None
