"""Loading rooms. A room's name is its file's."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import playable, playable_game_data, read_level
from triplebill.engine.levels.format import LevelFormat
from triplebill.games.before_the_sun.content.plans import RoomPlan
from triplebill.games.before_the_sun.levels import crowds
from triplebill.games.before_the_sun.levels.checks import faults_in
from triplebill.games.before_the_sun.levels.reading import (
    GROUND_IDS,
    PROPERTIES,
    WALL_IDS,
    ThingClass,
    plan_of,
)
from triplebill.games.before_the_sun.levels.tilesets import TILESETS
from triplebill.games.before_the_sun.rules.layout import fits_anywhere
from triplebill.games.before_the_sun.rules.stocking import MOST_SLEEPERS

NAME = "before-the-sun"
FOLDER = Path(__file__).parent
LEVEL_FORMAT = LevelFormat(
    game=NAME,
    folder=FOLDER,
    tilesets=TILESETS,
    tile_classes={"floor": GROUND_IDS, "walls": WALL_IDS},
    map_properties=("kind",),
    thing_classes=PROPERTIES,
    crowd_limits={
        ThingClass.EXIT: crowds.MOST_EXITS,
        ThingClass.FURNITURE: crowds.MOST_ORNAMENTS,
        ThingClass.HAZARD: crowds.MOST_HAZARDS,
        ThingClass.LIGHT: crowds.MOST_LIGHTS,
        ThingClass.ENEMY: crowds.MOST_GHOSTS,
        ThingClass.ROAMER: MOST_SLEEPERS,
    },
    faults=faults_in,
    checked="c4ed8969",
)

Rooms = Mapping[Path, RoomPlan]


def load_rooms() -> tuple[Path, Rooms]:
    """The folder of game data, and every room in it."""
    folder, maps = playable_game_data(LEVEL_FORMAT)
    rooms = {path: plan_of(tile_map, path.stem.lower()) for path, tile_map in maps.items()}
    if not any(map(fits_anywhere, rooms.values())):
        raise BadInputError(f"{folder}: houses need at least one room with a door on every side")
    return folder, rooms


def load_room(path: Path, name: str) -> RoomPlan:
    return plan_of(playable(read_level(path, LEVEL_FORMAT), path, LEVEL_FORMAT), name)


def library_of(plans: Iterable[RoomPlan]) -> tuple[RoomPlan, ...]:
    """In an order that does not depend on how the files are arranged."""
    return tuple(sorted(plans, key=lambda plan: plan.name))
