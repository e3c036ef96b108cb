"""Questions about a floor's design, for the shipped floors and the generated ones alike."""

import math
from collections import Counter

from msgspec.structs import replace

from triplebill.engine.space.grid import FEET, SIGHT, Grid, centre, tiles
from triplebill.engine.space.paths import SIDES, distances
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.bosses import ARENA, BOSSES, SECOND_PHASE_FROM
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.floods import Flood
from triplebill.games.post_office.content.locks import Solution
from triplebill.games.post_office.content.placed import BOSS_WAVE
from triplebill.games.post_office.content.tiles import Wall

BOSS_LEASH, BOSS_RANGE = 4, tiles(8)


def journey(plan):
    """The cells of the shortest way to each key in turn, and then to the boss."""
    way, keys = [plan.start.cell], []
    for key, cell in [*Solution(plan).errands([plan.boss.cell]), (None, plan.boss.cell)]:
        grid = plan.unlocked_grid(keys)
        way += [step for step in Flood(grid, [cell]).path_from(way[-1]) if not grid.stops(*step)]
        keys.append(key)
    return way


def doorway_cells(plan):
    kinds = Wall.DOOR, Wall.RED_DOOR, Wall.BLUE_DOOR
    shutters = {shutter.cell for shutter in plan.devices_of(Device.SHUTTER)}
    return shutters | {cell for kind in kinds for cell in plan.cells_of(kind)}


def whole_doorway(cell, doorways):
    return {cell} | doorways & {(cell[0] + dx, cell[1] + dy) for dx, dy in SIDES}


def room_at(plan, cell):
    """The cells that its walls, glass and doorways enclose."""
    grid = Grid(plan.width, plan.height, bytearray(FEET if wall else 0 for wall in plan.walls))
    for doorway in doorway_cells(plan):
        grid.put(doorway, FEET)
    return set(distances(grid, [cell]))


def bricked_up(plan, cells):
    walls = list(plan.walls)
    for column, row in cells:
        walls[row * plan.width + column] = Wall.PLAIN
    devices = tuple(device for device in plan.devices if device.cell not in cells)
    return replace(plan, walls=tuple(walls), devices=devices)


def can_be_won_without(plan, cells):
    return Solution(bricked_up(plan, cells)).reaches(plan.boss.cell)


def has_another_way(plan):
    doorways = doorway_cells(plan)
    passed = (cell for cell in journey(plan) if cell in doorways)
    return any(can_be_won_without(plan, whole_doorway(cell, doorways)) for cell in passed)


def needs_a_wave_beaten(plan):
    return any(not can_be_won_without(plan, room_at(plan, wave.cell)) for wave in plan.waves)


def has_only_wide_doorways(plan):
    doorways = doorway_cells(plan)
    return all(len(whole_doorway(cell, doorways)) > 1 for cell in doorways)


def army(plan):
    """With each drone counted."""
    return Counter(enemy.kind for enemy in plan.enemies for _ in range(enemy.count))


def is_half_soldiers(plan):
    return 2 * army(plan)[BodyKind.SOLDIER] >= army(plan).total()


def has_only_enemies_met_by_then(plan):
    return all(ENEMIES[kind].met_on <= plan.number for kind in army(plan))


def begins_unseen(plan):
    grid, start = plan.new_grid(), plan.start
    return not any(
        math.dist((enemy.x, enemy.y), (start.x, start.y)) <= ENEMIES[enemy.kind].sight
        and grid.clear(enemy.x, enemy.y, start.x, start.y, SIGHT)
        for enemy in plan.enemies
    )


def has_a_secret_with_a_prize(plan):
    walked, hidden = Solution(plan), [room_at(plan, secret.cell) for secret in plan.secrets]
    return any(
        not any(map(walked.reaches, room)) and any(pickup.cell in room for pickup in plan.pickups)
        for room in hidden
    )


def rooms_with_the_mechanic(plan):
    """The boss's trick is the floor's mechanic."""
    rooms = []
    for device in plan.devices_of(BOSSES[plan.boss.kind].trick):
        if not any(device.cell in room for room in rooms):
            rooms.append(room_at(plan, device.cell))
    return rooms


def arena_has_its_trick(plan):
    boss, arena = plan.boss, room_at(plan, plan.boss.cell)
    return any(
        piece.cell in arena and math.dist((piece.x, piece.y), (boss.x, boss.y)) <= ARENA
        for piece in plan.devices_of(BOSSES[boss.kind].trick)
    )


def boss_answers_every_spot(plan):
    """Every one in its room from which its post can be shot at."""
    grid, boss = plan.new_grid(), plan.boss
    stands = [centre(cell) for cell in distances(grid, [boss.cell], BOSS_LEASH)]
    spots = (centre(cell) for cell in sorted(room_at(plan, boss.cell)) if not grid.stops(*cell))
    return all(
        any(math.dist(spot, at) <= BOSS_RANGE and grid.clear(*at, *spot, SIGHT) for at in stands)
        for spot in spots
        if grid.clear(*spot, boss.x, boss.y, SIGHT)
    )


def has_a_job_or_two_that_pay(plan):
    return len(plan.jobs) in (1, 2) and all(job.reward for job in plan.jobs)


def has_boss_guards_if_it_has_a_second_phase(plan):
    return any(enemy.wave == BOSS_WAVE for enemy in plan.enemies) == (plan.number >= SECOND_PHASE_FROM)


EVERY_FLOOR = (
    has_another_way,
    needs_a_wave_beaten,
    has_only_wide_doorways,
    is_half_soldiers,
    has_only_enemies_met_by_then,
    begins_unseen,
    has_a_secret_with_a_prize,
    has_a_job_or_two_that_pay,
    has_boss_guards_if_it_has_a_second_phase,
    arena_has_its_trick,
    boss_answers_every_spot,
)
"""What must be true of any floor, shipped or generated."""
