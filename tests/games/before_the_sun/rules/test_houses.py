from collections import Counter, defaultdict
from itertools import pairwise
from statistics import correlation, mean

import pytest

from tests.games.before_the_sun.scenes import night, shipped
from triplebill.engine.space.grid import cell_at, centre
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES, beyond
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.tiles import INDOOR_KINDS
from triplebill.games.before_the_sun.rules.reach import within_reach
from triplebill.games.before_the_sun.rules.stocking import build_house


@pytest.fixture(scope="module")
def streets(seeds):
    return [[build_house(night(seed), number) for number in range(1, 7)] for seed in seeds(1000, sample=20)]


def depths_of(house):
    depths, queue = {0: 0}, [0]
    for index in queue:
        for door in house.rooms[index].doors:
            if door.leads_to not in depths:
                depths[door.leads_to] = depths[index] + 1
                queue.append(door.leads_to)
    return depths


def arrivals(room):
    return [*(SIDES[door.side].landing for door in room.doors), *((way.x, way.y) for way in room.exits)]


def test_there_are_at_least_48_rooms_of_all_eight_kinds():
    kinds = Counter(room.kind for room in shipped().library)
    assert set(kinds) == set(INDOOR_KINDS) and kinds.total() >= 48


def test_every_room_is_reached_by_doors_that_line_up_and_every_house_has_a_loop_two_exits_and_a_sister(
    streets,
):
    for house in (house for street in streets for house in street):
        assert len(depths_of(house)) == len(house.rooms)
        assert sum(len(room.doors) for room in house.rooms) // 2 >= len(house.rooms)
        assert sum(len(room.exits) for room in house.rooms) >= 2
        assert [roamer.kind for roamer in house.roamers].count("resident") == 1
        for index, room in enumerate(house.rooms):
            for door in room.doors:
                other = house.rooms[door.leads_to]
                assert other.place == beyond(room.place, door.side)
                assert (SIDES[door.side].opposite, index) in [
                    (back.side, back.leads_to) for back in other.doors
                ]


def test_every_container_and_exit_can_be_walked_to_and_used(streets):
    world = night()
    world.indoors = True
    for house in (house for street in streets for house in street):
        for index, room in enumerate(house.rooms):
            world.open_house, world.dan.room = house, index
            reached = distances(room.grid, [cell_at(*arrivals(room)[0])])
            assert all(cell_at(*place) in reached and room.grid.fits(*place, 15) for place in arrivals(room))
            for thing in (*room.containers, *room.exits):
                offered = []
                for cell in ((thing.cell[0] + dx, thing.cell[1] + dy) for dx in (-1, 0, 1) for dy in (0, 1)):
                    world.dan.x, world.dan.y = centre(cell)
                    offered += [within_reach(world)] * (cell in reached)
                assert any(each is thing for each in offered)


def test_no_hazard_or_ghost_lies_in_wait_where_dan_arrives(streets):
    for room in (room for street in streets for house in street for room in house.rooms):
        for danger in (*room.hazards, *room.ghost_spawns):
            assert all((danger.x - x) ** 2 + (danger.y - y) ** 2 >= 140**2 for x, y in arrivals(room))


def test_each_house_is_larger_richer_and_more_dangerous_than_the_last(streets):
    for measure in (
        lambda room: 1,
        lambda room: sum(ITEMS[container.item].pounds for container in room.containers),
        lambda room: len(room.ghost_spawns) + len(room.hazards),
    ):
        totals = [mean(sum(map(measure, street[place].rooms)) for street in streets) for place in range(6)]
        assert all(before < after for before, after in pairwise(totals))


def test_what_is_deeper_better_guarded_slower_or_louder_is_worth_more(streets):
    columns = defaultdict(list)
    for house in (street[4] for street in streets):
        for index, depth in depths_of(house).items():
            room = house.rooms[index]
            guards = len(room.ghost_spawns) + 2 * sum(roamer.room == index for roamer in house.roamers)
            for container in room.containers:
                row = CONTAINERS[container.kind]
                facts = depth, guards, row.takes, row.carries, ITEMS[container.item].pounds
                for name, fact in zip(("depth", "guards", "takes", "carries", "value"), facts, strict=True):
                    columns[name].append(fact)
    values = columns.pop("value")
    assert all(correlation(column, values) > 0.2 for column in columns.values())


def test_layouts_are_new_each_night_but_the_cottage_and_the_manor_change_only_their_furniture(streets):
    def layouts(place):
        return {tuple((room.place, room.plan.name) for room in street[place].rooms) for street in streets}

    def furnishings(place):
        return {
            tuple((c.kind, c.x) for room in street[place].rooms for c in room.containers)
            for street in streets
        }

    assert len(layouts(0)) == len(layouts(5)) == 1 and len(layouts(2)) > len(streets) * 0.9
    assert min(len(furnishings(0)), len(furnishings(5))) > len(streets) * 0.9
