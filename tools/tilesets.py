"""Redraws the tilesets that Tiled shows levels with. Run it after changing art or adding a kind of thing."""

from collections.abc import Callable
from pathlib import Path

from triplebill.assets.bake import ready_atlas
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.tiled import TileKind, Tileset, encode_tileset
from triplebill.hosts.desktop.painter import Painter
from triplebill.shell.catalogue import LEVEL_SPECS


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
    picture = Painter(atlas).png(frame.commands, (tileset.columns * size, rows * size), clear=True)
    (folder / f"{tileset.name}.png").write_bytes(picture)
    (folder / f"{tileset.name}.tsj").write_bytes(encode_tileset(tileset))


if __name__ == "__main__":
    for spec in LEVEL_SPECS.values():
        for each in spec.format.tilesets.values():
            redraw(spec.format.game, each, spec.draw_swatch, spec.format.folder)
