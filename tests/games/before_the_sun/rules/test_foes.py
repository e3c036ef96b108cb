import pytest

from tests.games.before_the_sun.scenes import (
    doing,
    house,
    hurts,
    loudest,
    night,
    only,
    play,
    press,
    put,
    room,
)
from triplebill.engine.sim.events import PLAYER
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Summons
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.rules.controllers import Hiding, Hunting, Looking
from triplebill.games.before_the_sun.rules.events import Dazed, PoliceArrived, PoliceCalled, Woke, WoundUp
from triplebill.games.before_the_sun.rules.hearing import make_noise
from triplebill.games.before_the_sun.rules.moods import mood_of
from triplebill.games.before_the_sun.rules.movement import rush_of
from triplebill.games.before_the_sun.rules.police import call_police
from triplebill.games.before_the_sun.rules.sight import sees_dan
from triplebill.games.before_the_sun.rules.sound import spread

SLEEPER = {"sleepers": [("resident", 5, 5)]}


def steps(gait="", ground="boards", power_ups=()):
    return loudest(play(house(room(ground), power_ups=power_ups), f"right {gait}", seconds=1))


def clatter(world, times=1, carries=1200):
    for _ in range(times):
        make_noise(world, world.dan.room, world.dan, PLAYER, NoiseKind.CLATTER, carries)


def awake(kind, x=20, **more):
    """Someone who is up, and looking toward Dan."""
    world = house(room(sleepers=[(kind, x, 9)], **more.pop("things", {})), **more)
    foe = world.house.roamers[0]
    foe.controller, foe.facing = Looking(1000), 170
    return world, foe


def test_gait_floor_and_sneakers_all_change_how_far_a_step_carries():
    assert steps("creep") < steps() < steps("run")
    assert steps(ground="red-carpet") < steps() < steps(ground="tiles") < steps(ground="creaky-boards")
    assert steps(power_ups=["sneakers"]) < steps()


def test_noise_goes_round_walls_and_through_doors_weakening_as_it_goes():
    world = house(room(walls=[(25, y) for y in range(5, 15)]), room())
    heard = spread(world.house, 0, 940, 500, carries=1200)
    assert heard[0].length_to(700, 500) == pytest.approx(240)
    assert heard[0].length_to(1100, 500) > 600
    assert heard[1].length_to(100, 360) > heard[0].length_to(1204, 360) + 80
    assert set(spread(world.house, 0, 940, 500, carries=500)) == {0}


def test_one_drawer_stirs_mrs_battersby_and_she_settles_but_a_second_at_once_wakes_her():
    def rummage(pause):
        world = house(room(furniture=[("drawers", 10, 3), ("drawers", 10, 7)], **SLEEPER), dan=(10, 4))
        happened = press(world, "use", wait=4.1 + pause)
        put(world, 10, 8)
        return only(Woke, happened + press(world, "use", wait=4.1))

    assert not rummage(pause=20)
    assert [(woke.sleeper, woke.cause) for woke in rummage(pause=0)] == [("resident", "drawers")]


def test_a_listener_goes_from_room_to_room_to_where_the_noise_came_from_and_not_to_dan():
    world = house(room(), room(**SLEEPER), room(), dan=(25, 9))
    clatter(world, times=6)
    world.dan.room = 2
    resident = world.house.roamers[0]
    while doing(resident) != "Looking":
        play(world)
    assert (resident.room, resident.cell) == (0, (25, 9))
    play(world, seconds=0.1)
    assert mood_of(resident) == "suspicious"


def test_dan_is_harder_to_see_in_the_dark_and_is_not_seen_from_behind():
    dark, lit = awake("resident", x=21), awake("resident", x=21, things={"lights": [("lamp", 15, 8)]})
    assert not sees_dan(*dark) and sees_dan(*lit)
    lit[1].facing = 0
    assert not sees_dan(*lit)


