import os
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.post_office.levels import design
from triplebill.engine.levels.tiled import encode_map
from triplebill.engine.levels.warnings import warnings_in
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind, Order
from triplebill.games.post_office.content.bosses import BOSSES, BossKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import KEYCARDS, GivesAmmo, GivesGun, pickup_that
from triplebill.games.post_office.content.plan import TOP_FLOOR
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.levels.checks import faults_in
from triplebill.games.post_office.levels.files import LEVEL_FORMAT
from triplebill.games.post_office.levels.generator import generate_floor
from triplebill.games.post_office.levels.generator.patterns import ARENA_PATTERNS, HALL_PATTERNS
from triplebill.games.post_office.levels.reading import plan_of
from triplebill.games.post_office.levels.tilesets import TILESETS

NUMBERS = *range(1, 13), 20, 35, TOP_FLOOR


def file_of(number, seed):
    return encode_map(generate_floor(number, seed), list(TILESETS.values()))


@pytest.fixture(scope="module")
def tower():
    """Floors 11 to 30 of one seed."""
    return [plan_of(generate_floor(number, 0)) for number in range(11, 31)]


def test_the_same_seed_generates_the_same_file_and_another_seed_another():
    assert file_of(3, 5) == file_of(3, 5) != file_of(3, 6)


def test_a_seed_generates_the_same_floors_in_a_process_whose_sets_are_in_another_order():
    program = (
        f"from {generate_floor.__module__} import generate_floor\n"
        "print([generate_floor(number, 7) for number in range(5, 15)])"
    )
    here = f"{[generate_floor(number, 7) for number in range(5, 15)]}\n"
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment, text=True) == here


def test_every_generated_floor_is_valid_with_its_locks_solved_and_has_nothing_to_warn_of(seeds):
    for seed in seeds(1000, sample=45):
        level = generate_floor(NUMBERS[seed % len(NUMBERS)], seed)
        assert faults_in(level) + warnings_in(level, LEVEL_FORMAT) == [], seed


def test_every_generated_floor_is_designed_as_the_shipped_ones_are(seeds):
    for seed in seeds(200, sample=15):
        plan = plan_of(generate_floor(NUMBERS[seed % len(NUMBERS)], seed))
        assert [holds.__name__ for holds in design.EVERY_FLOOR if not holds(plan)] == [], seed
        assert len(design.rooms_with_the_mechanic(plan)) >= 3 and plan.innocents, seed


@settings(max_examples=10)
@given(st.integers(TOP_FLOOR + 1, 10**6), st.integers(-(2**53), 2**53))
def test_floors_too_high_for_a_file_are_as_sound_as_any(number, seed):
    level = generate_floor(number, seed)
    assert plan_of(level).number == number
    assert faults_in(replace(level, properties={**level.properties, "floor": TOP_FLOOR})) == []


def test_a_generated_floor_holds_more_danger_the_higher_its_number():
    def armies(number):
        return sum((design.army(plan_of(generate_floor(number, seed))) for seed in range(3)), Counter())

    low, middle, high = found = [armies(number) for number in (1, 6, 25)]
    assert low.total() < middle.total() < high.total()
    specialists = [1 - army[BodyKind.SOLDIER] / army.total() for army in found]
    assert specialists[0] < min(specialists[1:])


def test_each_ten_floors_have_every_boss_in_a_new_order(tower):
    bosses = [plan.boss.kind for plan in tower]
    assert sorted(bosses[:10]) == sorted(bosses[10:]) == sorted(BossKind) and bosses[:10] != bosses[10:]


def test_a_tower_has_every_enemy_order_device_job_and_keycard(tower):
    enemies = [enemy for plan in tower for enemy in plan.enemies]
    assert {enemy.kind for enemy in enemies} == set(ENEMIES)
    assert {enemy.order for enemy in enemies} == set(Order)
    assert {enemy.carries for enemy in enemies} == {None, *KEYCARDS}
    assert {job.kind for plan in tower for job in plan.jobs} == set(Job)
    assert {device.kind for plan in tower for device in plan.devices} == set(Device)


def test_each_floor_is_built_round_one_or_two_mechanics(tower):
    for plan in tower:
        assert sum(bool(plan.devices_of(boss.trick)) for boss in BOSSES.values()) in (1, 2)


@pytest.mark.parametrize("gun", [gun for gun, spec in GUNS.items() if spec.found_on])
def test_a_gun_lies_at_the_start_of_its_usual_floor_and_its_ammunition_on_each_from_there(gun):
    number, ammo = GUNS[gun].found_on, pickup_that(GivesAmmo(gun))
    below, plan, above = (plan_of(generate_floor(number + step, 3)) for step in (-1, 0, 1))
    start = design.room_at(plan, plan.start.cell)
    assert any(each.kind is pickup_that(GivesGun(gun)) and each.cell in start for each in plan.pickups)
    stocked = [any(each.kind is ammo for each in floor.pickups) for floor in (below, plan, above)]
    assert stocked == [False, True, True]


def test_every_pattern_fits_its_smallest_room_and_every_boss_has_an_arena():
    halls = [pattern for patterns in HALL_PATTERNS.values() for pattern in patterns]
    assert {(len(row), len(pattern)) for pattern in halls for row in pattern} == {(11, 5)}
    assert {(len(row), len(pattern)) for pattern in ARENA_PATTERNS.values() for row in pattern} == {(17, 9)}
    assert set(ARENA_PATTERNS) == {boss.trick for boss in BOSSES.values()}
