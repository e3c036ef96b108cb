"""Each device is played against the army, and against the player."""

from tests.games.post_office.scenes import (
    a,
    causes,
    damage_to,
    dummies,
    floor,
    only,
    play,
    pull_trigger,
    put,
    room,
    shots_by,
    sturdy,
    until,
)
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.engine.space.grid import FEET, SHOTS, SIGHT, tiles
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.rules.events import (
    BeamLit,
    BlackedOut,
    Flipped,
    GotStuck,
    LightsCameOn,
    Rang,
    Shattered,
    Spotted,
)
from triplebill.games.post_office.rules.shots import launch

KEY = {
    "C": a(Device.MAIL_CART),
    ">": a(Device.BELT, 90, channel="belt"),
    "!": a(Device.SWITCH, channel="belt"),
    "P": a(Device.PRESS),
    "T": a(Device.TELEPHONE),
    "O": a(Device.URN),
    "~": a(Device.PUDDLE),
    "|": a(Device.STACK, 90),
    "K": a(Device.BREAKER, channel="belt"),
    "t": a(Device.RED_TAPE),
    "L": a(Device.LASER, 180, channel="belt"),
    "/": a(Device.MIRROR),
    "H": a(Device.SEARCHLIGHT, route="sweep"),
    "z": a(BodyKind.SOLDIER, 90),
    "D": a(BodyKind.GUARD_DOG, 270),
}


def scene(*rows, margin=2, key=None, **options):
    return floor(room(*rows, margin=margin), key=KEY | (key or {}), **options)


def soldier_fires(world, angle=180, times=1):
    """At whatever is in that direction, as a stray shot would go."""
    for _ in range(times):
        launch(world, world.floor.enemies[-1], Projectile.BULLET, angle, 25, tiles(12))


def test_a_hammered_cart_smashes_glass_and_bowls_over_a_whole_queue():
    world = dummies(scene("@C  =  s s  ", holding="hammer"), health=None)
    events = pull_trigger(world, wait=2)
    assert only(Shattered, events) and causes("soldier", events) == ["hammer-mail-cart"] * 2
    assert not world.floor.enemies and not damage_to("player", events)


def test_a_cart_that_a_soldier_shoots_knocks_the_player_down():
    world = dummies(scene("@   C  s"))
    soldier_fires(world)
    events = until(world, GotStuck)
    assert causes("player", events) == ["mail-cart"] and world.players[0].stuck == "fallen"


def test_a_cart_never_blocks_a_corridor():
    world = floor("######\n#@ C #\n#### #\n#### #\n######", key=KEY)
    play(world, "east", seconds=1)
    play(world, "south", seconds=1)
    assert world.players[0].cell == (4, 3)


def test_a_belt_carries_players_soldiers_and_pickups_until_its_switch_reverses_it():
    world = dummies(scene("@! s ?", ">>>>>>>>", ">>>>>>>>", ">>>>>>>>", margin=0))
    [player], [soldier], [item] = world.players, world.floor.enemies, world.floor.items
    pull_trigger(world)
    assert world.floor.flipped == {"belt"}
    for row, thing in enumerate((player, soldier, item), start=2):
        put(thing, 5, row)
    play(world, seconds=1)
    assert [thing.cell[0] for thing in (player, soldier, item)] == [3, 3, 3]
    world.floor.flipped.clear()
    play(world, seconds=1)
    assert [thing.cell[0] for thing in (player, soldier, item)] == [5, 5, 5]


def test_a_held_trigger_flips_a_switch_once_and_walking_into_it_flips_it_back():
    world = scene("@  !  >")
    assert [each.on for each in only(Flipped, play(world, "fire", seconds=3))] == [True]
    assert [
        each.on for each in only(Flipped, play(world, seconds=1) + play(world, "forward", seconds=3))
    ] == [False]


def test_a_press_stamps_on_its_beat_whoever_is_under_it():
    world = dummies(scene("@ P P s"), health=None)
    put(world.players[0], 3, 3)
    put(world.floor.enemies[0], 5, 3)
    assert not only(Damage, play(world, seconds=2.3))
    blows = only(Damage, play(world, seconds=0.2))
    assert [(each.source, each.target, each.cause) for each in blows] == [
        ("scenery", "player", "press"),
        ("scenery", "soldier", "press"),
    ]
    assert not world.floor.enemies and world.players[0].health == 68


