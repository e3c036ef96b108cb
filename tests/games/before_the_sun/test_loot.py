import pytest

from tests.games.before_the_sun.scenes import doing, house, loudest, only, play, press, put, room
from triplebill.games.before_the_sun.rules.events import Found, PoliceCalled
from triplebill.games.before_the_sun.rules.loot import ITEMS
from triplebill.games.before_the_sun.rules.sack import put_down


def at_the(kind, holding=None, **more):
    world = house(room(furniture=[(kind, 5, 3)]), dan=(5, 4), **more)
    world.room.containers[0].holds = holding or ["egg cup"]
    return world


def seconds_to_search(world):
    play(world, "use")
    ticks = 0
    while not only(Found, play(world)):
        ticks += 1
    return round(ticks / 60)


def test_searching_takes_time_makes_noise_and_yields_loot_and_power_ups():
    world = at_the("drawers", ["egg cup", "cosh"])
    assert loudest(press(world, "use", wait=3.5)) == 400 and not world.dan.sack
    play(world, seconds=1)
    assert (world.dan.sack, world.dan.kit, world.room.containers[0].searched) == (["egg cup"], ["cosh"], True)
    assert not only(Found, press(world, "use", wait=5))


def test_a_search_can_be_broken_off_and_taken_up_again():
    world = at_the("drawers")
    press(world, "use", wait=3)
    press(world, "down", wait=3)
    assert doing(world.dan) == "PlayerControl" and not world.dan.sack
    assert seconds_to_search(world) == 1


def test_gloves_search_twice_as_fast():
    assert seconds_to_search(at_the("safe")) == 10 == 2 * seconds_to_search(at_the("safe", kit=["gloves"]))


def test_an_alarmed_safe_calls_the_police():
    world = at_the("safe")
    world.room.containers[0].alarmed = True
    assert only(PoliceCalled, press(world, "use"))


def test_there_are_over_forty_named_items_each_with_a_value():
    assert len(ITEMS) >= 40 and all(item.value > 0 for item in ITEMS.values())


def test_with_a_full_sack_the_find_falls_at_his_feet_and_he_may_swap_the_cheapest_for_it():
    world = at_the("nightstand", ["gold watch"], sack=["ruby ring"] * 7 + ["bent spoon"])
    press(world, "use", wait=4)
    assert "gold watch" not in world.dan.sack
    press(world, "use")
    assert "gold watch" in world.dan.sack and [loot.kind for loot in world.room.loot] == ["bent spoon"]


def test_a_bigger_sack_lets_him_rob_more():
    world = at_the("nightstand", sack=["ruby ring"] * 8, kit=["big-sack"])
    press(world, "use", wait=4)
    assert len(world.dan.sack) == 9


@pytest.mark.parametrize("action", ["drop", "throw"])
def test_loot_that_he_chooses_and_drops_or_throws_can_be_picked_up_again(action):
    world = house(dan=(27, 9), sack=["bent spoon", "gold watch"])
    press(world, "next-item")
    press(world, action, wait=1)
    assert world.dan.sack == ["bent spoon"]
    put(world, *world.room.loot[0].cell)
    press(world, "use")
    assert world.dan.sack == ["bent spoon", "gold watch"]


def test_loot_that_is_not_worth_swapping_for_never_stands_between_dan_and_the_way_out():
    world = house(room(exits=[("window", 5, 3)]), dan=(5, 3), sack=["diamond necklace"] * 8)
    put_down(world, "seaside view", world.dan)
    press(world, "use")
    assert world.banked == 8 * ITEMS["diamond necklace"].value
