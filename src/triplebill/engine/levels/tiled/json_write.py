"""Lays a Tiled document out as JSON whose diffs can be read: a row of tiles, or an object, to a line."""

import json
from collections.abc import Iterable
from typing import Any

from triplebill.engine.levels.tiled.model import whole_number

Fields = dict[str, Any]
"""A JSON object, under Tiled's own names."""
XML_ONLY = "xml-only"
"""The field that holds, as text, the elements of an XML file that have no place here. JSON leaves it out."""


def encode_json(document: Fields) -> bytes:
    lines = []
    for key, value in _without_xml(document).items():
        if isinstance(value, list):
            items = (_layer(each, depth=2) if key == "layers" else _line(each) for each in value)
            lines.append(f" {_line(key)}: {_list(items, depth=1)}")
        else:
            lines.append(f" {_line(key)}: {_line(value)}")
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _without_xml(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            key: each if key == "data" else _without_xml(each)
            for key, each in value.items()
            if key != XML_ONLY
        }
    return [_without_xml(each) for each in value] if isinstance(value, list) else value


def _layer(layer: object, depth: int) -> str:
    """A chunk is laid out as a layer is."""
    if not isinstance(layer, dict):
        return _line(layer)
    fields = []
    for key, value in layer.items():
        if key == "data" and isinstance(value, list):
            width = max(1, whole_number(layer.get("width")) or 1)
            rows = (value[start : start + width] for start in range(0, len(value), width))
            text = _list((json.dumps(row, separators=(",", ":"))[1:-1] for row in rows), depth)
        elif key in ("layers", "chunks") and isinstance(value, list):
            text = _list((_layer(each, depth + 1) for each in value), depth)
        elif key == "objects" and isinstance(value, list):
            text = _list(map(_line, value), depth)
        else:
            text = _line(value)
        fields.append(f"{_line(key)}: {text}")
    return "{" + ", ".join(fields) + "}"


def _list(lines: Iterable[str], depth: int) -> str:
    indent = " " * depth
    return "[" + ",".join(f"\n{indent} {line}" for line in lines) + f"\n{indent}]"


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
