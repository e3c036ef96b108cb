import pytest

from tests.games.post_office.scenes import arm, floor, play


def walk_over(kind, **player):
    world = floor("######\n#@ ? #\n######", pickup=kind)
    for name, value in player.items():
        setattr(world.players[0], name, value)
    play(world, "forward", seconds=1)
    return world


@pytest.mark.parametrize(
    ("kind", "stat", "before", "after"),
    [
        ("first-aid", "health", 40, 75),
        ("first-aid", "health", 90, 100),
        ("armour", "armour", 0, 50),
        ("armour", "armour", 80, 100),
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
    assert player.ammo["machine-gun"] == 40 and "machine-gun" not in player.weapons


def test_a_rocket_launcher_is_not_thrust_into_the_players_hands():
    player = walk_over("rocket-launcher").players[0]
    assert "rocket-launcher" in player.weapons and player.weapon == "handgun"
