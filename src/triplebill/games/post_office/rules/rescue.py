"""In a game for two, one who falls lies there until their partner helps them up."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.content.bodies import MAX_HEALTH
from triplebill.games.post_office.rules.events import HelpedUp, LifeShared
from triplebill.games.post_office.rules.state import Player, World

HELPS_WITHIN = tiles(1.6)
HELPED_UP_IN = seconds(1.2)
LIES_FOR = seconds(10)
"""Then they get up by themselves, with less health."""
UNHELPED_HEALTH = 40
SAFE_FOR = seconds(2)


def wait_for_help(world: World, player: Player, partner: Player) -> None:
    near = partner.distance_to(player) < HELPS_WITHIN and world.floor.grid.clear(
        partner.x, partner.y, player.x, player.y, SHOTS
    )
    if near:
        player.helped += 1
    else:
        player.helped, player.down = max(0, player.helped - 1), player.down - 1
    if player.helped >= HELPED_UP_IN or not player.down:
        get_up(player, MAX_HEALTH if player.down else UNHELPED_HEALTH)
        world.emit(HelpedUp(player.x, player.y, player.seat, alone=not near))


def get_up(player: Player, health: int = MAX_HEALTH) -> None:
    player.down, player.helped, player.health, player.safe = 0, 0, health, SAFE_FOR
    player.push_x = player.push_y = 0
    player.stuck = None


def take_everyone_up(world: World) -> None:
    """In the elevator. One with no lives left is given one of their partner's, if there is one to spare."""
    richest = max(world.players, key=lambda player: player.lives)
    for player in world.players:
        if not player.lives and richest.lives > 1:
            player.lives, richest.lives = 1, richest.lives - 1
            world.emit(LifeShared(player.seat))
        if player.down and player.lives:
            get_up(player)
