"""An office worker's mind: potter about, then run, cower and run again."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import SIGHT, Cell, centre, tiles
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.rules.directions import way_to
from triplebill.games.post_office.rules.hearing import frighten
from triplebill.games.post_office.rules.walking import follow_way
from triplebill.games.post_office.rules.world import Innocent, World

INNOCENT_HEALTH = 50
_STROLL, _RUN = 0.9, 2.9
_NOTICES_WITHIN = tiles(6)


def think(world: World, innocent: Innocent) -> None:
    innocent.timer = max(0, innocent.timer - 1)
    match innocent.mode:
        case "working":
            _work(world, innocent)
        case "cowering" if not innocent.timer:
            player = world.player
            _set_off(world, innocent, steps=7, tries=5, away_from=(player.x, player.y))
            innocent.mode, innocent.timer = "fleeing", seconds(3)
        case "fleeing" if not (follow_way(world, innocent, _RUN) and innocent.timer):
            innocent.mode, innocent.timer = "cowering", seconds(world.chance.uniform(0.2, 1.1))


def _work(world: World, innocent: Innocent) -> None:
    player = world.player
    near = innocent.distance_to(player) < _NOTICES_WITHIN
    if near and world.floor.grid.clear(innocent.x, innocent.y, player.x, player.y, SIGHT):
        frighten(world, innocent)
    elif not innocent.timer:
        _set_off(world, innocent, steps=2, tries=1, away_from=(innocent.x, innocent.y))
        innocent.timer = seconds(world.chance.uniform(2.5, 5))
    else:
        follow_way(world, innocent, _STROLL)


def _set_off(world: World, innocent: Innocent, steps: int, tries: int, away_from: Point) -> None:
    """Heads for the farthest of a few spots picked at random. A doorway is never one of them."""
    field = distances(world.floor.grid, [innocent.cell], steps)
    spots: list[Cell] = [cell for cell in field if field[cell] and world.plan.wall_at(*cell) != "door"]
    if spots:
        picked = [world.chance.pick(spots) for _ in range(tries)]
        goal = max(picked, key=lambda cell: math.dist(centre(cell), away_from))
        innocent.way = way_to(field, goal)
