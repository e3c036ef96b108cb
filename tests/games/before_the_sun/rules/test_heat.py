"""What comes of being seen, and what does not shake a pursuer off."""

import msgspec
import pytest

from tests.games.before_the_sun.scenes import (
    causes,
    doing,
    give,
    house,
    hurts,
    leave,
    lodge,
    night,
    only,
    play,
    press,
    room,
    stop,
    until,
)
from triplebill.games.before_the_sun.content.heat import BEAT, BOLTS, Verdict
from triplebill.games.before_the_sun.content.minds import Purpose, Summons
from triplebill.games.before_the_sun.content.street import front_door_x
from triplebill.games.before_the_sun.rules.building import next_house
from triplebill.games.before_the_sun.rules.controllers import Going, Hunting, Looking
from triplebill.games.before_the_sun.rules.events import (
    Attacked,
    ConstableLookedIn,
    DanHurt,
    GhostReturned,
    HeatRose,
    Left,
    Noise,
    PoliceArrived,
    Spotted,
)
from triplebill.games.before_the_sun.rules.keyholes import door_at_hand, listen, peeped_room
from triplebill.games.before_the_sun.rules.police import beat_x, call_police
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.state import Card


def hot(heat, number=3):
    world = night(1, number)
    world.heat = heat
    world.open_house = next_house(world, number)
    return world


def test_being_seen_raises_the_heat_once_for_each_witness_and_the_next_house_feels_it():
    world = house(sack=["egg-cup"])
    lady = lodge(world, "resident", stop(12, 9, "knitting"))
    events = play(world, seconds=0.7)
    lady.controller = Looking(100)
    events += play(world, seconds=0.7)
    assert len(only(Spotted, events)) == 2 and [each.heat for each in only(HeatRose, events)] == [1]
    leave(world)
    assert world.open_house.heat == 1 and world.cards == [Card(1, 12, None, False, Verdict.SEEN)]


@pytest.mark.parametrize(("searches", "verdict"), [(False, "nobody-knew"), (True, "heard")])
def test_the_card_says_whether_anyone_knew(searches, verdict):
    world = house(room(furniture=[("dresser", 15, 8)], sleepers=[("resident", 12, 5)]), sack=["egg-cup"])
    press(world, "use" if searches else "", wait=5.1)
    leave(world)
    assert world.cards[0].verdict == verdict


def test_heat_makes_for_lighter_sleepers():
    def unrest(heat):
        world = house(room(furniture=[("dresser", 15, 8)], sleepers=[("resident", 12, 5)]))
        world.house.heat = heat
        press(world, "use")
        return world.house.resident.unrest

    assert unrest(5) > unrest(1) > unrest(0) > 0


def test_heat_brings_a_constable_on_the_beat_who_looks_in_and_leaves():
    assert beat_x(hot(1)) is None
    world = hot(2)
    world.open_house.roamers, world.clock = [], BEAT - 600
    go_in(world)
    leave(world)
    far = abs(beat_x(world) - front_door_x(3))
    play(world, seconds=5)
    assert abs(beat_x(world) - front_door_x(3)) < far
    assert only(ConstableLookedIn, play(world, seconds=6)) and beat_x(world) is None
    assert not hurts(until(world, lambda: not world.open_house.roamers, seconds=70))


def test_heat_locks_every_way_out_but_the_way_in():
    for heat, locked in ((2, False), (3, True)):
        first, *others = (each.bolts > 0 for there in hot(heat).open_house.rooms for each in there.exits)
        assert not first and set(others) == {locked}


def test_a_locked_way_out_is_picked_at_once_or_forced_loudly():
    picked, forced = (house(room(exits=[("window", 5, 3)])) for _ in range(2))
    picked.room.exits[0].bolts = forced.room.exits[0].bolts = BOLTS
    assert not causes(leave(give(picked, "lockpick"))) and not picked.indoors
    events = [event for _ in range(BOLTS) for event in leave(forced) + play(forced, seconds=1)]
    assert causes(events) == ["forcing"] * BOLTS and forced.indoors
    assert only(Left, leave(forced))


