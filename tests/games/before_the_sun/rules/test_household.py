"""Each companion and habit, and what they set off in each other."""

import pytest

from tests.games.before_the_sun.scenes import (
    causes,
    doing,
    give,
    house,
    hurts,
    leave,
    lodge,
    loudest,
    night,
    only,
    play,
    press,
    put,
    reactions,
    room,
    stop,
    until,
)
from triplebill.engine.space.grid import centre
from triplebill.games.before_the_sun.content.household import COMPANIONS, Habit
from triplebill.games.before_the_sun.content.minds import Purpose
from triplebill.games.before_the_sun.content.prizes import ClueKind
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules.controllers import Going
from triplebill.games.before_the_sun.rules.entities import Clue
from triplebill.games.before_the_sun.rules.events import DanHurt, Heard, Noise, PoliceCalled, Spotted, Woke
from triplebill.games.before_the_sun.rules.household import companions_of, habit_of
from triplebill.games.before_the_sun.rules.moods import pastime_of
from triplebill.games.before_the_sun.rules.prizes import guards_of
from triplebill.games.before_the_sun.rules.sight import is_lit
from triplebill.games.before_the_sun.rules.spawn import go_in

OUT_OF_THE_WAY = 2, 14


def test_the_dog_follows_dans_scent_into_the_next_room_and_finds_him_in_the_wardrobe():
    world = house(room(), room(furniture=[("wardrobe", 6, 7)]), dan=(24, 9))
    dog = lodge(world, "dog", stop(25, 4, "sleeping", 9), stop(26, 9, "watching"))
    until(world, lambda: world.dan.room == 1 and world.dan.x > 260, held="right creep")
    put(world, 6, 8)
    world.room.containers[0].item = None
    press(world, "use")
    assert doing(world.dan) == "Hiding"
    events = until(world, lambda: world.dan.health < 3)
    assert ("dog", "scent") in reactions(events) and "bark" in causes(events) and dog.room == 1
    assert [(each.cause, each.giveaway) for each in only(DanHurt, events)] == [("bite", "scent")]
    assert doing(dog) == "Feeding" and not world.heat


def test_an_old_scent_is_no_use_to_the_dog():
    world = house(dan=(20, 9))
    lodge(world, "dog", stop(20, 4, "sleeping", 25), stop(21, 9, "watching", 1))
    events = play(world, "left creep", seconds=8) + play(world, seconds=22)
    assert not reactions(events) and not only(Spotted, events)


def test_the_parrot_repeats_a_noise_louder_until_he_is_covered():
    world = house(room(furniture=[("nightstand", 15, 8), ("nightstand", 19, 8)]))
    lodge(world, "parrot", stop(17, 11, "perching"))
    events = press(world, "use", wait=6)
    assert max(each.carries for each in only(Noise, events) if each.cause == "squawk") > loudest(events)
    put(world, 17, 10)
    assert reactions(press(world, "use")) == [("parrot", "covered")]
    put(world, 19, 9)
    assert set(causes(press(world, "use", wait=6))) == {"nightstand"}


def test_the_cat_knocks_loot_on_to_the_floor_where_it_is_had_in_silence():
    world = house(room(furniture=[("dresser", 15, 5)]))
    item = world.room.containers[0].item
    lodge(world, "cat", stop(15, 6, "pawing", 3), stop(25, 12, "watching"))
    assert causes(play(world, seconds=4)) == ["crash"]
    put(world, 15, 6)
    assert not causes(press(world, "use")) and world.dan.sack == [item]


def test_the_butler_keeps_his_rounds_and_on_seeing_dan_strikes_and_telephones():
    world = house(room(furniture=[("telephone", 28, 4)]), room(), dan=OUT_OF_THE_WAY)
    butler = lodge(world, "butler", stop(27, 9, "watching", 1), stop(4, 9, "watching", 1, room=1))
    for expected in (1, 0, 1, 0):
        until(world, lambda expected=expected: butler.room == expected and doing(butler) == "Busy")
    put(world, 26, 9)
    events = until(world, lambda: world.dan.health < 3)
    world.dan.invulnerable = 3000
    until(world, lambda: world.house.police_due)
    assert hurts(events)[0] == "butler" and "shout" in causes(events)


def test_the_goose_honks_and_pecks_and_takes_no_notice_of_the_next_room():
    world = house(room(furniture=[("safe", 29, 8)]), room(), dan=(29, 9))
    goose = lodge(world, "goose", stop(8, 9, "watching", room=1))
    assert not only(Heard, press(world, "use", wait=3))
    events = until(world, lambda: world.dan.health < 3, held="right creep")
    assert hurts(events) == ["goose"] and "honk" in causes(events) and goose.room == 1


