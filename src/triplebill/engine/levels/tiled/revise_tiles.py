"""Writing changed tiles back into the layers that they were read from."""

from functools import cache, partial

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.layers import Layer, main_layers, tile_layer_of
from triplebill.engine.levels.tiled.links import TileIndex
from triplebill.engine.levels.tiled.model import TILE_LAYERS, MapRules, TileMap
from triplebill.engine.levels.tiled.read import ParsedMap
from triplebill.engine.levels.tiled.tile_data import packed, tile_ids
from triplebill.engine.space.grid import TILE, Cell, block

CHUNK_SIDE = 16  # Tiles, as Tiled cuts up an infinite map.

Ids = dict[Cell, int]


def revise_tiles(parsed: ParsedMap, tile_map: TileMap, tile_index: TileIndex) -> None:
    """A tile whose class is unchanged keeps its id, and so its flips. A layer keeps its format."""
    before, size, tile_refs = parsed.tile_map, (tile_map.width, tile_map.height), tile_index.tile_refs()
    resized = size != (before.width, before.height)
    if resized:
        parsed.document["width"], parsed.document["height"] = size
    origin = main_layers(parsed.layers, "walls")[0]
    first = round((parsed.corner[0] - origin.x) / TILE), round((parsed.corner[1] - origin.y) / TILE)
    changes: dict[str | None, dict[Cell, str]] = {None: {}}
    for name in TILE_LAYERS:
        was = dict(zip(block(*first, before.width, before.height), before.layers[name], strict=True))
        now = zip(block(*first, *size), tile_map.layers[name], strict=True)
        changes[name] = {cell: tile for cell, tile in now if tile != was.get(cell, "")}
        if strangers := set(changes[name].values()) - {"", *tile_refs}:
            raise BadInputError(unknown("tile", min(strangers), tile_refs))
    inside = set(block(*first, *size))
    for layer in (layer for layer in parsed.counted if layer.header.type == "tilelayer"):
        takes_new = layer.role and layer is main_layers(parsed.layers, layer.role)[-1]
        added = changes[layer.role] if takes_new else {}
        if (
            resized
            or added
            or any(not changes[name].keys().isdisjoint(cells) for name, cells in layer.tiles.items())
        ):
            belongs = cache(partial(_tile_layer_of, layer, tile_index, parsed.rules))
            ids = _aligned_ids(layer, origin).items()
            kept = {cell: gid for cell, gid in ids if cell in inside and cell not in changes[belongs(gid)]}
            kept |= {cell: tile_refs[tile][0].gid for cell, tile in added.items() if tile}
            _store(layer, kept, None if parsed.infinite else size)


def _tile_layer_of(layer: Layer, tile_index: TileIndex, rules: MapRules | None, gid: int) -> str | None:
    return tile_layer_of(tile_index.find(gid)[1].class_name(), layer, rules)


def _aligned_ids(layer: Layer, origin: Layer) -> Ids:
    """Moves a layer that is offset by whole tiles back over the walls, so that it can hold any tile."""
    left, top = layer.shift_from(origin)
    if left or top:
        layer.fields["offsetx"] = layer.header.offsetx - left * TILE
        layer.fields["offsety"] = layer.header.offsety - top * TILE
    stored = schema.convert(layer.fields, schema.TileLayer, "a layer")
    ids: Ids = {}
    for chunk in stored.pieces:
        cells = block(left + chunk.x, top + chunk.y, chunk.width, chunk.height)
        ids |= {
            cell: gid
            for cell, gid in zip(cells, tile_ids(chunk, stored.compression), strict=True)
            if gid & ~schema.FLIP_FLAGS
        }
    return ids


def _store(layer: Layer, ids: Ids, size: tuple[int, int] | None) -> None:
    """With no size, the map is infinite."""
    fields = layer.fields
    stored = schema.convert(fields, schema.TileLayer, "a layer")
    as_text = fields.get("encoding") == "base64" or any(isinstance(each.data, str) for each in stored.pieces)

    def data(x: int, y: int, width: int, height: int) -> list[int] | str:
        gids = [ids.get(cell, 0) for cell in block(x, y, width, height)]
        return packed(gids, stored.compression) if as_text else gids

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
