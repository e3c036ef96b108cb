"""From a Tiled map to the plan of a room."""

import math
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeVar

from triplebill.engine.levels.faults import kind_of, word
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.geometry import Point, clamp
from triplebill.engine.space.grid import EVERYTHING, FEET, TILE, Cell, Grid, cell_at, centre
from triplebill.games.before_the_sun.content.doorways import SIDES, Side
from triplebill.games.before_the_sun.content.foes import GHOSTS, ROAMERS
from triplebill.games.before_the_sun.content.furniture import (
    BLANK_SIZE,
    CONTAINERS,
    FIXTURES,
    ContainerKind,
    ExitKind,
    FixtureKind,
    HazardKind,
    LightKind,
    Size,
)
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.plans import Contents, RoomPlan, Spot, footprint, squared_up
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.prizes import Guard
from triplebill.games.before_the_sun.content.tiles import Ground, RoomKind, Wallpaper
from triplebill.games.before_the_sun.levels.crowds import thinned
from triplebill.games.before_the_sun.rules.entities import BODY

Kind = TypeVar("Kind", bound=StrEnum)


class ThingClass(StrEnum):
    """The class of an object in a map."""

    DOOR = "door"
    EXIT = "exit"
    FURNITURE = "furniture"
    HAZARD = "hazard"
    LIGHT = "light"
    ENEMY = "enemy"
    ROAMER = "roamer"


def by_id(kinds: Iterable[Kind]) -> dict[str, Kind]:
    return {kind.value: kind for kind in kinds}


KINDS: Mapping[str, list[str]] = {
    ThingClass.DOOR.value: [],
    ThingClass.EXIT.value: [*by_id(ExitKind)],
    ThingClass.FURNITURE.value: ["", *by_id(ContainerKind), *by_id(FixtureKind)],
    ThingClass.HAZARD.value: [*by_id(HazardKind)],
    ThingClass.LIGHT.value: [*by_id(LightKind)],
    ThingClass.ENEMY.value: [*by_id(GHOSTS)],
    ThingClass.ROAMER.value: [*by_id(ROAMERS)],
}
"""What the `kind` property of each class may be, as a file spells it."""
_ITEM_IDS, _POWER_UP_IDS, _REFRESHMENT_IDS = by_id(Item), by_id(PowerUp), by_id(Refreshment)
_PRIZE_IDS = by_id(item for item, spec in ITEMS.items() if spec.is_prize)
_GUARD_IDS = by_id(Guard)
CHOICES: Mapping[str, list[str]] = {
    "always": ["", "true", "false"],
    "contents": ["", *(_PRIZE_IDS | _POWER_UP_IDS | _REFRESHMENT_IDS | _ITEM_IDS)],
    "guard": ["", *_GUARD_IDS],
}
"""What each property but `kind` may be."""
PROPERTIES: Mapping[str, tuple[str, ...]] = {
    ThingClass.DOOR.value: (),
    ThingClass.EXIT.value: ("kind", "always"),
    ThingClass.FURNITURE.value: ("kind", "contents", "guard"),
    ThingClass.HAZARD.value: ("kind", "always"),
    ThingClass.LIGHT.value: ("kind",),
    ThingClass.ENEMY.value: ("kind", "always"),
    ThingClass.ROAMER.value: ("kind",),
}
GROUND_IDS, WALL_IDS = by_id(Ground), by_id(Wallpaper)
_SIZES: Mapping[str, Size] = {kind: spec.size for kind, spec in CONTAINERS.items()} | {
    kind.value: spec.size for kind, spec in FIXTURES.items()
}
_STOOD_AT = ThingClass.EXIT, ThingClass.ENEMY, ThingClass.ROAMER
_DOOR_SLACK = 1.5 * TILE


def setting(thing: Thing, name: str) -> str:
    """A property as a word, or "" if the thing has none or is not one that it is read from."""
    return word(thing.properties.get(name, "")) if name in PROPERTIES.get(thing.type, ()) else ""


def holds_prize(thing: Thing) -> bool:
    return setting(thing, "contents") in _PRIZE_IDS


