"""Losing a life, and beginning the next."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.bodies import MAX_HEALTH
from triplebill.games.post_office.rules.bosses.mind import stand_down
from triplebill.games.post_office.rules.events import LifeLost, Respawned
from triplebill.games.post_office.rules.scoring import end_multiplier
from triplebill.games.post_office.rules.spawn import put_at_start
from triplebill.games.post_office.rules.state import Player, World

_DOWN_FOR = seconds(1.2)
_SAFE_FOR = seconds(2)


def lose_lives(world: World) -> None:
    for player in world.players:
        if not player.health and not player.down:
            _lose_life(world, player)


def wait_to_respawn(world: World, player: Player) -> None:
    if not player.lives:
        return
    if player.down > 1:
        player.down -= 1
        return
    if _all_down(world):
        world.floor.shots, world.floor.zones = [], []
    player.down, player.health, player.safe = 0, MAX_HEALTH, _SAFE_FOR
    put_at_start(world, player)
    world.emit(Respawned(player.x, player.y, player.seat))


def _lose_life(world: World, player: Player) -> None:
    floor = world.floor
    player.lives -= 1
    player.down = _DOWN_FOR
    floor.tally.lives_lost += 1
    floor.checkpoint.loadouts[player.seat].health = MAX_HEALTH  # A new life has, and so has a save of it.
    end_multiplier(world, player)
    world.emit(LifeLost(player.x, player.y, player.seat, player.lives))
    if floor.boss and _all_down(world):
        stand_down(floor.boss)
    if not any(each.lives for each in world.players):
        world.outcome = "lost"


def _all_down(world: World) -> bool:
    return all(player.down for player in world.players)
