"""Reading a map file."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.files import read_text
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.links import Links, Palette
from triplebill.engine.levels.tiled.model import THING_LAYER, TILE_LAYERS, Thing, TileMap, Tileset
from triplebill.engine.levels.tiled.things import read_thing
from triplebill.engine.levels.tiled.tile_data import tile_ids
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import TILE

# Empty chunks compress to nearly nothing, so the size of the file does not bound the work.
CELL_LIMIT = 16 * schema.SIDE_LIMIT * schema.SIDE_LIMIT

Cells = dict[tuple[int, int], str]


class Placed(NamedTuple):
    """A layer taken out of its groups, with their offsets added to its own."""

    layer: schema.Layer
    fields: dict[str, Any]
    x: float
    y: float


class Reading(NamedTuple):
    """A map, and where in its document each part of it came from."""

    tile_map: TileMap
    document: dict[str, Any]
    layers: list[Placed]
    """All of them, known or not. Their `fields` are parts of `document`, not copies."""
    infinite: bool
    corner: tuple[float, float]
    """The map's top left, in the document's pixels."""


def read_map(path: Path, known: Mapping[str, Tileset] = MappingProxyType({})) -> TileMap:
    """The map in a file. `known` stands in for tilesets that are missing, by their file names."""
    return read_document(read_text(path), path, known).tile_map


def read_document(text: str, path: Path, known: Mapping[str, Tileset]) -> Reading:
    """The map in some text, whose links lead from where `path` is."""
    with blamed_on(str(path)):
        if text.lstrip().startswith("<"):
            raise BadInputError("this is XML; in Tiled, use File > Save As and pick JSON map files (*.tmj)")
        return _read(schema.parse_json(text, "the file"), Links(path.parent, known))


def _checked(document: object) -> schema.MapFile:
    file = schema.convert(document, schema.MapFile, "the map")
    if file.orientation != "orthogonal":
        raise BadInputError(f"the map is {file.orientation}, and must be orthogonal")
    if (file.tilewidth, file.tileheight) != (TILE, TILE):
        raise BadInputError(f"tiles are {file.tilewidth} x {file.tileheight} px, and must be {TILE} x {TILE}")
    if not file.infinite:
        if min(file.width, file.height) < 1:
            raise BadInputError(f"a map of {file.width} x {file.height} tiles has no room for anything")
        schema.check_size(file.width, file.height)
    return file


def _read(document: Any, links: Links) -> Reading:
    file = _checked(document)
    layers = list(_ungroup(document["layers"]))
    if (count := total(len(each.layer.objects) for each in layers)) > schema.OBJECT_LIMIT:
        raise BadInputError(f"{count:,} objects are over the limit of {schema.OBJECT_LIMIT:,}")
    tile_layers = {name: named(layers, name, "tilelayer") for name in TILE_LAYERS}
    thing_layers = named(layers, THING_LAYER, "objectgroup")
    palette = links.palette(file.tilesets)

    # Offsets count from the walls, so that moving the whole level in a group changes nothing.
    origin = tile_layers["walls"][0]
    cells = {}
    for name, parts in tile_layers.items():
        with blamed_on(f"layer {name!r}"):
            cells[name] = _cells(parts, origin, palette)
    columns, rows = _bounds(cells) if file.infinite else (range(file.width), range(file.height))
    corner = origin.x + columns.start * TILE, origin.y + rows.start * TILE
    tile_map = TileMap(
        width=len(columns),
        height=len(rows),
        properties=file.plain_properties(),
        layers={name: [cells[name].get((x, y), "") for y in rows for x in columns] for name in cells},
        things=[thing for part in thing_layers for thing in _things(part, corner, palette, links)],
    )
    return Reading(tile_map, document, layers, file.infinite, corner)


def _ungroup(entries: list[dict[str, Any]], x: float = 0, y: float = 0, depth: int = 0) -> Iterator[Placed]:
    if depth > schema.NESTING_LIMIT:
        raise BadInputError(f"groups are nested over the limit of {schema.NESTING_LIMIT} deep")
    for fields in entries:
        layer = schema.convert(fields, schema.Layer, "a layer")
        if layer.type == "group":
            yield from _ungroup(fields.get("layers", []), x + layer.offsetx, y + layer.offsety, depth + 1)
        else:
            yield Placed(layer, fields, x + layer.offsetx, y + layer.offsety)


def named(layers: list[Placed], name: str, kind: str) -> list[Placed]:
    """Layers that share a name count as one, the upper drawn over the lower."""
    found = [each for each in layers if (each.layer.type, each.layer.name.strip().lower()) == (kind, name)]
    if not found:
        raise BadInputError(f"there is no {'tile' if kind == 'tilelayer' else 'object'} layer named {name!r}")
    return found


def _cells(parts: list[Placed], origin: Placed, palette: Palette) -> Cells:
    cells: Cells = {}
    unpacked = 0
    for part in parts:
        layer = schema.convert(part.fields, schema.TileLayer, "it")
        left, top = round((part.x - origin.x) / TILE), round((part.y - origin.y) / TILE)
        if layer.data is None and "chunks" not in part.fields:
            raise BadInputError("there is no tile data")
        for chunk in layer.pieces:
            ids = tile_ids(chunk, layer.compression)
            if (unpacked := unpacked + len(ids)) > CELL_LIMIT:
                raise BadInputError(f"the tile data is over the limit of {CELL_LIMIT:,} cells")
            for index, gid in enumerate(ids):
                if gid & ~schema.FLIP_FLAGS:
                    x, y = chunk.x + index % chunk.width, chunk.y + index // chunk.width
                    cells[left + x, top + y] = _tile_class(gid, x, y, palette)
    return cells


def _tile_class(gid: int, x: int, y: int, palette: Palette) -> str:
    try:
        tileset, tile = palette.find(gid)
    except BadInputError as error:
        raise BadInputError(f"at tile ({x}, {y}), {error}") from None
    if name := tile.class_name():
        return name
    raise BadInputError(f"at tile ({x}, {y}), tile {tile.id} of the tileset {tileset.name!r} has no class")


def _bounds(layers: dict[str, Cells]) -> tuple[range, range]:
    """The columns and rows of an infinite map that its tiles span."""
    xs = {x for cells in layers.values() for x, _ in cells}
    ys = {y for cells in layers.values() for _, y in cells}
    if not xs:
        raise BadInputError("the map is infinite and has no tiles")
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    schema.check_size(len(columns), len(rows))
    return columns, rows


def _things(part: Placed, corner: tuple[float, float], palette: Palette, links: Links) -> Iterator[Thing]:
    for fields in part.layer.objects:
        number = fields.get("id")
        with blamed_on(f"object {number}" if isinstance(number, int) else "an object"):
            thing = read_thing(fields, (part.x - corner[0], part.y - corner[1]), palette, links)
        yield thing
