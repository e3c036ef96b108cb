"""The ten chambers."""

from dataclasses import dataclass
from typing import NamedTuple

from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, COVER, MIDDLE
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.wizards import WIZARDS

_SCHOOL_OF = {wizard.letter: school for school, wizard in WIZARDS.items()}
_HALF_PLACE, _ROW_DEPTH, _BRICK_WIDTH = 42, 64, 34
_BLOCKS_OF: dict[str, tuple[tuple[BlockKind, float], ...]] = {
    ".": (),
    "_": ((BlockKind.COVER, COVER + 12),),
    "#": ((BlockKind.COVER, COVER + 12), (BlockKind.COVER, COVER - 6)),
    "M": ((BlockKind.MIRROR, COVER + 8),),
}


class WizardStart(NamedTuple):
    school: School
    slot: Point
    row: int


@dataclass(frozen=True, kw_only=True)
class Chamber:
    name: str
    ranks: tuple[str, ...] = ()
    """The formation, back row first: each wizard's letter, with a character for every half a place."""
    cover: str
    """Across the room: `#` is two courses of stone, `_` is one, and `M` is the middle of a mirror."""
    grants: tuple[School, ...] = ()
    """The schools in its orb."""
    mana: int = 0
    """What its orb adds to the most that a player can hold."""
    lull: float
    """Seconds between one wizard's attack and the next's."""
    march: float = 26
    """Pixels a second, at full strength."""
    at_once: int = 2
    """How many wizards may be winding up together."""
    has_grandmaster: bool = False

    def wizards(self) -> list[WizardStart]:
        return [
            WizardStart(
                _SCHOOL_OF[letter], (_across(rank, place, _HALF_PLACE), BACK_ROW + row * _ROW_DEPTH), row
            )
            for row, rank in enumerate(self.ranks)
            for place, letter in enumerate(rank)
            if letter in _SCHOOL_OF
        ]

    def blocks(self) -> list[tuple[BlockKind, Point]]:
        return [
            (kind, (_across(self.cover, place, _BRICK_WIDTH), y))
            for place, mark in enumerate(self.cover)
            for kind, y in _BLOCKS_OF[mark]
        ]


def _across(line: str, place: int, pitch: float) -> float:
    """Where a character stands, when its line is centred in the room."""
    return MIDDLE + (place - (len(line) - 1) / 2) * pitch


@dataclass(frozen=True)
class Content:
    chambers: tuple[Chamber, ...]
    """Level 1 is the first."""


CHAMBERS = (
    Chamber(
        name="The Cellar",
        ranks=("b.b.b.b.b", "b.b.b.b.b", "b.b.b.b.b"),
        cover="...._##_......._##_......._##_....",
        grants=(School.BASIC,),
        lull=1.15,
        march=34,
    ),
    Chamber(
        name="The Cold Store",
        ranks=("i.i.i.i.i.i.i", ".i.i.i.i.i.i.", "....i.i.i...."),
        cover="..###......_#_......_#_......###..",
        grants=(School.ICE,),
        lull=1.0,
    ),
    Chamber(
        name="The Boiler Room",
        ranks=("f.f.f...f.f.f", "f.f.f...f.f.f", ".f.f.....f.f."),
        cover="......#__#.....####.....#__#......",
        grants=(School.FIRE,),
        lull=0.9,
    ),
    Chamber(
        name="The Library",
        ranks=("m...m...m...m", "..m...m...m..", "m...m...m...m"),
        cover="...##.....##....__....##.....##...",
        grants=(School.MAGIC,),
        lull=0.85,
    ),
    Chamber(
        name="The Hall of Mirrors",
        ranks=("d...d...d...d", "..d...d...d..", "....d...d...."),
        cover=".....M.......M......M.......M.....",
        grants=(School.DARK,),
        lull=1.0,
        march=22,
    ),
    Chamber(
        name="The Steam Baths",
        ranks=("f.i.f.i.f.i.f", ".i.f.i.f.i.f.", "..f.i...i.f..", ".....f.i....."),
        cover="..._###_.......#..#......._###_...",
        grants=(School.FIRE, School.ICE),
        mana=25,
        lull=0.68,
        at_once=3,
    ),
    Chamber(
        name="The Deep Mine",
        ranks=("....e.e.e....", "..e.e.e.e.e..", "e.e.e.e.e.e.e", ".e....e....e."),
        cover=".##_....._#.......##_......_##....",
        grants=(School.EARTH,),
        lull=0.62,
        at_once=3,
    ),
    Chamber(
        name="The Cistern",
        ranks=("w.w...w.w...w.w", ".w.w.w...w.w.w.", "..w.w.w.w.w.w..", ".......w......."),
        cover="....#_#....._#....#_.....#_#......",
        grants=(School.WATER,),
        lull=0.56,
        at_once=3,
    ),
    Chamber(
        name="The Great Hall",
        ranks=("d.m.w.e.w.m.d", ".f.i.e.e.i.f.", "..b.f.w.i.b..", ".....b.b....."),
        cover="..##....M......_##_......M....##..",
        grants=tuple(School),
        mana=25,
        lull=0.5,
        at_once=3,
    ),
    Chamber(
        name="The Throne Room",
        cover="....._##_................_##_.....",
        lull=0.45,
        at_once=3,
        has_grandmaster=True,
    ),
)
CONTENT = Content(CHAMBERS)
LAST_LEVEL = len(CHAMBERS)
