"""The ways in which Tiled and other tools save a map. Each rewrites a decoded document of ours."""

import base64
import gzip
import json
import os
import struct
import subprocess
import zlib
from functools import partial

import zstandard

_PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def run_tiled(folder, *command):
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    subprocess.run(command, cwd=folder, env=offscreen, check=True, capture_output=True, timeout=60)


def _objects(document):
    return document["layers"][2]["objects"]


def _tile_objects(document):
    """All but the drawn lines."""
    return [thing for thing in _objects(document) if "gid" in thing]


def _packed(compression, document, folder):
    for layer in document["layers"][:2]:
        data = _PACKERS[compression](struct.pack(f"<{len(layer['data'])}I", *layer["data"]))
        layer |= {"data": base64.b64encode(data).decode(), "encoding": "base64", "compression": compression}


def _infinite(document, folder):
    for layer in document["layers"][:2]:
        layer["chunks"] = [
            {"x": -19, "y": 7, "width": layer["width"], "height": layer["height"], "data": layer.pop("data")}
        ]
    for thing in _objects(document):
        thing.update(x=thing["x"] - 19 * 40, y=thing["y"] + 7 * 40)
    document.update(infinite=True, width=5, height=5)


def _flipped(document, folder):
    for layer in document["layers"][:2]:
        layer["data"] = [gid and gid | place % 16 << 28 for place, gid in enumerate(layer["data"])]


def _reordered_and_embedded(document, folder):
    tiles, things = document["tilesets"]
    for layer in document["layers"][:2]:
        layer["data"] = [gid and gid + 500 for gid in layer["data"]]
    for thing in _tile_objects(document):
        thing["gid"] -= things["firstgid"] - 1
    embedded = json.loads((folder / tiles["source"]).read_text())
    document["tilesets"] = [things | {"firstgid": 1}, embedded | {"firstgid": 501}]


def _grouped(document, folder):
    floor, walls, things = document["layers"]
    for thing in things["objects"]:
        thing["x"] -= 15
    inner = {"type": "group", "offsetx": 10, "layers": [things | {"name": "THINGS", "offsetx": 5}]}
    document["layers"] = [
        {"type": "group", "offsety": 80, "layers": [inner, walls | {"visible": False}, floor]}
    ]


def _tiled_1_9(document, folder):
    for thing in _objects(document):
        thing["class"] = thing.pop("type")


def _dragged_in(document, folder):
    link = document["tilesets"][1]
    tileset = json.loads((folder / link.pop("source")).read_text())
    link |= tileset | {"objectalignment": "unspecified"}
    for thing in _tile_objects(document):
        thing["type"] = ""
        _anchor_at(thing, -thing["width"] / 2, thing["height"] / 2)
        thing["properties"] = [
            each for each in thing.get("properties", []) if each["name"] != "kind" or not each["value"]
        ]


def _shapes(document, folder):
    for thing in _tile_objects(document):
        del thing["gid"]
        thing["properties"] = [each for each in thing.get("properties", []) if each["value"] != ""]
        if thing["id"] % 2:
            thing.update(point=True, width=0, height=0)
        else:
            thing.update(width=30, height=10)
            _anchor_at(thing, -15, -5)


def _anchor_at(thing, across, down):
    offset = complex(across, down) * 1j ** (thing["rotation"] / 90)
    thing.update(x=thing["x"] + offset.real, y=thing["y"] + offset.imag)


def _templates(document, folder):
    for thing in _tile_objects(document):
        shared = {key: thing.pop(key) for key in ("type", "gid", "width", "height")}
        thing["template"] = f"{shared['gid']}.tj"
        template = {"type": "template", "tileset": document["tilesets"][1], "object": shared}
        (folder / thing["template"]).write_text(json.dumps(template))


def _by_hand(document, folder):
    document["properties"] = [
        {"name": each["name"].title(), "type": "string", "value": str(each["value"])}
        for each in document["properties"]
    ]
    for link in document["tilesets"]:
        link["source"] = f".\\{link['source']}"


FORMS = {
    **{f"base64-{name or 'plain'}": partial(_packed, name) for name in _PACKERS},
    "infinite": _infinite,
    "flipped": _flipped,
    "tilesets": _reordered_and_embedded,
    "grouped": _grouped,
    "1.9": _tiled_1_9,
    "dragged-in": _dragged_in,
    "shapes": _shapes,
    "templates": _templates,
    "by-hand": _by_hand,
}


def saved_as(form, shipped, folder):
    """A copy in that form, which has also been through a tool that sorts keys and adds a BOM and CRLF."""
    document = json.loads(shipped.read_text())
    for tileset in [*shipped.parent.glob("*.tsj"), *shipped.parent.glob("*.png")]:
        if not (folder / tileset.name).exists():
            (folder / tileset.name).write_bytes(tileset.read_bytes())
    FORMS[form](document, folder)
    path = folder / f"{shipped.stem}.json"
    path.write_bytes((json.dumps(document, sort_keys=True) + "\r\n").encode("utf-8-sig"))
    return path
