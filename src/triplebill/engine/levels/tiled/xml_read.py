"""Tiled's XML maps (.tmx), tilesets (.tsx) and templates (.tx), recast as the JSON that Tiled would write."""

import math
import re
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled.json_write import XML_ONLY, Fields
from triplebill.engine.levels.tiled.schema import check_parts

LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
"""By tag."""
SHAPE_FLAGS = ("point", "ellipse", "capsule")
IMAGE_FIELDS = {
    "source": "image",
    "width": "imagewidth",
    "height": "imageheight",
    "trans": "transparentcolor",
}
"""By the attribute of an `image` element."""
_TEXTS = ("name", "type", "class", "version", "tiledversion", "source", "template", "fontfamily", "trans")
_SWITCHES = (
    "visible",
    "locked",
    "infinite",
    "repeatx",
    "repeaty",
    "wrap",
    "bold",
    "italic",
    "underline",
    "strikeout",
    "kerning",
)
_NUMBERS_TO_A_PART = 4
_NUMBER = re.compile(r"\s*-?[0-9]{1,15}(\.[0-9]*)?(e[-+]?[0-9]{1,2})?\s*")


def is_xml(text: str) -> bool:
    return text.lstrip().startswith("<")


def parse_xml(text: str, what: str) -> Fields:
    if "<!ENTITY" in text:  # Tiled declares none, and they can expand without bound.
        raise BadInputError(f"{what} declares XML entities")
    check_parts(text.count("<") - text.count("</") + text.count(",") // _NUMBERS_TO_A_PART, what)
    try:
        root = fromstring(text.lstrip())
        if root.tag == "template":
            return {child.tag: _fields(child) for child in root}
        return {"type": root.tag, **_fields(root)}
    except (ParseError, ValueError) as error:
        raise BadInputError(f"{what} is not valid XML ({error})") from None
    except RecursionError:
        raise BadInputError(f"{what} is nested too deeply") from None


def _fields(element: Element) -> Fields:
    fields = _attributes(element)
    if element.tag in ("map", "group"):
        fields["layers"] = []
    for child in element:
        _add_child(fields, child, element.tag)
    return fields


def _add_child(fields: Fields, child: Element, parent: str) -> None:
    match child.tag:
        case "objectgroup" if parent == "tile":
            fields["objectgroup"] = {"type": "objectgroup", **_fields(child)}
        case tag if tag in LAYER_TYPES:
            fields.setdefault("layers", []).append({**_fields(child), "type": LAYER_TYPES[tag]})
        case "tileset" | "object" | "tile":
            fields.setdefault(f"{child.tag}s", []).append(_fields(child))
        case "properties":
            fields["properties"] = [_property(each) for each in child]
        case "data":
            fields |= _tile_data(child)
        case "image" if not len(child):
            fields |= {
                IMAGE_FIELDS[name]: value
                for name, value in _attributes(child).items()
                if name in IMAGE_FIELDS
            }
        case "tileoffset" | "grid":
            fields[child.tag] = _attributes(child)
        case "animation":
            fields["animation"] = [_attributes(frame) for frame in child]
        case "text":
            fields["text"] = {"text": child.text or "", **_attributes(child)}
        case "polygon" | "polyline":
            pairs = (pair.partition(",") for pair in child.get("points", "").split())
            fields[child.tag] = [{"x": _number(x), "y": _number(y)} for x, _, y in pairs]
        case tag if tag in SHAPE_FLAGS:
            fields[tag] = True
        case _:
            fields.setdefault(XML_ONLY, []).append(tostring(child, "unicode").strip())


def _attributes(element: Element) -> Fields:
    return {
        name: text if name in _TEXTS else text not in ("0", "false") if name in _SWITCHES else _number(text)
        for name, text in element.attrib.items()
    }


def _number(text: str) -> float | str:
    """What is not one stays text, for the schema to complain of."""
    match = _NUMBER.fullmatch(text)
    return text if not match else float(text) if match[1] or match[2] else int(text)


def _tile_data(data: Element) -> Fields:
    encoding = data.get("encoding")

    def ids(holder: Element) -> list[float | str] | str:
        text = (holder.text or "").strip()
        if encoding == "base64":
            return text
        words = text.split(",") if encoding else [tile.get("gid", "0") for tile in holder.findall("tile")]
        return [_number(word) for word in words if word.strip()]

    fields: Fields = (
        {"encoding": encoding, "compression": data.get("compression", "")} if encoding == "base64" else {}
    )
    if (chunks := data.findall("chunk")) or not ids(data):
        return fields | {"chunks": [_attributes(chunk) | {"data": ids(chunk)} for chunk in chunks]}
    return fields | {"data": ids(data)}


def _property(element: Element) -> Fields:
    """Or an item of a list. JSON has no types for a class's members, so their XML is kept too."""
    fields: Fields = {"type": "string", **element.attrib, "value": _value(element)}
    return (
        fields | {XML_ONLY: [tostring(each, "unicode").strip() for each in element]}
        if fields["type"] == "class"
        else fields
    )


def _value(element: Element) -> Any:
    text = element.get("value", element.text or "")
    with suppress(ValueError):
        match element.get("type"):
            case "bool":
                return text == "true"
            case "int" | "object":
                return int(text)
            case "float" if math.isfinite(float(text)):
                return float(text)
            case "list":
                return [_property(item) for item in element.findall("item")]
            case "class":
                return {each.get("name", ""): _value(each) for each in element.findall("properties/property")}
    return text
