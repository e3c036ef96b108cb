"""The wheel of schools and the spell book. The first slows time for one player, and the second stops it."""

import math
from collections.abc import Mapping

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.space.geometry import bearing
from triplebill.games.zombie_wizards.content.actions import DIRECTIONS, Action
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.rules.events import OpenedMenu
from triplebill.games.zombie_wizards.rules.inventory import switch
from triplebill.games.zombie_wizards.rules.player import fresh_presses
from triplebill.games.zombie_wizards.rules.state import Player, Wheel, World

WHEEL_SLOWS_BY = 5
WHEEL_PLACES: Mapping[School, int] = {school: (270 + 45 * place) % 360 for place, school in enumerate(School)}
"""Each has one of the eight directions that keys can give, clockwise from the top."""
_TILT = 0.5
_SETTLES_IN = 4
"""Ticks for which a direction must be held, so that letting go of two keys unevenly chooses nothing."""
_CLOSE_THE_BOOK = Action.BOOK, Action.FIRE, Action.DASH


def update_menus(world: World, inputs: Inputs) -> None:
    """The book is everyone's, so a partner can close it too."""
    reader = world.reader()
    for player, actions in zip(world.players, inputs, strict=True):
        if reader is None or reader is player:
            _update_own(world, player, actions)
        elif Action.BOOK in fresh_presses(player, actions):
            reader.is_reading = False


def _update_own(world: World, player: Player, actions: Actions) -> None:
    if not (player.wheel or player.is_reading or Action.WHEEL in actions.held or Action.BOOK in actions.held):
        return
    pressed, scene = fresh_presses(player, actions), world.room.scene
    if player.is_down or scene not in (Scene.FIGHT, Scene.CLEARED, Scene.SIDE_ROOM):
        player.wheel, player.is_reading = None, False
    elif player.is_reading:
        player.is_reading = not any(action in pressed for action in _CLOSE_THE_BOOK)
    elif Action.BOOK in pressed and not world.reader():
        player.wheel, player.is_reading = None, True
        world.emit(OpenedMenu(player.seat))
    elif Action.WHEEL in actions.held and len(player.inventory.schools()) > 1:
        _turn_wheel(world, player, actions, pressed)
    else:
        player.wheel = None


def time_passes(world: World) -> bool:
    """Asked once a tick."""
    slowed = is_slowed(world) and world.held_for + 1 < WHEEL_SLOWS_BY
    world.held_for = world.held_for + 1 if slowed or world.reader() else 0
    return not world.held_for


def is_slowed(world: World) -> bool:
    return not world.for_two and world.players[0].wheel is not None


def _turn_wheel(world: World, player: Player, actions: Actions, pressed: list[Action]) -> None:
    if not (wheel := player.wheel):
        wheel = player.wheel = Wheel()
        world.emit(OpenedMenu(player.seat))
    across, down = actions.heading(*DIRECTIONS)
    way = round(bearing(across, down) / 45) * 45 % 360 if math.hypot(across, down) > _TILT else None
    wheel.pointed_for = wheel.pointed_for + 1 if way == wheel.pointing_at else 0
    wheel.pointing_at = way
    if wheel.pointed_for == _SETTLES_IN:
        pressed = [SCHOOLS[school].action for school, place in WHEEL_PLACES.items() if place == way]
    for action in pressed:
        switch(world, player, action)
