"""What stands in a room: containers, fixtures, hazards, lights and exits."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.tiles import RoomKind

Size = tuple[int, int]
"""Across and down, in tiles."""
BLANK_SIZE: Size = 2, 1
"""Of a spot that is left for the night to fill. It has room for the widest container."""


class ContainerKind(StrEnum):
    """Furniture that can be searched."""

    NIGHTSTAND = "nightstand"
    BASKET = "basket"
    CRATE = "crate"
    MEDICINE_CABINET = "medicine-cabinet"
    DRAWERS = "drawers"
    WARDROBE = "wardrobe"
    BOOKCASE = "bookcase"
    TRUNK = "trunk"
    DRESSER = "dresser"
    LARDER = "larder"
    BUREAU = "bureau"
    GRANDFATHER_CLOCK = "grandfather-clock"
    DISPLAY_CABINET = "display-cabinet"
    SAFE = "safe"
    CUPBOARD = "cupboard"
    CURTAIN = "curtain"
    MUMMY_CASE = "mummy-case"


@dataclass(frozen=True)
class ContainerSpec:
    name: str
    width: int
    takes: int
    """Ticks to search it bare-handed."""
    carries: float
    """How far the noise of searching it is heard."""
    suits: tuple[RoomKind, ...] = ()
    """Where a night may put it. With none, it stands only where a designer has put it."""
    blocks_sight: bool = False
    hides: bool = False
    """Whether Dan can climb in."""
    can_be_alarmed: bool = False

    @property
    def size(self) -> Size:
        return self.width, 1

    @property
    def richness(self) -> float:
        """What is slower or louder to open holds more."""
        return self.takes / seconds(4) * 0.55 + self.carries / tiles(12) * 0.45


CONTAINERS: Mapping[ContainerKind, ContainerSpec] = {
    ContainerKind.NIGHTSTAND: ContainerSpec(
        name="nightstand",
        width=1,
        takes=seconds(3),
        carries=tiles(6),
        suits=(RoomKind.BEDROOM, RoomKind.PARLOUR, RoomKind.HALL),
    ),
    ContainerKind.BASKET: ContainerSpec(
        name="basket",
        width=1,
        takes=seconds(3),
        carries=tiles(5),
        suits=(RoomKind.BATHROOM, RoomKind.CONSERVATORY, RoomKind.KITCHEN),
    ),
    ContainerKind.CRATE: ContainerSpec(
        name="crate",
        width=1,
        takes=seconds(4),
        carries=tiles(12),
        suits=(RoomKind.CELLAR, RoomKind.CONSERVATORY),
    ),
    ContainerKind.MEDICINE_CABINET: ContainerSpec(
        name="medicine cabinet", width=1, takes=seconds(4), carries=tiles(9), suits=(RoomKind.BATHROOM,)
    ),
    ContainerKind.DRAWERS: ContainerSpec(
        name="drawers",
        width=2,
        takes=seconds(4),
        carries=tiles(10),
        suits=(RoomKind.BEDROOM, RoomKind.HALL, RoomKind.BATHROOM),
    ),
    ContainerKind.WARDROBE: ContainerSpec(
        name="wardrobe",
        width=2,
        takes=seconds(5),
        carries=tiles(9),
        suits=(RoomKind.BEDROOM, RoomKind.HALL, RoomKind.STUDY, RoomKind.CELLAR, RoomKind.PARLOUR),
        blocks_sight=True,
        hides=True,
    ),
    ContainerKind.BOOKCASE: ContainerSpec(
        name="bookcase",
        width=2,
        takes=seconds(5),
        carries=tiles(8),
        suits=(RoomKind.STUDY, RoomKind.PARLOUR),
        blocks_sight=True,
    ),
    ContainerKind.TRUNK: ContainerSpec(
        name="trunk",
        width=2,
        takes=seconds(5),
        carries=tiles(14),
        suits=(RoomKind.CELLAR, RoomKind.BEDROOM, RoomKind.CONSERVATORY),
    ),
    ContainerKind.DRESSER: ContainerSpec(
        name="dresser",
        width=2,
        takes=seconds(5),
        carries=tiles(17),
        suits=(RoomKind.KITCHEN,),
        blocks_sight=True,
    ),
    ContainerKind.LARDER: ContainerSpec(
        name="larder",
        width=1,
        takes=seconds(4),
        carries=tiles(11),
        suits=(RoomKind.KITCHEN, RoomKind.CELLAR),
        blocks_sight=True,
    ),
    ContainerKind.BUREAU: ContainerSpec(
        name="bureau", width=2, takes=seconds(7), carries=tiles(14), suits=(RoomKind.STUDY, RoomKind.PARLOUR)
    ),
    ContainerKind.GRANDFATHER_CLOCK: ContainerSpec(
        name="grandfather clock",
        width=1,
        takes=seconds(5),
        carries=tiles(22),
        suits=(RoomKind.HALL, RoomKind.STUDY),
        blocks_sight=True,
    ),
    ContainerKind.DISPLAY_CABINET: ContainerSpec(
        name="display cabinet",
        width=2,
        takes=seconds(7),
        carries=tiles(20),
        suits=(RoomKind.PARLOUR, RoomKind.CONSERVATORY),
        blocks_sight=True,
        can_be_alarmed=True,
    ),
    ContainerKind.SAFE: ContainerSpec(
        name="safe",
        width=1,
        takes=seconds(10),
        carries=tiles(26),
        suits=(RoomKind.STUDY, RoomKind.CELLAR),
        can_be_alarmed=True,
    ),
    ContainerKind.CUPBOARD: ContainerSpec(
        name="broom cupboard", width=2, takes=seconds(4), carries=tiles(9), blocks_sight=True, hides=True
    ),
    ContainerKind.CURTAIN: ContainerSpec(
        name="alcove", width=2, takes=seconds(3), carries=tiles(5), blocks_sight=True, hides=True
    ),
    ContainerKind.MUMMY_CASE: ContainerSpec(
        name="mummy case", width=1, takes=seconds(6), carries=tiles(15), blocks_sight=True, hides=True
    ),
}


class FixtureKind(StrEnum):
    """Furniture that is only there to be walked round, or looked at."""

    BED = "bed"
    TABLE = "table"
    SOFA = "sofa"
    PIANO = "piano"
    BATH = "bath"
    RANGE = "range"
    BOILER = "boiler"
    DESK = "desk"
    COAL = "coal"
    ARMCHAIR = "armchair"
    ASPIDISTRA = "aspidistra"
    PALM = "palm"
    BARREL = "barrel"
    LAVATORY = "lavatory"
    BASIN = "basin"
    HATSTAND = "hatstand"
    TELEPHONE = "telephone"
    ARMOUR = "armour"
    PORTRAIT = "portrait"
    DUCKS = "ducks"
    SAMPLER = "sampler"
    COBWEB = "cobweb"
    PANS = "pans"
    CAT = "cat"
    SHELVES = "shelves"
    SCREEN = "screen"
    WINE_RACK = "wine-rack"
    PANTRY_SHELVES = "pantry-shelves"
    TEA_CHESTS = "tea-chests"
    FERNS = "ferns"
    WASHING = "washing"
    ORGAN = "organ"
    PILLAR = "pillar"
    STATUE = "statue"
    BEAR = "bear"
    EASEL = "easel"
    BILLIARD_TABLE = "billiard-table"
    FOUNTAIN = "fountain"
    TOMB = "tomb"
    PEW = "pew"
    WORKBENCH = "workbench"
    SINK = "sink"
    AQUARIUM = "aquarium"
    ROCKING_HORSE = "rocking-horse"
    HARP = "harp"
    MANGLE = "mangle"
    DUMMY = "dummy"
    GLOBE = "globe"
    CHAIR = "chair"
    GRAMOPHONE = "gramophone"


@dataclass(frozen=True)
class FixtureSpec:
    size: Size = (0, 0)
    """With none, it is in nobody's way."""
    blocks_sight: bool = False


