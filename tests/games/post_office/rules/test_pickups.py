import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.post_office.scenes import arm, floor, only, play
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.rules.events import Collected


def walk_over(kind, **player):
    world = floor("######\n#@ ? #\n######", pickup=kind)
    for name, value in player.items():
        setattr(world.players[0], name, value)
    play(world, "forward", seconds=1)
    return world


@pytest.mark.parametrize(("kind", "stat", "gain"), [("first-aid", "health", 19), ("armour", "armour", 28)])
def test_on_hard_first_aid_and_armour_give_less(kind, stat, gain):
    world = floor("######\n#@ ? #\n######", pickup=kind, difficulty="hard")
    setattr(world.players[0], stat, 40)
    play(world, "forward", seconds=1)
    assert getattr(world.players[0], stat) == 40 + gain and not world.floor.items


@pytest.mark.parametrize(
    ("kind", "stat", "before", "after"),
    [
        ("first-aid", "health", 40, 75),
        ("armour", "armour", 0, 50),
        ("life", "lives", 3, 4),
    ],
)
def test_first_aid_armour_and_lives_are_topped_up(kind, stat, before, after):
    world = walk_over(kind, **{stat: before})
    assert getattr(world.players[0], stat) == after and not world.floor.items


@pytest.mark.parametrize(
    ("kind", "player"),
    [
        ("first-aid", {}),
        ("armour", {"armour": 100}),
        ("handgun-ammo", {"ammo": {"handgun": 120}}),
        ("handgun", {"ammo": {"handgun": 120}}),
    ],
)
def test_a_pickup_that_would_do_nothing_stays_on_the_floor(kind, player):
    assert walk_over(kind, **player).floor.items


def test_a_weapon_comes_with_ammunition_and_a_second_copy_gives_just_that():
    world = floor("#######\n#@ ? ?#\n#######", pickup="shotgun")
    play(world, "forward", seconds=0.5)
    assert (world.players[0].weapon, world.players[0].ammo["shotgun"]) == ("shotgun", 6)
    arm(world, "handgun")
    play(world, "forward", seconds=1)
    assert (world.players[0].weapon, world.players[0].ammo["shotgun"]) == ("handgun", 12)
    assert world.players[0].weapons.count("shotgun") == 1


def test_ammunition_for_a_weapon_not_yet_held_is_kept_for_later():
    player = walk_over("machine-gun-ammo").players[0]
    assert player.ammo["machine-gun"] == 30 and "machine-gun" not in player.weapons


def test_a_rocket_launcher_is_not_thrust_into_the_players_hands():
    player = walk_over("rocket-launcher").players[0]
    assert "rocket-launcher" in player.weapons and player.weapon == "handgun"


@given(health=st.integers(66, 99), armour=st.integers(51, 99))
def test_what_there_is_no_room_for_stays_and_can_be_taken_later(health, armour):
    for kind, stat, before, amount in (("first-aid", "health", health, 35), ("armour", "armour", armour, 50)):
        world = walk_over(kind, **{stat: before})
        [player] = world.players
        assert getattr(player, stat) == 100 and world.floor.items
        setattr(player, stat, 10)
        play(world, seconds=2)
        play(world, "back", seconds=1)
        assert (100 - before) + (getattr(player, stat) - 10) == amount and not world.floor.items


def test_a_gun_that_is_found_with_no_room_for_its_ammunition_leaves_that_behind():
    world = walk_over("shotgun", ammo=dict.fromkeys(GUNS, 28))
    assert (world.players[0].weapon, world.players[0].ammo["shotgun"]) == ("shotgun", 30)
    assert [(item.kind, item.taken) for item in world.floor.items] == [("shotgun-ammo", 2)]


def test_firing_while_standing_on_a_box_does_not_pick_it_up_round_by_round():
    world = floor("######\n#@?  #\n######", pickup="handgun-ammo")
    arm(world, "handgun", 119)
    events = play(world, "forward", ticks=10) + play(world, "fire", seconds=4.5)
    amounts = [each.amount for each in only(Collected, events)]
    assert len(amounts) == 3 and sum(amounts) == 12
