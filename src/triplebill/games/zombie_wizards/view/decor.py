"""The colours and flooring of each look of chamber, and how each side room is furnished."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from triplebill.engine.draw.frame import Frame
from triplebill.games.zombie_wizards.content.chambers import Look
from triplebill.games.zombie_wizards.content.furniture import Prop
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.view import inlays


@dataclass(frozen=True, kw_only=True)
class Decor:
    floor: int
    wall: int
    """These two are colours, as is `carpet`."""
    slab: tuple[int, int]
    litter: tuple[str, ...]
    carpet: int | None = None
    chequered: bool = False
    inlay: Callable[[Frame, int], None] | None = None


class SideDecor(NamedTuple):
    decor: Decor
    furniture: tuple[Prop, ...]
    """Down each side, from the back."""
    sign: str
    """The sprite that stands for it on a door, and on the map."""
    sign_scale: float = 1


# fmt: off
DECOR: Mapping[Look, Decor] = {
    Look.CELLAR: Decor(floor=0x3B3560, wall=0x5B4F86, slab=(80, 56), litter=("crack", "bones", "moss"),
                       inlay=inlays.trapdoors),
    Look.COLD_STORE: Decor(floor=0x2F4468, wall=0x5B86B0, slab=(112, 70), litter=("frost", "crack", "bones")),
    Look.BOILER_ROOM: Decor(floor=0x3C3440, wall=0x80443F, slab=(56, 35), litter=("coals", "crack")),
    Look.LIBRARY: Decor(floor=0x43363E, wall=0x6A4668, slab=(196, 28), litter=("pages",), carpet=0x2F5060),
    Look.MIRROR_HALL: Decor(floor=0x45465A, wall=0x483A70, slab=(70, 70), litter=("crack",), chequered=True),
    Look.BATHS: Decor(floor=0x31565E, wall=0x5C8F94, slab=(47, 47), litter=("puddle", "frost"),
                      chequered=True, inlay=inlays.mosaic),
    Look.MINE: Decor(floor=0x3E3A3E, wall=0x6B5340, slab=(140, 93), litter=("crack", "bones", "coals"),
                     inlay=inlays.rails),
    Look.CISTERN: Decor(floor=0x2C3A54, wall=0x37697A, slab=(98, 46), litter=("puddle", "moss", "puddle"),
                        inlay=inlays.gutters),
    Look.GREAT_HALL: Decor(floor=0x3E3A58, wall=0x6A6488, slab=(93, 93), litter=("crack", "bones"),
                           carpet=0x2C4468),
    Look.THRONE_ROOM: Decor(floor=0x352C44, wall=0x463550, slab=(70, 70), litter=("bones",), carpet=0x432A6E,
                            chequered=True),
}

SIDE_DECOR: Mapping[SideRoom, SideDecor] = {
    SideRoom.CHEST: SideDecor(
        Decor(floor=0x453A4A, wall=0x6A5A6A, slab=(196, 28), litter=("crack",), carpet=0x35506A),
        (Prop.BANNER, Prop.ARMOUR, Prop.CRATE, Prop.ARMOUR, Prop.BARREL), "chest-shut", 0.5),
    SideRoom.SHRINE: SideDecor(
        Decor(floor=0x33505A, wall=0x55808A, slab=(70, 70), litter=("moss",), carpet=0x4A4478),
        (Prop.SLUICE, Prop.CANDLES, Prop.CRYSTALS, Prop.TOADSTOOLS, Prop.CRYSTALS), "sign-shrine"),
    SideRoom.HOARD: SideDecor(
        Decor(floor=0x4A3E38, wall=0x7A6448, slab=(80, 56), litter=("bones", "crack")),
        (Prop.PORTRAIT, Prop.MINE_CART, Prop.SACKS, Prop.BARREL, Prop.CRYSTALS), "hoard-shut", 0.5),
    SideRoom.TRAP_RUN: SideDecor(
        Decor(floor=0x40384A, wall=0x6A4A50, slab=(56, 35), litter=("bones", "crack", "bones")),
        (Prop.NOTICE, Prop.COFFIN), "blade", 0.8),
    SideRoom.SHOP: SideDecor(
        Decor(floor=0x4A3C3A, wall=0x7A5A48, slab=(196, 28), litter=("pages",), carpet=0x5A3050),
        (Prop.BOOKCASE, Prop.SACKS, Prop.CAULDRON, Prop.BOOKS, Prop.BARREL), "purse", 1.3),
    SideRoom.ALTAR: SideDecor(
        Decor(floor=0x342838, wall=0x5A2C44, slab=(70, 70), litter=("bones",), carpet=0x5A2038),
        (Prop.BANNER, Prop.CANDLES, Prop.COFFIN, Prop.CANDLES, Prop.CAULDRON), "sign-altar"),
    SideRoom.TRACE: SideDecor(
        Decor(floor=0x3E4236, wall=0x566048, slab=(140, 93), litter=("moss", "bones", "moss")),
        (Prop.FROZEN_HAM, Prop.TOADSTOOLS, Prop.SACKS, Prop.TOADSTOOLS, Prop.CRATE), "donny-face"),
    SideRoom.AMBUSH: SideDecor(DECOR[Look.CELLAR], (), "sign-ambush"),
    SideRoom.DUEL: SideDecor(DECOR[Look.THRONE_ROOM], (), "sign-duel"),
}
"""A side room that is a fight is furnished as its chamber says."""
# fmt: on


def draw_sign(
    frame: Frame, side_room: SideRoom, x: float, y: float, scale: float = 1, alpha: float = 1
) -> None:
    look = SIDE_DECOR[side_room]
    frame.sprite(look.sign, x, y, scale=look.sign_scale * scale, alpha=alpha)
