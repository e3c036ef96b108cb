"""What two players see."""

import pytest

from tests.games.post_office.scenes import HALL, finish, floor, play, put, room, tower, wound
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.sim.actions import Actions
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.view.camera import SCENE

WIDE = room(" " * 40 + "@" + " " * 40, margin=20)


def after(session, first="", second="", ticks=1):
    for _ in range(ticks):
        session.tick(Actions(frozenset(first.split())), Actions(frozenset(second.split())))
    return session.draw()


def test_each_has_a_shape_a_ring_and_a_part_of_the_hud_of_their_own(atlas):
    world = floor(WIDE, players=2)
    world.players[0].health, world.players[1].health = 73, 41
    frame = after(session_of(atlas, POST_OFFICE, world, players=2))
    sprites = dict(sprites_in(frame))
    assert sprites["seat-ring-2"].x - sprites["seat-ring-1"].x == world.players[1].x - world.players[0].x
    assert (sprites["cycling-kit"].x, sprites["cycling-kit"].y) == (
        sprites["seat-ring-2"].x,
        sprites["seat-ring-2"].y,
    )
    across = {getattr(command, "text", ""): getattr(command, "x", 0) for command in frame.commands}
    assert across["HEALTH 73"] < 400 and across["HEALTH 41"] > 880


@pytest.mark.parametrize("ways", [("west", "east"), ("north", "south"), ("north west", "south east")])
def test_both_stay_in_the_picture_however_they_pull(atlas, ways):
    session = session_of(atlas, POST_OFFICE, floor(WIDE, players=2), players=2)
    for _ in range(40):
        rings = [
            it for name, it in sprites_in(after(session, *ways, ticks=8)) if name.startswith("seat-ring")
        ]
        assert len(rings) == 2 and all(SCENE.grown(-30).contains((ring.x, ring.y)) for ring in rings)


def test_one_who_has_fallen_lies_there_and_asks_for_help_while_the_screen_stays_lit(atlas):
    world = floor(WIDE, players=2)
    put(world.players[0], 35, 21)
    session = session_of(atlas, POST_OFFICE, world, players=2)
    wound(world, 500, seat=1)
    frame = after(session, ticks=590)
    assert "fallen-cyclist" in dict(sprites_in(frame))
    assert {"Help me up!", "Stand by your partner to help them up"} <= set(words_in(frame))


def test_each_sees_their_own_perks_and_one_who_has_chosen_is_shown_waiting(atlas):
    world = tower(HALL, [1, 2], players=2)
    finish(world)
    play(world, seconds=14)
    session = session_of(atlas, POST_OFFICE, world, players=2)
    assert sum(name.startswith("perk-") for name, _ in sprites_in(after(session))) == 6
    frame = after(session, "fire")
    assert "Ready" in words_in(frame) and {spot.seat for spot in frame.hotspots} == {1}
