"""Each prize, taken by each of the answers to what guards it."""

import pytest

from tests.games.before_the_sun.scenes import (
    causes,
    doing,
    give,
    house,
    hurts,
    leave,
    lodge,
    night,
    only,
    play,
    press,
    put,
    reactions,
    room,
    stop,
    until,
)
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import cell_at, centre
from triplebill.engine.space.paths import distances
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.minds import Purpose
from triplebill.games.before_the_sun.content.prizes import GUARDS, Guard
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.controllers import Going, Hunting
from triplebill.games.before_the_sun.rules.doors import load_room
from triplebill.games.before_the_sun.rules.events import ClueFound, PoliceCalled, UsedTool
from triplebill.games.before_the_sun.rules.moods import mood_of, pastime_of
from triplebill.games.before_the_sun.rules.placing import ARRIVAL_CLEARANCE, clearance, in_front_of
from triplebill.games.before_the_sun.rules.prizes import find_prize, place_prize
from triplebill.games.before_the_sun.rules.searching import search_of
from triplebill.games.before_the_sun.rules.spawn import go_in

GUARDED = [
    (1, "lock"),
    *((number, guard) for number, guard in enumerate(["combination", "wire", "dog", "ghost"], 2)),
    (6, "lock wire"),
]


def guarded(number, guards, *tools):
    """The prize is in a bureau in the first room, and Dan is a little way from it."""
    world = house(room(furniture=[("bureau", 15, 6)]), room(), dan=(15, 12), house=number)
    place_prize(world.house, [Guard(each) for each in guards.split()], Rng(0))
    if guards == "dog":
        lodge(world, "dog", stop(15, 7, "sleeping"))
    load_room(world, 0)
    return give(world, *tools)


def take_it(world):
    put(world, 15, 7)
    events = press(world, "use")
    return events + until(world, lambda: doing(world.dan) != "Searching")


def got_away_with_it(world):
    prize = HOUSES[world.level].prize
    leave(world)
    return (
        world.cards[-1].got_prize and world.cards[-1].prize is prize and world.banked >= ITEMS[prize].pounds
    )


def quietly(events):
    return not hurts(events) and not {"forcing", "alarm", "bark"} & set(causes(events))


@pytest.mark.parametrize(("number", "guards"), GUARDED)
def test_a_prize_is_had_quietly_with_the_tools_for_its_guards(number, guards):
    tools = [GUARDS[guard].tool for guard in guards.split()]
    world, events = guarded(number, guards, *tools), []
    if guards == "dog":
        events += press(world, "tool", wait=5)
    if guards == "ghost":
        put(world, 15, 8)
        events += press(world, "tool", wait=2)
    events += take_it(world)
    assert quietly(events) and {each.tool for each in only(UsedTool, events)} == set(tools)
    assert got_away_with_it(world)


@pytest.mark.parametrize(("number", "guards"), [each for each in GUARDED if each[1] not in ("dog", "ghost")])
class TestALockOrAWire:
    def test_it_is_answered_quietly_by_what_is_elsewhere_in_the_house(self, number, guards):
        world = guarded(number, guards)
        assert not world.room.clues
        load_room(world, 1)
        for clue in tuple(world.room.clues):
            world.dan.x, world.dan.y = clue.x, clue.y
            assert only(ClueFound, press(world, "use"))
        load_room(world, 0)
        assert quietly(take_it(world)) and got_away_with_it(world)

    def test_it_gives_way_to_force_which_wakes_the_house(self, number, guards):
        world = guarded(number, guards)
        lady = lodge(world, "resident", stop(20, 12, "sleeping", room=1))
        events = take_it(world)
        assert doing(lady) != "Sleeping" and bool(only(PoliceCalled, events)) == ("wire" in guards)
        assert got_away_with_it(world)


