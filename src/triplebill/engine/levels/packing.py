"""A campaign as few bytes, for a link to deflate. It keeps what the games read, and not how Tiled saved it.

Things that differ only in where they stand are one group, and places are columns of small steps. A tile is
told from the one above it, so that most of a layer is runs of zero. Names are ids in the game's tilesets.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct, msgpack
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.campaign import FILE_LIMIT, Allowance, Campaign, Level, RoomGrid
from triplebill.engine.levels.format import LevelFormat
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap
from triplebill.engine.levels.tiled.model import TILE_LAYERS, Properties
from triplebill.engine.levels.tiled.schema import (
    LIST_LIMIT,
    OBJECT_LIMIT,
    TEXT_LIMIT,
    Coordinate,
    Place,
    check_size,
)
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import TILE

FORMAT = 1
"""The first byte."""
_KEYS = (
    *("game", "format", "floor", "level", "name", "kind", "channel", "wave"),
    *("round", "text", "order", "route", "carries", "open", "reward", "house"),
)
"""Properties that go by their place here. Links depend on it, so only add to the end."""

_Item = TypeVar("_Item")
_Index = Annotated[int, Meta(ge=0)]
_Count = Annotated[int, Meta(ge=1)]
_Text = Annotated[str, Meta(max_length=TEXT_LIMIT)]
_Name = _Index | _Text
_Value = _Text | bool | int | Annotated[float, Meta(ge=-1e300, le=1e300)]
_Properties = Annotated[dict[_Name, _Value], Meta(max_length=20)]
_RoomName = Annotated[str, Meta(pattern=r"\A[^./\\:\x00-\x1f][^/\\:\x00-\x1f]{0,99}\Z")]
"""It becomes the name of a file."""


class _Layer(Struct, array_like=True):
    names: list[_Name]
    tiles: list[_Index]
    """For each run: 0 if it is like the tiles above, or else its place in `names`, from 1."""
    runs: list[_Count]


class _Likeness(Struct, array_like=True, omit_defaults=True):
    what: _Name
    """A tile of the tileset, which gives a class and a kind, or else a class."""
    properties: _Properties = {}
    name: _Text = ""
    points: Annotated[list[tuple[Coordinate, Coordinate]], Meta(max_length=LIST_LIMIT + 1)] = []


class _Map(Struct, array_like=True, tag=0):
    width: _Count
    height: _Count
    properties: _Properties
    groups: list[_Index | _Likeness]
    layers: tuple[_Layer, _Layer]
    cells: tuple[list[Place], list[Place], list[_Index]]
    """Row by row, for each thing: the rows and the columns from the one before, and its group."""
    poses: tuple[list[Coordinate], list[Coordinate], list[Coordinate]]
    """Group by group: where in its tile it is, and its turn in quarters or, below zero, in degrees."""


class _Grid(Struct, array_like=True, tag=1):
    properties: _Properties
    places: Annotated[list[tuple[tuple[Place, Place], _RoomName]], Meta(max_length=FILE_LIMIT)]
    rooms: dict[_RoomName, _Map]


class _Campaign(Struct, array_like=True):
    game: str
    levels: list[_Map | _Grid]
    title: str
    author: str
    kit: Annotated[tuple[str, ...], Meta(max_length=LIST_LIMIT)] | None
    opening: str
    ending: str


class _Tilesets(NamedTuple):
    tiles: Sequence[str]
    things: Sequence[TileKind]

    @classmethod
    def of(cls, level_format: LevelFormat) -> "_Tilesets":
        tiles, things = level_format.tilesets.values()
        return cls([tile.type for tile in tiles.tiles], things.tiles)


def pack(campaign: Campaign, level_format: LevelFormat) -> bytes:
    """Campaigns that play alike give the same bytes, whatever the ids and the order of their things."""
    levels = [_packed_level(level, level_format) for level in campaign.levels]
    words = campaign.title, campaign.author, campaign.kit, campaign.opening, campaign.ending
    return bytes([FORMAT]) + msgpack.encode(_Campaign(campaign.game, levels, *words))


def alike(one: TileMap, other: TileMap, level_format: LevelFormat) -> bool:
    return _packed_map(one, level_format) == _packed_map(other, level_format)


def unpack(data: bytes, formats: Mapping[str, LevelFormat]) -> Campaign:
    if data[:1] > bytes([FORMAT]):
        raise BadInputError("it is from a newer version")
    try:
        packed, allowance = msgpack.decode(data[1:], type=_Campaign), Allowance()
    except (msgspec.MsgspecError, RecursionError, ValueError) as error:
        raise BadInputError(f"it is damaged ({str(error)[:100]})") from None
    if packed.game not in formats:
        raise BadInputError(unknown("game", packed.game[:40], formats))
    if len(packed.levels) > FILE_LIMIT:
        raise BadInputError(f"the campaign is over the limit of {FILE_LIMIT} files")
    levels = tuple(_level(level, _Tilesets.of(formats[packed.game]), allowance) for level in packed.levels)
    return Campaign(
        packed.game, levels, packed.title, packed.author, packed.kit, packed.opening, packed.ending
    )


def _packed_level(level: Level, level_format: LevelFormat) -> _Map | _Grid:
    if isinstance(level, TileMap):
        return _packed_map(level, level_format)
    rooms = {name: _packed_map(level.rooms[name], level_format) for name in sorted(level.rooms)}
    return _Grid(_packed_properties(_only(level.properties, _KEYS)), list(level.places), rooms)


def _only(properties: Properties, read: Collection[str]) -> Properties:
    kept = {name: properties[name] for name in read if name in properties}
    return {name: it[:TEXT_LIMIT] if isinstance(it, str) else it for name, it in kept.items()}


def _packed_map(level: TileMap, level_format: LevelFormat) -> _Map:
    tilesets, read = _Tilesets.of(level_format), level_format.thing_classes
    things = [replace(it, properties=_only(it.properties, read.get(it.type, ()))) for it in level.things]
    things.sort(key=lambda it: (_likeness(it), it.y // TILE, it.x // TILE, it.y, it.x))
    groups = [list(group) for _, group in groupby(things, _likeness)]
    cells = sorted(
        (int(it.y // TILE), int(it.x // TILE), number) for number, group in enumerate(groups) for it in group
    )
    floor, walls = (_packed_layer(level.layers[name], level.width, tilesets) for name in TILE_LAYERS)
    return _Map(
        level.width,
        level.height,
        _packed_properties(_only(level.properties, ("game", "format", *level_format.map_properties))),
        [_packed_group(group[0], tilesets) for group in groups],
        (floor, walls),
        (_steps([it[0] for it in cells]), _steps([it[1] for it in cells]), [it[2] for it in cells]),
        (
            [_short(round(it.x % TILE, 2)) for it in things],
            [_short(round(it.y % TILE, 2)) for it in things],
            [_short(-(it.rotation % 360) if it.rotation % 90 else it.rotation // 90 % 4) for it in things],
        ),
    )


def _likeness(thing: Thing) -> tuple[Any, ...]:
    return thing.type, repr(sorted(thing.properties.items())), thing.name, thing.points


def _packed_group(thing: Thing, tilesets: _Tilesets) -> int | _Likeness:
    what: _Name = thing.type
    properties = dict(thing.properties)
    if (tile := TileKind(thing.type, str(properties.get("kind", "")))) in tilesets.things:
        what = tilesets.things.index(tile)
        if tile.kind:
            del properties["kind"]
    if isinstance(what, int) and not (properties or thing.name or thing.points):
        return what
    corners = [(_short(x), _short(y)) for x, y in thing.points]
    return _Likeness(what, _packed_properties(properties), thing.name, corners)


def _packed_properties(properties: Properties) -> _Properties:
    return {_place_in(_KEYS, name): properties[name] for name in sorted(properties)}


def _packed_layer(tiles: list[str], width: int, tilesets: _Tilesets) -> _Layer:
    numbers = {name: number for number, name in enumerate(dict.fromkeys(tiles), 1)}
    layer = _Layer([_place_in(tilesets.tiles, name) for name in numbers], [], [])
    for tile, above in zip(tiles, [None] * width + [*tiles], strict=False):
        if layer.tiles and layer.tiles[-1] == (numbers[tile] if layer.tiles[-1] or tile != above else 0):
            layer.runs[-1] += 1
        else:
            layer.tiles.append(0 if tile == above else numbers[tile])
            layer.runs.append(1)
    return layer


def _place_in(names: Sequence[str], name: str) -> _Name:
    return names.index(name) if name in names else name


def _short(number: float) -> float:
    return int(number) if number == int(number) else number


def _steps(values: list[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *values])]


def _level(packed: _Map | _Grid, tilesets: _Tilesets, allowance: Allowance) -> Level:
    if isinstance(packed, _Map):
        return _map(packed, tilesets, allowance)
    rooms = {name: _map(room, tilesets, allowance) for name, room in packed.rooms.items()}
    return RoomGrid(_properties(packed.properties), tuple(dict(packed.places).items()), rooms)


def _map(packed: _Map, tilesets: _Tilesets, allowance: Allowance) -> TileMap:
    downs, acrosses, owners = packed.cells
    check_size(packed.width, packed.height)
    if len(owners) > OBJECT_LIMIT:
        raise BadInputError(f"{len(owners):,} objects are over the limit of {OBJECT_LIMIT:,}")
    _require(all(len(column) == len(owners) for column in (*packed.cells, *packed.poses)))
    _require(sorted(set(owners)) == list(range(len(packed.groups))))
    models = [_model(_Likeness(it) if isinstance(it, int) else it, tilesets) for it in packed.groups]
    cells = sorted(zip(owners, accumulate(downs), accumulate(acrosses), strict=True))
    things: list[Thing] = []
    for (owner, row, column), dx, dy, turn in zip(cells, *packed.poses, strict=True):
        x, y = round(column * TILE + dx, 2), round(row * TILE + dy, 2)
        rotation = (-turn if turn < 0 else 90 * turn) % 360
        things.append(replace(models[owner], x=x, y=y, rotation=rotation, id=len(things) + 1))
    layers = [_tiles(layer, packed.width, packed.height, tilesets) for layer in packed.layers]
    named = dict(zip(TILE_LAYERS, layers, strict=True))
    allowance.spend(
        level := TileMap(packed.width, packed.height, _properties(packed.properties), named, things)
    )
    return level


def _model(group: _Likeness, tilesets: _Tilesets) -> Thing:
    tile = TileKind(group.what) if isinstance(group.what, str) else _at(tilesets.things, group.what)
    properties = _properties(group.properties) | ({"kind": tile.kind} if tile.kind else {})
    return Thing(tile.type, 0, 0, properties=properties, name=group.name, points=tuple(group.points))


def _properties(packed: _Properties) -> Properties:
    return {name if isinstance(name, str) else _at(_KEYS, name): value for name, value in packed.items()}


def _tiles(layer: _Layer, width: int, height: int, tilesets: _Tilesets) -> list[str]:
    _require(len(layer.tiles) == len(layer.runs) and total(layer.runs) == width * height)
    names = [name if isinstance(name, str) else _at(tilesets.tiles, name) for name in layer.names]
    tiles: list[str] = []
    for number, run in zip(layer.tiles, layer.runs, strict=True):
        _require(number <= len(names) and (number or len(tiles) >= width))
        for _ in range(run):
            tiles.append(names[number - 1] if number else tiles[-width])
    return tiles


def _at(items: Sequence[_Item], place: int) -> _Item:
    if place >= len(items):
        raise BadInputError("it is from a newer version")
    return items[place]


def _require(condition: object) -> None:
    if not condition:
        raise BadInputError("it is damaged (the parts of a map do not add up)")
