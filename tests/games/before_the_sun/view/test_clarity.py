"""Nothing that the player needs is covered, said twice, or sprung on him."""

import pytest

from tests.games.before_the_sun.scenes import house, leave, night, put, room
from tests.games.before_the_sun.view.test_heist import after, said, shown
from tests.looking import session_of, sprites_in, text_saying, words_in
from triplebill.engine.draw.commands import Box, Lighting
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.heat import BEAT, MOST_HEAT
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.street import HOUSES, front_door_x
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.events import ConstableLookedIn, HeatRose
from triplebill.games.before_the_sun.rules.hearing import make_noise
from triplebill.games.before_the_sun.rules.sack import put_down
from triplebill.games.before_the_sun.rules.spawn import go_in


@pytest.mark.parametrize("number", HOUSES)
def test_the_longest_note_covers_neither_the_wares_the_pointer_nor_the_name_of_the_house(atlas, number):
    world = night(house=number, difficulty="hard")
    world.open_house.heat, name = MOST_HEAT, world.open_house.name
    for world.dan.x in range(max(60, int(front_door_x(number)) - 720), int(front_door_x(number)), 60):
        frame = session_of(atlas, GAME, world).draw()
        heading = text_saying(frame, f"The milkman on {name}")
        paper = [it for it in frame.commands[: frame.commands.index(heading)] if isinstance(it, Box)][-1]
        note = Rect(paper.x, paper.y, paper.width, paper.height)
        assert note.y > 0 and note.contains((heading.x + atlas.width(heading.text, 20), heading.baseline))
        places = [(it.x, it.y) for sprite, it in sprites_in(frame) if sprite.startswith(("pointer", "tool-"))]
        if name in words_in(frame):
            sign = text_saying(frame, name)
            places.append((sign.x + atlas.width(name, sign.size), sign.baseline - sign.size / 2))
        assert places and not any(map(note.contains, places))


def test_the_constable_on_the_beat_is_counted_down_at_the_door_before_dan_goes_in(atlas):
    world = night(house=4)
    world.open_house.heat, world.clock = 2, BEAT - seconds(20)
    session = session_of(atlas, GAME, world)
    assert "helmet" not in shown(session.draw())
    world.clock = BEAT - seconds(7)
    assert "helmet" in shown(session.draw()) and "0:07" in words_in(session.draw())


def test_the_street_is_built_up_in_the_dark_and_is_whole_before_it_shows(atlas):
    go_in(world := night())
    world.dan.sack, session = [Item.EGG_CUP], session_of(atlas, GAME, world)
    leave(world)
    frames = [after(session) for _ in range(10)]
    whole = [{"house-2", "fence", "gate-note", "pointer"} <= shown(frame) for frame in frames]
    dark = [frame.commands[frame.front - 1].alpha == 1 for frame in frames]
    assert not whole[0] and not dark[-1] and all(map(max, whole, dark))


def test_dan_shows_through_tall_furniture_only_when_he_is_behind_it(atlas):
    world = house(room(furniture=[("wardrobe", 15, 8)]))
    for row, is_behind in ((7, True), (9, False), (14, False)):
        put(world, 15, row)
        frame = session_of(atlas, GAME, world).draw()
        del frame.commands[: [type(it) for it in frame.commands].index(Lighting)]
        assert ("dan-body-idle" in shown(frame)) == is_behind


def test_all_whom_one_noise_wakes_share_a_line(atlas):
    world = house(room(sleepers=[("resident", 25, 5), ("police", 25, 7), ("police", 25, 9)]))
    session = session_of(atlas, GAME, world)
    for sleeper in world.house.roamers:
        sleeper.unrest = 99
    make_noise(world, 0, world.dan, PLAYER, NoiseKind.CLATTER, 2000)
    [line] = [words for words in words_in(after(session)) if "heard a clatter" in words]
    assert line == "Mrs Battersby and the constable heard a clatter!"


@pytest.mark.parametrize(
    ("dan", "constable", "is_high"),
    [((25, 9), (25, 5), False), ((25, 9), (8, 14), True), ((8, 14), (8, 5), True), ((8, 5), (8, 14), False)],
)
def test_the_news_keeps_off_dan_first_and_then_off_anyone_else(atlas, dan, constable, is_high):
    world = house(room(sleepers=[("police", *constable)]), dan=dan)
    session = session_of(atlas, GAME, world)
    session.view.update(world, [ConstableLookedIn()])
    assert (text_saying(session.draw(), "The constable on").baseline < 300) == is_high


def test_a_rise_in_heat_says_what_is_new_unless_there_is_no_next_house(atlas):
    for number, is_said in ((5, True), (6, False)):
        session = session_of(atlas, GAME, world := night(house=number))
        session.view.update(world, [HeatRose(2, "resident")])
        assert ("From next door on: a constable" in said(session.draw())) == is_said


def test_a_find_that_is_swapped_for_is_named_once(atlas):
    world = house(room(furniture=[("nightstand", 15, 8)]), sack=["egg-cup"] * 8)
    world.room.containers[0].item = Item.GOLD_WATCH
    session = session_of(atlas, GAME, world)
    after(session, "use")
    while not world.room.loot:
        session.tick(NOTHING)
    assert "Sack full!" in words_in(after(session))
    words = words_in(after(session, "use"))
    assert Item.GOLD_WATCH in world.dan.sack and sum("Gold watch, £550" in each for each in words) == 1


def test_the_news_goes_back_down_once_it_has_been_read(atlas):
    session = session_of(atlas, GAME, world := house(dan=(8, 14)))
    session.view.update(world, [ConstableLookedIn()])
    put(world, 25, 9)
    assert text_saying(after(session), "The constable on").baseline < 300
    after(session, ticks=180)
    session.view.update(world, [ConstableLookedIn()])
    assert text_saying(session.draw(), "The constable on").baseline > 500


def test_a_prize_that_did_not_fit_is_not_left_behind_unawares(atlas):
    world = house(sack=["egg-cup"])
    world.house.prize, way_out = Item.JUBILEE_TEAPOT, world.room.exits[0]
    put_down(world, Item.JUBILEE_TEAPOT, world.dan)
    world.dan.x, world.dan.y = way_out.x, way_out.y
    session = session_of(atlas, GAME, world)
    words = said(after(session, ticks=10))
    assert "Dropped!" in words and "The prize is on the floor" in words and "without the prize" in words
    world.room.loot, world.dan.sack = [], [Item.JUBILEE_TEAPOT]
    words = said(after(session))
    assert "Got it!" in words and "for good" in words and "without the prize" not in words
