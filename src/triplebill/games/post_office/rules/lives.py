"""Losing a life, and beginning the next."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.bodies import MAX_HEALTH
from triplebill.games.post_office.rules.bosses.mind import stand_down
from triplebill.games.post_office.rules.events import LifeLost, Respawned
from triplebill.games.post_office.rules.rescue import LIES_FOR, get_up, wait_for_help
from triplebill.games.post_office.rules.scoring import end_multiplier
from triplebill.games.post_office.rules.spawn import put_at_start
from triplebill.games.post_office.rules.state import Player, World

_DOWN_FOR = seconds(1.2)


def lose_lives(world: World) -> None:
    fallen = [player for player in world.players if not player.health and not player.down]
    for player in fallen:
        _lose_life(world, player)
    if fallen and not world.standing:
        for player in world.players:
            player.down, player.helped = _DOWN_FOR, 0
        if world.floor.boss:
            stand_down(world.floor.boss)
        if not any(player.lives for player in world.players):
            world.outcome = "lost"


def lie_down(world: World) -> None:
    """A tick for whoever has fallen. With nobody left standing, they all begin again at the start."""
    fallen = [player for player in world.players if player.down and player.lives]
    if fallen and (standing := world.standing):
        wait_for_help(world, fallen[0], standing[0])
        return
    for player in fallen:
        if player.down > 1:
            player.down -= 1
        else:
            world.floor.shots, world.floor.zones = [], []
            get_up(player)
            put_at_start(world, player)
            world.emit(Respawned(player.x, player.y, player.seat))


def _lose_life(world: World, player: Player) -> None:
    floor = world.floor
    player.lives, world.fell_last = player.lives - 1, player.seat
    player.down = LIES_FOR
    floor.tally.lives_lost += 1
    floor.checkpoint.loadouts[player.seat].health = MAX_HEALTH  # A new life has, and so has a save of it.
    end_multiplier(world, player)
    world.emit(LifeLost(player.x, player.y, player.seat, player.lives))
