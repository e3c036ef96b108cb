import math
from itertools import islice

import pytest

from tests.games.before_the_sun.scenes import house, night, room, shipped
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.draw.commands import Chunk, Lighting, Polygon, Text
from triplebill.engine.sim.actions import Actions
from triplebill.engine.space.grid import cell_at
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.minds import Summons
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.street import SUNRISE
from triplebill.games.before_the_sun.content.tiles import GROUNDS, INDOOR_KINDS
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.controllers import Hunting, Looking
from triplebill.games.before_the_sun.rules.police import call_police
from triplebill.games.before_the_sun.rules.sound import spread
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.view import senses
from triplebill.games.before_the_sun.view.decor import DECORS
from triplebill.games.before_the_sun.view.dressing import DRESSINGS, dressing_of


@pytest.fixture
def watch(atlas):
    def frames(world, held="", ticks=1):
        session = session_of(atlas, GAME, world)
        for _ in range(ticks):
            session.tick(Actions(frozenset(held.split())))
            yield session.draw()

    return lambda *scene, **more: list(frames(*scene, **more))


def commands(kind, frame):
    return [command for command in frame.commands if isinstance(command, kind)]


def test_a_noise_is_seen_to_spread_as_far_as_it_carries_and_is_shown_before_it_is_made(watch):
    world = house(room(furniture=[("nightstand", 15, 8)]))
    for sprite, frames in (("reach-dot", watch(world)), ("wavelet", watch(world, "use", ticks=40))):
        places = [
            (command.x, command.y)
            for frame in frames
            for name, command in sprites_in(frame)
            if name == sprite
        ]
        assert max(math.dist(place, (world.dan.x, world.dan.y)) for place in places) == pytest.approx(
            240, abs=2
        )


def test_the_reach_of_a_search_is_worked_out_only_when_it_would_differ(watch, monkeypatch):
    calls = []
    monkeypatch.setattr(senses, "spread", lambda *noise: calls.append(noise) or spread(*noise))
    world = house(room(furniture=[("drawers", 15, 8)]))
    frames = watch(world, ticks=10)
    assert len(calls) == 1 and all("reach-dot" in dict(sprites_in(frame)) for frame in frames)
    frames = watch(world, "right", ticks=12)
    before, after = (dict(sprites_in(frame))["reach-dot"] for frame in (frames[0], frames[-1]))
    assert before != after


def test_the_words_for_noises_make_room_for_each_other(watch):
    world = house(room(hazards=[("mousetrap", 16, 9), ("squeaky-toy", 16, 9)]))
    written = {text.text: text.baseline for text in commands(Text, watch(world, "right", ticks=12)[-1])}
    assert abs(written["SNAP!"] - written["SQUEAK!"]) >= 24


def test_the_finishing_bonus_is_shown_on_the_street_as_it_stands_and_then_as_it_was_won(watch):
    world = night(house=6)
    world.clock = SUNRISE - 6002
    assert "Bonus for finishing: 26%, falling until sunrise" in words_in(watch(world)[0])
    go_in(world)
    world.dan.sack, world.clock = [Item.POCKET_WATCH], SUNRISE - 3002
    assert "Leave with £200, and end the night with a £50 bonus" in words_in(watch(world)[0])
    outside = watch(world, "use", ticks=10)[-1]
    assert {"£200 banked, and £50 bonus", "Finishing bonus: £50"} <= set(words_in(outside))


def test_a_view_that_is_made_in_the_middle_of_a_chase_shows_it_before_any_tick(atlas):
    world = house(room(sleepers=[("police", 20, 9)]))
    world.house.roamers[0].controller = Hunting(0, 100, 200)
    frame = session_of(atlas, GAME, world).draw()
    assert frame.music == frame.pack.music["danger"] and {"!", "Here!"} <= set(words_in(frame))


def test_the_player_sees_what_an_enemy_can_see_and_its_mood(watch):
    world = house(room(sleepers=[("police", 28, 9)]))
    constable = world.house.roamers[0]
    assert "snore" in dict(sprites_in(watch(world)[0]))
    for constable.controller, sign in ((Looking(100), "?"), (Hunting(0, 100, 200), "!")):
        [frame] = watch(world)
        assert sign in words_in(frame) and commands(Polygon, frame)


def test_the_player_is_told_why_she_woke(watch):
    world = house(room(furniture=[("dresser", 15, 8)], sleepers=[("resident", 12, 9)]))
    assert "Mrs Battersby heard you rattle the dresser!" in words_in(watch(world, "use", ticks=260)[-1])