def test_a_patrol_waits_for_a_press_to_lift():
    key = {"p": a(BodyKind.SOLDIER, order="patrol", route="r")}
    world = scene("@#p  P   ", margin=0, key=key, routes={"r": [(3, 1), (9, 1)]})
    columns = {world.floor.enemies[0].cell[0] for _ in range(seconds(30)) if not only(Damage, play(world))}
    assert world.floor.enemies[0].health == 100 and {3, 9} <= columns


def test_a_telephone_draws_guards_to_stand_with_their_backs_turned_beside_the_photocopier():
    world = scene("       #   z", "       #   z", "        x", "@       T", margin=0)
    assert only(Rang, pull_trigger(world, wait=4))
    assert all(
        each.mode == "answering" and each.distance_to(world.floor.devices[0]) < tiles(2)
        for each in world.floor.enemies
    )
    events = play(world, "fire", aim=world.players[0].bearing_to(world.floor.explosives[0])) + play(
        world, seconds=1
    )
    assert causes("soldier", events) == ["handgun-photocopier"] * 2 and not shots_by("soldier", events)


def test_a_telephone_that_rings_beside_a_player_gives_them_away():
    world = sturdy(scene("@T  #  z", "", "", margin=0))
    assert only(Rang, play(world, "forward", seconds=0.3))
    assert shots_by("soldier", play(world, seconds=5))


def test_an_urn_scalds_whoever_is_near_and_leaves_a_puddle():
    world = dummies(scene("@    Os"))
    events = pull_trigger(world, wait=1)
    assert causes("soldier", events) == ["handgun-urn"] and len(world.floor.spills) == 9
    assert world.floor.enemies[0].stuck == "fallen"


def test_an_urn_that_a_soldier_shoots_scalds_the_player():
    world = dummies(scene("@O     s"))
    soldier_fires(world)
    assert causes("player", play(world, seconds=1.5)) == ["urn"]


def test_a_player_slides_on_a_puddle_and_falls_only_by_running_on_across_it():
    coasting, running = scene("@ ~~~~~    "), scene("@ ~~~~~    ")
    events = play(coasting, "forward", seconds=0.35)
    before = coasting.players[0].x
    assert not only(GotStuck, events + play(coasting, seconds=1)) and coasting.players[0].x > before + tiles(
        1
    )
    assert [each.how for each in only(GotStuck, play(running, "forward", seconds=1))] == ["fallen"]


def test_a_dog_that_runs_over_a_puddle_falls_and_so_does_a_soldier_who_is_shot_on_one():
    world = sturdy(scene("@   ~~~~  D", margin=0))
    assert only(GotStuck, until(world, GotStuck))[0].who == world.floor.enemies[0].id
    world = dummies(scene("@   X", key={"X": [KEY["~"], a(BodyKind.SOLDIER)]}))
    pull_trigger(world, wait=0.3)
    assert world.floor.enemies[0].stuck == "fallen"


def test_stacks_topple_like_dominoes_flatten_whoever_is_behind_and_are_cover_no_more():
    world = dummies(scene("@ | s|s  s", ""), health=None)
    grid, [player] = world.floor.grid, world.players
    assert not grid.clear(player.x, player.y, player.x + tiles(8), player.y, SIGHT)
    events = play(world, "fire", seconds=0.4) + play(world, seconds=1.5)
    assert causes("soldier", events) == ["handgun-stack"] * 2 and len(world.floor.enemies) == 1
    assert grid.clear(player.x, player.y, player.x + tiles(8), player.y, FEET | SHOTS | SIGHT)


def test_a_stack_that_soldiers_shoot_falls_on_the_player_behind_it():
    world = dummies(scene("@|    s", ""))
    soldier_fires(world, times=2)
    assert causes("player", play(world, seconds=2)) == ["stack"]


