"""Chambers made up from a seed: the Catacombs', and the ambushes between any two."""

from collections.abc import Sequence
from functools import lru_cache

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE, Cell, block
from triplebill.games.zombie_wizards.content.arena import MIDDLE
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.chambers import Chamber, Look, Wave, WizardStart, cover_at
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School

_LEFTMOST, _PITCH, _COLUMNS = 340, 80, 9
_ROWS = 140, 220, 300
_COVER_ROW = 420
_SHAPES = (
    ("x.x.x.x.x", ".x.x.x.x.", "x.x.x.x.x"),
    ("xxx...xxx", "xxx...xxx", ".x.....x."),
    ("..xxxxx..", "..xxxxx..", "..xxxxx.."),
    ("xxxxxxxxx", "..xxxxx..", "....x...."),
    ("....x....", "..xxxxx..", "xx.xxx.xx"),
    ("xx.xxx.xx", "xx.xxx.xx", "........."),
    (".xxx.xxx.", ".x.x.x.x.", ".xx...xx."),
)
_AMBUSHES = (".x.x.x.x.", "..x.x.x.."), ("xx.....xx", ".x..x..x."), ("...xxx...", "..x.x.x..")
_SPARSE = "x.x.x.x.x", ".x.x.x.x."
"""Dark wizards need room to shoot past each other."""
_MIRRORS = 240, 500, 780, 1040
_FIRST_MADE_ON = {
    Manoeuvre.DIVE: 2,
    Manoeuvre.BAT: 2,
    Manoeuvre.WHEEL: 4,
    Manoeuvre.SPLIT: 5,
    Manoeuvre.CHARGE: 6,
    Manoeuvre.SWELL: 7,
    Manoeuvre.PINCER: 8,
}
_PLACES = "Crypt", "Ossuary", "Vault", "Gallery", "Undercroft", "Oubliette", "Grotto", "Tomb"
_MOODS = "Damp", "Forgotten", "Whispering", "Crooked", "Mouldy", "Unswept", "Echoing", "Draughty"
_FURNITURE = Prop.COFFIN, Prop.CANDLES, Prop.CAULDRON, Prop.TOADSTOOLS, Prop.SACKS, Prop.ARMOUR, Prop.BOOKS
_FURNITURE_STANDS_AT = (
    *((x, 98) for x in (120, 200, 280, 1000, 1080, 1160)),
    *((x, y) for x in (36, 1244) for y in (270, 450, 630)),
)
_PILLARS = tuple((Prop.PILLAR, (x, y)) for x in (30, 1250) for y in (190, 370, 550))
_SHORTEST_LULL = 0.3
_LAST_COLUMN = 31
URNS = tuple((BlockKind.URN, (x, _COVER_ROW)) for x in (140, 540, 740, 1140))


def stream(seed: int, *parts: int) -> Rng:
    """Random numbers that depend on a game's seed and on a place in its dungeon, and not on its play."""
    rng = Rng(seed)
    for part in parts:
        rng = Rng(rng.between(0, 1 << 30) + part)
    return rng


@lru_cache(maxsize=32)
def catacomb(seed: int, level: int) -> Chamber:
    """Schools come in the order of the ten chambers, and after those they are mixed ever more thickly."""
    rng = stream(seed, level)
    met = [school for school, spec in SCHOOLS.items() if spec.first_met <= level]
    new = [school for school in met if SCHOOLS[school].first_met == level]
    schools = new or rng.shuffled(met[1:])[: 2 + level // 9]
    waves = [
        _wave(rng, _SPARSE if School.DARK in schools else rng.pick(_SHAPES), schools)
        for _ in range(1 if schools == [School.DARK] else min(3, 1 + level // 3))
    ]
    known = [manoeuvre for manoeuvre, first in _FIRST_MADE_ON.items() if first <= level]
    mirrors = [(BlockKind.MIRROR, (x, _COVER_ROW + 8)) for x in _MIRRORS]
    return Chamber(
        name=f"The {rng.pick(_MOODS)} {rng.pick(_PLACES)}",
        look=rng.pick(list(Look)),
        waves=tuple(waves),
        blocks=tuple(mirrors if School.DARK in schools else _cover(rng)),
        props=furnishings(rng),
        patches=flooring(rng.pick(list(Patch)), rng.between(3, 6)),
        manoeuvres=tuple(rng.shuffled(known)[:3]),
        grants=tuple(new or met),
        lull=_lull(level),
        at_once=2 + (level > 3),
    )


@lru_cache(maxsize=4)
def ambush(seed: int, level: int) -> Chamber:
    """Three small waves of the wizards met so far, who dive again and again. None is dark."""
    rng = stream(seed, level, 1)
    met = [it for it, spec in SCHOOLS.items() if spec.first_met <= level and it is not School.DARK]
    return Chamber(
        name="Ambush!",
        look=Look.CELLAR,
        waves=tuple(_wave(rng, shape, rng.shuffled(met)[:2]) for shape in rng.shuffled(_AMBUSHES)),
        blocks=URNS,
        patches=flooring(Patch.PLANKS, 3),
        props=furnishings(rng),
        manoeuvres=(Manoeuvre.DIVE, Manoeuvre.PINCER if level > 5 else Manoeuvre.DIVE),
        lull=_lull(level),
        march=48,
    )


def furnishings(rng: Rng) -> tuple[tuple[Prop, Point], ...]:
    along_the_walls = ((rng.pick(_FURNITURE), place) for place in _FURNITURE_STANDS_AT)
    return (Prop.SIGIL, (MIDDLE, 270)), *_PILLARS, *along_the_walls


def flooring(patch: Patch, column: int) -> tuple[tuple[Patch, Cell], ...]:
    """Four beds of it, which begin so far from each wall."""
    left = [*block(column, 4, 5, 4), *block(column + 1, 13, 3, 2)]
    return tuple((patch, (x, row)) for across, row in left for x in (across, _LAST_COLUMN - across))


def _lull(level: int) -> float:
    return max(_SHORTEST_LULL, 1.15 - 0.07 * level)


def _wave(rng: Rng, shape: Sequence[str], schools: Sequence[School]) -> Wave:
    """Its two halves mirror each other."""
    middle = _COLUMNS // 2
    dealt = [[rng.pick(schools) for _ in range(middle + 1)] for _ in shape]
    return tuple(
        WizardStart(dealt[row][abs(column - middle)], (_LEFTMOST + _PITCH * column, _ROWS[row]), row)
        for row, rank in enumerate(shape)
        for column, mark in enumerate(rank)
        if mark == "x"
    )


def _cover(rng: Rng) -> list[tuple[BlockKind, Point]]:
    aside = rng.between(2, 5) * _PITCH
    blocks: list[tuple[BlockKind, Point]] = [
        (BlockKind.KEG, (MIDDLE + side * aside, 372)) for side in (-1, 1)
    ]
    for heap in rng.shuffled((100, 260, 420))[:2]:
        for stone in range(rng.between(2, 3)):
            courses = rng.between(1, 2)
            for side in (-1, 1):
                blocks += cover_at(MIDDLE + side * (heap + TILE * stone), _COVER_ROW, courses)
    return blocks