def _contents_of(container: Thing) -> Contents:
    named, guard = setting(container, "contents"), _GUARD_IDS.get(setting(container, "guard"))
    x, y = position_of(container)
    return Contents(x, y, _ITEM_IDS.get(named), _POWER_UP_IDS.get(named), _REFRESHMENT_IDS.get(named), guard)


def side_of(door: Thing) -> Side | None:
    """The side whose shared place a door is at, give or take a little."""
    near = (side for side, spec in SIDES.items() if math.dist(spec.door, (door.x, door.y)) <= _DOOR_SLACK)
    return next(near, None)


def size_of(furniture: Thing) -> Size:
    return _SIZES.get(kind_of(furniture), BLANK_SIZE)


def position_of(thing: Thing) -> Point:
    x, y = float(thing.x), float(thing.y)
    return squared_up(x, y, size_of(thing)) if thing.type == ThingClass.FURNITURE else (x, y)


def covered_by(thing: Thing) -> list[Cell]:
    return footprint(*position_of(thing), size_of(thing)) if thing.type == ThingClass.FURNITURE else []


def wall_grid(tile_map: TileMap) -> Grid:
    cells = bytearray(EVERYTHING if wall else 0 for wall in tile_map.layers["walls"])
    return Grid(tile_map.width, tile_map.height, cells)


def _with_room_to_stand(grid: Grid, x: float, y: float) -> Point:
    """A place that is too near a wall for a body is moved in from the edges of its tile."""
    if grid.fits(x, y, BODY.radius):
        return x, y
    (middle_x, middle_y), slack = centre(cell_at(x, y)), TILE / 2 - BODY.radius
    return clamp(x, middle_x - slack, middle_x + slack), clamp(y, middle_y - slack, middle_y + slack)


def room_kind(tile_map: TileMap) -> str:
    return str(tile_map.properties.get("kind", RoomKind.PARLOUR)).strip().lower()


def plan_of(tile_map: TileMap, name: str) -> RoomPlan:
    """The map must have no faults. The order of its objects makes no difference to the plan."""
    grid = wall_grid(tile_map)
    for cell in (cell for thing in tile_map.things for cell in covered_by(thing)):
        grid.put(cell, FEET)

    def place(thing: Thing) -> Point:
        x, y = position_of(thing)
        return _with_room_to_stand(grid, x, y) if thing.type in _STOOD_AT else (x, y)

    def things(thing_class: ThingClass) -> list[Thing]:
        return [thing for thing in tile_map.things if thing.type == thing_class]

    def spots(thing_class: ThingClass, kinds: Iterable[Kind]) -> tuple[Spot[Kind], ...]:
        known = by_id(kinds)
        found = ((thing, known.get(kind_of(thing))) for thing in things(thing_class))
        return tuple(sorted(Spot(*place(thing), kind) for thing, kind in found if kind))

    sides = [side_of(door) for door in things(ThingClass.DOOR)]
    filled = [each for each in tile_map.things if setting(each, "contents")]
    plan = RoomPlan(
        name=name,
        kind=RoomKind(room_kind(tile_map)),
        ground=tuple(GROUND_IDS.get(tile, Ground.BOARDS) for tile in tile_map.layers["floor"]),
        walls=tuple(WALL_IDS.get(tile) for tile in tile_map.layers["walls"]),
        doors=tuple(side for side in SIDES if side in sides),
        exits=spots(ThingClass.EXIT, ExitKind),
        containers=spots(ThingClass.FURNITURE, ContainerKind),
        blanks=tuple(sorted(position_of(each) for each in things(ThingClass.FURNITURE) if not kind_of(each))),
        fixtures=spots(ThingClass.FURNITURE, FixtureKind),
        hazards=spots(ThingClass.HAZARD, HazardKind),
        lights=spots(ThingClass.LIGHT, LightKind),
        ghosts=spots(ThingClass.ENEMY, GHOSTS),
        sleepers=spots(ThingClass.ROAMER, ROAMERS),
        always=tuple(sorted({place(each) for each in tile_map.things if setting(each, "always") == "true"})),
        contents=tuple(map(_contents_of, sorted(filled, key=position_of))),
    )
    return thinned(plan)
