"""Dan under the player's control: walking, searching and hiding."""

import math

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import TILE, tiles
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import (
    Hiding,
    Hunting,
    PlayerControl,
    Searching,
    Striking,
)
from triplebill.games.before_the_sun.rules.doors import go_through, touched_door
from triplebill.games.before_the_sun.rules.entities import Container, Dan, Entity, Gait, Round
from triplebill.games.before_the_sun.rules.events import Hid
from triplebill.games.before_the_sun.rules.fighting import attack
from triplebill.games.before_the_sun.rules.furnishings import CHESTS, GROUNDS, PERILS, ROAMERS
from triplebill.games.before_the_sun.rules.harm import hurt_dan
from triplebill.games.before_the_sun.rules.hearing import make_noise
from triplebill.games.before_the_sun.rules.loot import ITEMS, TEA
from triplebill.games.before_the_sun.rules.police import call_police
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.street import at_the_door, go_in, go_out
from triplebill.games.before_the_sun.rules.temper import mood_of
from triplebill.games.before_the_sun.rules.walking import move
from triplebill.games.before_the_sun.rules.world import World

SPEEDS = {"creep": 1.4, "walk": 2.7, "run": 4.3}
RATTLES_EVERY = seconds(1)
_FOOTSTEPS = {"creep": tiles(0.9), "walk": tiles(3.6), "run": tiles(8)}
_STRIDE = 56
_SNEAKERS = 0.55
_GENTLE_TILT = 0.6
_ARMS_LENGTH = 30
_ALARM_CARRIES = tiles(90)


def footstep_carries(gait: Gait, ground: str, kit: list[str]) -> float:
    return _FOOTSTEPS[gait] * GROUNDS[ground] * (_SNEAKERS if "sneakers" in kit else 1)


def search_pace(kit: list[str]) -> int:
    """Progress a tick. A chest needs twice its `takes`."""
    return 4 if "gloves" in kit else 2


def within_reach(world: World) -> Entity | None:
    """What the use button would act on: the nearest loot, unsearched chest, wardrobe or exit."""
    dan, room = world.dan, world.room
    loot = sorted(room.loot, key=lambda each: -ITEMS[each.kind].value if each.kind in ITEMS else 0)
    wanted = [each for each in loot if sack.is_a_gain(dan, each.kind)]
    chests = [each for each in room.containers if not each.searched or CHESTS[each.kind].hides]
    # A swap for the worse is on offer only when nothing else is, so it never stands between Dan and a door.
    for things in ([*wanted, *chests, *room.exits], [each for each in loot if each.kind != TEA]):
        if near := [thing for thing in things if _gap(dan, thing) <= _ARMS_LENGTH]:
            return min(near, key=lambda thing: _gap(dan, thing))
    return None


def _gap(dan: Dan, thing: Entity) -> float:
    half_width = CHESTS[thing.kind].width * TILE / 2 if isinstance(thing, Container) else 10
    half_depth = TILE / 2 if isinstance(thing, Container) else 10
    return math.hypot(max(0, abs(dan.x - thing.x) - half_width), max(0, abs(dan.y - thing.y) - half_depth))


def play(world: World, dan: Dan, actions: Actions) -> None:
    pressed = actions.held - dan.held
    dx, dy = actions.heading("left", "right", "up", "down")
    if dx or dy:
        _walk(world, bearing(dx, dy), _gait(actions, tilt=math.hypot(dx, dy)))
    if world.outcome != "playing":
        return
    if door := touched_door(world, dx, dy):
        go_through(world, door)
    elif at_the_door(world) and (dy < 0 or "use" in pressed):
        go_in(world)
    elif "use" in pressed and (thing := within_reach(world)):
        _use(world, thing)
    elif "fire" in actions.held and not dan.rest:
        attack(world)
    elif not pressed.isdisjoint(("throw", "drop")):
        sack.let_go(world, thrown="throw" in pressed)
    elif "next-item" in pressed:
        sack.choose_next(dan)


