"""Dan under the player's control: walking, and doing whatever is within reach."""

import math
from collections.abc import Collection

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.space.geometry import bearing
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.furniture import HAZARDS
from triplebill.games.before_the_sun.content.gaits import GAITS, RUNS_WITH_A_PRIZE, Gait
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.tiles import GROUNDS, Ground
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hiding, PlayerControl, Searching
from triplebill.games.before_the_sun.rules.damage import HAZARD, hurt_dan
from triplebill.games.before_the_sun.rules.doors import go_through, touched_door
from triplebill.games.before_the_sun.rules.entities import (
    Clue,
    Container,
    Dan,
    Door,
    Drink,
    Exit,
    Fixture,
    Foe,
    Hazard,
    Light,
    Loot,
    Ware,
)
from triplebill.games.before_the_sun.rules.events import Hid
from triplebill.games.before_the_sun.rules.fence import buy
from triplebill.games.before_the_sun.rules.fighting import attack
from triplebill.games.before_the_sun.rules.hearing import make_noise, sound_off
from triplebill.games.before_the_sun.rules.keyholes import peep
from triplebill.games.before_the_sun.rules.lamps import put_out
from triplebill.games.before_the_sun.rules.movement import move
from triplebill.games.before_the_sun.rules.reach import (
    Usable,
    container_at_hand,
    is_watched,
    within_reach,
    would_hide,
)
from triplebill.games.before_the_sun.rules.reactions import cover_up
from triplebill.games.before_the_sun.rules.searching import rummage, take_clue
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.street import at_the_door, go_out
from triplebill.games.before_the_sun.rules.tools import choose_next_tool, spend, use_tool

_SHOVES_EVERY = seconds(0.7)
_STRIDE = 56
_SNEAKERS_CARRY = 0.55
_GENTLE_TILT = 0.6
_FOOT_RADIUS = 10
_STEERING = Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN
_ALLOWED_WHILE_BUSY = frozenset({Action.CREEP, Action.RUN, Action.NEXT_ITEM, Action.NEXT_TOOL})


def footstep_carries(gait: Gait, ground: Ground, power_ups: Collection[PowerUp]) -> float:
    muffling = _SNEAKERS_CARRY if PowerUp.SNEAKERS in power_ups else 1
    return GAITS[gait].carries * GROUNDS[ground].loudness * muffling


def control(world: World, dan: Dan, actions: Actions) -> None:
    pressed = actions.held - dan.held
    dx, dy = actions.heading(*_STEERING)
    if dx or dy:
        _walk(world, bearing(dx, dy), _gait(actions, tilt=math.hypot(dx, dy)))
        if world.outcome != "playing":
            return
        if door := touched_door(world, dx, dy):
            go_through(world, door)
            return
    uses = Action.USE in pressed
    if (dy < 0 or uses) and at_the_door(world):
        go_in(world)
    elif uses and (thing := within_reach(world)):
        _use(world, thing)
    elif not dan.cooldown and Action.FIRE in actions.held:
        attack(world)
    elif pressed:
        _handle_his_things(world, pressed)


def _handle_his_things(world: World, pressed: frozenset[str]) -> None:
    if Action.THROW in pressed or Action.DROP in pressed:
        sack.let_go(world, thrown=Action.THROW in pressed)
    elif Action.NEXT_ITEM in pressed:
        sack.choose_next(world.dan)
    elif Action.TOOL in pressed:
        use_tool(world, container_at_hand(world))
    elif Action.NEXT_TOOL in pressed:
        choose_next_tool(world.dan)


def _gait(actions: Actions, tilt: float) -> Gait:
    if Action.RUN in actions.held:
        return Gait.RUN
    return Gait.CREEP if tilt < _GENTLE_TILT or Action.CREEP in actions.held else Gait.WALK


def _walk(world: World, angle: float, gait: Gait) -> None:
    dan, room = world.dan, world.room
    dan.facing, dan.gait = angle, gait
    speed = GAITS[gait].speed
    dan.stride += move(
        room.grid, dan, angle, min(speed, RUNS_WITH_A_PRIZE) if sack.has_a_prize(dan) else speed
    )
    if dan.stride >= _STRIDE:
        dan.stride = 0
        ground = room.plan.ground_at(dan.cell)
        make_noise(world, dan.room, dan, PLAYER, ground, footstep_carries(gait, ground, dan.power_ups))
    for hazard in tuple(room.hazards):
        if dan.distance_to(hazard) < hazard.hitbox.radius + _FOOT_RADIUS:
            _tread_on(world, hazard)
        else:
            hazard.underfoot = False


def _tread_on(world: World, hazard: Hazard) -> None:
    dan, spec = world.dan, HAZARDS[hazard.kind]
    if hazard.underfoot or (spec.lasts and dan.gait is Gait.CREEP):
        return
    hazard.underfoot = True
    if not spec.lasts:
        world.room.hazards.remove(hazard)
    make_noise(world, dan.room, hazard, PLAYER, hazard.kind, spec.carries)
    if spec.hurts:
        hurt_dan(world, HAZARD, hazard.kind, hazard)


def _use(world: World, thing: Usable) -> None:
    dan = world.dan
    match thing:
        case Container():
            index = world.room.containers.index(thing)
            dan.facing = dan.bearing_to(thing)
            if would_hide(world, thing):
                dan.controller = Hiding(index, is_watched(world))
                world.emit(Hid(inside=True))
            else:
                dan.controller = Searching(index)
        case Exit():
            _try_to_leave(world, thing)
        case Loot():
            sack.pick_up(world, thing)
        case Drink():
            sack.drink(world, thing)
        case Clue():
            take_clue(world, thing)
        case Light():
            put_out(world, dan.room, thing)
        case Door():
            peep(world, thing)
        case Foe():
            cover_up(world, thing)
        case Fixture():
            world.house.line_cut = True
            spend(world, Tool.WIRE_CUTTERS, thing)
        case Ware():
            buy(world, thing)


def _try_to_leave(world: World, way_out: Exit) -> None:
    """One that is locked is picked, or else gives way to a few loud shoves."""
    dan = world.dan
    if way_out.bolts and Tool.LOCKPICK in dan.tools:
        way_out.bolts = 0
        spend(world, Tool.LOCKPICK, way_out)
    if not way_out.bolts:
        go_out(world, way_out)
    elif not dan.cooldown:
        way_out.bolts, dan.cooldown = way_out.bolts - 1, _SHOVES_EVERY
        sound_off(world, dan.room, dan, PLAYER, NoiseKind.FORCING)


def _breaks_off(dan: Dan, actions: Actions) -> bool:
    """A key still held from walking up does not count, but any fresh press or push of the stick does."""
    pushed = any(actions.move) and not dan.tilted
    return pushed or bool(actions.held - dan.held - _ALLOWED_WHILE_BUSY)


def search(world: World, dan: Dan, searching: Searching, actions: Actions) -> None:
    """Breaking off keeps the progress made."""
    container = world.room.containers[searching.container]
    if _breaks_off(dan, actions) or rummage(world, container):
        dan.controller = PlayerControl()


def keep_still(world: World, dan: Dan, actions: Actions) -> None:
    """In hiding, or at a keyhole."""
    if _breaks_off(dan, actions):
        if isinstance(dan.controller, Hiding):
            world.emit(Hid(inside=False))
        dan.controller = PlayerControl()
