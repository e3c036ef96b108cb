"""Writing changed tiles back into the layers that they were read from."""

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.model import TILE_LAYERS, TileMap
from triplebill.engine.levels.tiled.read import Placed, Reading, named
from triplebill.engine.levels.tiled.tile_data import packed, tile_ids
from triplebill.engine.levels.tiled.write import Stamps
from triplebill.engine.space.grid import TILE, Cell, block

CHUNK_SIDE = 16  # Tiles, as Tiled cuts up an infinite map.

Ids = dict[Cell, int]


def revise_tiles(reading: Reading, tile_map: TileMap, stamps: Stamps) -> None:
    """A tile whose class is unchanged keeps its id, and so its flips. A layer keeps its format."""
    before, size = reading.tile_map, (tile_map.width, tile_map.height)
    resized = size != (before.width, before.height)
    if resized:
        reading.document["width"], reading.document["height"] = size
    origin = named(reading.layers, "walls", "tilelayer")[0]
    first = round((reading.corner[0] - origin.x) / TILE), round((reading.corner[1] - origin.y) / TILE)
    for name in TILE_LAYERS:
        if not resized and tile_map.layers[name] == before.layers[name]:
            continue
        if strangers := set(tile_map.layers[name]) - {"", *stamps}:
            raise BadInputError(unknown("tile", min(strangers), stamps))
        was = dict(zip(block(*first, before.width, before.height), before.layers[name], strict=True))
        now = dict(zip(block(*first, *size), tile_map.layers[name], strict=True))
        changed = {cell: tile for cell, tile in now.items() if tile != was.get(cell)}
        parts = named(reading.layers, name, "tilelayer")
        for part in parts:
            ids = _aligned_ids(part, origin)
            ids = {cell: gid for cell, gid in ids.items() if cell in now and cell not in changed}
            if part is parts[-1]:
                ids |= {cell: stamps[tile][0].gid for cell, tile in changed.items() if tile}
            _store(part, ids, None if reading.infinite else size)


def _aligned_ids(part: Placed, origin: Placed) -> Ids:
    """Moves a layer that is offset by whole tiles back over the walls, so that it can hold any tile."""
    left, top = round((part.x - origin.x) / TILE), round((part.y - origin.y) / TILE)
    if left or top:
        part.fields["offsetx"] = part.layer.offsetx - left * TILE
        part.fields["offsety"] = part.layer.offsety - top * TILE
    layer = schema.convert(part.fields, schema.TileLayer, "a layer")
    ids: Ids = {}
    for chunk in layer.pieces:
        cells = block(left + chunk.x, top + chunk.y, chunk.width, chunk.height)
        ids |= {cell: gid for cell, gid in zip(cells, tile_ids(chunk, layer.compression), strict=True) if gid}
    return ids


def _store(part: Placed, ids: Ids, size: tuple[int, int] | None) -> None:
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
