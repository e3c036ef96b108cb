"""Loads a night's content, and begins a night on the game data or on the one file that was asked for."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import cached_loader
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.content.plans import Content
from triplebill.games.before_the_sun.content.street import HOUSES, LAST_HOUSE
from triplebill.games.before_the_sun.levels.files import FOLDER, library_of, load_room, load_rooms
from triplebill.games.before_the_sun.levels.houses import is_house_file, load_house, load_houses
from triplebill.games.before_the_sun.rules.spawn import new_night, night_in_one_house, night_in_one_room
from triplebill.games.before_the_sun.rules.state import World


def start(setup: Setup) -> World:
    level = 1 if setup.level is None else setup.level
    if not isinstance(level, Path):
        if level not in HOUSES:
            raise BadInputError(f"there is no level {level}: the houses are 1 to {LAST_HOUSE}")
        return new_night(load_content(), setup, level)
    _, rooms = load_rooms()
    if is_house_file(level):
        return night_in_one_house(library_of(rooms.values()), setup, load_house(level, rooms))
    return night_in_one_room(library_of(rooms.values()), setup, load_room(level, level.stem))


def _read_content() -> Content:
    folder, rooms = load_rooms()
    return Content(library_of(rooms.values()), load_houses(folder, rooms))


load_content = cached_loader(FOLDER, _read_content)
