"""Each specialist is met twice: by a player who stands and fires the handgun, and by one with its answer."""

from itertools import pairwise
from statistics import mean

import pytest

from tests.games.post_office.scenes import (
    a,
    arm,
    causes,
    damage_to,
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
from triplebill.engine.space.geometry import turn_between
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.weapons import WEAPONS
from triplebill.games.post_office.rules.events import (
    AlarmRaised,
    Arrived,
    Arriving,
    Attacked,
    Beaten,
    Blocked,
    DeviceSpent,
    Dodged,
    Fired,
    ShieldKnocked,
    Sprang,
    TookAim,
)


def cost_of(scene, key, answer, seeds=range(4), number=6, most=25, **options):
    """The mean damage and seconds that it takes to beat everyone. `answer` gives buttons and a target."""
    damage, ticks = [], []
    for seed in seeds:
        world, events = sturdy(floor(scene, number, key=key, seed=seed, **options)), []
        play(world, ticks=1 + 7 * seed)
        world.players[0].ammo["handgun"] = 120
        while (world.floor.enemies or world.floor.arrivals) and world.floor.tally.ticks < seconds(most):
            held, target = answer(world, world.players[0])
            events += play(world, held, aim=world.players[0].bearing_to(target))
        damage.append(sum(damage_to("player", events)))
        ticks.append(world.floor.tally.ticks / 60)
    return mean(damage), mean(ticks)


def nearest(world, player):
    return min(world.floor.enemies or world.floor.arrivals, key=player.distance_to)


def stand_and_fire(world, player):
    return "fire", nearest(world, player)


def fire_within(reach, otherwise=""):
    def answer(world, player):
        target = nearest(world, player)
        return "fire" if player.distance_to(target) < tiles(reach) else otherwise, target

    return answer


def assert_beats_the_handgun(scene, key, answer, **options):
    """In half the damage or less, and no slower than by a third."""
    hurt, time = cost_of(scene, key, answer, **options)
    plain_hurt, plain_time = cost_of(scene, key, stand_and_fire, **options | {"holding": None})
    assert plain_hurt > 0 and hurt <= plain_hurt / 2 and time < plain_time * 4 / 3, (
        hurt,
        time,
        plain_hurt,
        plain_time,
    )


def facing_west(kind, **properties):
    return a(kind, 270, **properties)


def test_the_hammer_beats_a_riot_guard():
    key = {"G": facing_west(BodyKind.RIOT_GUARD)}
    assert_beats_the_handgun(room("  @     G  "), key, fire_within(1.9, "forward"), holding="hammer")


def test_a_riot_shield_stops_shots_from_the_front_and_not_from_behind():
    for rotation, hurt in ((270, []), (90, [25])):
        world = floor(room("@   G"), key={"G": a(BodyKind.RIOT_GUARD, rotation)})
        events = pull_trigger(world, wait=0.3)
        assert damage_to("riot-guard", events) == hurt and len(only(Blocked, events)) == (not hurt)


def test_the_hammer_knocks_a_riot_shield_aside_for_long_enough_to_shoot_him():
    world = floor(room("@G    "), key={"G": facing_west(BodyKind.RIOT_GUARD)}, holding="hammer")
    assert only(ShieldKnocked, pull_trigger(world, wait=0.4))
    arm(world, "handgun")
    assert damage_to("riot-guard", pull_trigger(world, wait=0.2)) == [25]


def test_a_riot_guard_turns_more_slowly_than_a_player_can_walk_round_him():
    world = sturdy(floor(room("   @ G    ", margin=4), key={"G": facing_west(BodyKind.RIOT_GUARD)}))
    [guard], [player], events = world.floor.enemies, world.players, []
    for _ in range(seconds(8)):
        closer = "forward" if player.distance_to(guard) > tiles(1.5) else ""
        events += play(world, f"strafe left fire {closer}", aim=player.bearing_to(guard))
    assert not world.floor.enemies and set(causes("riot-guard", events)) == {"handgun"}


def test_a_soldier_keeps_behind_a_riot_guard_and_still_gets_his_shots_in():
    world = sturdy(floor(room("@        G", "          s"), key={"G": facing_west(BodyKind.RIOT_GUARD)}))
    guard, soldier = world.floor.enemies
    play(world, seconds=2)
    assert abs(turn_between(*map(world.players[0].bearing_to, (guard, soldier)))) < 6
    assert shots_by("soldier", play(world, seconds=5))


def test_the_shotgun_beats_a_pair_of_dogs():
    key = {"D": facing_west(BodyKind.GUARD_DOG)}
    assert_beats_the_handgun(
        room("           D", "  @", "           D"), key, fire_within(3.5), holding="shotgun"
    )


def test_a_running_dog_dodges_bullets_and_crouches_before_it_pounces():
    world = sturdy(floor(room("@           D"), 2, key={"D": facing_west(BodyKind.GUARD_DOG)}))
    [dog], events = world.floor.enemies, play(world, seconds=0.6)
    while dog.mode != "aiming":
        events += play(world, "fire", aim=world.players[0].bearing_to(dog))
    assert len(only(Dodged, events)) >= 4 and len(damage_to("guard-dog", events)) <= 1
    assert not damage_to("player", play(world, seconds=0.45))
    assert causes("player", play(world, seconds=0.5)) == ["bite"]


OFFICE = room("             w", "@   s  V       A", "             w")
OFFICE_KEY = {
    "V": facing_west(BodyKind.SUPERVISOR),
    "A": a(Device.ALARM, channel="help"),
    "w": [facing_west(BodyKind.SOLDIER, wave="help")] * 2,
}


def test_stopping_the_supervisor_first_beats_shooting_whoever_is_nearest():
    def supervisor_first(world, player):
        first = [each for each in world.floor.enemies if each.kind == "supervisor"]
        return ("fire forward", first[0]) if first else stand_and_fire(world, player)

    scene = room("   s         w", "", "@      V        A", "             w")
    assert_beats_the_handgun(scene, OFFICE_KEY, supervisor_first, number=3)


def test_a_supervisor_raises_the_alarm_once_and_its_reinforcements_pay_nothing():
    world = sturdy(floor(OFFICE.replace("s", " "), 3, key=OFFICE_KEY))
    events = until(world, AlarmRaised) + play(world, seconds=12)
    assert len(only(AlarmRaised, events)) == 1
    assert len(only(Arriving, events)) == len(only(Arrived, events)) == 4
    arm(world, "machine-gun", 10_000)
    events = []
    while len(world.floor.enemies) > 1:
        soldier = next(each for each in world.floor.enemies if each.kind == "soldier")
        events += play(world, "fire", aim=world.players[0].bearing_to(soldier))
    assert [each.points for each in only(Beaten, events) if each.target == "soldier"] == [0] * 4


def test_with_the_alarm_smashed_beforehand_a_supervisor_can_only_flee():
    world = sturdy(
        floor(room("@  A", "", "######", "        V", margin=1), 3, key=OFFICE_KEY | {"A": a(Device.ALARM)})
    )
    assert [each.kind for each in only(DeviceSpent, play(world, "fire", seconds=0.6))] == ["alarm"]
    put(world.players[0], 6, 5)
    assert not only(AlarmRaised, play(world, seconds=8)) and world.floor.enemies[0].mode == "fleeing"


def test_an_alarm_brings_those_who_are_far_off_and_round_corners():
    scene = "\n".join(
        ["#" * 26, "#A V @" + " " * 19 + "#", *["#" * 24 + " #"] * 8, "#s" + " " * 23 + "#", "#" * 26]
    )
    world = sturdy(floor(scene, 3, key=OFFICE_KEY | {"A": a(Device.ALARM)}))
    assert shots_by("soldier", play(world, seconds=25))


def test_the_machine_gun_beats_a_swarm():
    scene, key = room("       @      O ", margin=7), {"O": facing_west(BodyKind.DRONE)}
    assert_beats_the_handgun(scene, key, stand_and_fire, holding="machine-gun")


def test_drones_fly_over_furniture_circle_beyond_the_shotgun_and_dart_by_turns():
    scene = room(*["           d    "] * 7, "       @   d  O ", *["           d    "] * 7, margin=0)
    world = sturdy(floor(scene, 4, key={"O": facing_west(BodyKind.DRONE)}))
    assert len(world.floor.enemies) == 6
    gaps, tells = [], []
    for tick in range(seconds(12)):
        tells += [tick for _ in only(TookAim, play(world))]
        gaps += [world.players[0].distance_to(each) for each in world.floor.enemies if each.mode == "chasing"]
    assert sorted(gaps)[len(gaps) // 2] > WEAPONS["shotgun"].reach * 0.9
    assert len(tells) > 10 and all(later - sooner >= seconds(0.5) for sooner, later in pairwise(tells))


GALLERY = room("   c    c      ", "@            N ", margin=1)
SNIPER = {"N": facing_west(BodyKind.SNIPER)}


def test_cover_and_closing_in_beat_a_sniper():
    def from_cover_to_cover(world, player):
        [sniper] = world.floor.enemies
        if player.distance_to(sniper) < tiles(4.5):
            return "fire", sniper
        hiding = sniper.mode == "aiming" and world.floor.grid.clear(player.x, player.y, sniper.x, sniper.y)
        return "north" if hiding else "east south", sniper

    hurt, _ = cost_of(GALLERY, SNIPER, from_cover_to_cover, holding="shotgun")
    assert hurt == 0 and cost_of(GALLERY, SNIPER, stand_and_fire)[0] >= 40


def test_a_sniper_locks_before_he_fires_so_that_a_late_step_beats_him():
    world = sturdy(floor(GALLERY, 5, key=SNIPER))
    while not world.floor.enemies[0].aim_is_locked:
        play(world)
    events = play(world, "south", seconds=0.3) + play(world, seconds=1.5)
    assert only(Attacked, events) and not damage_to("player", events)


def test_a_sniper_never_takes_aim_from_off_the_screen():
    world = sturdy(floor(room("@" + " " * 14 + "dN", margin=0), 5, key=SNIPER))
    assert not only(TookAim, play(world, seconds=6)) and world.floor.enemies[0].sees_target


BUNKER = room("  !", "", "  @       T ")
TURRET = {"T": facing_west(BodyKind.TURRET, channel="guns"), "!": a(Device.SWITCH, channel="guns")}


def test_a_rocket_beats_a_turret():
    assert_beats_the_handgun(BUNKER, TURRET, stand_and_fire, holding="rocket-launcher")


def test_its_switch_beats_a_turret():
    def switch_first(world, player):
        return ("fire", nearest(world, player) if world.floor.flipped else world.floor.devices[0])

    assert_beats_the_handgun(BUNKER, TURRET, switch_first)


def test_nothing_moves_a_turret_and_the_hammer_can_wear_one_down():
    world = sturdy(floor(room("@T "), 6, key={"T": a(BodyKind.TURRET)}, holding="hammer"))
    [turret] = world.floor.enemies
    place = turret.x, turret.y
    play(world, "forward", seconds=0.2)
    until(world, Beaten, "fire", aim=0)
    assert (turret.x, turret.y) == place


@pytest.mark.parametrize("kind", [kind for kind in ENEMIES if kind != "supervisor"])
def test_every_attack_is_announced_for_nearly_half_a_second_before_it_lands(kind):
    world = sturdy(floor(room("  @    X  "), 6, key={"X": facing_west(kind)}))
    until(world, TookAim)
    began = world.floor.tally.ticks
    [*_, blow] = only(Damage, until(world, Damage))
    assert blow.source == kind and world.floor.tally.ticks - began >= seconds(0.45)


def test_a_patrol_walks_its_route_until_it_sees_a_player():
    key = {"P": a(BodyKind.SOLDIER, order="patrol", route="beat")}
    world = sturdy(
        floor(room("@#  P     ", " #", margin=0), key=key, routes={"beat": [(4, 1), (9, 1), (9, 2)]})
    )
    [soldier], visited = world.floor.enemies, []
    for _ in range(seconds(20)):
        play(world)
        if soldier.cell in ((4, 1), (9, 2)) and soldier.cell not in visited[-1:]:
            visited.append(soldier.cell)
    assert visited[:4] == [(4, 1), (9, 2), (4, 1), (9, 2)]
    put(world.players[0], 6, 2)
    until(world, Fired)
    assert soldier.corner is None


def test_an_ambusher_ignores_noise_and_a_far_player_and_springs_on_a_near_one():
    world = floor(room("@       A"), key={"A": facing_west(BodyKind.SOLDIER, order="ambush")})
    play(world, "fire", seconds=2, aim=180)
    assert world.floor.enemies[0].mode == "lurking"
    until(world, Sprang, "forward", aim=0)
    assert tiles(3) < world.players[0].distance_to(world.floor.enemies[0]) < tiles(4)
