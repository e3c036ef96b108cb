"""Levels as Tiled maps: read however Tiled saved them, and written so that Tiled shows their art."""

from triplebill.engine.tiled.model import TILE, Thing, TileKind, TileMap, Tileset, whole_number
from triplebill.engine.tiled.read import read_map
from triplebill.engine.tiled.write import encode_map, encode_tileset, save_map

__all__ = [
    "TILE",
    "Thing",
    "TileKind",
    "TileMap",
    "Tileset",
    "encode_map",
    "encode_tileset",
    "read_map",
    "save_map",
    "whole_number",
]
