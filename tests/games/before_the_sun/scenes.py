"""Bare rooms side by side, with a few things put in them, and ways to play them. Places are in tiles."""

from functools import cache

from triplebill.engine.sim import clock
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import block, centre
from triplebill.games.before_the_sun.houses.files import load_houses, load_rooms
from triplebill.games.before_the_sun.rules.doors import load_room
from triplebill.games.before_the_sun.rules.entities import Entity, Hazard, Round
from triplebill.games.before_the_sun.rules.events import Noise
from triplebill.games.before_the_sun.rules.furnishings import GROUNDS
from triplebill.games.before_the_sun.rules.layout import Layout
from triplebill.games.before_the_sun.rules.night import new_night, step
from triplebill.games.before_the_sun.rules.plan import COLUMNS, ROWS, RoomPlan, Spot, squared_up
from triplebill.games.before_the_sun.rules.stocking import stocked
from triplebill.games.before_the_sun.rules.street import go_in


@cache
def shipped():
    folder, rooms = load_rooms()
    return rooms, load_houses(folder, rooms)


def night(seed=0, house=1, difficulty="normal", mode="standard"):
    return new_night(*shipped(), seed, house, difficulty, mode)


def room(ground="boards", walls=(), **things):
    """Each keyword is a list of the plan's, such as furniture=[("safe", 5, 3)]."""
    solid = [
        x in (0, COLUMNS - 1) or y in (0, 1, 2, ROWS - 1) or (x, y) in walls
        for x, y in block(0, 0, COLUMNS, ROWS)
    ]
    spots = {name: [Spot(*centre((x, y)), kind) for kind, x, y in each] for name, each in things.items()}
    spots["furniture"] = [squared_up(spot) for spot in spots.get("furniture", [])]
    ground = bytes([list(GROUNDS).index(ground)]) * len(solid)
    return RoomPlan("test", "hall", ground, bytes(solid), ["west", "east"], **spots)


def house(*plans, dan=(15, 9), kit=(), sack=(), **setup):
    """Rooms in a row from west to east, with everything that is planned in them, and Dan in the first."""
    world = night(**setup)
    plans = plans or [room()]
    doors = {(x, 0): ["west"] * (x > 0) + ["east"] * (x < len(plans) - 1) for x in range(len(plans))}
    world.target = stocked(
        world, Layout("Test", dict(zip(doors, plans, strict=True)), doors), world.level, Rng(0)
    )
    for each in world.target.rooms:
        each.haunts = [Entity(kind=spot.kind, x=spot.x, y=spot.y) for spot in each.plan.enemies]
        each.hazards = [
            Hazard(kind=s.kind, sprite=s.kind, x=s.x, y=s.y, hitbox=Round(9)) for s in each.plan.hazards
        ]
        for container in each.containers:
            container.holds = container.holds[:1]
    go_in(world)
    load_room(world, 0)
    put(world, *dan)
    world.dan.kit, world.dan.sack, world.dan.safe, world.dan.facing = list(kit), list(sack), 0, 0
    play(world)
    return world


def put(world, x, y):
    world.dan.x, world.dan.y = centre((x, y))


def play(world, held="", seconds=None, ticks=1):
    actions = Actions(frozenset(held.split()))
    return [
        event
        for _ in range(clock.seconds(seconds) if seconds else ticks)
        for event in step(world, (actions,))
    ]


def press(world, action, wait=0.02):
    return play(world, action) + play(world, seconds=wait)


def leave(world):
    way = world.room.exits[0]
    world.dan.x, world.dan.y = way.x, way.y
    return press(world, "use")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def loudest(events):
    return max(noise.carries for noise in only(Noise, events) if noise.source == "player")


def hurts(events):
    return [event.source for event in only(Damage, events) if event.target == "player"]


def doing(entity):
    return type(entity.controller).__name__
