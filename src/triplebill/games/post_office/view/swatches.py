"""A picture of each kind of tile and thing, for a designer to choose from."""

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.tiled import TileKind
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.floors.tilesets import GROUNDS
from triplebill.games.post_office.view.looks import decor_of

_PEOPLE = {"start": "courier-handgun-idle", "soldier": "soldier-idle", "innocent": "worker-clerk-idle"}
_OVERSIZED = {"rug": 0.7, "crest": 0.7, "putting-green": 0.6}


def draw_swatch(frame: Frame, tile: TileKind) -> None:
    """Draws it around (0, 0), unturned: people face up, and furniture faces down."""
    match tile.type:
        case "wall" | "window":
            frame.box(-TILE / 2, -TILE / 2, TILE, TILE, decor_of(1).wall)
            frame.box(-TILE / 2, -TILE / 2, TILE, TILE, INK, edge=2)
            if tile.type == "window":
                frame.sprite("window", 0, 0)
        case ground if ground in GROUNDS:
            frame.sprite(f"ground-{ground}", 0, 0)
        case person if person in _PEOPLE:
            frame.sprite(_PEOPLE[person], 0, 0, angle=-90)
        case "boss":
            frame.sprite(f"boss-{tile.kind}-idle", 0, 0, angle=-90)
        case "pickup":
            frame.sprite(f"pickup-{tile.kind}", 0, 0)
        case name:
            frame.sprite(tile.kind or name, 0, 0, scale=_OVERSIZED.get(tile.kind, 1))
