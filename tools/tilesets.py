"""Redraws the tilesets that Tiled shows levels with. Run it after changing art or adding a kind of thing."""

from collections.abc import Callable
from pathlib import Path

from triplebill.assets.bake import ready_atlas
from triplebill.engine.frame import Frame
from triplebill.engine.tiled import TileKind, Tileset, encode_tileset
from triplebill.games.before_the_sun.houses import files as rooms
from triplebill.games.before_the_sun.view import swatches as room_swatches
from triplebill.games.post_office.floors import files as floors
from triplebill.games.post_office.view import swatches as floor_swatches
from triplebill.hosts.desktop.painter import Painter


def redraw(pack: str, tileset: Tileset, draw: Callable[[Frame, TileKind], None], folder: Path) -> None:
    atlas, size = ready_atlas(), tileset.size
    frame = Frame(atlas, pack)
    for place, kind in enumerate(tileset.tiles):
        row, column = divmod(place, tileset.columns)
        with (
            frame.clipped(column * size, row * size, size, size),
            frame.shifted((column + 0.5) * size, (row + 0.5) * size),
        ):
            draw(frame, kind)
    rows = -(-len(tileset.tiles) // tileset.columns)
    picture = Painter(atlas).png(frame.marks, (tileset.columns * size, rows * size), clear=True)
    (folder / f"{tileset.name}.png").write_bytes(picture)
    (folder / f"{tileset.name}.tsj").write_bytes(encode_tileset(tileset))


if __name__ == "__main__":
    for files, swatches in ((floors, floor_swatches), (rooms, room_swatches)):
        for each in files.TILESETS.values():
            redraw(files.NAME, each, swatches.draw_swatch, files.LEVELS)
