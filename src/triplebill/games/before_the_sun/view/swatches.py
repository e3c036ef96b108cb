"""A picture of each kind of tile and thing, for a designer to choose from."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.tiled import TileKind
from triplebill.games.before_the_sun.rules.furnishings import CHESTS, GROUNDS, WALLS

_ROAMERS = {"resident": "resident-idle", "police": "police-idle"}


def draw_swatch(frame: Frame, tile: TileKind) -> None:
    """Draws it around (0, 0), which is where it stands."""
    match tile.type:
        case ground if ground in GROUNDS:
            name = f"ground-{ground}"
        case wall if wall in WALLS:
            name = f"wall-{wall}-middle"
        case "door":
            name = "door-marker"
        case "enemy":
            name = f"{tile.kind}-idle"
        case "roamer":
            name = _ROAMERS[tile.kind]
        case "exit" | "light":
            name = f"{tile.type}-{tile.kind}"
        case _:
            name = f"{tile.kind}-shut" if tile.kind in CHESTS else tile.kind or "furniture-spot"
    frame.sprite(name, 0, 0)
