"""Every change to a level. Each returns a new map, which shares whatever did not change with the old."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.space.grid import Cell, block, cell_at


def painted(level: TileMap, layer: str, cells: Iterable[Cell], tile: str) -> TileMap:
    width, height, tiles = level.width, level.height, level.layers[layer].copy()
    for column, row in cells:
        if 0 <= column < width and 0 <= row < height:
            tiles[row * width + column] = tile
    return _with_layer(level, layer, tiles)


def boxed(level: TileMap, layer: str, corner: Cell, opposite: Cell, tile: str, *, hollow: bool) -> TileMap:
    (left, right), (top, bottom) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    if hollow:
        sides = [block(left, y, right - left + 1, 1) for y in (top, bottom)]
        sides += [block(x, top, 1, bottom - top + 1) for x in (left, right)]
        return painted(level, layer, (cell for side in sides for cell in side), tile)
    tiles = level.layers[layer].copy()
    left, right = max(left, 0), min(right + 1, level.width)
    if left >= right:
        return level
    for row in range(max(top, 0), min(bottom + 1, level.height)):
        tiles[row * level.width + left : row * level.width + right] = [tile] * (right - left)
    return _with_layer(level, layer, tiles)


def flooded(level: TileMap, layer: str, start: Cell, tile: str) -> TileMap:
    """Spreads over tiles that are like the first. Walls bound the ground too, so it fills one room."""
    if not level.contains(start):
        return level
    width, tiles, walls = level.width, level.layers[layer].copy(), level.layers["walls"]
    first = start[1] * width + start[0]
    like = tiles[first], walls[first]
    waiting = bytearray([each == like for each in zip(tiles, walls, strict=True)])
    seeds = [first]
    while seeds:  # A whole run of a row at a time, which keeps the largest map to one frame.
        if not waiting[at := seeds.pop()]:
            continue
        row = at - at % width
        left = max(waiting.rfind(0, row, at) + 1, row)
        right = end if (end := waiting.find(0, at, row + width)) >= 0 else row + width
        waiting[left:right], tiles[left:right] = bytes(right - left), [tile] * (right - left)
        for step in (-width, width) if row else (width,):
            at = left + step
            while at >= 0 and (at := waiting.find(1, at, right + step)) >= 0:
                seeds.append(at)
                at = waiting.find(0, at, right + step)
    return _with_layer(level, layer, tiles)


def line(start: Cell, end: Cell) -> list[Cell]:
    """Cells that each share a side with the last, so that a wall drawn fast has no gaps."""
    (x, y), cells = start, [start]
    across, down = end[0] - x, end[1] - y
    while (x, y) != end:
        if (2 * abs(x - start[0]) + 1) * abs(down) < (2 * abs(y - start[1]) + 1) * abs(across):
            x += 1 if across > 0 else -1
        else:
            y += 1 if down > 0 else -1
        cells.append((x, y))
    return cells


def with_things(level: TileMap, things: Iterable[Thing]) -> TileMap:
    """Each takes the place of the thing with its id, or is added."""
    by_id = {thing.id: thing for thing in (*level.things, *things)}
    return replace(level, things=list(by_id.values()))


def without_things(level: TileMap, ids: Collection[int]) -> TileMap:
    return replace(level, things=[thing for thing in level.things if thing.id not in ids])


def assigned(properties: Properties, name: str, value: str | float) -> Properties:
    """A blank value takes the property away."""
    return {key: it for key, it in (properties | {name: value}).items() if key != name or value != ""}


def resized(level: TileMap, width: int, height: int) -> TileMap:
    """The top left stays where it is."""
    layers = {name: [""] * (width * height) for name in level.layers}
    kept = min(width, level.width)
    for name, tiles in level.layers.items():
        for row in range(min(height, level.height)):
            layers[name][row * width : row * width + kept] = tiles[row * level.width :][:kept]
    result = replace(level, width=width, height=height, layers=layers)
    cut_off = {
        thing.id
        for thing in level.things
        if level.contains(cell := cell_at(thing.x, thing.y)) and not result.contains(cell)
    }
    return without_things(result, cut_off)


def tile_count(level: TileMap) -> int:
    return sum(len(tiles) - tiles.count("") for tiles in level.layers.values())


def _with_layer(level: TileMap, layer: str, tiles: list[str]) -> TileMap:
    return level if tiles == level.layers[layer] else replace(level, layers=level.layers | {layer: tiles})
