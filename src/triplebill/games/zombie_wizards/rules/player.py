"""What a player's buttons do."""

from triplebill.engine.sim.actions import Actions
from triplebill.engine.space.geometry import capped, clamp, mix
from triplebill.games.zombie_wizards.content.actions import DIRECTIONS, SPELL_BUTTONS, Action, actions_in
from triplebill.games.zombie_wizards.content.arena import BACK, FOOTHOLD, FRONT
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.player import (
    DASH_EVERY,
    DASH_LASTS,
    DASH_SPEED,
    GRIP,
    GRIP_ON_ICE,
    MANA_A_TICK,
    SPEED,
)
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.rules.events import Dashed
from triplebill.games.zombie_wizards.rules.inventory import (
    cooldown_of,
    drink_potion,
    spend_charge,
    spend_mana,
    switch,
)
from triplebill.games.zombie_wizards.rules.offers import browse
from triplebill.games.zombie_wizards.rules.relics import on_dash
from triplebill.games.zombie_wizards.rules.state import Player, World
from triplebill.games.zombie_wizards.rules.weapons import fire, reload

_AT_REST = 0.01
"""A speed that counts as none."""
_FAR = 1000
"""Stretches even a slight tilt of the stick to a full dash."""


def fresh_presses(player: Player, actions: Actions) -> list[Action]:
    return [action for action in actions_in(actions.held) if action not in player.held]


def control(world: World, player: Player, actions: Actions) -> None:
    """A frozen player can still drink, and choose a school or a weapon."""
    pressed = fresh_presses(player, actions)
    _recover(player)
    for action in pressed:
        switch(world, player, action)
    if Action.POTION in pressed:
        drink_potion(world, player)
    if Effect.FROZEN in player.effects:
        player.dx = player.dy = 0
        return
    across, down = actions.heading(*DIRECTIONS)
    if Action.DASH in pressed and not player.dash_cooldown:
        _dash(world, player, across, down)
    _move(world, player, across, down)
    browsing = bool(world.room.offers) and browse(world, player, takes=Action.FIRE in pressed)
    if not player.reload and Action.FIRE in actions.held and not browsing:
        fire(world, player)
    if pressed:
        _cast_spells(world, player, pressed)


def _recover(player: Player) -> None:
    if player.reload:
        reload(player)
    if player.dash_cooldown:
        player.dash_cooldown -= 1
    player.gain_mana(MANA_A_TICK)
    if player.cooldowns:
        player.cooldowns = {spell: left - 1 for spell, left in player.cooldowns.items() if left > 1}


def _dash(world: World, player: Player, across: float, down: float) -> None:
    """With no direction held, it goes the way that they were last moving."""
    if not (across or down):
        across = 1 if player.dx >= 0 else -1
    player.dx, player.dy = capped(across * _FAR, down * _FAR, DASH_SPEED)
    player.effects[Effect.DASHING], player.dash_cooldown = DASH_LASTS, cooldown_of(player, DASH_EVERY)
    player.effects.pop(Effect.FISH, None)
    on_dash(world, player)
    world.emit(Dashed(player.x, player.y, player.seat))


def _move(world: World, player: Player, across: float, down: float) -> None:
    if Effect.DASHING not in player.effects:
        grip = GRIP_ON_ICE if Effect.SLIPPING in player.effects else GRIP
        dx, dy = mix(player.dx, across * SPEED, grip), mix(player.dy, down * SPEED, grip)
        player.dx, player.dy = capped(dx, dy, SPEED) if abs(dx) + abs(dy) > _AT_REST else (0, 0)
    x = clamp(player.x + player.dx, *world.room.walls())
    y = clamp(player.y + player.dy, FOOTHOLD if world.room.scene is Scene.FIGHT else BACK, FRONT)
    player.still_for = player.still_for + 1 if abs(x - player.x) + abs(y - player.y) < 1 else 0
    player.x, player.y = x, y


def _cast_spells(world: World, player: Player, pressed: list[Action]) -> None:
    if Action.SHIELD in pressed:
        spend_charge(world, player)
    for button, spell in zip(SPELL_BUTTONS, player.inventory.spells(), strict=False):
        if button in pressed:
            spend_mana(world, player, spell)
