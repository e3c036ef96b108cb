"""Writes a map that was read from XML back as XML. It undoes `xml_read`."""

from xml.etree.ElementTree import Element, SubElement, fromstring, indent, tostring

from triplebill.engine.levels.tiled.json_write import XML_ONLY, Fields
from triplebill.engine.levels.tiled.xml_read import IMAGE_FIELDS, LAYER_TYPES, SHAPE_FLAGS

_LAYER_TAGS = {kind: tag for tag, kind in LAYER_TYPES.items()}
_NOT_ATTRIBUTES = {
    "data",
    "encoding",
    "compression",
    "startx",
    "starty",
    *SHAPE_FLAGS,
    *IMAGE_FIELDS.values(),
}


def encode_xml(document: Fields) -> bytes:
    root = _element("map", document)
    indent(root, " ")
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def _element(tag: str, fields: Fields) -> Element:
    skipped = _NOT_ATTRIBUTES if tag in ("object", "tile") else {*_NOT_ATTRIBUTES, "type"}
    element = Element(tag, _attributes({name: fields[name] for name in fields if name not in skipped}))
    if fields.get("properties"):
        SubElement(element, "properties").extend(_property("property", each) for each in fields["properties"])
    for name in ("tileoffset", "grid"):
        if name in fields:
            SubElement(element, name, _attributes(fields[name]))
    if "image" in fields:
        SubElement(
            element,
            "image",
            _attributes({key: fields[name] for key, name in IMAGE_FIELDS.items() if name in fields}),
        )
    for child in ("tileset", "tile", "object"):
        element.extend(_element(child, each) for each in fields.get(f"{child}s", []))
    element.extend(_element(_LAYER_TAGS[layer["type"]], layer) for layer in fields.get("layers", []))
    if "objectgroup" in fields:
        element.append(_element("objectgroup", fields["objectgroup"]))
    if "animation" in fields:
        SubElement(element, "animation").extend(
            Element("frame", _attributes(each)) for each in fields["animation"]
        )
    if tag == "layer":
        _add_tile_data(element, fields)
    _add_shape(element, fields)
    element.extend(fromstring(kept) for kept in fields.get(XML_ONLY, []))
    return element


def _attributes(fields: Fields) -> dict[str, str]:
    return {
        name: str(int(value) if isinstance(value, bool) else value)
        for name, value in fields.items()
        if isinstance(value, str | int | float)
    }


def _add_shape(element: Element, fields: Fields) -> None:
    element.extend(Element(flag) for flag in SHAPE_FLAGS if fields.get(flag))
    for name in ("polygon", "polyline"):
        if name in fields:
            SubElement(element, name, points=" ".join(f"{point['x']},{point['y']}" for point in fields[name]))
    if isinstance(fields.get("text"), dict):
        style = dict(fields["text"])
        text = style.pop("text")
        SubElement(element, "text", _attributes(style)).text = text


def _add_tile_data(element: Element, layer: Fields) -> None:
    def text_of(holder: Fields) -> str:
        ids, width = holder["data"], holder["width"]
        if isinstance(ids, str):
            return ids
        rows = (",".join(map(str, ids[start : start + width])) for start in range(0, len(ids), width))
        return "\n" + ",\n".join(rows) + "\n"

    data = SubElement(element, "data", encoding=layer.get("encoding", "csv"))
    if layer.get("compression"):
        data.set("compression", layer["compression"])
    if "data" in layer:
        data.text = text_of(layer)
    for chunk in layer.get("chunks", []):
        SubElement(
            data, "chunk", _attributes({name: chunk[name] for name in chunk if name != "data"})
        ).text = text_of(chunk)


def _property(tag: str, fields: Fields) -> Element:
    element, value = Element(tag, _attributes(fields)), fields["value"]
    if isinstance(value, bool):
        element.set("value", str(value).lower())
    elif isinstance(value, list):
        element.extend(_property("item", item) for item in value)
    element.extend(fromstring(kept) for kept in fields.get(XML_ONLY, []))
    return element