def test_a_roamer_who_is_coming_is_heard_and_seen_through_the_door(watch):
    world = house(room(), room(sleepers=[("police", 7, 9)]), dan=(10, 9))
    world.house.roamers[0].controller = Hunting(0, 100, 200)
    frames = watch(world, ticks=60)
    assert world.house.roamers[0].room == 1
    assert any("wavelet" in dict(sprites_in(frame)) for frame in frames) and any(
        frame.sounds for frame in frames
    )


def test_the_view_scrolls_from_one_room_to_the_next(watch):
    frames = watch(house(room(), room(), dan=(30, 9)), "right", ticks=60)
    lefts = [min(chunk.x for chunk in commands(Chunk, frame) if chunk.y >= 0) for frame in frames]
    assert len(set(lefts)) > 15 and lefts[0] == lefts[-1] == 0


def test_the_house_is_dark_and_goggles_show_it(watch):
    plain, goggled = (
        commands(Lighting, watch(house(power_ups=power_ups))[0])[0].ambient for power_ups in ([], ["goggles"])
    )
    assert plain >> 8 & 255 < 128 < 200 < goggled >> 8 & 255


@pytest.mark.parametrize("name", PowerUp)
def test_each_power_up_shows_on_the_hud_and_on_dan(watch, name):
    shown = {
        sprite for frame in watch(house(power_ups=[name]), "fire", ticks=3) for sprite, _ in sprites_in(frame)
    }
    assert {f"kit-{name}", f"dan-{name}-attack"} <= shown


def test_the_seed_the_clock_and_the_police_countdown_are_shown(watch):
    assert {"12:00", "House 1 of 6   •   Seed 42"} <= set(words_in(watch(night(42))[0]))
    world = house()
    call_police(world, Summons.ALARM)
    assert "0:20" in words_in(watch(world)[0])


def test_the_map_shows_only_rooms_that_were_seen_and_their_exits(watch):
    world = house(room(), room(exits=[("window", 5, 3)]))

    def signs():
        return sum(name == "exit-sign" and command.y > 640 for name, command in sprites_in(watch(world)[0]))

    assert signs() == 1
    world.house.rooms[1].seen = True
    assert signs() == 2


def test_every_item_has_a_picture_in_the_atlas(atlas):
    named = {item.sprite for item in ITEMS.values()} | {f"kit-{each}" for each in (*PowerUp, *Refreshment)}
    assert named <= atlas.pack(GAME.name).sprites.keys()


def test_a_reckless_night_in_the_manor_can_be_drawn_throughout(atlas):
    session, seen = session_of(atlas, GAME, night(3, house=6)), set()
    for actions in islice(session.run.bot("reckless"), 5000):
        session.tick(actions)
        if session.run.ticks % 5 == 0:
            seen |= {name.partition("-")[0] for name, _ in sprites_in(session.draw())}
    assert {"house", "dan", "door"} <= seen


def test_what_hurts_dan_is_named_when_it_does(watch):
    frames = watch(house(room(hazards=[("mousetrap", 16, 9)])), "right", ticks=20)
    assert "Ow! A mousetrap." in words_in(frames[-1])


@pytest.mark.parametrize("kind", ["poltergeist", "wailer"])
def test_a_new_kind_of_ghost_is_explained_in_whichever_house_it_is_met(watch, kind):
    world = house(room(ghosts=[(kind, 25, 5)]))
    world.house.number = 5
    frame = watch(world, ticks=10)[-1]
    assert any(words.startswith(f"A {kind}") for words in words_in(frame))


def test_a_banished_ghost_leaves_a_puddle(watch):
    world = house(room(ghosts=[("drifter", 16, 9)]), power_ups=["poker"])
    world.house.ghosts[0].health = 1
    assert "ectoplasm" in dict(sprites_in(watch(world, "fire", ticks=120)[-1]))


def test_every_room_is_dressed_and_no_loud_floor_is_covered(atlas):
    named = {f"hung-{name}" for kind in INDOOR_KINDS for name in DRESSINGS[kind].hung.split()}
    named |= {f"strewn-{name}" for kind in INDOOR_KINDS for name in DRESSINGS[kind].strewn.split()}
    assert named <= atlas.pack("before-the-sun").sprites.keys()
    for plan in shipped().library:
        pieces = dressing_of(plan, DECORS[1])
        assert len(pieces) >= 6 and pieces == dressing_of(plan, DECORS[1])
        for column, row in (cell_at(x, y) for sprite, x, y in pieces if sprite.startswith("strewn")):
            assert not GROUNDS[plan.ground_at((column, row))].is_loud
