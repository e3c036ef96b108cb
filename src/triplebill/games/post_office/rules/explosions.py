"""Blasts, and the fuses that lead to them."""

from heapq import nsmallest

from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.grid import SIGHT, TILE, block, tiles
from triplebill.games.post_office.content.bodies import WIDEST_HIT
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.tiles import WALLS
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.arena import use_up
from triplebill.games.post_office.rules.breakage import cut_tape, strike
from triplebill.games.post_office.rules.damage import count_hit, hurt
from triplebill.games.post_office.rules.events import Cause, Exploded
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.mechanics.carts import shove_cart
from triplebill.games.post_office.rules.state import Attacker, Body, Explosive, Place, World, middle_of

_BLAST_KNOCKBACK = 9
_BLAST_NOISE = tiles(12)
_MOST_CAUGHT = 24
"""In a thicker crowd, these shield the rest."""
_MOST_AT_ONCE = 2
"""Explosives that go off in one tick. Any others wait their turn."""


def explode(
    world: World, at: Place, radius: float, damage: int, attacker: Attacker, cause: Cause, pull: int = 0
) -> None:
    world.emit(Exploded(at.x, at.y, cause, radius))
    blast(world, at, radius, Blow(attacker, cause, damage, 0, _BLAST_KNOCKBACK, Force.BLAST), pull)
    make_noise(world, at, _BLAST_NOISE)


def blast(world: World, at: Place, radius: float, blow: Blow, pull: int = 0) -> None:
    """Deals a blow outward to everyone and everything in reach and not behind a wall."""
    grid = world.floor.grid

    def outward(thing: Place) -> Blow:
        return blow._replace(angle=at.bearing_to(thing))

    for body in caught_in(world, at, radius):
        amount = round(blow.damage * _falloff((at.distance_to(body) - body.spec.hit_radius) / radius))
        if hurt(world, body, outward(body)._replace(damage=amount)) and body.spec.hostile:
            count_hit(world, pull)
    for cart in world.carts_near(at, radius):
        if at.distance_to(cart) < radius and grid.clear(at.x, at.y, cart.x, cart.y, SIGHT):
            shove_cart(world, cart, outward(cart))
    (column, row), span = at.cell, int(radius // TILE) + 1
    square = map(middle_of, block(column - span, row - span, 2 * span + 1, 2 * span + 1))
    # All are found before any is broken, so that a blast does not reach past what it breaks.
    reached = [
        middle for middle in square if at.distance_to(middle) <= radius and _is_exposed(world, at, middle)
    ]
    cut_tape(world, (middle.cell for middle in reached), 0)
    for middle in reached:
        if grid.stops(*middle.cell):
            strike(world, middle.cell, outward(middle))


def caught_in(world: World, at: Place, radius: float) -> list[Body]:
    """Nearest first."""
    near = (
        body
        for body in world.bodies_near(at, radius + WIDEST_HIT)
        if at.distance_to(body) - body.spec.hit_radius < radius
    )
    nearest = nsmallest(_MOST_CAUGHT, near, key=at.distance_to)
    return [body for body in nearest if world.floor.grid.clear(at.x, at.y, body.x, body.y, SIGHT)]


def burn_fuses(world: World) -> None:
    lit = [(each, each.fuse) for each in world.floor.explosives if each.fuse]
    for _, fuse in lit:
        fuse.ticks_left = max(0, fuse.ticks_left - 1)
    for explosive, fuse in [pair for pair in lit if not pair[1].ticks_left][:_MOST_AT_ONCE]:
        _detonate(world, explosive, fuse.lit_by)


def _is_exposed(world: World, at: Place, middle: Place) -> bool:
    """A tile that stops sight is itself exposed, if it is the first such on the way."""
    hit = world.floor.grid.cast(at.x, at.y, middle.x - at.x, middle.y - at.y, SIGHT)
    return not hit or hit[1] == middle.cell


def _falloff(way_out: float) -> float:
    """The share of its damage that a blast deals: all in its inner quarter, and a third at the rim."""
    return clamp(1 - (way_out - 0.25) * 8 / 9, 0, 1)


def _detonate(world: World, explosive: Explosive, attacker: Attacker) -> None:
    floor, spec, wall = world.floor, PROPS[explosive.kind], world.plan.wall_at(*explosive.cell)
    floor.explosives.remove(explosive)
    floor.grid.put(explosive.cell, WALLS[wall].stops if wall else 0)
    use_up(world, explosive)
    explode(world, explosive, spec.blast, spec.damage, attacker, explosive.kind)
