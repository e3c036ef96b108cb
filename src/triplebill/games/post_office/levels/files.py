"""Loading the campaign or a single floor, and saving one."""

from pathlib import Path

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.files import cached_loader, exported, numbered_levels, playable, read_level
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import TileMap
from triplebill.games.post_office.content.bodies import ENEMIES
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.levels.checks import faults_in
from triplebill.games.post_office.levels.reading import (
    GROUND_NAMED,
    LONGEST_TEXT,
    WALL_NAMED,
    floor_number,
    plan_of,
)
from triplebill.games.post_office.levels.things import PROPERTIES, ThingClass
from triplebill.games.post_office.levels.tilesets import TILESETS

NAME = "post-office"
FOLDER = Path(__file__).parent
LEVEL_FORMAT = LevelFormat(
    game=NAME,
    folder=FOLDER,
    tilesets=TILESETS,
    tile_classes={"floor": GROUND_NAMED, "walls": WALL_NAMED},
    map_properties=("floor", "name", "danger", "look"),
    thing_classes=PROPERTIES,
    shown_text={"name": LONGEST_TEXT, "text": LONGEST_TEXT},
    crowd_limits=dict.fromkeys([*ENEMIES, ThingClass.INNOCENT], 60),
    faults=faults_in,
    checked="5dd85602",
)
_load_tower = cached_loader(FOLDER, lambda: Content.of(*map(plan_of, campaign().values())))


def load_content(level: int | Path | None = None) -> Content:
    """One file's floor, or else the campaign, which must have a floor of any number that is given."""
    if isinstance(level, Path):
        return Content.of(plan_of(playable(read_level(level, LEVEL_FORMAT), level, LEVEL_FORMAT)))
    content = _load_tower()
    if level is not None:
        require_floor(content, level)
    return content


def require_floor(content: Content, number: int) -> None:
    if not content.has(number):
        raise BadInputError(
            f"there is no level {number}: the floors are {', '.join(map(str, content.plans))}"
        )


def campaign() -> dict[int, TileMap]:
    return numbered_levels(LEVEL_FORMAT, floor_number, "floor")


def export_campaign() -> dict[str, bytes]:
    return exported(campaign(), LEVEL_FORMAT)
