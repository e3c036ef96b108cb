"""How each chamber and side room is furnished."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.engine.draw.frame import Frame
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.rules.state import World
from triplebill.games.zombie_wizards.view import inlays


@dataclass(frozen=True, kw_only=True)
class Decor:
    floor: int
    wall: int
    """These two are colours, as is `carpet`."""
    slab: tuple[int, int]
    furniture: tuple[str | None, ...]
    """A sprite for each place along the walls."""
    litter: tuple[str, ...]
    carpet: int | None = None
    chequered: bool = False
    inlay: Callable[[Frame, int], None] | None = None


DECOR = (
    Decor(
        floor=0x3B3560,
        wall=0x5B4F86,
        slab=(80, 56),
        furniture=("barrel", "crate", "barrel", "notice", "crate", "barrel", "barrel"),
        litter=("crack", "bones", "moss"),
        inlay=inlays.trapdoors,
    ),
    Decor(
        floor=0x2F4468,
        wall=0x5B86B0,
        slab=(112, 70),
        furniture=("frozen-ham", "icicles", None, "snowman", None, "icicles", "frozen-ham"),
        litter=("frost", "crack"),
        inlay=inlays.grates,
    ),
    Decor(
        floor=0x3C3440,
        wall=0x80443F,
        slab=(56, 35),
        furniture=("pipes", None, "furnace", "furnace", "furnace", None, "pipes"),
        litter=("coals", "crack"),
        inlay=inlays.grates,
    ),
    Decor(
        floor=0x43363E,
        wall=0x6A4668,
        slab=(196, 28),
        furniture=("bookcase", "candles", "bookcase", "portrait", "bookcase", "candles", "bookcase"),
        litter=("pages",),
        carpet=0x2F5060,
    ),
    Decor(
        floor=0x45465A,
        wall=0x483A70,
        slab=(70, 70),
        furniture=(
            "looking-glass",
            "candles",
            "looking-glass",
            "portrait",
            "looking-glass",
            "candles",
            "looking-glass",
        ),
        litter=("crack",),
        chequered=True,
    ),
    Decor(
        floor=0x31565E,
        wall=0x5C8F94,
        slab=(47, 47),
        furniture=("pipes", None, "bathtub", "icicles", "furnace", None, "bathtub"),
        litter=("puddle", "frost"),
        chequered=True,
        inlay=inlays.mosaic,
    ),
    Decor(
        floor=0x3E3A3E,
        wall=0x6B5340,
        slab=(140, 93),
        furniture=("crystals", "crate", "mine-cart", "crystals", "mine-cart", "barrel", "crystals"),
        litter=("crack", "bones"),
        inlay=inlays.rails,
    ),
    Decor(
        floor=0x2C3A54,
        wall=0x37697A,
        slab=(98, 46),
        furniture=("sluice", None, "sluice", "sluice", "sluice", "barrel", "sluice"),
        litter=("puddle", "moss", "puddle"),
        inlay=inlays.gutters,
    ),
    Decor(
        floor=0x3E3A58,
        wall=0x6A6488,
        slab=(93, 93),
        furniture=("armour", "banner", "armour", "portrait", "armour", "banner", "armour"),
        litter=("crack",),
        carpet=0x2C4468,
    ),
    Decor(
        floor=0x352C44,
        wall=0x463550,
        slab=(70, 70),
        furniture=("candles", "banner", "armour", "throne", "armour", "banner", "candles"),
        litter=("bones",),
        carpet=0x432A6E,
        chequered=True,
    ),
)
SIDE_DECOR = {
    SideRoom.CHEST: Decor(
        floor=0x453A4A,
        wall=0x6A5A6A,
        slab=(196, 28),
        furniture=(
            "banner",
            "banner",
            "armour",
            "armour",
            "crate",
            "barrel",
            "armour",
            "armour",
            "barrel",
            "crate",
        ),
        litter=("crack",),
        carpet=0x35506A,
    ),
    SideRoom.SHRINE: Decor(
        floor=0x33505A,
        wall=0x55808A,
        slab=(70, 70),
        furniture=(
            "sluice",
            "sluice",
            "candles",
            "candles",
            "crystals",
            "crystals",
            "candles",
            "candles",
            "crystals",
            "crystals",
        ),
        litter=("moss",),
        carpet=0x4A4478,
        chequered=True,
    ),
    SideRoom.HOARD: Decor(
        floor=0x4A3E38,
        wall=0x7A6448,
        slab=(80, 56),
        furniture=(
            "notice",
            "portrait",
            "mine-cart",
            "hoard-shut",
            "hoard-shut",
            "crate",
            "barrel",
            "mine-cart",
            "crystals",
            "hoard-shut",
        ),
        litter=("bones", "crack"),
    ),
}


def decor_of(world: World) -> Decor:
    side_room = world.room.side_room
    return SIDE_DECOR[side_room] if side_room else DECOR[world.level - 1]
