"""Listening at doors, and peeping through them."""

import math

from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.minds import Mood
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Door
from triplebill.games.before_the_sun.rules.events import Peeped
from triplebill.games.before_the_sun.rules.moods import mood_of
from triplebill.games.before_the_sun.rules.state import World

_AT_THE_DOOR = tiles(1.1)
"""From its landing."""


def door_at_hand(world: World) -> Door | None:
    place = world.dan.x, world.dan.y
    return next(
        (each for each in world.room.doors if math.dist(place, SIDES[each.side].landing) < _AT_THE_DOOR), None
    )


def listen(world: World, door: Door) -> list[tuple[FoeKind, Mood]]:
    """Who can be heard beyond a door, by anyone who stands at it."""
    house = world.house
    living = [
        (each.kind, mood_of(each)) for each in house.roamers if each.room == door.leads_to and each.health
    ]
    return living + [(spot.kind, Mood.CALM) for spot in house.rooms[door.leads_to].ghost_spawns]


def peep(world: World, door: Door) -> None:
    world.dan.controller, world.dan.facing = doing.Peeping(door.side), bearing(*SIDES[door.side].step)
    world.house.rooms[door.leads_to].seen = True
    world.emit(Peeped(door.side))


def peeped_room(world: World) -> int | None:
    """The one that Dan is looking into."""
    if not isinstance(peeping := world.dan.controller, doing.Peeping):
        return None
    return next(door.leads_to for door in world.room.doors if door.side is peeping.side)
