"""Brings one of two players to the other."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import Cell, centre
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.rules.events import Forwarded
from triplebill.games.post_office.rules.state import Player, World

_SAFE_FOR = seconds(0.7)


def forward(world: World, player: Player, to: Player) -> None:
    """On to the nearest free tile that can be walked to from their partner's."""
    was = player.x, player.y
    beside = list(distances(world.floor.grid, [to.cell], 1))
    clear = [cell for cell in beside[1:] if cell not in world.plan.doors and _same_room(world, cell, to)]
    player.x, player.y = centre(clear[0]) if clear else (to.x, to.y)
    player.push_x = player.push_y = world.floor.strain = 0
    player.stuck, player.safe = None, max(player.safe, _SAFE_FOR)
    world.emit(Forwarded(player.x, player.y, player.seat, *was))


def _same_room(world: World, cell: Cell, partner: Player) -> bool:
    return all(
        (cell in room.cells) == (partner.cell in room.cells) for room in world.survey.sealed_rooms.values()
    )