def _gait(actions: Actions, tilt: float) -> Gait:
    if "run" in actions.held:
        return "run"
    return "creep" if "creep" in actions.held or tilt < _GENTLE_TILT else "walk"


def _walk(world: World, angle: float, gait: Gait) -> None:
    dan, room = world.dan, world.room
    dan.facing, dan.gait = angle, gait
    dan.stride += move(room.grid, dan, angle, SPEEDS[gait])
    if dan.stride >= _STRIDE:
        dan.stride = 0
        ground = room.ground_at(dan.cell)
        make_noise(world, dan.room, dan, dan.kind, ground, footstep_carries(gait, ground, dan.kit))
    _tread_on_hazards(world, gait)


def _tread_on_hazards(world: World, gait: Gait) -> None:
    dan, room = world.dan, world.room
    for hazard in list(room.hazards):
        peril = PERILS[hazard.kind]
        touching = isinstance(hazard.hitbox, Round) and dan.distance_to(hazard) < hazard.hitbox.radius + 10
        treading = touching and not (peril.lasts and gait == "creep")
        if treading and not hazard.underfoot:
            if not peril.lasts:
                room.hazards.remove(hazard)
            make_noise(world, dan.room, hazard, dan.kind, hazard.kind, peril.carries)
            if peril.damage:
                hurt_dan(world, "hazard", hazard.kind, hazard)
        hazard.underfoot = touching and (treading or hazard.underfoot)


def _use(world: World, thing: Entity) -> None:
    dan, room = world.dan, world.room
    if isinstance(thing, Container):
        index = room.containers.index(thing)
        dan.facing = dan.bearing_to(thing)
        if would_hide(world, thing):
            hunters = [foe for foe in world.foes_here if isinstance(foe.controller, Hunting | Striking)]
            watched = any(foe.kind in ROAMERS and sees_dan(world, foe) for foe in hunters)
            dan.controller = Hiding(index, watched)
            world.emit(Hid(inside=True))
        else:
            dan.controller = Searching(index)
    elif thing in room.exits:
        go_out(world, thing)
    else:
        sack.pick_up(world, thing)


def would_hide(world: World, chest: Container) -> bool:
    """With anyone up and about, a wardrobe is for hiding in, searched or not."""
    wanted = any(roamer.health and mood_of(roamer) != "asleep" for roamer in world.house.roamers)
    return CHESTS[chest.kind].hides and (chest.searched or wanted)


def _wants_out(dan: Dan, actions: Actions) -> bool:
    """A key still held from walking up does not count, but any fresh press or push of the stick does."""
    pressed = actions.held - dan.held - {"creep", "run", "next-item"}
    pushed = any(actions.move) and not dan.tilted
    return bool(pressed) or pushed


def search(world: World, dan: Dan, searching: Searching, actions: Actions) -> None:
    """Breaking off keeps the progress made."""
    container = world.room.containers[searching.container]
    chest = CHESTS[container.kind]
    if _wants_out(dan, actions):
        dan.controller = PlayerControl()
        return
    if container.alarmed:
        container.alarmed = False
        make_noise(world, dan.room, dan, dan.kind, "alarm", _ALARM_CARRIES)
        call_police(world, "alarm")
    pace = search_pace(dan.kit)
    if container.progress % (pace * RATTLES_EVERY) < pace:
        make_noise(world, dan.room, dan, dan.kind, container.kind, chest.carries)
    container.progress += pace
    if container.progress >= 2 * chest.takes:
        container.searched, dan.controller = True, PlayerControl()
        things, container.holds = container.holds, []
        for thing in things:
            sack.find(world, thing, container)


def hide(world: World, dan: Dan, _: Hiding, actions: Actions) -> None:
    if _wants_out(dan, actions):
        dan.controller = PlayerControl()
        world.emit(Hid(inside=False))
