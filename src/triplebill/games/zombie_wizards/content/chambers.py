"""A chamber as the rules play it. `levels/` reads one from a file, and `dealing.py` makes one up."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import Cell
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.schools import School

MANA_ORBS = {6: 25, 9: 25}
"""What the orb of each of these levels adds to the most mana that a player can hold."""


class Look(StrEnum):
    """A chamber's floor, walls and light."""

    CELLAR = "cellar"
    COLD_STORE = "cold-store"
    BOILER_ROOM = "boiler-room"
    LIBRARY = "library"
    MIRROR_HALL = "mirror-hall"
    BATHS = "baths"
    MINE = "mine"
    CISTERN = "cistern"
    GREAT_HALL = "great-hall"
    THRONE_ROOM = "throne-room"


class WizardStart(NamedTuple):
    school: School
    slot: Point
    row: int


Wave = tuple[WizardStart, ...]


class Chamber(Struct, frozen=True, kw_only=True):
    name: str
    look: Look
    waves: tuple[Wave, ...] = ()
    """The first is there from the start. Each other files in when the one before is slain."""
    blocks: tuple[tuple[BlockKind, Point], ...] = ()
    props: tuple[tuple[Prop, Point], ...] = ()
    patches: tuple[tuple[Patch, Cell], ...] = ()
    manoeuvres: tuple[Manoeuvre, ...] = ()
    """Made in turn, over and over."""
    grants: tuple[School, ...] = ()
    """The schools in its orb."""
    lull: float = 1
    """Seconds between one wizard's attack and the next's."""
    march: float = 26
    """Pixels a second, at full strength."""
    at_once: int = 2
    """How many wizards may be winding up together."""
    has_grandmaster: bool = False

    def schools(self) -> list[School]:
        """Of its wizards."""
        return list(dict.fromkeys(wizard.school for wave in self.waves for wizard in wave))


def cover_at(x: float, y: float, courses: int) -> list[tuple[BlockKind, Point]]:
    """One or two courses of stone, which fill the tile whose middle is given."""
    return [(BlockKind.COVER, (x, y + 12 - 18 * course)) for course in range(courses)]