@pytest.mark.parametrize(("pastime", "wakes"), [("snoring", False), ("wireless", False), ("sleeping", True)])
def test_a_snore_or_the_wireless_drowns_a_search(pastime, wakes):
    world = house(room(furniture=[("dresser", 15, 8)]))
    lodge(world, "lodger", stop(21, 9, pastime))
    assert bool(only(Woke, press(world, "use", wait=6))) == wakes and world.dan.sack


def test_the_major_comes_after_dan_with_his_stick():
    world = house(room(furniture=[("dresser", 15, 8)]))
    lodge(world, "lodger", stop(20, 9, "sleeping"))
    press(world, "use")
    assert [each.cause for each in only(DanHurt, until(world, lambda: world.dan.health < 3))] == ["stick"]


def test_a_sleepwalker_goes_from_room_to_room_with_her_eyes_shut_and_wakes_if_she_walks_into_dan():
    world = house(room(), room(), dan=(27, 11))
    lady = lodge(
        world,
        "resident",
        stop(24, 9, "sleeping", 1),
        stop(3, 9, "sleepwalking", 1, room=1),
        stop(24, 9, "sleepwalking"),
    )
    assert not only(Spotted | Woke, until(world, lambda: lady.room == 1))
    until(world, lambda: lady.room == 0)
    put(world, 28, 9)
    assert [each.cause for each in only(Woke, play(world, seconds=3))] == ["bump"]


def test_a_knitter_sees_dan_only_between_nods():
    world = house()
    lodge(world, "resident", stop(12, 9, "nodding", 3), stop(12, 9, "knitting", 3))
    assert not only(Spotted, play(world, seconds=3))
    assert [each.giveaway for each in only(Spotted, play(world, seconds=1))] == ["close"]


def test_after_a_disturbance_she_takes_up_her_habit_again():
    world = house(room(), room(), dan=OUT_OF_THE_WAY)
    lady = lodge(world, "resident", stop(5, 5, "nodding", 1, room=1), stop(5, 5, "knitting", room=1))
    lady.controller = Going(Purpose.INVESTIGATE, 1, *centre((9, 9)))
    until(world, lambda: pastime_of(lady) == "knitting")


# What sets off what.


def test_the_cat_sets_off_the_parrot_and_the_parrot_wakes_her():
    world = house(dan=OUT_OF_THE_WAY)
    lodge(world, "cat", stop(4, 5, "pawing", 1), stop(4, 5, "watching"))
    lodge(world, "parrot", stop(20, 5, "perching"))
    lodge(world, "resident", stop(26, 5, "sleeping")).unrest = 90
    events = play(world, seconds=3)
    assert causes(events)[:2] == ["crash", "squawk"] and [each.cause for each in only(Woke, events)] == [
        "squawk"
    ]


def test_the_sausage_draws_the_dog_past_a_wailer():
    world = give(house(room(ghosts=[("wailer", 18, 9)]), dan=(2, 9), house=4), "sausage")
    lodge(world, "dog", stop(28, 9, "sleeping"))
    events = press(world, "tool", wait=7)
    assert ("dog", "sausage") in reactions(events) and "wail" in causes(events) and not hurts(events)


def test_the_cat_steals_the_sausage():
    world = give(house(), "sausage")
    cat = lodge(world, "cat", stop(28, 5, "watching"))
    press(world, "tool", wait=4)
    assert pastime_of(cat) == "feeding"
    until(world, lambda: not world.house.gadgets)


@pytest.mark.parametrize(("kind", "cry"), [("dog", "bark"), ("goose", "honk")])
def test_the_cat_sets_off_the_dog_and_the_goose_and_bolts(kind, cry):
    world = house(room(), room(), dan=OUT_OF_THE_WAY)
    cat = lodge(world, "cat", stop(26, 9, "watching"))
    lodge(world, kind, stop(23, 9, "watching"))
    events = until(world, lambda: cat.room == 1, seconds=3)
    assert cry in causes(events) and reactions(events) == [(kind, "cat"), ("cat", "fright")]


def test_a_ghost_frightens_the_cat_and_the_yowl_draws_the_ghost():
    world = house(room(ghosts=[("drifter", 24, 9)]), room(), dan=OUT_OF_THE_WAY)
    lodge(world, "cat", stop(25, 9, "watching"))
    assert [(each.listener, each.cause) for each in only(Heard, play(world, seconds=1))] == [
        ("drifter", "yowl")
    ]


