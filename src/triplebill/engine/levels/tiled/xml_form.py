"""Tiled's XML tilesets (.tsx) and templates (.tx), recast as the JSON that Tiled would have written."""

import math
from contextlib import suppress
from xml.etree.ElementTree import Element, ParseError, fromstring

from triplebill.engine.errors import BadInputError


def parse_xml(text: str, what: str) -> dict[str, object]:
    """Attributes stay strings: the schema converts the ones that are numbers."""
    if "<!ENTITY" in text:  # Tiled declares none, and they can expand without bound.
        raise BadInputError(f"{what} declares XML entities")
    try:
        root = fromstring(text.lstrip())
    except (ParseError, ValueError) as error:
        raise BadInputError(f"{what} is not valid XML ({error})") from None
    if root.tag == "template":
        return {child.tag: _object(child) for child in root}
    return {**root.attrib, "tiles": [_described(tile) for tile in root.findall("tile")]}


def _object(element: Element) -> dict[str, object]:
    fields = _described(element)
    for shape in element:
        if shape.tag == "point":
            fields["point"] = True
        elif shape.tag in ("polygon", "polyline"):
            pairs = (pair.partition(",") for pair in shape.get("points", "").split())
            fields[shape.tag] = [{"x": x, "y": y} for x, _, y in pairs]
    return fields


def _described(element: Element) -> dict[str, object]:
    properties = [
        {"name": each.get("name", ""), "value": _value(each)}
        for each in element.findall("properties/property")
        if each.get("type") != "class"
    ]
    return {**element.attrib, "properties": properties}


def _value(element: Element) -> str | int | float | bool:
    text = element.get("value", element.text or "")
    with suppress(ValueError):
        match element.get("type"):
            case "bool":
                return text == "true"
            case "int" | "object":
                return int(text)
            case "float" if math.isfinite(float(text)):
                return float(text)
    return text