@pytest.mark.parametrize(("number", "guard"), [(4, "dog"), (5, "ghost")])
class TestADogOrAGhost:
    def test_it_is_drawn_off_by_a_throw(self, number, guard):
        world = guarded(number, guard)
        put(world, 18, 8)
        world.dan.sack = [Item.EGG_CUP]
        press(world, "throw")
        put(world, 5, 12)
        [keeper] = world.foes_here
        if guard == "dog":  # One clatter only stirs him.
            play(world, seconds=0.7)
            put(world, 18, 8)
            world.dan.sack = [Item.EGG_CUP]
            press(world, "throw")
            put(world, 5, 12)
        until(world, lambda: keeper.x > 1040)
        assert quietly(take_it(world)) and got_away_with_it(world)

    def test_it_hurts_a_burglar_who_walks_straight_up(self, number, guard):
        world = guarded(number, guard)
        assert hurts(take_it(world)) and not world.dan.sack


def test_the_dog_leaves_the_prize_to_make_his_round():
    world = guarded(4, "dog")
    [dog] = world.house.roamers
    dog.routine = [stop(15, 7, "sleeping", 2), stop(20, 9, "watching", room=1)]
    until(world, lambda: dog.room == 1)
    assert quietly(take_it(world)) and got_away_with_it(world)


def test_a_gloater_who_is_called_away_leaves_the_prize_unlocked_and_cries_out_when_it_is_gone():
    world = guarded(1, "lock")
    lady = lodge(world, "resident", stop(3, 9, "sleeping", 1, room=1), stop(15, 7, "gloating", facing=270))
    put(world, 3, 13)
    until(world, lambda: pastime_of(lady) == "gloating")
    lady.controller = Going(Purpose.INVESTIGATE, 1, *centre((3, 9)))
    until(world, lambda: lady.room == 1)
    assert quietly(take_it(world)) and world.dan.sack == [Item.JUBILEE_TEAPOT]
    put(world, 3, 13)
    events = until(world, lambda: len(lady.routine) == 1)
    assert reactions(events) == [("resident", "theft")] and "shriek" in causes(events) and lady.will_phone


def test_a_gloater_who_is_left_in_peace_locks_it_again():
    world = guarded(1, "lock")
    put(world, 3, 13)
    lodge(world, "resident", stop(15, 7, "gloating", 1, facing=270), stop(25, 7, "sleeping"))
    assert world.house.prize_open
    play(world, seconds=2)
    assert search_of(world, world.room.containers[0]).method == "force"


def test_a_prize_is_too_heavy_to_outrun_a_constable_with():
    def caught(item):
        world = house(room(sleepers=[("police", 2, 9)]), dan=(4, 9), sack=[item], house=4)
        [constable] = world.house.roamers
        constable.controller, constable.facing = Hunting(0, world.dan.x, world.dan.y), 0
        return hurts(play(world, "right run", seconds=4))

    assert caught("maharajahs-ruby") and not caught("old-master")


def test_every_prize_can_be_had_with_nothing_bought_and_nothing_can_hurt_dan_as_he_arrives(seeds):
    for seed in seeds(1000, sample=4):
        for number in HOUSES:
            world = night(seed, number, "hard")
            here, (index, prize) = world.open_house, find_prize(world.open_house)
            assert prize.item is HOUSES[number].prize and here.depths()[here.rooms[index].place] >= 2
            needed = [(index, in_front_of(prize))]
            needed += [(at, (each.x, each.y)) for at, there in enumerate(here.rooms) for each in there.clues]
            for at, place in needed:
                there = here.rooms[at]
                assert cell_at(*place) in distances(
                    there.grid, [cell_at(*SIDES[there.doors[0].side].landing)]
                )
            clues = [each.kind for there in here.rooms for each in there.clues]
            assert sorted(clues) == sorted(GUARDS[each].clue for each in here.guards if GUARDS[each].clue)
            dogs = [each for each in here.roamers if each.kind == "dog"]
            assert Guard.DOG not in here.guards or any(each.room != index for each in dogs[0].routine)
            for there in here.rooms:
                dangers = [*there.ghost_spawns, *there.hazards]
                assert all(clearance(there, (each.x, each.y)) >= ARRIVAL_CLEARANCE for each in dangers)
            go_in(world)
            world.dan.invulnerable = 0
            assert all(mood_of(each) == "asleep" and not each.routine for each in world.foes_here)
            assert not hurts(play(world, seconds=2))
