"""Rooms and houses as a designer's files."""

import json

from msgspec.structs import replace

from triplebill.engine.levels.tiled import Thing, encode_map
from triplebill.games.before_the_sun.levels.editing import LEVELS

NIGHTSTAND = "furniture", "nightstand", 340, 220
FRONT_DOOR = "exit", "front-door", 420, 580


def design(*things, kind="parlour"):
    """A room with four doors, and these things: each a class, a kind and a place in pixels."""
    level = LEVELS.blank({"kind": kind})
    level.things = [thing for thing in level.things if thing.type == "door"]
    level.things += [Thing(name, x, y, properties={"kind": kind}) for name, kind, x, y in things]
    return level


def write_room(path, level):
    level.things = [replace(thing, id=number) for number, thing in enumerate(level.things, 1)]
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_bytes(encode_map(level, list(LEVELS.format.tilesets.values())))
    return path


def write_house(path, rooms, number=1):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_text(
        json.dumps({"game": LEVELS.format.game, "format": 1, "house": number, "name": "X", "rooms": rooms})
    )
    return path
