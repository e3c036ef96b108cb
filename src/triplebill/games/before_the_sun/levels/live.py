"""Editing the room that Dan is in, in the middle of a night."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import game_data, maps_in
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.levels import files
from triplebill.games.before_the_sun.levels.houses import is_house_file
from triplebill.games.before_the_sun.levels.loading import load_content
from triplebill.games.before_the_sun.levels.reading import plan_of
from triplebill.games.before_the_sun.rules.rebuilding import layout_with, rebuild_room
from triplebill.games.before_the_sun.rules.state import World


def file_of(world: World, setup: Setup) -> Path:
    name = world.open_house.rooms[_room_index(world)].plan.name
    folder, rooms = game_data(files.LEVEL_FORMAT)
    played = [setup.level] if isinstance(setup.level, Path) else []
    if played and is_house_file(played[0]):
        played = maps_in(played[0].parent, nested=False)
    named = (path for path in [*played, *rooms] if path.stem.lower() == name.lower())
    return next(named, folder / f"{name}.tmj")


def apply(world: World, level: TileMap, name: str | None) -> bool:
    """Content never changes, so the world is given new content: today's files, and the open house's plans."""
    house, index = world.open_house, _room_index(world)
    old = house.rooms[index].plan
    plan = plan_of(level, name or old.name)
    if len(layout_with(house, index, plan).depths()) < len(house.rooms):
        raise BadInputError("this house needs a door that has been taken away")
    content = load_content()
    if plan == old and content.library == world.content.library:
        return False
    world.with_content(content.including([plan, *(room.plan for room in house.rooms)]))
    if plan != old:
        rebuild_room(world, index, plan)
    return True


def _room_index(world: World) -> int:
    """From the street, it is the first room of the next house."""
    return world.dan.room if world.indoors else 0