@pytest.mark.parametrize(("watched", "hurt"), [(False, []), (True, ["police"])])
def test_a_wardrobe_hides_dan_unless_he_was_seen_to_climb_in(watched, hurt):
    world, constable = awake("police", x=18, things={"furniture": [("wardrobe", 15, 8)]})
    if watched:
        constable.controller = Hunting(0, world.dan.x, world.dan.y)
    assert hurts(press(world, "use", wait=2)) == hurt


def test_thrown_loot_makes_its_noise_where_it_lands():
    world, resident = awake("resident", x=29, sack=[Item.EGG_CUP])
    resident.facing = 0
    press(world, "throw", wait=0.8)
    assert (resident.controller.x, doing(resident)) == (world.room.loot[0].x, "Going")
    assert resident.controller.x > world.dan.x + 300


def test_mrs_battersby_attacks_and_then_telephones_for_the_police_who_come_after_a_countdown():
    world, _ = awake("resident", x=17, things={"furniture": [("telephone", 28, 3)]})
    assert hurts(play(world, seconds=3)) == ["resident"]
    world.dan.invulnerable = 10_000
    while not only(PoliceCalled, play(world)):
        assert world.clock < 2000
    assert not only(PoliceArrived, play(world, seconds=19)) and only(PoliceArrived, play(world, seconds=1))


@pytest.mark.parametrize("power_ups", [[], ["cosh"], ["poker"], ["catapult"]])
def test_mrs_battersby_can_be_stunned_but_never_killed(power_ups):
    world, resident = awake("resident", x=16, power_ups=power_ups)
    world.dan.invulnerable = 10_000
    assert only(Dazed, play(world, "fire")) and mood_of(resident) == "stunned"
    play(world, "fire", seconds=20)
    assert resident.health and resident.controller


def test_a_constable_who_sees_dan_whistles_for_the_others():
    world = house(room(sleepers=[("police", 18, 9)]), room(), room(sleepers=[("police", 20, 9)]))
    first, other = world.house.roamers
    first.controller, first.facing = Looking(1000), 180
    world.dan.invulnerable = 10_000
    play(world, seconds=20)
    assert other.room == 0


def test_the_police_sweep_the_house_and_can_be_shaken_off():
    world = house(room(), room(), room(furniture=[("wardrobe", 5, 3)]))
    call_police(world, Summons.ALARM)
    world.dan.room = 2
    world.room.containers[0].item = None
    put(world, 5, 4)
    press(world, "use")
    swept = {
        roamer.room for _ in range(200) if not hurts(play(world, seconds=1)) for roamer in world.house.roamers
    }
    assert len(swept) > 1 and not world.house.roamers and world.dan.health == 3


@pytest.mark.parametrize("kind", ["resident", "police", "drifter", "poltergeist"])
def test_residents_police_and_ghosts_can_each_kill_him_and_every_blow_is_announced(kind):
    world = house(room(**{"sleepers" if kind in ("resident", "police") else "ghosts": [(kind, 18, 9)]}))
    happened = []
    while world.outcome == "playing" and world.clock < 6000:
        clatter(world)
        happened += play(world, seconds=0.5)
    assert hurts(happened) == [kind] * 3 and world.outcome == "lost"
    assert len(only(WoundUp, happened)) >= 3


def test_a_ghost_is_blind_and_hunts_only_what_it_hears():
    world = house(room(ghosts=[("drifter", 20, 9)]), house=3)
    assert not hurts(play(world, seconds=10))
    clatter(world, times=3)
    assert hurts(play(world, seconds=3)) == ["drifter"]


def test_a_drifter_goes_through_furniture_where_a_wailer_cannot():
    def crosses(kind):
        world = house(room(ghosts=[(kind, 20, 9)], furniture=[("barrel", 18, y) for y in range(3, 15)]))
        clatter(world)
        play(world, seconds=3)
        return world.house.ghosts[0].x < 18 * 40

    assert crosses("drifter") and not crosses("wailer")


