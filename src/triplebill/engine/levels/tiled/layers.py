"""A map's layers, taken out of their groups, and what each one holds for the game."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.json_write import Fields
from triplebill.engine.levels.tiled.links import Links, TileIndex
from triplebill.engine.levels.tiled.model import THING_LAYER, TILE_LAYERS, MapRules, Thing
from triplebill.engine.levels.tiled.things import is_note, read_thing
from triplebill.engine.levels.tiled.tile_data import BYTES_PER_ID, tile_ids
from triplebill.engine.space.grid import TILE, Cell

# Empty chunks compress to nearly nothing, so the size of the file does not bound the work.
CELL_LIMIT = 16 * schema.SIDE_LIMIT * schema.SIDE_LIMIT
_NAMED = {**dict.fromkeys(TILE_LAYERS, "tilelayer"), THING_LAYER: "objectgroup"}


@dataclass(eq=False)
class Layer:
    """With its groups' offsets added to its own."""

    header: schema.LayerHeader
    fields: Fields
    """A part of the document, not a copy."""
    x: float
    y: float
    hidden_by: "Layer | None" = None
    """Itself, or the outermost hidden group that it is in."""
    tiles: dict[str, dict[Cell, str]] = field(default_factory=dict)
    """The game's tiles on it, by which of `TILE_LAYERS` they belong to."""
    things: list[tuple[Fields, Thing]] = field(default_factory=list)
    """Each with the object that it was read from. Their places are in the document's pixels."""
    warnings: list[str] = field(default_factory=list)

    @property
    def visible(self) -> bool:
        return self.hidden_by is None

    @property
    def role(self) -> str | None:
        """Which of the three layers that every map has it is, if any."""
        name = self.header.name.strip().lower()
        return name if _NAMED.get(name) == self.header.type else None

    def shift_from(self, origin: "Layer") -> Cell:
        return round((self.x - origin.x) / TILE), round((self.y - origin.y) / TILE)


def ungroup(entries: list[Fields], parent: Layer | None = None, depth: int = 0) -> Iterator[Layer]:
    if depth > schema.NESTING_LIMIT:
        raise BadInputError(f"groups are nested over the limit of {schema.NESTING_LIMIT} deep")
    x, y, hidden_by = (parent.x, parent.y, parent.hidden_by) if parent else (0, 0, None)
    for fields in entries:
        header = schema.convert(fields, schema.LayerHeader, "a layer")
        layer = Layer(header, fields, x + header.offsetx, y + header.offsety)
        layer.hidden_by = hidden_by or (None if header.visible else layer)
        if header.type == "group":
            yield from ungroup(fields.get("layers", []), layer, depth + 1)
        else:
            yield layer


def main_layers(layers: list[Layer], role: str) -> list[Layer]:
    """Those of that name that are visible, or else the first that is hidden. They always count."""
    found = [layer for layer in layers if layer.role == role]
    if not found:
        raise BadInputError(f"there is no {'tile' if role in TILE_LAYERS else 'object'} layer named {role!r}")
    return [layer for layer in found if layer.visible] or found[:1]


class LayerReader:
    """An object that cannot be read is an error on a named layer. On any other, it is the designer's own."""

    def __init__(
        self,
        tile_index: TileIndex,
        links: Links,
        origin: Layer,
        rules: MapRules | None,
        spend: Callable[[int], None],
    ) -> None:
        self._spend = spend
        self._tile_index = tile_index
        self._links = links
        self._origin = origin
        self._rules = rules
        self._unpacked = 0

    def read(self, layer: Layer) -> None:
        """Fills in its tiles and things."""
        if layer.header.type == "tilelayer":
            with blamed_on(f"layer {layer.role or layer.header.name!r}"):
                self._read_tiles(layer)
        for fields in layer.header.objects:
            if layer.role:
                self._read_object(layer, fields)
            else:
                with suppress(BadInputError):
                    self._read_object(layer, fields)

    def _read_object(self, layer: Layer, fields: Fields) -> None:
        number = fields.get("id")
        with blamed_on(f"object {number}" if isinstance(number, int) else "an object"):
            thing = read_thing(fields, (layer.x, layer.y), self._tile_index, self._links)
            is_ours = self._rules and thing.type in self._rules.thing_classes
            if is_ours or (layer.role and not is_note(fields, self._links)):
                layer.things.append((fields, thing))

    def _read_tiles(self, layer: Layer) -> None:
        data = schema.convert(layer.fields, schema.TileLayer, "it")
        if data.data is None and "chunks" not in layer.fields:
            raise BadInputError("there is no tile data")
        (left, top), meanings = layer.shift_from(self._origin), dict[int, tuple[str | None, str]]()
        for chunk in data.pieces:
            schema.check_size(chunk.width, chunk.height)
            self._unpacked += chunk.width * chunk.height
            if self._unpacked > CELL_LIMIT:
                raise BadInputError(f"the tile data is over the limit of {CELL_LIMIT:,} cells")
            self._spend(chunk.width * chunk.height * BYTES_PER_ID)
            for index, gid in enumerate(tile_ids(chunk, data.compression)):
                if gid & ~schema.FLIP_FLAGS:
                    x, y = chunk.x + index % chunk.width, chunk.y + index // chunk.width
                    if gid not in meanings:
                        meanings[gid] = self._meaning(layer, gid, f"at tile ({x}, {y})")
                    belongs, name = meanings[gid]
                    if belongs:
                        layer.tiles.setdefault(belongs, {})[left + x, top + y] = name

    def _meaning(self, layer: Layer, gid: int, place: str) -> tuple[str | None, str]:
        """Which of `TILE_LAYERS` a tile belongs to, if either, and its class."""
        try:
            tileset, tile = self._tile_index.find(gid)
        except BadInputError as error:
            raise BadInputError(f"{place}, {error}") from None
        name = tile.class_name()
        if layer.role and not name:
            raise BadInputError(f"{place}, tile {tile.id} of the tileset {tileset.name!r} has no class")
        belongs = tile_layer_of(name, layer, self._rules)
        if belongs and max(abs(tileset.tileoffset.x), abs(tileset.tileoffset.y)) >= TILE / 2:
            layer.warnings.append(
                f"the drawing offset of the tileset {tileset.name!r} does not move its tiles in the game"
            )
        elif not belongs and self._rules and name in self._rules.thing_classes:
            layer.warnings.append(f"{place}, a {name} is painted as a tile, and counts only as an object")
        return belongs, name


def tile_layer_of(tile_class: str, layer: Layer, rules: MapRules | None) -> str | None:
    """A wall is a wall on any layer. An unknown tile on a named layer stays there, for the checks to find."""
    homes = [name for name in TILE_LAYERS if rules and tile_class and tile_class in rules.tile_classes[name]]
    return homes[0] if homes and layer.role not in homes else layer.role
