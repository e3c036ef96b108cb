"""Begins a night on the game data, or on the one file that was asked for."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.content.street import HOUSES, LAST_HOUSE
from triplebill.games.before_the_sun.levels import files
from triplebill.games.before_the_sun.rules.spawn import new_night, night_in_one_house, night_in_one_room
from triplebill.games.before_the_sun.rules.state import World


def start(setup: Setup) -> World:
    level = 1 if setup.level is None else setup.level
    if not isinstance(level, Path):
        if level not in HOUSES:
            raise BadInputError(f"there is no level {level}: the houses are 1 to {LAST_HOUSE}")
        return new_night(files.load_content(), setup, level)
    _, library = files.load_library()
    if files.is_house_file(level):
        return night_in_one_house(library, setup, files.load_house(level, library))
    return night_in_one_room(library, setup, files.load_room(level))
