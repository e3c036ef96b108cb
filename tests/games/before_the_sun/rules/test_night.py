import pytest

from tests.games.before_the_sun.scenes import house, hurts, leave, night, only, play, press, put, room
from triplebill.games.before_the_sun.content.foes import Blow, FoeKind
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.power_ups import Refreshment
from triplebill.games.before_the_sun.content.street import DOORSTEP, SUNRISE, front_door_x
from triplebill.games.before_the_sun.rules.damage import hurt_dan
from triplebill.games.before_the_sun.rules.entities import Drink
from triplebill.games.before_the_sun.rules.events import Banked, Found, PoliceArrived
from triplebill.games.before_the_sun.rules.sight import is_lit
from triplebill.games.before_the_sun.rules.spawn import go_in


def call_at(world, number):
    world.dan.x, world.dan.y = front_door_x(number), DOORSTEP + 30
    play(world, "up", seconds=0.3)
    return world.indoors


def rob(world, item=Item.EGG_CUP):
    assert call_at(world, world.level)
    world.dan.sack = [item]
    return leave(world)


def kill(world):
    for _ in range(3):
        world.dan.invulnerable = 0
        hurt_dan(world, FoeKind.POLICE, Blow.TRUNCHEON, world.dan)


def test_dan_walks_along_the_street_and_in_at_the_first_door():
    world = night()
    play(world, "right", seconds=1.5)
    play(world, "up", seconds=0.6)
    assert world.indoors and world.house.name == "Rose Cottage"


def test_the_houses_come_in_order_and_a_robbed_one_is_closed():
    world = night()
    assert not call_at(world, 2)
    rob(world)
    assert world.level == 2 and not call_at(world, 1) and call_at(world, 2)


def test_a_house_that_is_left_empty_handed_is_not_robbed_and_stays_as_it_was():
    world = night()
    go_in(world)
    world.room.containers[0].item = None
    assert not only(Banked, leave(world))
    assert call_at(world, 1) and world.room.containers[0].searched


def test_the_sixth_robbery_ends_the_game_with_a_bonus_for_the_street_and_one_for_the_hour():
    early, late = night(), night()
    late.clock = SUNRISE
    for world in (early, late):
        for _ in range(6):
            assert world.outcome == "playing"
            rob(world)
        assert world.outcome == "won"
    assert early.score > late.score == 6 * ITEMS[Item.EGG_CUP].pounds * 1.25


@pytest.mark.parametrize("way", ["front-door", "back-door", "window", "coal-hatch"])
def test_loot_counts_only_once_dan_is_out_by_any_kind_of_exit(way):
    world = house(room(exits=[(way, 5, 3)]), sack=[Item.GOLD_WATCH, Item.EGG_CUP])
    assert world.score == 0
    assert [event.value for event in only(Banked, leave(world))] == [562] == [world.score]
    assert not world.dan.sack


@pytest.mark.parametrize(("mode", "score"), [("standard", 550), ("all-or-nothing", 0)])
def test_death_loses_what_he_holds_and_in_all_or_nothing_everything(mode, score):
    world = night(mode=mode)
    rob(world, Item.GOLD_WATCH)
    call_at(world, 2)
    world.dan.sack = [Item.OLD_MASTER]
    kill(world)
    assert (world.outcome, world.score, world.dan.sack) == ("lost", score, [])


def test_dying_in_the_first_house_scores_zero_and_the_next_game_starts_with_nothing():
    world = house(sack=[Item.GOLD_WATCH], power_ups=["cosh"])
    kill(world)
    fresh = night()
    assert (world.score, fresh.score, fresh.dan.sack, fresh.dan.power_ups, fresh.dan.health) == (
        0,
        0,
        [],
        [],
        3,
    )


@pytest.mark.parametrize("hazard", ["mousetrap", "broken-glass"])
def test_a_hazard_costs_a_point_of_health_and_a_hit_gives_a_moment_of_safety(hazard):
    world = house(room(hazards=[(hazard, 17, 9), (hazard, 19, 9), (hazard, 28, 9)]))
    assert hurts(play(world, "right", seconds=2)) == ["hazard"]
    assert hurts(play(world, "right", seconds=2)) == ["hazard"] and world.dan.health == 1


def test_broken_glass_can_be_crept_over():
    assert not hurts(play(house(room(hazards=[("broken-glass", 16, 9)])), "right creep", seconds=1.5))


def test_a_cup_of_tea_heals_a_point_and_waits_until_it_is_needed():
    world = house()
    world.room.drinks.append(Drink(kind=Refreshment.TEA, x=world.dan.x, y=world.dan.y))
    assert not only(Found, press(world, "use"))
    world.dan.health = 1
    press(world, "use")
    assert world.dan.health == 2 and not world.room.drinks


def test_after_sunrise_the_dark_is_gone_and_the_police_keep_coming():
    world = house(room(), room(), room(furniture=[("wardrobe", 5, 3)]))
    assert not is_lit(world)
    world.clock, world.dan.room = SUNRISE - 1, 2
    put(world, 5, 4)
    world.room.containers[0].item = None
    press(world, "use")
    assert is_lit(world) and len(only(PoliceArrived, play(world, seconds=65))) == 3
