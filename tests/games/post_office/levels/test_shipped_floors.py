import pytest

from tests.games.post_office.levels import design
from triplebill.engine.levels.warnings import warnings_in
from triplebill.engine.space.grid import centre
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind, Order
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.locks import Solution
from triplebill.games.post_office.content.pickups import GivesGun, pickup_that
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.levels.files import LEVEL_FORMAT, campaign, load_content

SPECIALISTS = [kind for kind in ENEMIES if kind is not BodyKind.SOLDIER]


@pytest.fixture(scope="module")
def plans():
    with pytest.MonkeyPatch.context() as environment:
        environment.delenv("TRIPLEBILL_DATA", raising=False)
        return load_content().plans


def rooms_on_the_way(plan):
    """In the order in which they are first entered."""
    rooms, doorways = [], design.doorway_cells(plan)
    for cell in design.journey(plan):
        if cell not in doorways and not any(cell in room for room in rooms):
            rooms.append(design.room_at(plan, cell))
    return rooms


def guards_of(plan, room):
    return {enemy.kind for enemy in plan.enemies if enemy.cell in room and not enemy.wave}


def test_the_campaign_is_ten_floors_from_the_lobby_to_the_penthouse_each_with_its_own_boss(plans):
    assert list(plans) == list(range(1, 11))
    assert [plan.name.lower() for plan in plans.values()] == [
        *("lobby", "mailroom", "call centre", "cafeteria", "archives", "server room", "legal", "laboratory"),
        *("executive suite", "penthouse"),
    ]
    assert [plan.boss.kind for plan in plans.values()] == list(BOSSES)


def test_no_floor_has_anything_to_warn_of():
    assert [words for level in campaign().values() for words in warnings_in(level, LEVEL_FORMAT)] == []


@pytest.mark.parametrize("holds", design.EVERY_FLOOR)
def test_every_floor(plans, holds):
    assert [plan.name for plan in plans.values() if not holds(plan)] == []


def test_each_floors_mechanic_is_new_and_is_first_met_in_a_room_with_no_guards(plans):
    for number, plan in plans.items():
        mechanic, rooms = BOSSES[plan.boss.kind].trick, design.rooms_with_the_mechanic(plan)
        assert not any(plans[lower].devices_of(mechanic) for lower in range(1, number)), plan.name
        on_the_way = [room for room in rooms_on_the_way(plan) if room in rooms]
        assert len(on_the_way) >= 4 and not guards_of(plan, on_the_way[0]), plan.name


def test_earlier_mechanics_come_back_on_the_top_four_floors(plans):
    for number in range(7, 11):
        earlier = (BOSSES[plans[lower].boss.kind].trick for lower in range(1, number))
        assert any(map(plans[number].devices_of, earlier)), number


@pytest.mark.parametrize("kind", SPECIALISTS)
def test_a_specialist_is_met_alone_in_a_room_that_cannot_be_avoided_before_it_is_met_anywhere_else(
    plans, kind
):
    plan = plans[ENEMIES[kind].met_on]
    room = next(room for room in rooms_on_the_way(plan) if kind in guards_of(plan, room))
    assert guards_of(plan, room) == {kind}
    before = Solution(design.bricked_up(plan, room))
    assert not before.reaches(plan.boss.cell)
    assert not any(before.reaches(enemy.cell) for enemy in plan.enemies if enemy.kind is kind)


@pytest.mark.parametrize(
    ("gun", "answers"),
    [
        (Weapon.SHOTGUN, BodyKind.GUARD_DOG),
        (Weapon.MACHINE_GUN, BodyKind.DRONE),
        (Weapon.ROCKET_LAUNCHER, BodyKind.TURRET),
    ],
)
def test_each_gun_is_first_found_in_the_room_where_its_specialists_floor_begins(plans, gun, answers):
    found = [
        (plan, pickup)
        for plan in plans.values()
        for pickup in plan.pickups
        if pickup.kind is pickup_that(GivesGun(gun))
    ]
    plan, pickup = found[0]
    assert plan.number == GUNS[gun].found_on == ENEMIES[answers].met_on
    assert pickup.cell in design.room_at(plan, plan.start.cell)


def test_the_tower_has_every_kind_of_job_and_order(plans):
    assert {job.kind for plan in plans.values() for job in plan.jobs} == set(Job)
    assert {enemy.order for plan in plans.values() for enemy in plan.enemies} == set(Order)


def test_the_lobby_begins_facing_up_with_open_floor_ahead(plans):
    start, grid = plans[1].start, plans[1].new_grid()
    assert start.rotation == 0
    assert grid.walkable(start.x, start.y, *centre((start.cell[0], start.cell[1] - 10)), radius=14)
