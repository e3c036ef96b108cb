"""Finding the chambers that a game is to be played in."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import cached_loader, exported, numbered_levels, playable, read_level
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.dungeon import DEEPEST, Content
from triplebill.games.zombie_wizards.content.furniture import Patch
from triplebill.games.zombie_wizards.levels.checks import faults_in
from triplebill.games.zombie_wizards.levels.reading import chamber_of, level_number
from triplebill.games.zombie_wizards.levels.things import COURSES, DIALS, LONGEST_NAME, PROPERTIES, TILESETS
from triplebill.games.zombie_wizards.rules.spawn import new_world, usual_inventory
from triplebill.games.zombie_wizards.rules.state import World

NAME = "zombie-wizards"
CATACOMBS = "endless"
"""The mode's name."""
LEVEL_FORMAT = LevelFormat(
    game=NAME,
    folder=Path(__file__).parent,
    tilesets=TILESETS,
    tile_classes={"floor": [it.value for it in Patch], "walls": COURSES},
    map_properties=("level", "name", "look", "orb", "manoeuvres", *DIALS),
    thing_classes=PROPERTIES,
    shown_text={"name": LONGEST_NAME},
    faults=faults_in,
    checked="822dc801",
)
_load_campaign = cached_loader(LEVEL_FORMAT.folder, lambda: content_of(*campaign().values()))


def start(setup: Setup) -> World:
    content = content_for(setup)
    level = setup.level if isinstance(setup.level, int) else min(content.chambers, default=1)
    require_level(content, level)
    return new_world(content, setup, level, [usual_inventory(level)] * setup.players)


def content_for(setup: Setup) -> Content:
    """The Catacombs, one file's chamber, or else the campaign."""
    if setup.mode == CATACOMBS:
        if isinstance(setup.level, Path):
            raise BadInputError(
                f"{setup.level}: the {CATACOMBS} mode deals its own chambers, and cannot play a file"
            )
        return Content({}, setup.seed)
    if isinstance(setup.level, Path):
        return content_of(playable(read_level(setup.level, LEVEL_FORMAT), setup.level, LEVEL_FORMAT))
    return _load_campaign()


def content_of(*maps: TileMap) -> Content:
    return Content({level_number(it) or 1: chamber_of(it) for it in maps})


def require_level(content: Content, level: int) -> None:
    if not content.has(level):
        numbers = list(content.chambers) or [1, DEEPEST]
        has_gaps = content.chambers and len(numbers) <= numbers[-1] - numbers[0]
        choices = ", ".join(map(str, numbers)) if has_gaps else f"{numbers[0]} to {numbers[-1]}"
        raise BadInputError(f"{NAME}: there is no level {level}; choose {choices}")


def campaign() -> dict[int, TileMap]:
    return numbered_levels(LEVEL_FORMAT, level_number, "level")


def export_campaign() -> dict[str, bytes]:
    return exported(campaign(), LEVEL_FORMAT)
