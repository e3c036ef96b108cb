from itertools import islice

import pytest

from tests.games.post_office.scenes import (
    EMPTY_HALL,
    HALL,
    arm,
    beat_boss,
    dummies,
    finish,
    floor,
    only,
    play,
    room,
    tile_map,
    tower,
    with_perks,
)
from tests.games.post_office.view.watching import frames
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.draw.commands import Chunk, Clip, Sprite
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.content.weapons import GUNS
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.rules.events import PerkUsed
from triplebill.games.post_office.rules.screen import ACROSS, DOWN
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.view.camera import SCENE
from triplebill.games.post_office.view.floor_map import WHOLE_MAP


def pictures(session, prefix, held="", ticks=60):
    """The different pictures of a sprite that are shown over some ticks."""
    return {
        command.picture
        for frame in frames(session, held, ticks)
        for name, command in sprites_in(frame)
        if name.startswith(prefix)
    }


def test_the_hud_shows_the_floor_health_armour_lives_and_score(watch):
    world = floor(HALL, 7)
    world.players[0].health, world.players[0].armour, world.players[0].lives, world.score = 80, 45, 2, 1250
    assert {"7", "HEALTH 80", "ARMOUR 45", "2", "1,250"} <= set(words_in(watch(world).draw()))


def test_a_weapons_box_is_empty_greyed_or_shows_its_icon_and_count(watch):
    world = floor(HALL)
    arm(world, "shotgun", 0)
    arm(world, "handgun", 36)
    frame = watch(world).draw()
    icons = {name: command for name, command in sprites_in(frame) if name.startswith("icon-")}
    assert set(icons) == {"icon-hammer", "icon-handgun", "icon-shotgun"}
    assert icons["icon-shotgun"].fill is not None and icons["icon-handgun"].fill is None
    assert "36" in words_in(frame)


def test_the_weapon_in_hand_is_marked(watch):
    def marked(weapon):
        commands = watch(floor(HALL, holding=weapon)).draw().commands
        return [
            command.x for command in commands if getattr(command, "edge", 0) == 4 and command.y > SCENE.height
        ]

    assert len(marked("hammer")) == 1 and marked("hammer") < marked("handgun")


def test_the_map_grows_with_what_is_seen_and_shows_the_elevator(atlas):
    session = session_of(atlas, POST_OFFICE, Run(POST_OFFICE, Setup()).world)

    def charted():
        *_, frame = frames(session, "map")
        assert "map-elevator" in dict(sprites_in(frame))
        return sum(len(command.commands) for command in frame.commands[-150:] if hasattr(command, "key"))

    before = charted()
    list(frames(session, "forward", 90))
    assert charted() > before


@pytest.mark.parametrize(
    ("row", "held", "message"),
    [
        ("#@?  #", "forward", "You found the shotgun!"),
        ("#@ i #", "fire", "They only work here! Leave the staff alone."),
    ],
)
def test_a_message_announces_an_event_and_soon_goes(watch, row, held, message):
    session = watch(dummies(floor(f"######\n{row}\n######", pickup="shotgun")))
    assert message in words_in(list(frames(session, held, 12))[-1])
    assert message not in words_in(list(frames(session, ticks=seconds(3)))[-1])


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


def test_a_shot_that_junk_mail_brings_down_is_seen_to_burst(watch):
    world = with_perks(dummies(floor(room("@          s"), holding="machine-gun")), "junk-mail")
    session = watch(world)
    list(frames(session, "fire", seconds(0.3)))
    launch(world, world.floor.enemies[0], Projectile.BULLET, 180, 25, 480)
    while not only(PerkUsed, session.run.events) and session.run.ticks < seconds(2):
        [frame] = frames(session, "fire")
    assert only(PerkUsed, session.run.events) and "pow" in dict(sprites_in(frame))


def test_each_guns_shot_is_animated_and_looks_like_no_other(watch):
    looks = [pictures(watch(floor(EMPTY_HALL, holding=gun)), "shot-", "fire") for gun in GUNS]
    assert all(len(each) > 1 for each in looks) and len(set().union(*looks)) == sum(map(len, looks))


@pytest.mark.parametrize(("number", "kind"), list(enumerate(BOSSES, start=1)))
def test_a_boss_is_shown_with_its_name_and_cries_its_warning(watch, number, kind):
    world = floor(HALL, number)
    world.players[0].safe = 10_000
    said = {words for frame in frames(watch(world), ticks=seconds(13)) for words in words_in(frame)}
    assert {BOSSES[kind].name, BOSSES[kind].cry, "Shield down: fire!"} <= said


