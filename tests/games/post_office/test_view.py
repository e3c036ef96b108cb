from itertools import islice

import pytest

from tests.games.post_office.scenes import HALL, arm, beat_boss, dummies, floor
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.draw.commands import Sprite
from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.screen import ACROSS, DOWN
from triplebill.games.post_office.rules.weapons import GUNS
from triplebill.games.post_office.view.camera import VIEW_HEIGHT


@pytest.fixture
def watch(atlas):
    return lambda world: session_of(atlas, POST_OFFICE, world)


def frames(show, held="", ticks=1):
    for _ in range(ticks):
        show.tick(Actions(frozenset(held.split())))
        yield show.draw()


def pictures(show, prefix, held="", ticks=60):
    """The different pictures of a sprite that are shown over some ticks."""
    return {
        mark.picture
        for frame in frames(show, held, ticks)
        for name, mark in sprites_in(frame)
        if name.startswith(prefix)
    }


def test_the_hud_shows_the_floor_health_armour_lives_and_score(watch):
    world = floor(HALL, 7)
    world.player.health, world.player.armour, world.player.lives, world.score = 80, 45, 2, 1250
    assert {"7", "HEALTH 80", "ARMOUR 45", "2", "1,250"} <= set(words_in(watch(world).draw()))


def test_a_weapons_box_is_empty_greyed_or_shows_its_icon_and_count(watch):
    world = floor(HALL)
    arm(world, "shotgun", 0)
    arm(world, "handgun", 36)
    frame = watch(world).draw()
    icons = {name: mark for name, mark in sprites_in(frame) if name.startswith("icon-")}
    assert set(icons) == {"icon-hammer", "icon-handgun", "icon-shotgun"}
    assert icons["icon-shotgun"].fill is not None and icons["icon-handgun"].fill is None
    assert "36" in words_in(frame)


def test_the_weapon_in_hand_is_marked(watch):
    def marked(weapon):
        marks = watch(floor(HALL, holding=weapon)).draw().commands
        return [mark.x for mark in marks if getattr(mark, "edge", 0) == 4 and mark.y > VIEW_HEIGHT]

    assert len(marked("hammer")) == 1 and marked("hammer") < marked("handgun")


def test_the_map_grows_with_what_is_seen_and_shows_the_elevator(atlas):
    show = session_of(atlas, POST_OFFICE, Run(POST_OFFICE, Setup()).world)

    def charted():
        *_, frame = frames(show, "map")
        assert "map-elevator" in dict(sprites_in(frame))
        return sum(len(mark.commands) for mark in frame.commands[-150:] if hasattr(mark, "key"))

    before = charted()
    list(frames(show, "forward", 90))
    assert charted() > before


@pytest.mark.parametrize(
    ("row", "held", "message"),
    [
        ("#@?  #", "forward", "You found the shotgun!"),
        ("#@ i #", "fire", "They only work here! Leave the staff alone."),
    ],
)
def test_a_message_announces_an_event_and_soon_goes(watch, row, held, message):
    show = watch(dummies(floor(f"######\n{row}\n######", pickup="shotgun")))
    assert message in words_in(list(frames(show, held, 12))[-1])
    assert message not in words_in(list(frames(show, ticks=seconds(3)))[-1])


def test_everyone_is_animated_and_all_but_innocents_have_a_firing_animation(watch):
    scene = HALL.replace("# @    ", "# @ i  ").replace("#              #", "#      s       #", 1)
    for prefix, held in [
        ("legs-player", "forward"),
        ("courier-handgun-attack", "fire"),
        ("legs-soldier", ""),
        ("soldier-attack", ""),
        ("worker-", ""),
        ("legs-boss", ""),
        ("boss-doorman-attack", ""),
    ]:
        assert len(pictures(watch(floor(scene)), prefix, held, ticks=seconds(5))) > 2, prefix


def test_each_guns_shot_is_animated_and_looks_like_no_other(watch):
    hall = HALL.replace("B", " ")
    looks = [pictures(watch(floor(hall, holding=gun.name)), "shot-", "fire") for gun in GUNS]
    assert all(len(each) > 1 for each in looks) and len(set().union(*looks)) == sum(map(len, looks))


@pytest.mark.parametrize(("number", "character"), list(enumerate(BOSSES, start=1)))
def test_a_boss_is_shown_with_its_name_and_cries_its_warning(watch, number, character):
    world = floor(HALL, number)
    world.player.safe = 10_000
    said = {words for frame in frames(watch(world), ticks=seconds(13)) for words in words_in(frame)}
    assert {BOSSES[character].name, BOSSES[character].cry, "Shield down: fire!"} <= said


def test_the_card_shows_time_accuracy_innocents_a_grade_and_the_score(watch):
    world = floor(HALL)
    beat_boss(world)
    world.player.x, world.player.y = world.plan.elevator.x, world.plan.elevator.y
    said = words_in(list(frames(watch(world), ticks=90))[-1])
    assert {"Time", "0:00", "Accuracy", "Innocents spared", "S", "Score", f"{world.score:,}"} <= set(said)


def test_the_camera_shows_all_that_the_rules_count_as_on_screen(atlas):
    show = session_of(atlas, POST_OFFICE, Run(POST_OFFICE, Setup(level=7)).world)
    plan = show.run.world.plan
    for actions in islice(show.run.bot("expert"), seconds(40)):
        show.tick(actions)
        (x, y), player = show.view.aim_origin(show.run.world, 0), show.run.world.player
        assert x >= min(ACROSS, player.x) and 1280 - x >= min(ACROSS, plan.width * 40 - player.x)
        assert y >= min(DOWN, player.y) and VIEW_HEIGHT - y >= min(DOWN, plan.height * 40 - player.y)


def test_text_from_a_level_file_is_shown_as_text(watch):
    world = floor(HALL)
    world.plan.name = "<b>{0}%s \u4e16\U0001f600"
    show = watch(world)
    show.tick(NOTHING)
    frame = show.draw()
    assert "<b>{0}%s ??" in words_in(frame) and any(isinstance(mark, Sprite) for mark in frame.commands)
