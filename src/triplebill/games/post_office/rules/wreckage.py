"""What breaks and what explodes."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, clamp
from triplebill.engine.space.grid import FEET, SIGHT, TILE, Cell, block, cell_at, centre, tiles
from triplebill.games.post_office.rules.events import Exploded, FuseLit, Shattered
from triplebill.games.post_office.rules.harm import Blow, count_hit, hurt
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.scenery import WALLS
from triplebill.games.post_office.rules.world import Place, World

PROP_BLAST = tiles(2.6)
PROP_DAMAGE = 150
_FUSE = seconds(0.35)
_BLAST_KNOCK = 9
_BLAST_NOISE = tiles(12)


def strike(world: World, cell: Cell, source: str, angle: float) -> bool:
    """Shatters the glass or lights the explosive in a cell. False if it holds neither."""
    floor = world.floor
    if world.plan.wall_at(*cell) == "glass" and floor.grid.stops(*cell, FEET):
        floor.grid.put(cell, 0)
        world.emit(Shattered(*centre(cell), angle))
        return True
    for explosive in floor.explosives:
        if explosive.cell == cell:
            if not explosive.fuse:
                explosive.fuse, explosive.blame = _FUSE, source
                world.emit(FuseLit(explosive.x, explosive.y))
            return True
    return False


def explode(
    world: World, at: Place, radius: float, damage: int, source: str, cause: str, pull: int = 0
) -> None:
    """Hurts everyone in reach and not behind a wall: in full near the middle, and by a third at the rim.

    Other explosives only have their fuses lit, so no blast is ever resolved inside another.
    """
    grid = world.floor.grid
    world.emit(Exploded(at.x, at.y, cause, radius))
    for body in world.bodies:
        gap = at.distance_to(body) - body.hit_radius
        if gap < radius and grid.clear(at.x, at.y, body.x, body.y, SIGHT):
            share = clamp(1 - (gap / radius - 0.25) * 8 / 9, 0, 1)
            hurt(world, body, Blow(source, cause, round(damage * share), at.bearing_to(body), _BLAST_KNOCK))
            if body.kind in ("soldier", "boss"):
                count_hit(world, pull)
    column, row = cell_at(at.x, at.y)
    span = int(radius // TILE) + 1
    for cell in block(column - span, row - span, 2 * span + 1, 2 * span + 1):
        x, y = centre(cell)
        in_reach = math.hypot(x - at.x, y - at.y) <= radius
        if in_reach and grid.stops(*cell) and grid.clear(at.x, at.y, x, y, SIGHT):
            strike(world, cell, source, bearing(x - at.x, y - at.y))
    make_noise(world, at, _BLAST_NOISE)


def burn_fuses(world: World) -> None:
    floor = world.floor
    for explosive in [each for each in floor.explosives if each.fuse]:
        explosive.fuse -= 1
        if not explosive.fuse:
            floor.explosives.remove(explosive)
            floor.grid.put(explosive.cell, WALLS[world.plan.wall_at(*explosive.cell)])
            explode(world, explosive, PROP_BLAST, PROP_DAMAGE, explosive.blame, explosive.kind)
