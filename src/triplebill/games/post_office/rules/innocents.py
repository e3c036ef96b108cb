"""An office worker's mind: potter about, then run, cower and run again. One who is being led keeps calm."""

import math
from collections.abc import Callable, Mapping

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import SIGHT, centre, tiles
from triplebill.engine.space.paths import distances, route
from triplebill.games.post_office.content.modes import InnocentMode
from triplebill.games.post_office.rules.hearing import frighten
from triplebill.games.post_office.rules.movement import follow_path, head_for, may_search
from triplebill.games.post_office.rules.state import Innocent, Place, World

_STROLL, _KEEPING_UP = 0.9, 3.4
_FOLLOWS_AT, _REPLANS_EVERY = tiles(1.4), seconds(0.5)
_NOTICES_WITHIN = tiles(6)
_RUNS_FOR = seconds(3)
_WORKS_FOR, _COWERS_FOR = (2.5, 5), (0.2, 1.1)
"""The least and the most seconds."""


def think(world: World, innocent: Innocent) -> None:
    if innocent.timer:
        innocent.timer -= 1
    MODES[innocent.mode](world, innocent)


def _work(world: World, innocent: Innocent) -> None:
    for player in world.players:
        near = innocent.distance_to(player) < _NOTICES_WITHIN
        if near and world.floor.grid.clear(innocent.x, innocent.y, player.x, player.y, SIGHT):
            frighten(world, innocent)
            return
    if innocent.timer:
        follow_path(world, innocent, _STROLL, careful=True)
    elif may_search(world):
        _set_off(world, innocent, steps=2, tries=1, away_from=innocent)
        innocent.timer = seconds(world.rng.uniform(*_WORKS_FOR))


def _cower(world: World, innocent: Innocent) -> None:
    """One who is part of a job dithers on the spot, so that a player can catch them."""
    if not innocent.timer and may_search(world):
        steps, tries = (2, 1) if innocent.channel else (7, 5)
        _set_off(world, innocent, steps, tries, away_from=world.nearest_player(innocent))
        innocent.mode, innocent.timer = InnocentMode.FLEEING, _RUNS_FOR


def _flee(world: World, innocent: Innocent) -> None:
    if not (follow_path(world, innocent, innocent.spec.speed, careful=True) and innocent.timer):
        innocent.mode, innocent.timer = InnocentMode.COWERING, seconds(world.rng.uniform(*_COWERS_FOR))


def _follow(world: World, innocent: Innocent) -> None:
    """If their leader falls, they wait to be fetched again."""
    leader = world.players[innocent.leader or 0]
    if leader.down:
        innocent.leader = None
        frighten(world, innocent)
    elif innocent.distance_to(leader) > _FOLLOWS_AT:
        if not (innocent.timer and innocent.path) and head_for(world, innocent, leader.cell):
            innocent.timer = _REPLANS_EVERY
        follow_path(world, innocent, _KEEPING_UP, careful=True)


def _set_off(world: World, innocent: Innocent, steps: int, tries: int, away_from: Place) -> None:
    """Heads for the farthest of a few spots picked at random. A doorway is never one of them."""
    field, doors = distances(world.floor.grid, [innocent.cell], steps), world.plan.doors
    if spots := [cell for cell in field if field[cell] and cell not in doors]:
        picked = [world.rng.pick(spots) for _ in range(tries)]
        goal = max(picked, key=lambda cell: math.dist(centre(cell), (away_from.x, away_from.y)))
        innocent.path = route(world.floor.grid, innocent.cell, goal)


MODES: Mapping[InnocentMode, Callable[[World, Innocent], None]] = {
    InnocentMode.WORKING: _work,
    InnocentMode.COWERING: _cower,
    InnocentMode.FLEEING: _flee,
    InnocentMode.FOLLOWING: _follow,
}
