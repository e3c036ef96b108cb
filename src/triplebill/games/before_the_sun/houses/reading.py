"""From a Tiled map to the plan of a room."""

import math

from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.rules.furnishings import GROUND_NAMES, WALLS
from triplebill.games.before_the_sun.rules.plan import SIDES, RoomPlan, Spot, squared_up


def side_of(door: Thing) -> str | None:
    """The side whose shared place a door is at, give or take a tile and a half."""
    near = (name for name, side in SIDES.items() if math.dist(side.door, (door.x, door.y)) <= 1.5 * TILE)
    return next(near, None)


def spot_of(thing: Thing) -> Spot:
    spot = Spot(thing.x, thing.y, kind_of(thing))
    return squared_up(spot) if thing.type == "furniture" else spot


def room_kind(tile_map: TileMap) -> str:
    return str(tile_map.properties.get("kind", "parlour")).strip().lower()


def plan_of(tile_map: TileMap, name: str) -> RoomPlan:
    """The map must have no faults. The order of its objects makes no difference to the plan."""

    def spots(thing_class: str) -> list[Spot]:
        return sorted(spot_of(thing) for thing in tile_map.things if thing.type == thing_class)

    sides = [side_of(thing) for thing in tile_map.things if thing.type == "door"]
    return RoomPlan(
        name=name,
        kind=room_kind(tile_map),
        ground=bytes(GROUND_NAMES.index(tile or "boards") for tile in tile_map.layers["floor"]),
        walls=bytes(WALLS.index(tile) for tile in tile_map.layers["walls"]),
        doors=[side for side in SIDES if side in sides],
        exits=spots("exit"),
        furniture=spots("furniture"),
        hazards=spots("hazard"),
        lights=spots("light"),
        enemies=spots("enemy"),
        roamers=spots("roamer"),
    )