def test_a_wailer_wakes_the_house():
    world = house(room(ghosts=[("wailer", 20, 9)]), room(), room(**SLEEPER), house=3)
    clatter(world, times=3, carries=400)
    assert [woke.cause for woke in only(Woke, play(world, seconds=2))] == ["wail"]


def test_sneakers_weaken_a_ghosts_hearing_and_pk_flux_soothes_its_anger():
    def anger(power_ups):
        world = house(room(ghosts=[("drifter", 23, 9)]), power_ups=power_ups)
        clatter(world, carries=400)
        return world.house.ghosts[0].unrest

    assert anger(["sneakers"]) == 0 < anger(["pk-flux"]) < anger([])


@pytest.mark.parametrize("kind", ["police", "drifter"])
@pytest.mark.parametrize("weapon", [None, "cosh", "poker", "catapult"])
def test_bare_hands_only_stun_and_every_weapon_beats_both_police_and_ghosts(kind, weapon):
    x = 20 if weapon == "catapult" else 16
    world = house(
        room(**{"sleepers" if kind == "police" else "ghosts": [(kind, x, 9)]}),
        power_ups=[weapon] * bool(weapon),
    )
    [foe], dazed = world.foes_here, []
    for _ in range(6):
        put(world, foe.cell[0] - (x - 15), 9)
        foe.x, world.dan.invulnerable = foe.cell[0] * 40 + 20, 100
        dazed += only(Dazed, press(world, "fire", wait=0.62))
    assert dazed and any(each.for_good for each in dazed) == bool(weapon)


def test_the_police_come_twice_as_soon_at_the_far_end_of_the_street():
    waits = []
    for number in (1, 6):
        world = house(house=number)
        call_police(world, Summons.ALARM)
        waits.append(world.house.police_due / 60)
    assert waits == [20, 10]


@pytest.mark.parametrize(("number", "blows"), [(3, 2), (4, 3)])
def test_ghosts_of_the_later_houses_take_one_more_blow_of_the_poker(number, blows):
    world = house(room(ghosts=[("wailer", 16, 9)]), power_ups=["poker"], house=number)
    for _ in range(blows):
        assert world.house.ghosts
        world.dan.x = world.house.ghosts[0].x - 40
        press(world, "fire", wait=0.7)
    assert not world.house.ghosts


def test_a_run_outpaces_everyone_in_every_house():
    world = house()
    start = world.dan.x
    play(world, "right run", ticks=60)
    manor = night(house=6, difficulty="hard")
    fastest = max(rush_of(manor, kind) for kind in FOES)
    assert FOES["police"].rush < fastest < (world.dan.x - start) / 60


def test_a_constable_who_was_woken_goes_back_to_sleep_where_he_slept():
    world = house(room(sleepers=[("police", 28, 5)]), room(), room(furniture=[("wardrobe", 5, 3)]))
    [constable] = world.house.roamers
    clatter(world, times=8)
    assert doing(constable) == "Rising"
    world.dan.room, world.dan.controller = 2, Hiding(0, watched=False)
    while doing(constable) != "Sleeping":
        play(world)
        assert world.house.roamers == [constable] and world.clock < 20_000
    assert (constable.room, constable.cell) == (0, (28, 5))


@pytest.mark.parametrize("kind", ["resident", "police"])
@pytest.mark.parametrize("lead", [2, 3, 4])
@pytest.mark.parametrize("then", ["right", ""], ids=["walking on", "standing still"])
def test_a_pursuer_follows_dan_through_a_door_and_never_overtakes_him_in_it(kind, lead, then):
    world = house(room(sleepers=[(kind, 30 - lead, 9)]), room(), dan=(30, 9))
    [pursuer], dan = world.house.roamers, world.dan
    pursuer.controller, pursuer.facing = Hunting(0, dan.x, dan.y), 0
    play(world, "right", ticks=5)
    while pursuer.room == 0:
        play(world, then)
        assert world.clock < 200
    assert doing(dan) == "PlayerControl" and pursuer.x < dan.x - 15 and doing(pursuer) == "Hunting"