def test_a_house_goes_on_living_while_dan_is_outside():
    world = house(room(sleepers=[("resident", 20, 9)]))
    world.house.resident.controller = Looking(60)
    call_police(world, Summons.ALARM)
    leave(world)
    events = play(world, seconds=21)
    assert only(PoliceArrived, events) and not only(Noise, events) and not hurts(events)
    assert doing(world.open_house.resident) == "Sleeping"


@pytest.mark.parametrize("kind", ["resident", "police"])
@pytest.mark.parametrize("hunting", [True, False])
def test_stepping_to_and_fro_through_a_door_is_no_protection(kind, hunting):
    world = house(room(sleepers=[(kind, 24, 9)]), room(), dan=(30, 9))
    [roamer] = world.house.roamers
    roamer.facing = 0
    roamer.controller = Hunting(0, world.dan.x, world.dan.y) if hunting else Going(Purpose.SWEEP, 1, 600, 360)
    events = []
    for _ in range(900):
        events += play(world, "run left" if world.dan.room else "run right")
    assert hurts(events)[0] == kind


def test_a_pursuer_waits_out_the_moment_of_safety_and_wastes_no_blow_on_it():
    world = house(room(sleepers=[("police", 16, 9)]))
    world.house.roamers[0].controller, world.dan.invulnerable = Hunting(0, world.dan.x, world.dan.y), 120
    events = until(world, lambda: world.dan.health < 3, seconds=2.2)
    assert len(only(Attacked, events)) == 1


def test_someone_who_has_landed_a_blow_stands_long_enough_for_dan_to_get_away():
    world = house(room(sleepers=[("police", 14, 9)]), house=6)
    [constable] = world.house.roamers
    constable.controller = Hunting(0, world.dan.x, world.dan.y)
    until(world, lambda: world.dan.health < 3)
    play(world, "right", seconds=1)
    assert constable.distance_to(world.dan) > 160


def test_a_beaten_ghost_soon_comes_back_whole():
    world = house(room(ghosts=[("drifter", 16, 9)]), power_ups=["poker"])
    world.house.ghosts[0].health = 1
    press(world, "fire")
    assert not world.house.ghosts
    assert only(GhostReturned, play(world, seconds=6)) and world.house.ghosts[0].health == 3


def test_a_blow_says_whether_its_source_is_living():
    def blow(world, held=""):
        return msgspec.to_builtins(only(DanHurt, play(world, held, seconds=3))[0])

    chased = house(room(sleepers=[("police", 16, 9)]))
    chased.house.roamers[0].controller = Looking(100)
    blows = [blow(chased), blow(house(room(ghosts=[("drifter", 15, 9)])))]
    blows.append(blow(house(room(hazards=[("mousetrap", 16, 9)])), "right"))
    assert [(each["type"], each["living"]) for each in blows] == [
        ("damage", True),
        ("damage", False),
        ("damage", False),
    ]


def test_the_bonus_is_in_proportion_to_what_was_taken():
    def bonus(*sack):
        world = house(sack=sack, house=6)
        leave(world)
        return world.bonus

    assert bonus("old-master") == 10 * bonus("pocket-watch") > 0


def test_a_door_can_be_listened_at_and_peeped_through_unseen():
    world = house(room(), room(ghosts=[("wailer", 20, 9)]), dan=(30, 9))
    lodge(world, "resident", stop(3, 9, "knitting", room=1, facing=180))
    assert listen(world, door_at_hand(world)) == [("resident", "calm"), ("wailer", "calm")]
    assert not only(Spotted, press(world, "use", wait=2))
    assert peeped_room(world) == 1 and world.house.rooms[1].seen
    press(world, "left")
    assert peeped_room(world) is None
