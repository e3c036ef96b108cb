"""Whatever `validate` passes can be finished.

The judge shares nothing with the checks. It slides a body of the real size about the real grid, and works
doors, cards, switches and seals by playing the real rules.
"""

from itertools import product

import pytest
from hypothesis import Phase, event, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.post_office.scenes import a, beat_boss, play, put, tile_map
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import TILE, cell_at, centre
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.levels.checks import faults_in
from triplebill.games.post_office.levels.editing import LEVELS
from triplebill.games.post_office.levels.files import campaign
from triplebill.games.post_office.levels.generator import generate_floor
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.damage import hurt

SIDES = (1, 0), (0, 1), (-1, 0), (0, -1)


def within_a_walk(world):
    grid, player = world.floor.grid, world.players[0]
    found = [player.cell]
    reached = set(found)
    for (column, row), (dx, dy) in ((cell, side) for cell in found for side in SIDES):
        goal = column + dx, row + dy
        if (
            goal not in reached
            and cell_at(*grid.slide(*centre((column, row)), player.spec.radius, dx * TILE, dy * TILE)) == goal
        ):
            reached.add(goal)
            found.append(goal)
    return reached


def things_to_try(world, reached):
    """Each as a name, where to stand, and the way to walk from there."""
    floor, plan = world.floor, world.plan
    for item in floor.items:
        if "keycard" in item.kind and item.cell in reached:
            yield ("take", item.kind, item.cell), item.cell, None
    controls = [each.cell for each in plan.devices if each.kind in ("switch", "breaker")]
    locked = [
        cell for wall in ("red-door", "blue-door") for cell in plan.cells_of(wall) if floor.grid.stops(*cell)
    ]
    for cell, (dx, dy) in product([*controls, *locked], SIDES):
        if (doorstep := (cell[0] - dx, cell[1] - dy)) in reached:
            yield ("push", cell, len(floor.keycards) if cell in locked else 0), doorstep, bearing(dx, dy)
    for wave in plan.waves:
        if wave.cell in reached:
            yield ("enter", wave.cell), wave.cell, None


def can_be_finished(level):
    world = LEVELS.world_of(level)
    floor, [player], tried = world.floor, world.players, set()
    # Only those who hold a card or keep a room sealed matter, and the rest are not kept thinking.
    floor.enemies, floor.innocents = [each for each in floor.enemies if each.carries], []
    for _ in range(400):
        player.safe, reached = 10_000, within_a_walk(world)
        exits = reached.intersection(world.plan.elevator_cells)
        if foes := [
            each
            for each in floor.enemies
            if each.cell in reached or (each.spec.flies and any(seal.shut for seal in floor.seals))
        ]:
            for enemy in foes:
                hurt(world, enemy, Blow(player.as_attacker, Weapon.HAMMER, 100_000, 0, 0, Force.OTHER))
            play(world, ticks=7)
        elif floor.arrivals:
            play(world, ticks=20)
        elif floor.boss and floor.boss.cell in reached:
            beat_boss(world)
        elif exits and not floor.boss:
            put(player, *min(exits))
            play(world)
            return world.outcome == "won"
        elif untried := next((each for each in things_to_try(world, reached) if each[0] not in tried), None):
            name, cell, way = untried
            tried.add(name)
            put(player, *cell)
            play(world, "" if way is None else "forward", ticks=7, aim=way)
        else:
            return False
    return False


KEY = {
    "!": a(Device.SWITCH, channel="gate"),
    "|": a(Device.SHUTTER, channel="gate"),
    ":": a(Device.SHUTTER, channel="trap", open=True),
    "W": a(ThingClass.WAVE, channel="trap"),
    "1": a(BodyKind.GUARD_DOG, wave="trap"),
    "2": a(BodyKind.SOLDIER, wave="trap", round=2, carries="blue-keycard"),
    "k": a(BodyKind.TURRET, carries="red-keycard"),
    "O": a(Device.URN),
}
LOCKED = """
    ###################
    #@  #     :   1   #
    # k R  O  #  W    #
    #   #     #     2 #
    ##%####U###########
    #?  #     |   B E #
    #   =  !  #       #
    ###################
"""


def test_the_judge_finishes_a_floor_of_locks_and_not_one_whose_card_or_switch_is_shut_in():
    assert can_be_finished(tile_map(LOCKED, key=KEY))
    assert not can_be_finished(tile_map(LOCKED.replace("# k R  O", "#   R kO"), key=KEY))
    assert not can_be_finished(tile_map(LOCKED.replace("=  !  #  ", "=     # !"), key=KEY))


@pytest.mark.parametrize("number", range(1, 11))
def test_every_shipped_floor_can_be_finished(number):
    assert can_be_finished(campaign()[number])


def test_every_generated_floor_can_be_finished(seeds):
    for seed in seeds(200, sample=4):
        assert can_be_finished(generate_floor(seed % 25 + 1, seed)), seed


@st.composite
def mutated(draw, levels):
    """With some things moved, some lost, and some short runs of wall built or knocked down."""
    level = draw(levels)
    things, walls = list(level.things), list(level.layers["walls"])
    cells = st.tuples(st.integers(1, level.width - 2), st.integers(1, level.height - 2))
    for change in draw(st.lists(st.sampled_from(["move", "move", "lose", "build"]), min_size=1, max_size=4)):
        index = draw(st.sampled_from([at for at, thing in enumerate(things) if thing.type != "prop"]))
        column, row = draw(cells)
        if change == "move":
            things[index] = replace(things[index], x=centre((column, row))[0], y=centre((column, row))[1])
        elif change == "lose":
            del things[index]
        else:
            wall = draw(st.sampled_from(["", "wall", "glass", "door", "thin-wall", "red-door", "blue-door"]))
            for down in range(row, min(level.height - 1, row + draw(st.integers(1, 3)))):
                walls[down * level.width + column] = wall
    return replace(level, things=things, layers={**level.layers, "walls": walls})


def check_mutants(levels, count):
    @settings(max_examples=count, phases=(Phase.reuse, Phase.generate))
    @given(mutated(levels))
    def check(level):
        passes = not faults_in(level)
        event(f"passes: {passes}")
        assert not passes or can_be_finished(level)

    check()


def test_whatever_passes_after_a_floor_of_locks_is_mutated_can_be_finished(whole):
    check_mutants(st.just(tile_map(LOCKED, key=KEY)), 1000 if whole else 100)


def test_whatever_passes_after_a_generated_floor_is_mutated_can_be_finished(whole):
    check_mutants(st.builds(generate_floor, st.integers(1, 30), st.integers(0, 1000)), 100 if whole else 5)
