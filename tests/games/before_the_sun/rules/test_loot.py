import pytest

from tests.games.before_the_sun.scenes import doing, house, loudest, only, play, press, put, room
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.rules.controllers import Looking
from triplebill.games.before_the_sun.rules.events import Found, PoliceCalled
from triplebill.games.before_the_sun.rules.reach import within_reach
from triplebill.games.before_the_sun.rules.sack import put_down


def at_the(kind, holding=Item.EGG_CUP, **more):
    world = house(room(furniture=[(kind, 5, 3)]), dan=(5, 4), **more)
    world.room.containers[0].item = holding
    return world


def seconds_to_search(world):
    play(world, "use")
    ticks = 0
    while not only(Found, play(world)):
        ticks += 1
    return round(ticks / 60)


def test_searching_takes_time_makes_noise_and_yields_loot_and_power_ups():
    world = at_the("drawers")
    world.room.containers[0].power_up = PowerUp.COSH
    assert loudest(press(world, "use", wait=3.5)) == 400 and not world.dan.sack
    play(world, seconds=1)
    assert (world.dan.sack, world.dan.power_ups, world.room.containers[0].searched) == (
        [Item.EGG_CUP],
        ["cosh"],
        True,
    )
    assert not only(Found, press(world, "use", wait=5))


def test_a_search_can_be_broken_off_and_taken_up_again():
    world = at_the("drawers")
    press(world, "use", wait=3)
    press(world, "down", wait=3)
    assert doing(world.dan) == "PlayerControl" and not world.dan.sack
    assert seconds_to_search(world) == 1


def test_gloves_search_twice_as_fast():
    assert (
        seconds_to_search(at_the("safe")) == 10 == 2 * seconds_to_search(at_the("safe", power_ups=["gloves"]))
    )


def test_an_alarmed_safe_calls_the_police():
    world = at_the("safe")
    world.room.containers[0].alarmed = True
    assert only(PoliceCalled, press(world, "use"))


def test_there_are_over_forty_named_items_each_with_a_value():
    assert len(ITEMS) >= 40 and all(item.pounds > 0 for item in ITEMS.values())


def test_with_a_full_sack_the_find_falls_at_his_feet_and_he_may_swap_the_cheapest_for_it():
    world = at_the("nightstand", Item.GOLD_WATCH, sack=[Item.RUBY_RING] * 7 + [Item.BENT_SPOON])
    press(world, "use", wait=4)
    assert Item.GOLD_WATCH not in world.dan.sack
    press(world, "use")
    assert Item.GOLD_WATCH in world.dan.sack and [loot.kind for loot in world.room.loot] == [Item.BENT_SPOON]


def test_a_bigger_sack_lets_him_rob_more():
    world = at_the("nightstand", sack=[Item.RUBY_RING] * 8, power_ups=["big-sack"])
    press(world, "use", wait=4)
    assert len(world.dan.sack) == 9


@pytest.mark.parametrize("action", ["drop", "throw"])
def test_loot_that_he_chooses_and_drops_or_throws_can_be_picked_up_again(action):
    world = house(dan=(27, 9), sack=[Item.BENT_SPOON, Item.GOLD_WATCH])
    press(world, "next-item")
    press(world, action, wait=1)
    assert world.dan.sack == [Item.BENT_SPOON]
    put(world, *world.room.loot[0].cell)
    press(world, "use")
    assert world.dan.sack == [Item.BENT_SPOON, Item.GOLD_WATCH]


def test_loot_that_is_not_worth_swapping_for_never_stands_between_dan_and_the_way_out():
    world = house(room(exits=[("window", 5, 3)]), dan=(5, 3), sack=[Item.DIAMOND_NECKLACE] * 8)
    put_down(world, Item.SEASIDE_VIEW, world.dan)
    press(world, "use")
    assert world.banked == 8 * ITEMS[Item.DIAMOND_NECKLACE].pounds


def test_an_exit_beside_a_container_gives_way_to_it_until_dan_has_loot_or_a_reason_to_run():
    world = house(
        room(furniture=[("nightstand", 5, 3)], exits=[("window", 5, 4)], sleepers=[("police", 28, 9)]),
        dan=(5, 4),
    )
    assert within_reach(world) is world.room.containers[0]
    world.dan.sack = [Item.EGG_CUP]
    assert within_reach(world) is world.room.exits[0]
    world.dan.sack, world.house.roamers[0].controller = [], Looking(100)
    assert within_reach(world) is world.room.exits[0]
