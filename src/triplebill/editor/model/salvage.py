"""What can be played of an unfinished level: all but the things at fault, and stand-ins for any it lacks."""

from collections.abc import Iterator

from msgspec.structs import replace

from triplebill.editor.model import edits
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import Level, RoomGrid
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import TILE
from triplebill.shell.campaigns.checks import level_faults

_MOST_ROUNDS = 40
"""Leaving one thing out can put another at fault, such as the switch of a shutter."""


def runnable(spec: AnyLevelSpec, level: Level) -> Level:
    """The level itself, if the rules can play it as it is. Raises `BadInputError` if none will run."""
    for _ in range(_MOST_ROUNDS):
        if not (faults := _stoppers(spec, level)):
            return level
        mended = (
            _mended_map(spec, level, faults)
            if isinstance(level, TileMap)
            else _mended_grid(spec, level, faults)
        )
        if mended == level:
            break
        level = mended
    raise BadInputError(f"It cannot be played yet: {faults[0]}")


def _stoppers(spec: AnyLevelSpec, level: Level) -> list[Fault]:
    return [fault for fault in level_faults(spec, level) if not fault.runs]


def _mended_map(spec: AnyLevelSpec, level: TileMap, faults: list[Fault]) -> TileMap:
    if blamed := {fault.thing for fault in faults if fault.thing}:
        return edits.without_things(level, blamed)
    words = {fault.words for fault in faults}
    tries = (each for each in _with_stand_ins(spec, level) if each != level)
    return next((each for each in tries if words - {it.words for it in _stoppers(spec, each)}), level)


def _with_stand_ins(spec: AnyLevelSpec, level: TileMap) -> Iterator[TileMap]:
    """Each has one part of a bare level, in place of its own."""
    bare, classes = spec.blank({}), spec.format.tile_classes
    layers = {
        name: [it if it in classes[name] else "" for it in tiles] for name, tiles in level.layers.items()
    }
    yield replace(level, layers=layers)
    for name in spec.format.map_properties:
        yield replace(level, properties=edits.assigned(level.properties, name, bare.properties.get(name, "")))
    last_id, present = max((thing.id for thing in level.things), default=0), {it.type for it in level.things}
    for thing in (thing for thing in bare.things if thing.type not in present):
        x, y = clamp(thing.x, 0, level.width * TILE - 1), clamp(thing.y, 0, level.height * TILE - 1)
        yield edits.with_things(level, [replace(thing, x=x, y=y, id=last_id + 1)])


def _mended_grid(spec: AnyLevelSpec, grid: RoomGrid, faults: list[Fault]) -> RoomGrid:
    rooms = {name: room for name, it in grid.rooms.items() if isinstance(room := runnable(spec, it), TileMap)}
    if rooms != grid.rooms:
        return replace(grid, rooms=rooms)
    blamed = {fault.cell for fault in faults}
    places = tuple((at, name) for at, name in grid.places if at not in blamed)
    return replace(grid, places=places, rooms={name: rooms[name] for _, name in places if name in rooms})
