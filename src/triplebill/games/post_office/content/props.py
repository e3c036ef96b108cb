"""What a floor is furnished with. A prop's value is its `kind` in a level file, and its sprite's name."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.space.grid import EVERYTHING, FEET, SHOTS, tiles


class Prop(StrEnum):
    PLANT = "plant"
    ARMCHAIR = "armchair"
    SIDE_TABLE = "side-table"
    WATER_COOLER = "water-cooler"
    SINK = "sink"
    TOILET = "toilet"
    SACKS = "sacks"
    TROLLEY = "trolley"
    CONVEYOR = "conveyor"
    TURNSTILE = "turnstile"
    GOLD = "gold"
    GLOBE = "globe"
    DESK = "desk"
    CUBICLE = "cubicle"
    SOFA = "sofa"
    BENCH = "bench"
    COUNTER = "counter"
    STOVE = "stove"
    SORTING_TABLE = "sorting-table"
    LAB_BENCH = "lab-bench"
    AQUARIUM = "aquarium"
    CONSOLE = "console"
    RECEPTION = "reception"
    GRAND_DESK = "grand-desk"
    ROUND_TABLE = "round-table"
    PIANO = "piano"
    MEETING_TABLE = "meeting-table"
    POOL_TABLE = "pool-table"
    FOUNTAIN = "fountain"
    HOT_TUB = "hot-tub"
    CABINET = "cabinet"
    PARCELS = "parcels"
    PILLAR = "pillar"
    VENDING_MACHINE = "vending-machine"
    FRIDGE = "fridge"
    SERVER = "server"
    FAN = "fan"
    SPECIMEN = "specimen"
    STATUE = "statue"
    SAFE = "safe"
    BOOKCASE = "bookcase"
    PIGEONHOLES = "pigeonholes"
    ARCHIVE_SHELF = "archive-shelf"
    PHOTOCOPIER = "photocopier"
    EXTINGUISHER = "extinguisher"
    CHAIR = "chair"
    BIN = "bin"
    PAPERS = "papers"
    SPILL = "spill"
    CABLES = "cables"
    WET_SIGN = "wet-sign"
    CAT = "cat"
    MAT = "mat"
    RUG = "rug"
    CREST = "crest"
    PUTTING_GREEN = "putting-green"
    SIGN = "sign"
    ROPE = "rope"
    CANTEEN_TABLE = "canteen-table"
    LOUNGER = "lounger"
    BED = "bed"
    VAN = "van"
    LOCKERS = "lockers"
    WHITEBOARD = "whiteboard"
    HEDGE = "hedge"
    DOG_BED = "dog-bed"
    HELIPAD = "helipad"


@dataclass(frozen=True, kw_only=True)
class Shape:
    """The tiles that something covers, and what it stops there."""

    stops: int
    width: int = 1
    height: int = 1
    """In tiles, with its front facing down."""

    def size(self, rotation: float) -> tuple[int, int]:
        """Its width and height, turned to the nearest quarter."""
        sideways = round(rotation / 90) % 2
        return (self.height, self.width) if sideways else (self.width, self.height)


@dataclass(frozen=True, kw_only=True)
class PropSpec(Shape):
    blast: float = 0
    """The radius of its explosion, if a blow sets it off."""
    damage: int = 0
    casts_shadow: bool = True
    underfoot: bool = False
    """Whether other props stand on it."""


PROPS: Mapping[Prop, PropSpec] = {
    # Low: it stops feet, but neither shots nor sight.
    Prop.PLANT: PropSpec(stops=FEET),
    Prop.ARMCHAIR: PropSpec(stops=FEET),
    Prop.SIDE_TABLE: PropSpec(stops=FEET),
    Prop.WATER_COOLER: PropSpec(stops=FEET),
    Prop.SINK: PropSpec(stops=FEET),
    Prop.TOILET: PropSpec(stops=FEET),
    Prop.SACKS: PropSpec(stops=FEET),
    Prop.TROLLEY: PropSpec(stops=FEET),
    Prop.CONVEYOR: PropSpec(stops=FEET),
    Prop.TURNSTILE: PropSpec(stops=FEET),
    Prop.GOLD: PropSpec(stops=FEET),
    Prop.GLOBE: PropSpec(stops=FEET),
    Prop.DESK: PropSpec(stops=FEET, width=2),
    Prop.CUBICLE: PropSpec(stops=FEET, width=2),
    Prop.SOFA: PropSpec(stops=FEET, width=2),
    Prop.BENCH: PropSpec(stops=FEET, width=2),
    Prop.COUNTER: PropSpec(stops=FEET, width=2),
    Prop.STOVE: PropSpec(stops=FEET, width=2),
    Prop.SORTING_TABLE: PropSpec(stops=FEET, width=2),
    Prop.LAB_BENCH: PropSpec(stops=FEET, width=2),
    Prop.AQUARIUM: PropSpec(stops=FEET, width=2),
    Prop.CONSOLE: PropSpec(stops=FEET, width=2),
    Prop.RECEPTION: PropSpec(stops=FEET, width=3),
    Prop.GRAND_DESK: PropSpec(stops=FEET, width=3),
    Prop.ROUND_TABLE: PropSpec(stops=FEET, width=2, height=2),
    Prop.PIANO: PropSpec(stops=FEET, width=2, height=2),
    Prop.MEETING_TABLE: PropSpec(stops=FEET, width=3, height=2),
    Prop.POOL_TABLE: PropSpec(stops=FEET, width=3, height=2),
    Prop.FOUNTAIN: PropSpec(stops=FEET, width=3, height=3),
    Prop.HOT_TUB: PropSpec(stops=FEET, width=3, height=3),
    Prop.ROPE: PropSpec(stops=FEET, width=2),
    Prop.CANTEEN_TABLE: PropSpec(stops=FEET, width=3),
    Prop.LOUNGER: PropSpec(stops=FEET, height=2),
    Prop.BED: PropSpec(stops=FEET, width=2, height=2),
    # Tall: it stops everything.
    Prop.CABINET: PropSpec(stops=EVERYTHING),
    Prop.PARCELS: PropSpec(stops=EVERYTHING),
    Prop.PILLAR: PropSpec(stops=EVERYTHING),
    Prop.VENDING_MACHINE: PropSpec(stops=EVERYTHING),
    Prop.FRIDGE: PropSpec(stops=EVERYTHING),
    Prop.SERVER: PropSpec(stops=EVERYTHING),
    Prop.FAN: PropSpec(stops=EVERYTHING),
    Prop.SPECIMEN: PropSpec(stops=EVERYTHING),
    Prop.STATUE: PropSpec(stops=EVERYTHING),
    Prop.SAFE: PropSpec(stops=EVERYTHING),
    Prop.BOOKCASE: PropSpec(stops=EVERYTHING, width=2),
    Prop.PIGEONHOLES: PropSpec(stops=EVERYTHING, width=2),
    Prop.ARCHIVE_SHELF: PropSpec(stops=EVERYTHING, width=2),
    Prop.VAN: PropSpec(stops=EVERYTHING, width=2, height=3),
    Prop.LOCKERS: PropSpec(stops=EVERYTHING, width=2),
    Prop.WHITEBOARD: PropSpec(stops=EVERYTHING, width=2),
    Prop.HEDGE: PropSpec(stops=EVERYTHING),
    # Explosive.
    Prop.PHOTOCOPIER: PropSpec(stops=FEET | SHOTS, blast=tiles(2.6), damage=150),
    Prop.EXTINGUISHER: PropSpec(stops=FEET | SHOTS, blast=tiles(2.6), damage=150),
    # In nobody's way.
    Prop.CHAIR: PropSpec(stops=0),
    Prop.BIN: PropSpec(stops=0),
    Prop.PAPERS: PropSpec(stops=0, casts_shadow=False),
    Prop.SPILL: PropSpec(stops=0, casts_shadow=False),
    Prop.CABLES: PropSpec(stops=0, casts_shadow=False),
    Prop.WET_SIGN: PropSpec(stops=0, casts_shadow=False),
    Prop.CAT: PropSpec(stops=0, casts_shadow=False),
    Prop.MAT: PropSpec(stops=0, casts_shadow=False, underfoot=True),
    Prop.RUG: PropSpec(stops=0, casts_shadow=False, underfoot=True),
    Prop.CREST: PropSpec(stops=0, casts_shadow=False, underfoot=True),
    Prop.PUTTING_GREEN: PropSpec(stops=0, casts_shadow=False, underfoot=True),
    Prop.SIGN: PropSpec(stops=0, casts_shadow=False),
    Prop.DOG_BED: PropSpec(stops=0),
    Prop.HELIPAD: PropSpec(stops=0, casts_shadow=False, underfoot=True),
}
ELEVATOR = PropSpec(stops=FEET, width=2, height=2)
"""While it is shut."""
