"""A picture of each kind of tile and thing, for a designer to choose from."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.tiled import TileKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.levels.reading import GROUND_IDS, WALL_IDS, ThingClass
from triplebill.games.before_the_sun.view.decor import EDITORS_DECOR
from triplebill.games.before_the_sun.view.scenery import ground_sprite


def draw_swatch(frame: Frame, tile: TileKind) -> None:
    """Draws it around (0, 0), which is where it stands."""
    match tile.type:
        case ground if ground in GROUND_IDS:
            name = ground_sprite(GROUND_IDS[ground], EDITORS_DECOR)
        case wall if wall in WALL_IDS:
            name = f"wall-{wall}-{EDITORS_DECOR.style}"
        case ThingClass.DOOR:
            name = "door-marker"
        case ThingClass.ENEMY | ThingClass.ROAMER:
            name = f"{tile.kind}-idle"
        case ThingClass.EXIT | ThingClass.LIGHT:
            name = f"{tile.type}-{tile.kind}"
        case _:
            name = f"{tile.kind}-shut" if tile.kind in CONTAINERS else tile.kind or "furniture-spot"
    frame.sprite(name, 0, 0)
