"""Writing new maps, and the tilesets with which Tiled 1.8 and later show them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.files import write_atomically
from triplebill.engine.levels.tiled.defaults import VERSIONS, fill_in_defaults
from triplebill.engine.levels.tiled.json_write import Fields, encode_json
from triplebill.engine.levels.tiled.model import THING_LAYER, TILE_LAYERS, Properties, Thing, TileMap, Tileset
from triplebill.engine.space.grid import TILE

PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


class TileRef(NamedTuple):
    """A tile as one map refers to it."""

    gid: int
    size: int
    kind: str


TileRefs = Mapping[str, list[TileRef]]
"""The tiles of each class."""


def encode_tileset(tileset: Tileset) -> bytes:
    """The text of `<name>.tsj`."""
    rows = -(-len(tileset.tiles) // tileset.columns)
    return encode_json(
        {
            "type": "tileset",
            **VERSIONS,
            "name": tileset.name,
            "image": f"{tileset.name}.png",
            "imagewidth": tileset.columns * tileset.size,
            "imageheight": rows * tileset.size,
            "tilewidth": tileset.size,
            "tileheight": tileset.size,
            "columns": tileset.columns,
            "tilecount": rows * tileset.columns,
            "margin": 0,
            "spacing": 0,
            "objectalignment": "center",
            "tiles": [
                {"id": number, "type": tile.type} | _properties({"kind": tile.kind} if tile.kind else {})
                for number, tile in enumerate(tileset.tiles)
            ],
        }
    )


def encode_map(tile_map: TileMap, tilesets: Sequence[Tileset]) -> bytes:
    """The text of a .tmj file that finds its tilesets beside it."""
    links, tile_refs = _number_tiles(tilesets)
    layers = [_tile_layer(tile_map, name, tile_refs) for name in TILE_LAYERS]
    objects = [new_object(thing, number, tile_refs) for number, thing in enumerate(tile_map.things, 1)]
    document = {
        "type": "map",
        "width": tile_map.width,
        "height": tile_map.height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextobjectid": len(tile_map.things) + 1,
        "properties": _properties(tile_map.properties).get("properties", []),
        "tilesets": links,
        "layers": [*layers, {"type": "objectgroup", "name": THING_LAYER, "objects": objects}],
    }
    fill_in_defaults(document)
    return encode_json(document)


def save_map(path: Path, tile_map: TileMap, tilesets: Sequence[Tileset], home: Path) -> None:
    """Saves the map, and beside it each tileset with its picture from the folder `home`."""
    placed = [place_tileset(tileset, home, path.parent) for tileset in tilesets]
    write_atomically(path, encode_map(tile_map, placed))


def place_tileset(tileset: Tileset, home: Path, folder: Path) -> Tileset:
    """Writes the tileset under the first name that no different file has, and returns it so named."""
    picture = contents(home / f"{tileset.name}.png")
    if picture is None:
        raise BadInputError(f"{home / tileset.name}.png: the tileset's picture is missing")
    named, numbers = tileset, count(2)
    while True:
        files = {folder / f"{named.name}.png": picture, folder / f"{named.name}.tsj": encode_tileset(named)}
        found = {path: contents(path) for path in files}
        if all(missing_or_same(found[path], data) for path, data in files.items()):
            break
        named = replace(tileset, name=f"{tileset.name}-{next(numbers)}")
    for path, data in files.items():
        if found[path] is None:
            write_atomically(path, data)
    return named


def missing_or_same(found: bytes | None, wanted: bytes | None) -> bool:
    """Line ends do not count, since Git for Windows changes them."""
    return found is None or found.replace(b"\r\n", b"\n") == (wanted or b"").replace(b"\r\n", b"\n")


def contents(path: Path) -> bytes | None:
    """None where there is no file. A folder or a pipe counts as an empty one."""
    try:
        if not path.exists():
            return None
        return path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise BadInputError(f"cannot read {path}: {error.strerror}") from None


def new_object(thing: Thing, number: int, tile_refs: TileRefs) -> Fields:
    fields: Fields = {"id": number, "type": thing.type, "name": thing.name}
    fields |= {"x": float(thing.x), "y": float(thing.y), "rotation": float(thing.rotation), "visible": True}
    if thing.points:
        return {
            **fields,
            "polyline": [{"x": x, "y": y} for x, y in thing.points],
            **_properties(thing.properties),
        }
    if not (ref := ref_for(thing, tile_refs)):
        return {**fields, "point": True, **_properties(thing.properties)}
    blanked: Properties = {"kind": ""} if ref.kind else {}  # Or a thing of no kind takes the tile's.
    fields |= {"gid": ref.gid, "width": ref.size, "height": ref.size}
    return {**fields, **_properties(blanked | thing.properties)}


def ref_for(thing: Thing, tile_refs: TileRefs) -> TileRef | None:
    """The tile of its class and kind, or else the first of its class."""
    choices = tile_refs.get(thing.type, []) if thing.type else []
    return min(choices, key=lambda ref: ref.kind != thing.properties.get("kind", ""), default=None)


def new_property(name: str, value: object) -> Fields:
    kind = next(word for kind, word in PROPERTY_TYPES.items() if isinstance(value, kind))
    return {"name": name, "type": kind, "value": value}


def _number_tiles(tilesets: Sequence[Tileset]) -> tuple[list[Fields], TileRefs]:
    """The map's links to its tilesets, and the tiles that they bring."""
    # Tiled counts the spare cells of a picture's last row as tiles, so they take up ids.
    cells = (len(tileset.tiles) + -len(tileset.tiles) % tileset.columns for tileset in tilesets)
    links: list[Fields] = []
    tile_refs: dict[str, list[TileRef]] = {}
    for tileset, first in zip(tilesets, accumulate(cells, initial=1), strict=False):
        links.append({"firstgid": first, "source": f"{tileset.name}.tsj"})
        for gid, tile in enumerate(tileset.tiles, first):
            tile_refs.setdefault(tile.type, []).append(TileRef(gid, tileset.size, tile.kind))
    return links, tile_refs


def _tile_layer(tile_map: TileMap, name: str, tile_refs: TileRefs) -> Fields:
    width, height = tile_map.width, tile_map.height
    cells = tile_map.layers.get(name, [""] * (width * height))
    if strangers := set(cells) - {"", *tile_refs}:
        raise BadInputError(unknown("tile", min(strangers), tile_refs))
    gids = [tile_refs[cell][0].gid if cell else 0 for cell in cells]
    return {"type": "tilelayer", "name": name, "width": width, "height": height, "data": gids}


def _properties(properties: Properties) -> dict[str, list[Fields]]:
    entries = [new_property(name, value) for name, value in sorted(properties.items())]
    return {"properties": entries} if entries else {}