def test_in_a_blackout_the_army_sees_only_close_by_or_a_muzzle_flash_and_turrets_sleep():
    key = {"G": a(BodyKind.TURRET, 270, channel="belt")}
    world = sturdy(scene("K@      s", "", "        G", key=key))
    events = play(world, "west", seconds=0.2)
    world.floor.enemies[0].become(EnemyMode.STARTLED, 10_000)
    events += play(world, seconds=1)
    soldier, turret = world.floor.enemies
    assert only(BlackedOut, events) and not soldier.sees_target and turret.mode == "switched-off"
    play(world, "fire", seconds=0.2, aim=270)
    assert soldier.sees_target
    until(world, LightsCameOn)
    assert not only(BlackedOut, play(world, "fire", seconds=1, aim=180)) and turret.mode != "switched-off"


def test_a_soldiers_stray_shot_can_black_out_the_floor():
    world = dummies(scene("@", "K    s"))
    soldier_fires(world)
    assert only(BlackedOut, play(world, seconds=1))


def test_red_tape_tangles_a_soldier_who_walks_in_and_shots_pass_through_it():
    world = sturdy(scene("@      t  s", margin=0))
    until(world, GotStuck)
    events = play(world, "fire", seconds=1.5)
    assert not world.floor.enemies and not shots_by("soldier", events) and not world.floor.devices[0].spent


def test_red_tape_holds_up_a_player_for_a_moment_unless_the_hammer_cuts_it():
    def reached(held):
        world = scene("@  t        ", holding="hammer", margin=0)
        play(world, held, seconds=1.8)
        return world.players[0].cell[0]

    assert 4 < reached("forward") <= reached("forward fire") - 3


def test_a_laser_pulses_hurts_anyone_in_its_beam_and_is_stopped_by_its_switch():
    world = dummies(scene("@ ! L s", "", "", "", margin=0))
    play(world, seconds=1.2)
    put(world.players[0], 5, 2)
    put(world.floor.enemies[0], 5, 4)
    assert not only(Damage, play(world, seconds=1.7))
    events = play(world, seconds=0.2)
    assert only(BeamLit, events) and causes("player", events) == causes("soldier", events) == ["laser"]
    put(world.players[0], 1, 1)
    pull_trigger(world)
    put(world.players[0], 5, 2)
    assert "laser" not in causes("player", play(world, seconds=6))


def test_a_mirror_banks_a_shot_round_a_corner_and_behind_a_riot_shield():
    world = dummies(scene("    #G", "    #", "@    /", margin=0, key={"G": a(BodyKind.RIOT_GUARD)}))
    assert causes("riot-guard", pull_trigger(world)) == ["handgun-mirror"]


def test_the_hammer_turns_a_mirror_and_a_soldiers_shot_is_banked_into_the_player_or_a_colleague():
    world = dummies(scene("s", "", "/   s", "@", margin=0, holding="hammer"))
    soldier_fires(world)
    assert causes("player", play(world, seconds=1.5)) == ["mirror"]
    play(world, "fire", aim=270)
    soldier_fires(world)
    assert causes("soldier", play(world, seconds=1.5)) == ["mirror"]


SWEEP = {"sweep": [(6, 3), (14, 3)]}


def test_a_searchlight_strafes_a_soldier_whom_it_holds_for_a_second():
    world = dummies(scene("@    H    s   ", routes=SWEEP), health=None)
    until(world, Spotted)
    assert not only(Damage, play(world, seconds=0.9))
    assert set(causes("soldier", play(world, seconds=1))) == {"searchlight"} and not world.floor.enemies


def test_a_searchlight_drifts_toward_gunfire_and_catches_only_a_player_who_stands_in_it():
    quiet, standing, walking = (sturdy(scene("@    H        ", routes=SWEEP, margin=4)) for _ in range(3))
    assert not only(Spotted, play(quiet, seconds=12))
    for world in (standing, walking):
        until(world, Spotted, "fire")
    assert set(causes("player", play(standing, seconds=2))) == {"searchlight"}
    assert not causes("player", play(walking, "south", seconds=1) + play(walking, "east", seconds=1))
