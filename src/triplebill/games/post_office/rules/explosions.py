"""What breaks and what explodes."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, clamp
from triplebill.engine.space.grid import FEET, SIGHT, TILE, Cell, block, centre, tiles
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.tiles import WALLS
from triplebill.games.post_office.rules.damage import Blow, count_hit, hurt
from triplebill.games.post_office.rules.events import Cause, Exploded, FuseLit, Shattered
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.state import Attacker, Explosive, Fuse, Place, World

_FUSE = seconds(0.35)
_BLAST_KNOCKBACK = 9
_BLAST_NOISE = tiles(12)


def strike(world: World, cell: Cell, attacker: Attacker, angle: float) -> bool:
    """Shatters the glass or lights the explosive in a cell. False if it holds neither."""
    floor, wall = world.floor, world.plan.wall_at(*cell)
    if wall and WALLS[wall].shots_to_break and floor.grid.stops(*cell, FEET):
        floor.grid.put(cell, 0)
        world.emit(Shattered(*centre(cell), angle))
        return True
    for explosive in floor.explosives:
        if explosive.cell == cell:
            if not explosive.fuse:
                explosive.fuse = Fuse(_FUSE, attacker)
                world.emit(FuseLit(explosive.x, explosive.y))
            return True
    return False


def explode(
    world: World, at: Place, radius: float, damage: int, attacker: Attacker, cause: Cause, pull: int = 0
) -> None:
    """Hurts everyone in reach and not behind a wall.

    Other explosives only have their fuses lit, so no blast is ever resolved inside another.
    """
    grid = world.floor.grid
    world.emit(Exploded(at.x, at.y, cause, radius))
    for body in world.bodies:
        gap = at.distance_to(body) - body.spec.hit_radius
        if gap < radius and grid.clear(at.x, at.y, body.x, body.y, SIGHT):
            amount = round(damage * _falloff(gap / radius))
            harmed = hurt(world, body, Blow(attacker, cause, amount, at.bearing_to(body), _BLAST_KNOCKBACK))
            if harmed and body.spec.hostile:
                count_hit(world, pull)
    (column, row), span = at.cell, int(radius // TILE) + 1
    for cell in block(column - span, row - span, 2 * span + 1, 2 * span + 1):
        x, y = centre(cell)
        in_reach = math.hypot(x - at.x, y - at.y) <= radius
        if in_reach and grid.stops(*cell) and grid.clear(at.x, at.y, x, y, SIGHT):
            strike(world, cell, attacker, bearing(x - at.x, y - at.y))
    make_noise(world, at, _BLAST_NOISE)


def burn_fuses(world: World) -> None:
    for explosive, fuse in [(each, each.fuse) for each in world.floor.explosives if each.fuse]:
        fuse.ticks_left -= 1
        if not fuse.ticks_left:
            _detonate(world, explosive, fuse.lit_by)


def _falloff(way_out: float) -> float:
    """The share of its damage that a blast deals: all in its inner quarter, and a third at the rim."""
    return clamp(1 - (way_out - 0.25) * 8 / 9, 0, 1)


def _detonate(world: World, explosive: Explosive, attacker: Attacker) -> None:
    floor, spec, wall = world.floor, PROPS[explosive.kind], world.plan.wall_at(*explosive.cell)
    floor.explosives.remove(explosive)
    floor.grid.put(explosive.cell, WALLS[wall].stops if wall else 0)
    explode(world, explosive, spec.blast, spec.damage, attacker, explosive.kind)
