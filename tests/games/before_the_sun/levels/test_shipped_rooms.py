"""Each room of the game is a small stealth problem."""

from itertools import combinations, pairwise

import pytest

from tests.games.before_the_sun.scenes import shipped
from triplebill.engine.space.grid import FEET, SIGHT, Grid, block, cell_at
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.furniture import BLANK_SIZE, CONTAINERS, FIXTURES, LightKind
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, Content, footprint
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.content.tiles import GROUNDS
from triplebill.games.before_the_sun.rules.layout import layout_of
from triplebill.games.before_the_sun.rules.state import Room

every_room = pytest.mark.parametrize("plan", shipped().library, ids=lambda plan: plan.name)


def always_solid(plan):
    """Walls, and the furniture that is there on every night."""
    grid = Room.bare(plan, (0, 0)).grid
    fixed = (footprint(spot.x, spot.y, CONTAINERS[spot.kind].size) for spot in plan.containers)
    return {cell for cell in block(0, 0, COLUMNS, ROWS) if grid.stops(*cell)}.union(*fixed)


def steps_from(start, plan, avoiding=()):
    """With every blank spot filled."""
    shut = always_solid(plan).union(avoiding, *(footprint(*blank, BLANK_SIZE) for blank in plan.blanks))
    cells = bytearray(FEET * (cell in shut) for cell in block(0, 0, COLUMNS, ROWS))
    return distances(Grid(COLUMNS, ROWS, cells), [start])


def landings(plan):
    return [cell_at(SIDES[side].landing[0] - 1, SIDES[side].landing[1] - 1) for side in plan.doors]


@every_room
def test_no_stretch_of_8_by_5_tiles_is_bare_floor(plan):
    solid = always_solid(plan)
    assert not [at for at in block(0, 0, COLUMNS - 7, ROWS - 4) if solid.isdisjoint(block(*at, 8, 5))]


@every_room
def test_it_has_tall_furniture_out_on_the_floor_a_lamp_within_reach_and_somewhere_to_hide(plan):
    grid, reached = Room.bare(plan, (0, 0)).grid, steps_from(landings(plan)[0], plan)
    tall = [cell_at(spot.x, spot.y) for spot in plan.fixtures if FIXTURES[spot.kind].blocks_sight]
    screens = [(x, y) for x, y in tall if {(x, y - 1), (x, y + 1)} <= reached.keys()]
    assert screens and all(grid.stops(*cell, SIGHT) for cell in screens)
    assert any(cell_at(spot.x, spot.y) in reached for spot in plan.lights if spot.kind is LightKind.LAMP)
    assert any(CONTAINERS[spot.kind].hides for spot in plan.containers)


@every_room
def test_a_quiet_way_with_no_traps_joins_all_its_doors_and_some_loud_way_is_shorter(plan):
    loud = {cell for cell in block(0, 0, COLUMNS, ROWS) if GROUNDS[plan.ground_at(cell)].is_loud}
    traps = {cell_at(spot.x, spot.y) for spot in plan.hazards}
    quiet = {door: steps_from(door, plan, loud | traps) for door in landings(plan)}
    direct = {door: steps_from(door, plan) for door in landings(plan)}
    assert max(quiet[a][b] - direct[a][b] for a, b in combinations(landings(plan), 2)) >= 4


def test_no_room_comes_twice_in_a_house_or_in_neighbouring_houses(seeds):
    for seed in seeds(1000, sample=20):
        street = [[plan.name for plan in layout_of(shipped(), seed, n).rooms.values()] for n in HOUSES]
        assert all(len({*one, *other}) == len(one) + len(other) for one, other in pairwise(street))


def test_a_library_too_small_for_that_still_fills_every_house():
    few = Content(shipped().library[:2])
    assert [len(layout_of(few, 0, n).rooms) for n in HOUSES] == [spec.rooms for spec in HOUSES.values()]
