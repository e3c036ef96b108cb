"""The parts of Tiled's JSON format that are read, under Tiled's own names, and the limits on them."""

from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct, field

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled.model import Properties

SIDE_LIMIT = 256  # Tiles.
OBJECT_LIMIT = 5000
PART_LIMIT = 300_000  # Elements of XML, or lists and objects of JSON.
LAYER_LIMIT = 1000
NESTING_LIMIT = 32  # Groups within groups.
LIST_LIMIT = 500  # Properties or corners, which a template multiplies by its instances.
TEXT_LIMIT = 500  # Letters of a name or a value that are read, for the same reason.
COORDINATE_LIMIT = 10_000_000

FLIP_FLAGS = 0xF000_0000
FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 0x8000_0000, 0x4000_0000, 0x2000_0000

Coordinate = Annotated[float, Meta(ge=-COORDINATE_LIMIT, le=COORDINATE_LIMIT)]
Place = Annotated[int, Meta(ge=-COORDINATE_LIMIT, le=COORDINATE_LIMIT)]
Count = Annotated[int, Meta(ge=0, le=0xFFFF_FFFF)]

T = TypeVar("T")


class Property(Struct):
    name: str
    value: Any = ""


class Described(Struct, kw_only=True):
    """Anything with a class and properties. Tiled 1.9 alone says `class` where the others say `type`."""

    type: str = ""
    class_: str = field(name="class", default="")
    properties: Annotated[list[Property], Meta(max_length=LIST_LIMIT)] = []

    def class_name(self) -> str:
        return (self.type[:TEXT_LIMIT].strip() or self.class_[:TEXT_LIMIT].strip()).lower()

    def plain_properties(self) -> Properties:
        """The properties by lower-cased name, without those that hold a custom class."""
        return {
            each.name[:TEXT_LIMIT].strip().lower(): each.value[:TEXT_LIMIT]
            if isinstance(each.value, str)
            else each.value
            for each in self.properties
            if isinstance(each.value, str | int | float)
        }


class Tile(Described):
    id: Count


class Point(Struct, frozen=True):
    x: Coordinate = 0
    y: Coordinate = 0


class TilesetFile(Struct):
    tilewidth: Count
    tileheight: Count
    name: str = ""
    tilecount: Count = 0
    objectalignment: str = "unspecified"
    tileoffset: Point = Point()
    tiles: list[Tile] = []


class TilesetLink(Struct):
    """With no `source`, the tileset is embedded in the same JSON object."""

    firstgid: Count
    source: str = ""


Outline = Annotated[list[Point], Meta(max_length=LIST_LIMIT)]


class Object(Described):
    id: Count = 0
    name: str = ""
    x: Coordinate = 0
    y: Coordinate = 0
    width: Coordinate = 0
    height: Coordinate = 0
    rotation: Coordinate = 0
    gid: Count = 0
    point: bool = False
    polygon: Outline = []
    polyline: Outline = []
    template: str = ""


class TemplateFile(Struct):
    object: dict[str, Any]
    tileset: dict[str, Any] | None = None


class Chunk(Struct):
    width: Count
    height: Count
    data: list[Count] | str
    x: Place = 0
    y: Place = 0


class TileLayer(Struct):
    width: Count = 0
    height: Count = 0
    data: list[Count] | str | None = None
    chunks: list[Chunk] = []
    compression: str = ""

    @property
    def pieces(self) -> list[Chunk]:
        """A finite layer is one chunk."""
        return self.chunks if self.data is None else [Chunk(self.width, self.height, self.data)]


class LayerHeader(Struct):
    """What is needed of every layer, known or not, to find the ones that matter."""

    type: str = ""
    name: str = ""
    offsetx: Coordinate = 0
    offsety: Coordinate = 0
    visible: bool = True
    layers: list[dict[str, Any]] = []
    objects: list[dict[str, Any]] = []


class MapFile(Described):
    layers: list[dict[str, Any]]
    tilewidth: Count
    tileheight: Count
    width: Place = 0
    height: Place = 0
    infinite: bool = False
    orientation: str = "orthogonal"
    tilesets: list[dict[str, Any]] = []


def parse_json(text: str, what: str) -> object:
    if not text.strip():
        raise BadInputError(f"{what} is empty")
    check_parts(text.count("{") + text.count("["), what)
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise BadInputError(f"{what} is nested too deeply") from None
    except (msgspec.DecodeError, ValueError) as error:
        raise BadInputError(f"{what} is not valid JSON ({error})") from None


def check_parts(count: int, what: str) -> None:
    """They are counted before any is parsed, since each takes a hundred times its bytes in memory."""
    if count > PART_LIMIT:
        raise BadInputError(
            f"{what} is over the limit of {PART_LIMIT:,} parts, which is ample for {OBJECT_LIMIT:,} objects"
        )


def convert(document: object, shape: type[T], what: str) -> T:
    """Checks decoded JSON against one of the shapes above. Numbers may be written as strings."""
    try:
        return msgspec.convert(document, shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadInputError(f"{what} is not as Tiled writes it ({error})") from None


def check_size(width: int, height: int) -> None:
    if max(width, height) > SIDE_LIMIT:
        raise BadInputError(f"{width} x {height} tiles is over the limit of {SIDE_LIMIT} x {SIDE_LIMIT}")
