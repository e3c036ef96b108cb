from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from tests.games.before_the_sun.scenes import house, leave, press
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.rules.reach import within_reach
from triplebill.games.before_the_sun.rules.sack import bulk, capacity, put_down, swap_for, worth
from triplebill.games.before_the_sun.view.prompts import prompt_for

FULL = [Item.DARTS_TROPHY, Item.ALARM_CLOCK, Item.RUBY_RING, Item.SILVER_TEAPOT, Item.STAMP_ALBUM]


def over(find, sack=FULL, chosen=None):
    world = house(sack=sack)
    put_down(world, find, world.dan)
    while world.dan.chosen is not chosen:
        press(world, "next-item")
    return world


def offer(world):
    return prompt_for(world, within_reach(world))


def on_the_floor(world):
    return [loot.kind for loot in world.room.loot]


def test_a_35_pound_clock_goes_for_a_46_pound_find_and_a_52_pound_trophy_stays():
    for chosen in (None, Item.ALARM_CLOCK):
        world = over(Item.GAS_METER_MONEY, chosen=chosen)
        assert offer(world) == "{use} Swap the alarm clock (£35) for the gas meter money (£46)"
        press(world, "use")
        assert on_the_floor(world) == [Item.ALARM_CLOCK] and Item.DARTS_TROPHY in world.dan.sack


def test_the_chosen_item_goes_even_at_a_loss_and_only_once():
    world = over(Item.EGG_CUP, sack=[Item.RUBY_RING] * 8, chosen=Item.RUBY_RING)
    put_down(world, Item.BENT_SPOON, world.dan)
    assert offer(world) == "{use} Swap the ruby ring (£700) for the egg cup (£12)"
    press(world, "use")
    assert Item.EGG_CUP in world.dan.sack and swap_for(world.dan, Item.BENT_SPOON) is None


def test_a_loss_is_not_offered_unasked_and_the_player_is_told_why():
    world = over(Item.EGG_CUP)
    assert offer(world) == "Sack full, and the egg cup (£12) is not worth a swap"
    press(world, "use")
    assert world.dan.sack == FULL


def test_a_chosen_item_that_is_too_small_gives_way_to_the_cheapest_swap_which_names_all_that_goes():
    world = over(Item.OLD_MASTER, chosen=Item.RUBY_RING)
    assert offer(world) == "{use} Swap the darts trophy and alarm clock (£87) for the old master (£2,000)"


def test_a_chosen_loss_never_stands_between_dan_and_the_way_out_and_a_choice_ends_with_the_house():
    world = over(Item.EGG_CUP, chosen=Item.RUBY_RING)
    world.room.loot[0].x, world.room.loot[0].y = world.room.exits[0].x, world.room.exits[0].y
    leave(world)
    assert world.banked == worth(FULL) and world.dan.chosen is None


@given(st.lists(st.sampled_from(Item), min_size=8, max_size=8), st.sampled_from(Item))
def test_an_unasked_swap_leaves_the_richest_sack_that_could_hold_the_find(items, find):
    dan = house().dan
    for item in items:
        dan.sack += [item] * (bulk([*dan.sack, item]) <= capacity(dan))
    every_way = (kept for count in range(9) for kept in combinations(dan.sack, count))
    richest = max(worth([*kept, find]) for kept in every_way if bulk([*kept, find]) <= capacity(dan))
    given_up = swap_for(dan, find)
    if richest <= worth(dan.sack):
        assert given_up is None
    else:
        assert worth(dan.sack) - worth(given_up) + ITEMS[find].pounds == richest
        assert bulk([*dan.sack, find]) - bulk(given_up) <= capacity(dan)
