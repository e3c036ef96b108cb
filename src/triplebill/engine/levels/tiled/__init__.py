"""Levels as Tiled maps: read however Tiled saved them, and written so that Tiled shows their art."""

from triplebill.engine.levels.tiled.model import (
    Known,
    Thing,
    TileKind,
    TileMap,
    Tileset,
    drawn_line,
    whole_number,
)
from triplebill.engine.levels.tiled.original import Original, open_map, save_revised
from triplebill.engine.levels.tiled.read import read_map
from triplebill.engine.levels.tiled.write import encode_map, encode_tileset, save_map

__all__ = [
    "Known",
    "Original",
    "Thing",
    "TileKind",
    "TileMap",
    "Tileset",
    "drawn_line",
    "encode_map",
    "encode_tileset",
    "open_map",
    "read_map",
    "save_map",
    "save_revised",
    "whole_number",
]