FIXTURES: Mapping[FixtureKind, FixtureSpec] = {
    FixtureKind.BED: FixtureSpec(size=(2, 2)),
    FixtureKind.TABLE: FixtureSpec(size=(3, 1)),
    FixtureKind.SOFA: FixtureSpec(size=(3, 1)),
    FixtureKind.PIANO: FixtureSpec(size=(3, 1), blocks_sight=True),
    FixtureKind.BATH: FixtureSpec(size=(3, 1)),
    FixtureKind.RANGE: FixtureSpec(size=(2, 1)),
    FixtureKind.BOILER: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.DESK: FixtureSpec(size=(2, 1)),
    FixtureKind.COAL: FixtureSpec(size=(2, 1)),
    FixtureKind.ARMCHAIR: FixtureSpec(size=(1, 1)),
    FixtureKind.ASPIDISTRA: FixtureSpec(size=(1, 1)),
    FixtureKind.PALM: FixtureSpec(size=(1, 1)),
    FixtureKind.BARREL: FixtureSpec(size=(1, 1)),
    FixtureKind.LAVATORY: FixtureSpec(size=(1, 1)),
    FixtureKind.BASIN: FixtureSpec(size=(1, 1)),
    FixtureKind.HATSTAND: FixtureSpec(size=(1, 1)),
    FixtureKind.TELEPHONE: FixtureSpec(size=(1, 1)),
    FixtureKind.ARMOUR: FixtureSpec(size=(1, 1)),
    FixtureKind.PORTRAIT: FixtureSpec(),
    FixtureKind.DUCKS: FixtureSpec(),
    FixtureKind.SAMPLER: FixtureSpec(),
    FixtureKind.COBWEB: FixtureSpec(),
    FixtureKind.PANS: FixtureSpec(),
    FixtureKind.CAT: FixtureSpec(),
    FixtureKind.SHELVES: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.SCREEN: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.WINE_RACK: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.PANTRY_SHELVES: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.TEA_CHESTS: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.FERNS: FixtureSpec(size=(2, 1), blocks_sight=True),
    FixtureKind.WASHING: FixtureSpec(size=(3, 1), blocks_sight=True),
    FixtureKind.ORGAN: FixtureSpec(size=(3, 1), blocks_sight=True),
    FixtureKind.PILLAR: FixtureSpec(size=(1, 1), blocks_sight=True),
    FixtureKind.STATUE: FixtureSpec(size=(1, 1), blocks_sight=True),
    FixtureKind.BEAR: FixtureSpec(size=(1, 1), blocks_sight=True),
    FixtureKind.EASEL: FixtureSpec(size=(1, 1), blocks_sight=True),
    FixtureKind.BILLIARD_TABLE: FixtureSpec(size=(3, 2)),
    FixtureKind.FOUNTAIN: FixtureSpec(size=(2, 2)),
    FixtureKind.TOMB: FixtureSpec(size=(3, 1)),
    FixtureKind.PEW: FixtureSpec(size=(3, 1)),
    FixtureKind.WORKBENCH: FixtureSpec(size=(3, 1)),
    FixtureKind.SINK: FixtureSpec(size=(2, 1)),
    FixtureKind.AQUARIUM: FixtureSpec(size=(2, 1)),
    FixtureKind.ROCKING_HORSE: FixtureSpec(size=(2, 1)),
    FixtureKind.HARP: FixtureSpec(size=(1, 1)),
    FixtureKind.MANGLE: FixtureSpec(size=(1, 1)),
    FixtureKind.DUMMY: FixtureSpec(size=(1, 1)),
    FixtureKind.GLOBE: FixtureSpec(size=(1, 1)),
    FixtureKind.CHAIR: FixtureSpec(size=(1, 1)),
    FixtureKind.GRAMOPHONE: FixtureSpec(size=(1, 1)),
}


