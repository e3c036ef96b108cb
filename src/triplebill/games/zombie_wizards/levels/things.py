"""What a chamber's map may hold. A tile's id is its place in a tileset, so only add to the end."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from triplebill.engine.levels.tiled import TileKind, Tileset
from triplebill.engine.space.grid import TILE
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.schools import School

COLUMNS, ROWS = 32, 18
"""One screen."""
NUMBERS = range(1, 100)
WAVES = range(1, 10)
LONGEST_NAME = 24


class ThingClass(StrEnum):
    WIZARD = "wizard"
    GRANDMASTER = "grandmaster"
    MIRROR = "mirror"
    URN = "urn"
    KEG = "keg"
    PROP = "prop"


COURSES = {"cover": 2, "low-cover": 1}
"""The tiles of the `walls` layer, and how many courses of stone each is."""
KINDS: Mapping[str, Sequence[str]] = {
    **{it.value: () for it in ThingClass},
    ThingClass.WIZARD.value: [school.value for school in School],
    ThingClass.PROP.value: [prop.value for prop in Prop],
}
PROPERTIES: Mapping[str, Sequence[str]] = {
    **{it.value: () for it in ThingClass},
    ThingClass.WIZARD.value: ("kind", "wave"),
    ThingClass.PROP.value: ("kind",),
}
BLOCK_OF: Mapping[str, BlockKind] = {
    ThingClass.MIRROR: BlockKind.MIRROR,
    ThingClass.URN: BlockKind.URN,
    ThingClass.KEG: BlockKind.KEG,
}


class Dial(NamedTuple):
    """A whole-number property of the map."""

    allowed: range
    usual: int
    help: str


DIALS = {
    "lull": Dial(range(200, 5001), 1000, "Milliseconds between attacks."),
    "march": Dial(range(5, 121), 26, "The formation's speed, in pixels a second."),
    "at-once": Dial(range(1, 7), 2, "How many wizards may wind up together."),
}

TILES = Tileset("zombie-wizards-tiles", TILE, 8, [TileKind(str(name)) for name in (*COURSES, *Patch)])
THINGS = Tileset(
    "zombie-wizards-things",
    3 * TILE,
    8,
    [TileKind(name, kind) for name, kinds in KINDS.items() for kind in kinds or [""]],
)
TILESETS = {f"{tileset.name}.tsj": tileset for tileset in (TILES, THINGS)}
