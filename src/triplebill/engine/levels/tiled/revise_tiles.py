"""Writing changed tiles back into the layers that they were read from."""

from functools import cache, partial

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.layers import Layer, main_layers, tile_layer_of
from triplebill.engine.levels.tiled.links import Palette
from triplebill.engine.levels.tiled.model import TILE_LAYERS, MapRules, TileMap
from triplebill.engine.levels.tiled.read import Reading
from triplebill.engine.levels.tiled.tile_data import packed, tile_ids
from triplebill.engine.space.grid import TILE, Cell, block

CHUNK_SIDE = 16  # Tiles, as Tiled cuts up an infinite map.

Ids = dict[Cell, int]


def revise_tiles(reading: Reading, tile_map: TileMap, palette: Palette) -> None:
    """A tile whose class is unchanged keeps its id, and so its flips. A layer keeps its format."""
    before, size, stamps = reading.tile_map, (tile_map.width, tile_map.height), palette.stamps()
    resized = size != (before.width, before.height)
    if resized:
        reading.document["width"], reading.document["height"] = size
    origin = main_layers(reading.layers, "walls")[0]
    first = round((reading.corner[0] - origin.x) / TILE), round((reading.corner[1] - origin.y) / TILE)
    changes: dict[str | None, dict[Cell, str]] = {None: {}}
    for name in TILE_LAYERS:
        was = dict(zip(block(*first, before.width, before.height), before.layers[name], strict=True))
        now = zip(block(*first, *size), tile_map.layers[name], strict=True)
        changes[name] = {cell: tile for cell, tile in now if tile != was.get(cell, "")}
        if strangers := set(changes[name].values()) - {"", *stamps}:
            raise BadInputError(unknown("tile", min(strangers), stamps))
    inside = set(block(*first, *size))
    for layer in (layer for layer in reading.counted if layer.header.type == "tilelayer"):
        takes_new = layer.role and layer is main_layers(reading.layers, layer.role)[-1]
        added = changes[layer.role] if takes_new else {}
        if (
            resized
            or added
            or any(not changes[name].keys().isdisjoint(cells) for name, cells in layer.tiles.items())
        ):
            belongs = cache(partial(_tile_layer_of, layer, palette, reading.rules))
            ids = _aligned_ids(layer, origin).items()
            kept = {cell: gid for cell, gid in ids if cell in inside and cell not in changes[belongs(gid)]}
            kept |= {cell: stamps[tile][0].gid for cell, tile in added.items() if tile}
            _store(layer, kept, None if reading.infinite else size)


def _tile_layer_of(layer: Layer, palette: Palette, rules: MapRules | None, gid: int) -> str | None:
    return tile_layer_of(palette.find(gid)[1].class_name(), layer, rules)


def _aligned_ids(part: Layer, origin: Layer) -> Ids:
    """Moves a layer that is offset by whole tiles back over the walls, so that it can hold any tile."""
    left, top = part.shift_from(origin)
    if left or top:
        part.fields["offsetx"] = part.header.offsetx - left * TILE
        part.fields["offsety"] = part.header.offsety - top * TILE
    layer = schema.convert(part.fields, schema.TileLayer, "a layer")
    ids: Ids = {}
    for chunk in layer.pieces:
        cells = block(left + chunk.x, top + chunk.y, chunk.width, chunk.height)
        ids |= {
            cell: gid
            for cell, gid in zip(cells, tile_ids(chunk, layer.compression), strict=True)
            if gid & ~schema.FLIP_FLAGS
        }
    return ids


def _store(part: Layer, ids: Ids, size: tuple[int, int] | None) -> None:
    """With no size, the map is infinite."""
    fields = part.fields
    layer = schema.convert(fields, schema.TileLayer, "a layer")
    as_text = fields.get("encoding") == "base64" or any(isinstance(each.data, str) for each in layer.pieces)

    def data(x: int, y: int, width: int, height: int) -> list[int] | str:
        gids = [ids.get(cell, 0) for cell in block(x, y, width, height)]
        return packed(gids, layer.compression) if as_text else gids

    if size:
        fields.pop("chunks", None)
        fields |= {"width": size[0], "height": size[1], "data": data(0, 0, *size)}
        return
    fields.pop("data", None)
    corners = sorted({(y - y % CHUNK_SIDE, x - x % CHUNK_SIDE) for x, y in ids})
    side = CHUNK_SIDE
    fields["chunks"] = [
        {"x": x, "y": y, "width": side, "height": side, "data": data(x, y, side, side)} for y, x in corners
    ]
