"""The fields that Tiled always writes. Other programs that read its maps count on them."""

from itertools import count

from triplebill.engine.levels.tiled.json_write import Fields
from triplebill.engine.levels.tiled.model import whole_number

VERSIONS = {"version": "1.8", "tiledversion": "1.8.2"}
"""The oldest format that has all that is written here, and the Tiled that it is checked with."""
_MAP = {
    "type": "map",
    **VERSIONS,
    "orientation": "orthogonal",
    "renderorder": "right-down",
    "compressionlevel": -1,
    "infinite": False,
    "tilesets": [],
}
_LAYER = {"name": "", "x": 0, "y": 0, "opacity": 1, "visible": True}
_OBJECT = {"name": "", "type": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": True}


def fill_in_defaults(document: Fields) -> None:
    layers = list(document["layers"])
    for layer in layers:
        layers += layer.get("layers", [])
    used = [whole_number(layer.get("id")) or 0 for layer in layers]
    free = count(max([whole_number(document.get("nextlayerid")) or 1, *(number + 1 for number in used)]))
    for layer in layers:
        if "id" not in layer:
            layer["id"] = next(free)
        _fill(layer, _LAYER)
        if "offsetx" in layer or "offsety" in layer:
            _fill(layer, {"offsetx": 0, "offsety": 0})
        if layer.get("type") == "objectgroup":
            _fill(layer, {"draworder": "topdown", "objects": []})
        for fields in layer.get("objects", []):
            if "template" not in fields:  # Or these would override the template's.
                _fill(fields, _OBJECT)
    _fill(document, _MAP | {"nextlayerid": next(free)})


def _fill(fields: Fields, defaults: Fields) -> None:
    fields |= {name: value for name, value in defaults.items() if name not in fields}