def test_the_card_shows_time_accuracy_innocents_a_grade_and_the_score(watch):
    world = floor(HALL)
    finish(world)
    said = words_in(list(frames(watch(world), ticks=90))[-1])
    assert {
        "Time",
        "0:00",
        "Accuracy",
        "No shots",
        "Innocents spared",
        "A",
        "Score",
        f"{world.score:,}",
    } <= set(said)


def test_the_camera_shows_all_that_the_rules_count_as_on_screen(atlas):
    session = session_of(atlas, POST_OFFICE, Run(POST_OFFICE, Setup(level=7)).world)
    plan = session.run.world.plan
    for actions in islice(session.run.bot("expert"), seconds(40)):
        session.tick(actions)
        (x, y), player = session.view.aim_origin(session.run.world, 0), session.run.world.players[0]
        assert x >= min(ACROSS, player.x) and 1280 - x >= min(ACROSS, plan.width * 40 - player.x)
        assert y >= min(DOWN, player.y) and SCENE.height - y >= min(DOWN, plan.height * 40 - player.y)


def test_text_from_a_level_file_is_shown_as_text(watch):
    level = tile_map(HALL)
    level.properties["name"] = "<b>{0}%s \u4e16\U0001f600"
    session = watch(POST_OFFICE.levels.world_of(level))
    session.tick(NOTHING)
    frame = session.draw()
    assert "<b>{0}%s ??" in words_in(frame) and any(isinstance(command, Sprite) for command in frame.commands)


def still_of(session):
    """What is drawn, apart from what only moves with time."""
    frame = session.draw()
    doors = [command.picture for name, command in sprites_in(frame) if name in ("door", "elevator")]
    return doors, set(words_in(frame)) & {"Sergeant Turnstile"}, charted_in(frame)


def charted_in(frame):
    """The colour of each of the small map's tiles."""
    *_, chunk = (command for command in frame.commands if isinstance(command, Chunk))
    return {(x, box.y): box.colour for box in chunk.commands[1:] for x in range(box.x, box.x + box.width, 4)}


def test_a_view_made_in_the_middle_of_a_floor_shows_what_one_that_watched_it_all_does(watch):
    scene = "\n".join(["#" * 40, "#@" + " " * 25 + "+     B E  #", "#" * 28 + " " * 11 + "#", "#" * 40])
    session = watch(floor(scene))
    world = session.run.world
    world.players[0].safe = 10_000
    at_first = still_of(session)
    list(frames(session, "forward", seconds(5)))
    list(frames(session, ticks=seconds(1.5)))
    assert world.floor.open_doors and still_of(watch(world)) == still_of(session) != at_first
    beat_boss(world)
    list(frames(session, ticks=seconds(1.5)))
    assert still_of(watch(world)) == still_of(session)


def test_a_view_made_in_the_elevator_shows_the_card_as_far_as_it_has_got(watch):
    world = tower(HALL, [1, 2])
    finish(world)
    play(world, seconds=2)
    assert {"Accuracy", "Score", "Going up: Test"} <= set(words_in(watch(world).draw()))


@pytest.mark.parametrize(("columns", "rows"), [(20, 10), (64, 48), (256, 30), (30, 256), (256, 256)])
def test_the_whole_map_shows_every_row_and_column(watch, columns, rows):
    wall, inside = "#" * columns, "#" + " " * (columns - 2) + "#"
    middle = ["# @  B  E" + inside[9:], *[inside] * (rows - 3)]
    world = floor("\n".join([wall, *middle, wall]))
    world.floor.seen[:] = b"\1" * len(world.floor.seen)
    [frame] = frames(watch(world), "map")
    start = frame.commands.index(Clip(*WHOLE_MAP))
    tiles = [
        Rect(chunk.x + box.x, chunk.y + box.y, box.width, box.height)
        for chunk in frame.commands[start:]
        if isinstance(chunk, Chunk)
        for box in chunk.commands[1:]
    ]
    scale = tiles[0].height
    left, top = min(tile.x for tile in tiles), min(tile.y for tile in tiles)
    right, bottom = max(tile.right for tile in tiles), max(tile.bottom for tile in tiles)
    assert (right - left, bottom - top) == (columns * scale, rows * scale)
    assert WHOLE_MAP.grown(1).contains((left, top)) and WHOLE_MAP.grown(1).contains((right, bottom))
