"""In a game for two, one who falls lies there until their partner helps them up, or the fight is won.

The helper gives half of their own health, so that falling and getting up again never makes any.
"""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.player import HELPED_UP_IN, HELPS_WITHIN, LEAST_TO_SHARE
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.rules.events import Fell, HelpedUp
from triplebill.games.zombie_wizards.rules.state import Player, World

HEALTH_AFTER_A_FIGHT = 10 * THIRDS
_SAFE_FOR = seconds(2)


def update_fallen(world: World) -> None:
    """A tick of a fight that somebody is still in."""
    for player in world.players:
        if player.is_down and (partner := world.partner_of(player)):
            _wait_for_help(world, player, partner)
        elif player.health <= 0:
            _fall(world, player)


def get_up(player: Player, health: int) -> None:
    player.is_down, player.helped, player.health = False, 0, health


def can_help(partner: Player) -> bool:
    return partner.health >= LEAST_TO_SHARE and Effect.FROZEN not in partner.effects


def _fall(world: World, player: Player) -> None:
    player.is_down, player.effects, player.wheel = True, {}, None
    player.dx = player.dy = player.shield = player.still_for = 0
    world.emit(Fell(player.x, player.y, player.seat))


def _wait_for_help(world: World, player: Player, partner: Player) -> None:
    is_near = math.hypot(partner.x - player.x, partner.y - player.y) < HELPS_WITHIN
    player.helped = player.helped + 1 if is_near and can_help(partner) else max(0, player.helped - 1)
    if player.helped >= HELPED_UP_IN:
        share = partner.health // THIRDS // 2 * THIRDS
        partner.health -= share
        get_up(player, share)
        player.effects[Effect.SAFE] = partner.effects[Effect.SAFE] = _SAFE_FOR
        world.emit(HelpedUp(player.x, player.y, player.seat, share // THIRDS))
