"""Turning Tiled's objects, of every shape, into things that stand at a point."""

from typing import Any

from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.links import Links, TileIndex
from triplebill.engine.levels.tiled.model import Properties, Thing
from triplebill.engine.space.geometry import direction

# Where a tile object's `x, y` lies, as fractions of its width and height from its top left.
ANCHORS = {
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


def read_thing(
    fields: dict[str, Any], shift: tuple[float, float], tile_index: TileIndex, links: Links
) -> Thing:
    """`shift` is where the origin of the object's layer lies on the map, in pixels."""
    shape = schema.convert(fields, schema.Object, "it")
    lineage: list[schema.Described] = [shape]
    if shape.template:
        template = links.template(shape.template)
        lineage.insert(0, template.object)
        if not shape.gid:
            tile_index = template.tile_index
        shape = schema.convert(template.fields | fields, schema.Object, "it")
    if shape.gid:
        tileset, tile = tile_index.find(shape.gid)
        lineage.insert(0, tile)
        across, down = _tile_centre(shape, tileset)
    else:
        across, down = _shape_centre(shape)
    corners = [*shape.polygon, *shape.polygon[:1]] or shape.polyline
    cos, sin = direction(shape.rotation)
    return Thing(
        type=next((name for each in reversed(lineage) if (name := each.class_name())), ""),
        x=round(shift[0] + shape.x + across * cos - down * sin, 2),
        y=round(shift[1] + shape.y + across * sin + down * cos, 2),
        rotation=round((shape.rotation + _turn_of_flips(shape.gid)) % 360, 6) % 360,
        properties=_inherit(lineage),
        id=shape.id,
        name=shape.name[: schema.TEXT_LIMIT],
        points=tuple((round(corner.x - across, 2), round(corner.y - down, 2)) for corner in corners),
    )


def is_note(fields: dict[str, Any], links: Links) -> bool:
    """Whether an object is text, which a designer leaves for people to read."""
    return "text" in fields or ("template" in fields and "text" in links.template(fields["template"]).fields)


def _tile_centre(shape: schema.Object, tileset: schema.TilesetFile) -> tuple[float, float]:
    """From a tile object's `x, y` to its centre, before it is rotated."""
    across, down = ANCHORS.get(tileset.objectalignment, ANCHORS["bottomleft"])
    width, height = shape.width or tileset.tilewidth, shape.height or tileset.tileheight
    offset = tileset.tileoffset.x / (tileset.tilewidth or 1), tileset.tileoffset.y / (tileset.tileheight or 1)
    return (0.5 - across + offset[0]) * width, (0.5 - down + offset[1]) * height


def _turn_of_flips(gid: int) -> int:
    """How far a tile's flips turn its top. Things are symmetrical, so a mirror image is no change."""
    if gid & schema.FLIPPED_DIAGONALLY:
        return 90 if gid & schema.FLIPPED_ACROSS else 270
    return 180 if gid & schema.FLIPPED_DOWN else 0


def _shape_centre(shape: schema.Object) -> tuple[float, float]:
    """From any other object's `x, y` to its centre, before it is rotated."""
    if corners := shape.polygon or shape.polyline:
        xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return (0, 0) if shape.point else (shape.width / 2, shape.height / 2)


def _inherit(lineage: list[schema.Described]) -> Properties:
    """Tiled cannot remove an inherited property, only blank it, so a blank one counts as removed."""
    properties: Properties = {}
    for each in lineage:
        for name, value in each.plain_properties().items():
            if value == "" and properties.get(name, "") != "":
                del properties[name]
            else:
                properties[name] = value
    return properties
