"""How each chamber and side room is furnished."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.draw.frame import Frame
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view import floorwork


@dataclass(frozen=True)
class Decor:
    floor: int
    wall: int
    slab: tuple[int, int]
    furniture: str
    """A sprite for each place along the walls. A dash leaves a space."""
    litter: str
    carpet: int | None = None
    chequered: bool = False
    inlay: Callable[[Frame, int], None] | None = None


DECOR = (
    Decor(
        0x3B3560,
        0x5B4F86,
        (80, 56),
        "barrel crate barrel notice crate barrel barrel",
        "crack bones moss",
        inlay=floorwork.trapdoors,
    ),
    Decor(
        0x2F4468,
        0x5B86B0,
        (112, 70),
        "frozen-ham icicles - snowman - icicles frozen-ham",
        "frost crack",
        inlay=floorwork.grates,
    ),
    Decor(
        0x3C3440,
        0x80443F,
        (56, 35),
        "pipes - furnace furnace furnace - pipes",
        "coals crack",
        inlay=floorwork.grates,
    ),
    Decor(
        0x43363E,
        0x6A4668,
        (196, 28),
        "bookcase candles bookcase portrait bookcase candles bookcase",
        "pages",
        0x2F5060,
    ),
    Decor(
        0x45465A,
        0x483A70,
        (70, 70),
        "looking-glass candles looking-glass portrait looking-glass candles looking-glass",
        "crack",
        chequered=True,
    ),
    Decor(
        0x31565E,
        0x5C8F94,
        (47, 47),
        "pipes - bathtub icicles furnace - bathtub",
        "puddle frost",
        chequered=True,
        inlay=floorwork.mosaic,
    ),
    Decor(
        0x3E3A3E,
        0x6B5340,
        (140, 93),
        "crystals crate mine-cart crystals mine-cart barrel crystals",
        "crack bones",
        inlay=floorwork.rails,
    ),
    Decor(
        0x2C3A54,
        0x37697A,
        (98, 46),
        "sluice - sluice sluice sluice barrel sluice",
        "puddle moss puddle",
        inlay=floorwork.gutters,
    ),
    Decor(
        0x3E3A58, 0x6A6488, (93, 93), "armour banner armour portrait armour banner armour", "crack", 0x2C4468
    ),
    Decor(
        0x352C44,
        0x463550,
        (70, 70),
        "candles banner armour throne armour banner candles",
        "bones",
        0x432A6E,
        True,
    ),
)
SIDE_DECOR = {
    "chest": Decor(
        0x453A4A,
        0x6A5A6A,
        (196, 28),
        "banner banner armour armour crate barrel armour armour barrel crate",
        "crack",
        0x35506A,
    ),
    "shrine": Decor(
        0x33505A,
        0x55808A,
        (70, 70),
        "sluice sluice candles candles crystals crystals candles candles crystals crystals",
        "moss",
        0x4A4478,
        True,
    ),
    "hoard": Decor(
        0x4A3E38,
        0x7A6448,
        (80, 56),
        "notice portrait mine-cart hoard-shut hoard-shut crate barrel mine-cart crystals hoard-shut",
        "bones crack",
    ),
}


def decor_of(world: World) -> Decor:
    return SIDE_DECOR.get(world.room.scene) or DECOR[world.level - 1]