class HazardKind(StrEnum):
    MOUSETRAP = "mousetrap"
    BROKEN_GLASS = "broken-glass"
    SQUEAKY_TOY = "squeaky-toy"


@dataclass(frozen=True)
class HazardSpec:
    hurts: bool
    carries: float
    lasts: bool = False
    """Whether it is still there after being trodden on. If so, it can be crept over."""


HAZARDS: Mapping[HazardKind, HazardSpec] = {
    HazardKind.MOUSETRAP: HazardSpec(hurts=True, carries=tiles(14)),
    HazardKind.BROKEN_GLASS: HazardSpec(hurts=True, carries=tiles(12), lasts=True),
    HazardKind.SQUEAKY_TOY: HazardSpec(hurts=False, carries=tiles(24), lasts=True),
}


class LightKind(StrEnum):
    WINDOW = "window"
    LAMP = "lamp"
    FIREPLACE = "fireplace"


@dataclass(frozen=True)
class LightSpec:
    radius: float
    """Of the pool that it casts."""
    falls_below: float
    """How far down the screen from the light the middle of its pool is."""
    colour: int


LIGHTS: Mapping[LightKind, LightSpec] = {
    LightKind.WINDOW: LightSpec(radius=tiles(3), falls_below=tiles(3.5), colour=0x88A8D8),
    LightKind.LAMP: LightSpec(radius=tiles(3.5), falls_below=0, colour=0xFFC860),
    LightKind.FIREPLACE: LightSpec(radius=tiles(4), falls_below=tiles(1.5), colour=0xFF9840),
}


class ExitKind(StrEnum):
    FRONT_DOOR = "front-door"
    BACK_DOOR = "back-door"
    WINDOW = "window"
    COAL_HATCH = "coal-hatch"
