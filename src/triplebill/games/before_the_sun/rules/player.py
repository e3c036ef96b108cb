"""Dan under the player's control: walking, searching and hiding."""

import math
from collections.abc import Collection

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.space.geometry import bearing
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.furniture import CONTAINERS, HAZARDS, ContainerKind
from triplebill.games.before_the_sun.content.gaits import GAITS, Gait
from triplebill.games.before_the_sun.content.minds import Summons
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.tiles import GROUNDS, Ground
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hiding, PlayerControl, Searching
from triplebill.games.before_the_sun.rules.damage import HAZARD, hurt_dan
from triplebill.games.before_the_sun.rules.doors import go_through, touched_door
from triplebill.games.before_the_sun.rules.entities import Container, Dan, Drink, Exit, Hazard, Loot
from triplebill.games.before_the_sun.rules.events import Hid
from triplebill.games.before_the_sun.rules.fighting import attack
from triplebill.games.before_the_sun.rules.hearing import make_noise, sound_off
from triplebill.games.before_the_sun.rules.movement import move
from triplebill.games.before_the_sun.rules.police import call_police
from triplebill.games.before_the_sun.rules.reach import Usable, is_watched, within_reach, would_hide
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.street import at_the_door, go_out

RATTLES_EVERY = seconds(1)
_BARE_HANDED_PACE, _GLOVED_PACE = 2, 4
"""A search's progress in a tick."""
_STRIDE = 56
_SNEAKERS_CARRY = 0.55
_GENTLE_TILT = 0.6
_FOOT_RADIUS = 10
_STEERING = Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN
_ALLOWED_WHILE_BUSY = frozenset({Action.CREEP, Action.RUN, Action.NEXT_ITEM})


def footstep_carries(gait: Gait, ground: Ground, power_ups: Collection[PowerUp]) -> float:
    muffling = _SNEAKERS_CARRY if PowerUp.SNEAKERS in power_ups else 1
    return GAITS[gait].carries * GROUNDS[ground].loudness * muffling


def search_pace(power_ups: Collection[PowerUp]) -> int:
    return _GLOVED_PACE if PowerUp.GLOVES in power_ups else _BARE_HANDED_PACE


def progress_needed(container: ContainerKind) -> int:
    return CONTAINERS[container].takes * _BARE_HANDED_PACE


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
        _handle_the_sack(world, pressed)


def _handle_the_sack(world: World, pressed: frozenset[str]) -> None:
    if Action.THROW in pressed or Action.DROP in pressed:
        sack.let_go(world, thrown=Action.THROW in pressed)
    elif Action.NEXT_ITEM in pressed:
        sack.choose_next(world.dan)


def _gait(actions: Actions, tilt: float) -> Gait:
    if Action.RUN in actions.held:
        return Gait.RUN
    return Gait.CREEP if tilt < _GENTLE_TILT or Action.CREEP in actions.held else Gait.WALK


def _walk(world: World, angle: float, gait: Gait) -> None:
    dan, room = world.dan, world.room
    dan.facing, dan.gait = angle, gait
    dan.stride += move(room.grid, dan, angle, GAITS[gait].speed)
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
            go_out(world, thing)
        case Loot():
            sack.pick_up(world, thing)
        case Drink():
            sack.drink(world, thing)


def _breaks_off(dan: Dan, actions: Actions) -> bool:
    """A key still held from walking up does not count, but any fresh press or push of the stick does."""
    pushed = any(actions.move) and not dan.tilted
    return pushed or bool(actions.held - dan.held - _ALLOWED_WHILE_BUSY)


def search(world: World, dan: Dan, searching: Searching, actions: Actions) -> None:
    """Breaking off keeps the progress made."""
    container = world.room.containers[searching.container]
    if _breaks_off(dan, actions):
        dan.controller = PlayerControl()
        return
    if container.alarmed:
        container.alarmed = False
        sound_off(world, dan.room, dan, PLAYER, NoiseKind.ALARM)
        call_police(world, Summons.ALARM)
    pace = search_pace(dan.power_ups)
    if container.progress % (pace * RATTLES_EVERY) < pace:
        make_noise(world, dan.room, dan, PLAYER, container.kind, CONTAINERS[container.kind].carries)
    container.progress += pace
    if container.progress >= progress_needed(container.kind):
        dan.controller = PlayerControl()
        sack.empty_out(world, container)


def hide(world: World, dan: Dan, actions: Actions) -> None:
    if _breaks_off(dan, actions):
        dan.controller = PlayerControl()
        world.emit(Hid(inside=False))
