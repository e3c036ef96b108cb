import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.post_office.scenes import damage_to, dummies, floor, only, play, pull_trigger, shots_by
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS
from triplebill.games.post_office.rules.events import Exploded, Shattered, Swatted
from triplebill.games.post_office.rules.shots import launch


def range_with(row, weapon, **more):
    wall, aisle = "#" * (len(row) + 2), "#" + " " * len(row) + "#"
    return dummies(floor("\n".join([wall, aisle, f"#{row}#", aisle, wall]), holding=weapon, **more))


@pytest.mark.parametrize(
    ("weapon", "row", "category", "damage", "pulls_in_six_seconds"),
    [
        ("hammer", "@s ", 0, [50], 15),
        ("handgun", "@   s ", 1, [25], 20),
        ("shotgun", "@ s ", 2, [30] * 5, 7),
        ("machine-gun", "@   s ", 3, [25], 72),
        ("rocket-launcher", "@     s ", 4, [200], 4),
    ],
)
def test_each_weapon_deals_its_damage_at_its_rate(weapon, row, category, damage, pulls_in_six_seconds):
    assert WEAPONS[weapon].category == category
    assert damage_to("soldier", pull_trigger(range_with(row, weapon))) == damage
    world = range_with("@" + " " * 20, weapon)
    world.players[0].ammo[weapon] = 100
    assert len(shots_by("player", play(world, "fire", seconds=6))) == pulls_in_six_seconds


def test_the_hammer_needs_no_ammunition_reaches_only_close_and_knocks_back():
    world = range_with("@s    ", "hammer")
    ammo, x = dict(world.players[0].ammo), world.floor.enemies[0].x
    pull_trigger(world, wait=0.3)
    assert world.players[0].ammo == ammo and world.floor.enemies[0].x > x + 30
    assert not damage_to("soldier", pull_trigger(range_with("@  s ", "hammer")))


def test_the_hammer_bats_away_a_bullet():
    world = range_with("@  s ", "hammer")
    launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 25, 400)
    events = play(world, ticks=6) + pull_trigger(world)
    assert only(Swatted, events) and not damage_to("player", events)


def test_the_shotgun_falls_short_of_a_soldier_whom_the_handgun_hits():
    row = "@       s "
    assert not damage_to("soldier", pull_trigger(range_with(row, "shotgun")))
    assert damage_to("soldier", pull_trigger(range_with(row, "handgun")))


def test_the_machine_gun_starts_true_and_spreads_when_held():
    angles = [
        shot.angle for shot in shots_by("player", play(range_with("@    ", "machine-gun"), "fire", seconds=3))
    ]
    assert angles[0] == 0
    assert max(min(angle, 360 - angle) for angle in angles) > 5


def test_a_blast_hurts_everyone_it_reaches_and_walls_block_it():
    world = dummies(
        floor(
            """
            ######
            #  i #
            #@ s #
            ######
            #  s #
            ######
            """,
            holding="rocket-launcher",
        )
    )
    near, sheltered = world.floor.enemies
    events = pull_trigger(world)
    assert damage_to("player", events) and damage_to("innocent", events)
    assert (near.health, sheltered.health) == (9800, 10_000)


@pytest.mark.parametrize(("between", "hits"), [("#", False), ("c", False), ("+", False), ("d", True)])
def test_walls_cabinets_and_shut_doors_stop_shots_and_desks_do_not(between, hits):
    assert bool(damage_to("soldier", pull_trigger(range_with(f"@  {between}  s ", "handgun")))) == hits


@pytest.mark.parametrize("between", "#d=cx")
def test_walls_desks_glass_and_furniture_stop_feet(between):
    world = floor(f"######\n#@ {between} #\n######")
    play(world, "forward", seconds=2)
    assert world.players[0].cell == (2, 1)


def test_glass_shatters_when_shot_and_can_then_be_walked_through():
    world = floor("######\n#@ = #\n######")
    assert only(Shattered, pull_trigger(world))
    play(world, "forward", seconds=1)
    assert world.players[0].cell == (4, 1)


def test_a_door_opens_for_whoever_walks_up_and_shuts_behind_them():
    world = floor("##########\n#@ +     #\n##########")
    play(world, "forward", seconds=0.3)
    assert world.floor.open_doors == [(3, 1)]
    play(world, "forward", seconds=2)
    assert world.players[0].cell == (8, 1) and not world.floor.open_doors


def test_photocopiers_explode_one_after_another_and_hurt_whoever_is_near():
    world = range_with("@     x xs ", "handgun")
    ticks = [play(world, "fire"), *(play(world) for _ in range(90))]
    assert [len(only(Exploded, events)) for events in ticks if only(Exploded, events)] == [1, 1]
    assert world.floor.enemies[0].health < 10_000 and not world.floor.explosives


@pytest.mark.parametrize("weapon", [*WEAPONS])
def test_a_muzzle_that_is_inside_a_wall_hits_nobody_beyond_it(weapon):
    world = dummies(floor("#####\n#@#s#\n#####", holding=weapon))
    play(world, "forward", seconds=0.2)
    assert not damage_to("soldier", pull_trigger(world))


@given(gun=st.sampled_from([*GUNS]), speed=st.floats(1, 2000), blocker=st.sampled_from("#s"))
def test_no_shot_passes_through_a_wall_or_a_body_at_any_speed(gun, speed, blocker):
    world = range_with(f"@   {blocker}    s ", gun)
    launch(world, world.players[0], GUNS[gun].projectile, 0, GUNS[gun].damage, reach=5000)
    world.floor.shots[0].speed = speed
    play(world, ticks=int(400 / speed) + 1)
    assert not world.floor.shots and world.floor.enemies[-1].health == 10_000


@pytest.mark.parametrize(("difficulty", "amount"), [("easy", 5), ("normal", 10), ("hard", 20)])
def test_an_enemys_damage_is_scaled_by_difficulty(difficulty, amount):
    world = floor("#######\n#@   s#\n#######", difficulty=difficulty)
    assert set(damage_to("player", play(world, seconds=5))) == {amount}


def test_a_soldiers_shot_can_be_sidestepped_a_quarter_of_a_second_after_it_is_fired():
    world = floor("#########\n#       #\n#@     s#\n#       #\n#########")
    while not shots_by("soldier", play(world)):
        pass
    events = play(world, seconds=0.25) + play(world, "strafe left", seconds=0.6)
    assert not damage_to("player", events)
