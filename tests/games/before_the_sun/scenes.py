"""Bare rooms side by side, with a few things put in them, and ways to play them. Places are in tiles."""

from functools import cache

from triplebill.engine.sim import clock
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.events import PLAYER, Damage
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import block, centre
from triplebill.games.before_the_sun.content.doorways import Side
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import (
    CONTAINERS,
    FIXTURES,
    ContainerKind,
    ExitKind,
    FixtureKind,
    HazardKind,
    LightKind,
)
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, RoomPlan, Spot, squared_up
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.tiles import Ground, RoomKind, Wallpaper
from triplebill.games.before_the_sun.content.tools import TOOLS, Tool
from triplebill.games.before_the_sun.levels.loading import load_content
from triplebill.games.before_the_sun.rules.entities import Stop
from triplebill.games.before_the_sun.rules.events import Noise, Reacted
from triplebill.games.before_the_sun.rules.layout import Layout
from triplebill.games.before_the_sun.rules.routines import settle
from triplebill.games.before_the_sun.rules.spawn import go_in, new_night
from triplebill.games.before_the_sun.rules.step import step
from triplebill.games.before_the_sun.rules.stocking import new_foe, new_hazard, stocked

_KINDS = {
    "exits": ExitKind,
    "hazards": HazardKind,
    "lights": LightKind,
    "ghosts": FoeKind,
    "sleepers": FoeKind,
}

shipped = cache(load_content)


def night(seed=0, house=1, difficulty="normal", mode="standard"):
    return new_night(shipped(), Setup(seed, difficulty=difficulty, mode=mode), house)


def room(ground="boards", walls=(), furniture=(), **things):
    """Each list is of kinds and tiles, such as furniture=[("safe", 5, 3)] or ghosts=[("wailer", 20, 9)]."""

    def standing(kinds, specs):
        chosen = [(kinds(kind), centre((x, y))) for kind, x, y in furniture if kind in specs]
        return tuple(Spot(*squared_up(*place, specs[kind].size), kind) for kind, place in chosen)

    solid = [
        x in (0, COLUMNS - 1) or y in (0, 1, 2, ROWS - 1) or (x, y) in walls
        for x, y in block(0, 0, COLUMNS, ROWS)
    ]
    return RoomPlan(
        name="test",
        kind=RoomKind.HALL,
        ground=(Ground(ground),) * len(solid),
        walls=tuple(Wallpaper.PLAIN if wall else None for wall in solid),
        doors=(Side.WEST, Side.EAST),
        containers=standing(ContainerKind, CONTAINERS),
        fixtures=standing(FixtureKind, FIXTURES),
        **{
            name: tuple(Spot(*centre((x, y)), _KINDS[name](kind)) for kind, x, y in spots)
            for name, spots in things.items()
        },
    )


def house(*plans, dan=(15, 9), power_ups=(), sack=(), **setup):
    """Rooms in a row from west to east, with everything that is planned in them, and Dan in the first."""
    world, plans = night(**setup), plans or [room()]
    world.with_content(world.content.including(plans))
    doors = {(x, 0): [Side.WEST] * (x > 0) + [Side.EAST] * (x < len(plans) - 1) for x in range(len(plans))}
    layout = Layout("Test", dict(zip(doors, plans, strict=True)), doors)
    world.open_house = stocked(world, layout, world.level, Rng(0))
    for each in world.open_house.rooms:
        each.ghost_spawns = list(each.plan.ghosts)
        each.hazards = [new_hazard(spot) for spot in each.plan.hazards]
        each.loot = []
        for container in each.containers:
            container.power_up = container.refreshment = None
    go_in(world)
    put(world, *dan)
    world.dan.power_ups, world.dan.sack = list(map(PowerUp, power_ups)), list(map(Item, sack))
    world.dan.invulnerable, world.dan.facing = 0, 0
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
    way_out = world.room.exits[0]
    world.dan.x, world.dan.y = way_out.x, way_out.y
    return press(world, "use")


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def loudest(events):
    return max(noise.carries for noise in only(Noise, events) if noise.source == PLAYER)


def hurts(events):
    return [event.source for event in only(Damage, events) if event.target == PLAYER]


def doing(entity):
    return type(entity.controller).__name__


def stop(x, y, pastime, lasts=600, room=0, facing=0):
    """One part of a routine, which lasts so many seconds."""
    return Stop(room, *centre((x, y)), facing, Pastime(pastime), clock.seconds(lasts))


def lodge(world, kind, *routine):
    """Adds a member of the household, at the first stop of a routine."""
    first = routine[0]
    foe = new_foe(world, first.room, Spot(first.x, first.y, FoeKind(kind)), None)
    foe.routine = list(routine)
    world.open_house.roamers.append(foe)
    settle(world, foe)
    return foe


def give(world, *tools):
    world.dan.tools = {Tool(tool): TOOLS[tool].uses for tool in tools}
    return world


def until(world, done, seconds=30, held=""):
    """The events up to when something is true, which it must be in time."""
    events = []
    for _ in range(clock.seconds(seconds)):
        events += play(world, held)
        if done():
            return events
    raise AssertionError(f"not after {seconds} seconds")


def causes(events):
    return [noise.cause for noise in only(Noise, events)]


def reactions(events):
    return [(each.kind, each.reaction) for each in only(Reacted, events)]