def test_the_parrot_draws_a_ghost_that_did_not_hear_dan():
    world = house(room(furniture=[("nightstand", 4, 8)], ghosts=[("drifter", 20, 9)]), dan=(4, 9))
    parrot = lodge(world, "parrot", stop(9, 9, "perching"))
    press(world, "use", wait=2)
    assert (world.house.ghosts[0].controller.x, world.house.ghosts[0].controller.y) == (parrot.x, parrot.y)


def test_the_seance_draws_a_ghost_to_the_table():
    world = house(room(ghosts=[("drifter", 15, 9)]), dan=OUT_OF_THE_WAY)
    lady = lodge(world, "resident", stop(21, 6, "trance"))
    until(world, lambda: world.house.ghosts[0].distance_to(lady) < 20)
    assert doing(lady) == "Sleeping"


def test_her_midnight_snack_draws_the_dog_from_his_post():
    world = house(room(), room(), dan=OUT_OF_THE_WAY)
    lodge(world, "resident", stop(4, 5, "sleeping", 1, room=1), stop(6, 5, "eating", room=1))
    dog = lodge(world, "dog", stop(25, 9, "sleeping"))
    events = until(world, lambda: pastime_of(dog) == "feeding")
    assert dog.room == 1 and reactions(events) == [("dog", "begs")]


def test_a_lamp_that_is_put_out_draws_the_butler_who_lights_it():
    world = house(room(lights=[("lamp", 15, 9)]))
    assert is_lit(world)
    press(world, "use")
    assert not is_lit(world)
    put(world, *OUT_OF_THE_WAY)
    butler = lodge(world, "butler", stop(22, 6, "watching"))
    until(world, lambda: not world.room.unlit)
    assert butler.distance_to(world.room.lights[0]) < 20


def test_the_cat_chases_the_clockwork_mouse_and_breaks_it():
    world = give(house(), "clockwork-mouse")
    lodge(world, "cat", stop(22, 12, "watching"))
    events = press(world, "tool", wait=4)
    assert reactions(events) == [("cat", "mouse")] and "crash" in causes(events) and not world.house.gadgets


def test_the_clockwork_mouse_springs_a_mousetrap():
    world = give(house(room(hazards=[("mousetrap", 19, 9)])), "clockwork-mouse")
    assert "mousetrap" in causes(press(world, "tool", wait=2)) and not world.room.hazards


def test_mrs_battersby_faints_at_the_clockwork_mouse():
    world = give(house(), "clockwork-mouse")
    lady = lodge(world, "resident", stop(21, 9, "knitting"))
    assert reactions(press(world, "tool", wait=5)) == [("resident", "fright")] and doing(lady) == "Stunned"


def test_the_butler_slips_on_marbles_and_his_fall_wakes_the_dog():
    world = give(house(), "marbles")
    press(world, "tool")
    put(world, *OUT_OF_THE_WAY)
    lodge(world, "butler", stop(13, 9, "watching", 0.1), stop(25, 9, "watching"))
    lodge(world, "dog", stop(15, 8, "sleeping"))
    events = play(world, seconds=2)
    assert reactions(events)[0] == ("butler", "tripped") and [each.cause for each in only(Woke, events)] == [
        "tumble"
    ]


def test_the_fuse_silences_the_wireless_and_puts_out_the_lamps():
    world = house(room(lights=[("lamp", 5, 5)]))
    lodge(world, "resident", stop(25, 5, "sleeping", 1), stop(25, 5, "wireless", 1))
    assert "wireless" in causes(play(world, seconds=2))
    world.room.clues.append(Clue(kind=ClueKind.FUSE_BOX, x=world.dan.x, y=world.dan.y))
    press(world, "use")
    assert not causes(play(world, seconds=4)) and not world.room.burning


# The deal.


def test_a_night_meets_every_habit_and_every_companion(seeds):
    for seed in seeds(1000, sample=50):
        assert {habit_of(seed, number) for number in HOUSES} == set(Habit)
        dealt = [companions_of(seed, number, guards_of(seed, number), "normal") for number in HOUSES]
        assert {kind for kinds in dealt for kind in kinds} == set(COMPANIONS)
        assert all(len(set(kinds)) == len(kinds) > 0 for kinds in dealt)


@pytest.mark.parametrize("number", [2, 3, 6])
def test_a_household_that_is_left_alone_keeps_its_routines_and_never_calls_the_police(number, seeds):
    for seed in seeds(20, sample=1):
        world = night(seed, number)
        go_in(world)
        leave(world)
        stops = {each.id: set() for each in world.open_house.roamers if len(each.routine) > 1}
        for _ in range(150):
            assert not only(PoliceCalled, play(world, seconds=1))
            for each in world.open_house.roamers:
                stops.get(each.id, set()).add(each.stop)
        assert all(len(reached) > 1 for reached in stops.values())
