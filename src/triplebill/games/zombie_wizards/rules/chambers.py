"""The ten chambers, and what each difficulty makes of them."""

from dataclasses import dataclass

from triplebill.engine.sim.setup import Difficulty

SCHOOL_OF = {"b": "basic", "i": "ice", "f": "fire", "m": "magic", "d": "dark", "e": "earth", "w": "water"}


@dataclass(frozen=True)
class Chamber:
    name: str
    ranks: str
    """The formation, back row first: a letter of `SCHOOL_OF` for each wizard, half a place apart."""
    cover: str
    """Across the room: `#` is two courses of stone, `_` is one, and `M` is the middle of a mirror."""
    grants: tuple[str, ...]
    lull: float
    """Seconds between one wizard's attack and the next's."""
    march: float = 26
    """Pixels a second, at full strength."""
    at_once: int = 2
    mana: int = 0
    """What its orb adds to the most that the player can hold."""


CHAMBERS = (
    Chamber(
        "The Cellar",
        "b.b.b.b.b b.b.b.b.b b.b.b.b.b",
        "...._##_......._##_......._##_....",
        grants=("basic",),
        lull=1.15,
        march=34,
    ),
    Chamber(
        "The Cold Store",
        "i.i.i.i.i.i.i .i.i.i.i.i.i. ....i.i.i....",
        "..###......_#_......_#_......###..",
        grants=("ice",),
        lull=1.0,
    ),
    Chamber(
        "The Boiler Room",
        "f.f.f...f.f.f f.f.f...f.f.f .f.f.....f.f.",
        "......#__#.....####.....#__#......",
        grants=("fire",),
        lull=0.9,
    ),
    Chamber(
        "The Library",
        "m...m...m...m ..m...m...m.. m...m...m...m",
        "...##.....##....__....##.....##...",
        grants=("magic",),
        lull=0.85,
    ),
    Chamber(
        "The Hall of Mirrors",
        "d...d...d...d ..d...d...d.. ....d...d....",
        ".....M.......M......M.......M.....",
        grants=("dark",),
        lull=1.0,
        march=22,
    ),
    Chamber(
        "The Steam Baths",
        "f.i.f.i.f.i.f .i.f.i.f.i.f. ..f.i...i.f.. .....f.i.....",
        "..._###_.......#..#......._###_...",
        grants=("fire", "ice"),
        lull=0.68,
        at_once=3,
        mana=25,
    ),
    Chamber(
        "The Deep Mine",
        "....e.e.e.... ..e.e.e.e.e.. e.e.e.e.e.e.e .e....e....e.",
        ".##_....._#.......##_......_##....",
        grants=("earth",),
        lull=0.62,
        at_once=3,
    ),
    Chamber(
        "The Cistern",
        "w.w...w.w...w.w .w.w.w...w.w.w. ..w.w.w.w.w.w.. .......w.......",
        "....#_#....._#....#_.....#_#......",
        grants=("water",),
        lull=0.56,
        at_once=3,
    ),
    Chamber(
        "The Great Hall",
        "d.m.w.e.w.m.d .f.i.e.e.i.f. ..b.f.w.i.b.. .....b.b.....",
        "..##....M......_##_......M....##..",
        grants=("basic", "ice", "fire", "magic", "dark", "earth", "water"),
        lull=0.5,
        at_once=3,
        mana=25,
    ),
    Chamber("The Throne Room", "", "....._##_................_##_.....", grants=(), lull=0.6),
)
LAST_LEVEL = len(CHAMBERS)


def chamber(level: int) -> Chamber:
    return CHAMBERS[level - 1]


def wizard_health(level: int) -> int:
    return 15 + 5 * (level - 1)


@dataclass(frozen=True)
class Temper:
    """Each is a multiple of what holds on normal."""

    lull: float
    speed: float
    """Of the wizards' shots and of their march."""
    damage: float


TEMPERS: dict[Difficulty, Temper] = {
    "easy": Temper(lull=1.4, speed=0.8, damage=2 / 3),
    "normal": Temper(lull=1, speed=1, damage=1),
    "hard": Temper(lull=0.72, speed=1.18, damage=4 / 3),
}
