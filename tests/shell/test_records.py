"""Initials, totals, bests, practice, ghosts, and what medals unlock."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games.post_office.scenes import HALL, beat_boss, save_floor, tile_map
from tests.games.zombie_wizards.scenes import strike
from tests.looking import sprites_in, text_saying
from tests.shell.driving import (
    by_touch,
    choose,
    click,
    continued,
    labels,
    press,
    showing,
    start,
    wait,
    with_pad,
    words,
)
from tests.shell.keeping import bot_plays, end_a_game, lose
from triplebill.engine.draw.commands import Box
from triplebill.engine.records.ghost import GhostPose, pack_path, pose_at, unpack_path
from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.shell.catalogue import GAMES
from triplebill.shell.toasts import Toast

each_game = pytest.mark.parametrize("name", GAMES)
POST_OFFICE, WIZARDS = GAMES["post-office"], GAMES["zombie-wizards"]


def tick(app, times=1, *held):
    for _ in range(times):
        app.screen.tick(Actions(frozenset(held)), *[NOTHING] * (app.screen.run.setup.players - 1))


def clear_level(app, after=120, loot=Item.EGG_CUP):
    """Walks about for so many ticks, and is then let off the rest."""
    run = app.screen.run
    world, splits = run.world, len(run.stats.splits)
    if run.game.name == "before-the-sun":
        go_in(world)
    tick(app, after, "east" if run.game is POST_OFFICE else "up")
    if run.game is POST_OFFICE:
        beat_boss(world)
        world.players[0].x, world.players[0].y = world.plan.elevator.x, world.plan.elevator.y
    elif run.game.name == "before-the-sun":
        world.dan.sack, world.dan.x, world.dan.y = (
            [loot],
            world.room.exits[0].x,
            world.room.exits[0].y,
        )
    while len(run.stats.splits) == splits:
        for wizard in world.room.wizards if run.game is WIZARDS else ():
            strike(world, wizard, 9999)
        tick(app, 1, *["use"] * (run.game.name == "before-the-sun"))


def open_extra(app, name, label):
    app.show_title(GAMES[name])
    choose(app, "Extras")
    choose(app, label)


def award(app, game, *medals):
    with app.careers.changing(game) as career:
        career.medals = dict.fromkeys(medals, "2027-01-01")


def signatures(app, name="post-office"):
    return [score.initials for score in app.scores.of(name).values()]


def test_initials_are_typed_put_on_the_score_and_remembered_for_the_next(launch):
    end_a_game(app := launch(), "post-office", 500)
    choose(app, "Add your initials")
    press(app, "KeyW", "KeyX", "Backspace", "KeyA", "KeyS", "KeyD", "Enter")
    end_a_game(app := launch(), "post-office", 300)
    assert "Signed: WAS" in labels(app) and signatures(app) == ["WAS", "WAS"]
    open_extra(app, "post-office", "High scores")
    assert words(app).count("WAS") == 2


def test_initials_are_the_letters_printed_on_the_keys(app):
    app.devices.layout = {"KeyQ": "a"}
    end_a_game(app, "post-office", 500)
    choose(app, "Add your initials")
    press(app, "KeyQ", "Enter")
    assert signatures(app) == ["A"]


def test_initials_can_be_picked_by_pad_or_by_touch_and_can_be_skipped(app):
    end_a_game(app, "post-office", 500)
    with_pad(app, "Add your initials")
    press(app, "PadA", "PadB")
    assert (showing(app), signatures(app)) == ("Result", [""])
    with_pad(app, "Add your initials")
    press(app, "PadA", "PadRight", "PadA", "PadDown", "PadA", "PadA")
    assert signatures(app) == ["ABH"]
    for label in ("Signed", "Z", "E", "Done"):
        by_touch(app, label)
    assert signatures(app) == ["ZE"]


def test_totals_add_up_over_sittings_and_copies_and_leave_out_practice(launch):
    for app in (launch(), launch()):
        start(app, "post-office")
        tick(app, 1, "fire")
        lose(app)
    open_extra(app, "post-office", "Practice")
    press(app, "Enter")
    tick(app, 1, "fire")
    app.show_title(POST_OFFICE)
    choose(app, "Extras")
    shown = words(app)
    assert [shown[shown.index(label) + 1] for label in ("Games begun", "Shots fired", "Lives lost")] == [
        "2"
    ] * 3


def test_a_level_keeps_its_best_grade_and_its_best_time_though_they_came_apart(app):
    for after, wounds in ((60, 20), (100, 0), (140, 10)):
        strike((world := start(app, "zombie-wizards").world), world.players[0], wounds)
        clear_level(app, after)
    open_extra(app, "zombie-wizards", "Practice")
    assert "Best grade S  •  Best time 0:01.0" in words(app)
    assert app.bests.of(WIZARDS, Setup(difficulty="hard"), 1) is None


@each_game
def test_only_levels_that_have_been_reached_can_be_practised_and_practice_earns_and_saves_nothing(app, name):
    game = GAMES[name]
    end_a_game(app, name, level=3)
    saves = app.saves.of(game)
    open_extra(app, name, "Practice")
    assert [label[-1] for label in labels(app) if label[-1].isdigit()] == ["1", "2", "3"]
    press(app, "ArrowDown", "Enter")
    assert app.screen.run.world.level == 3
    clear_level(app)
    wait(app, 2, rate=10)
    assert any(line.endswith("3 cleared") for line in words(app))
    choose(app, "Back to practice")
    assert app.screen.menu.rows[2].detail.startswith("Best grade") and len(labels(app)) == 5
    assert (app.careers.of(game).medals, app.scores.of(name), app.saves.of(game)) == ({}, {}, saves)


@each_game
def test_the_ghost_of_the_best_run_goes_the_same_way_in_the_same_layout_and_can_be_turned_off(launch, name):
    first = start(app := launch(), name, seed=9)
    clear_level(app)
    open_extra(app := launch(), name, "Practice")
    press(app, "Enter")
    run = app.screen.run
    if name == "before-the-sun":
        go_in(run.world)
    tick(app, 60, "east" if name == "post-office" else "up")
    assert "Your best" in words(app) and run.setup.seed == first.setup.seed
    ghost, me = app.screen.session.context.ghost, run.game.records.pose(run.world)
    assert (ghost.x, ghost.y) == pytest.approx((me.x, me.y), abs=12)
    press(app, "Escape")
    choose(app, "Back to practice")
    press(app, "ArrowRight", "Enter", "ArrowLeft", "Enter")
    tick(app, 60)
    assert showing(app) == "Playing" and "Your best" not in words(app)


def test_a_house_is_laid_out_the_same_when_it_is_practised_as_when_it_was_come_to(app):
    def layout(world):
        return [(room.plan_id, room.place, room.doors) for room in world.open_house.rooms]

    world = start(app, "before-the-sun", seed=4).world
    for house in (2, 3):
        clear_level(app, after=5)
        assert layout(world) == layout(GAMES["before-the-sun"].start(Setup(4, house)))


def test_a_quicker_try_at_practice_becomes_the_ghost(app):
    start(app, "zombie-wizards")
    clear_level(app, after=200)
    open_extra(app, "zombie-wizards", "Practice")
    press(app, "Enter")
    clear_level(app, after=100)
    wait(app, 2, rate=10)
    assert any(line.startswith("A new best time") for line in words(app))
    assert app.bests.of(WIZARDS, Setup(), 1).ghost.ticks < 110


def test_a_quick_dash_for_a_spoon_does_not_replace_the_ghost_that_got_the_prize(app):
    prize = start(app, "before-the-sun").world.open_house.prize
    clear_level(app, after=100, loot=prize)
    start(app, "before-the-sun")
    clear_level(app, after=20)
    best = app.bests.of(GAMES["before-the-sun"], Setup(), 1)
    assert best.ticks < 30 < best.ghost.ticks


@given(st.lists(st.tuples(*[st.integers(-9999, 9999)] * 4), min_size=1))
def test_a_path_reads_back_as_it_was_stored(rows):
    path = [GhostPose(*row) for row in rows]
    assert unpack_path(pack_path(path)) == path


def test_a_ghost_glides_between_poses_but_not_between_rooms_and_goes_when_it_has_finished():
    path = [GhostPose(0, 0, 350), GhostPose(40, 0, 10), GhostPose(50, 0, 0, room=1)]
    assert pose_at(path, 5)[:3] == (20, 0, 360) and pose_at(path, 15) == path[1] and not pose_at(path, 20)


@each_game
def test_there_are_fifteen_medals_or_more_and_each_is_shown_whole(app, name):
    medals = GAMES[name].records.medals
    open_extra(app, name, "Medals")
    frame = wait(app)
    assert 15 <= len({medal.id for medal in medals}) == len(medals) <= 21
    assert all(medal.how in " ".join(words(app)) and medal.sprite in frame.pack.sprites for medal in medals)


def test_a_medal_is_announced_once_kept_at_once_and_named_on_the_last_card(launch):
    start(app := launch(), "zombie-wizards")
    clear_level(app)
    assert "Medal: On the Scent" in words(app) and "on-the-scent" in launch().careers.of(WIZARDS).medals
    start(app := launch(), "zombie-wizards")
    clear_level(app)
    assert not app.toasts.waiting


def test_a_bot_in_the_second_seat_wins_nobody_a_medal_or_a_best(app):
    app.show_title(WIZARDS)
    for label in ("Who plays", "Who plays", "Play"):
        choose(app, label)
    press(app, "Tab")
    clear_level(app)
    assert not app.careers.of(WIZARDS).medals and not app.bests.of(WIZARDS, Setup(players=2), 1)


def test_levels_from_another_folder_earn_nothing_even_once_the_game_is_continued_without_it(
    launch, tmp_path, monkeypatch
):
    (folder := tmp_path / "levels").mkdir()
    save_floor(folder / "1.tmj", tile_map(HALL))
    monkeypatch.setenv("TRIPLEBILL_DATA", str(folder))
    start(launch(), "post-office")
    monkeypatch.delenv("TRIPLEBILL_DATA")
    continued(app := launch(), "post-office")
    clear_level(app)
    assert not app.careers.of(POST_OFFICE).medals and not app.bests.of(POST_OFFICE, Setup(), 1)


def test_quitting_and_continuing_wipes_nothing_that_has_cost_a_medal(launch):
    start(app := launch(), "zombie-wizards", level=7)
    tick(app, 1, "dash", "left")
    app.save()
    continued(app := launch(), "zombie-wizards")
    clear_level(app)
    medals = app.careers.of(WIZARDS).medals
    assert "sceptic" in medals and "stand-your-ground" not in medals


def test_a_save_that_has_no_counts_proves_nothing_about_the_level_that_it_is_in(launch, home):
    start(launch(), "zombie-wizards", level=7)
    save = json.loads((path := home / "run-zombie-wizards.json").read_text())
    del save["data"]["stats"]
    path.write_text(json.dumps(save))
    continued(app := launch(), "zombie-wizards")
    clear_level(app)
    medals = app.careers.of(WIZARDS).medals
    assert "on-the-scent" in medals and "sceptic" not in medals and not app.bests.of(WIZARDS, Setup(), 7)


def test_trying_a_floor_again_is_not_a_game_from_the_lobby(app):
    run = end_a_game(app, "post-office")
    press(app, "Enter")
    assert showing(app) == "Playing" and not run.stats.has_whole_game


@each_game
def test_each_costume_is_locked_until_its_medal_is_won_and_is_then_worn_in_play(app, name):
    game = GAMES[name]
    open_extra(app, name, "Costume")
    press(app, "ArrowRight")
    assert "Costume: The usual" in words(app) and len(game.records.costumes) >= 4
    for medal, costume in game.records.costumes.items():
        award(app, game, medal)
        open_extra(app, name, "Costume")
        press(app, "ArrowRight")
        start(app, name)
        assert any(sprite.startswith(f"hat-{costume.id}") for sprite, _ in sprites_in(wait(app)))


def test_a_click_on_an_unlocked_card_puts_it_on_and_takes_it_off_and_a_locked_one_does_nothing(app):
    (medal, unlocked), (_, locked), *_ = POST_OFFICE.records.costumes.items()
    award(app, POST_OFFICE, medal)
    open_extra(app, "post-office", "Costume")
    for clicked, worn in ((locked, None), (unlocked, unlocked), (locked, unlocked), (unlocked, None)):
        title = text_saying(wait(app), clicked.title)
        click(app, title.x, title.baseline)
        assert app.careers.costume(POST_OFFICE) == worn


def test_news_of_a_medal_leaves_the_final_score_in_sight(app):
    end_a_game(app, "post-office")
    app.toasts.waiting.clear()
    longest = max(POST_OFFICE.records.medals, key=lambda medal: len(medal.how))
    app.toasts.post(Toast(longest.title, longest.how, longest.sprite, is_medal=True))
    frame = wait(app, 1, rate=10)
    score = text_saying(frame, "Score ")
    boxes = [it for it in frame.commands[frame.commands.index(score) :] if isinstance(it, Box)]
    assert text_saying(frame, longest.title)
    for y in (score.baseline, score.baseline - 0.7 * score.size):
        assert not any(Rect(it.x, it.y, it.width, it.height).contains((score.x, y)) for it in boxes)


def test_the_last_card_calls_a_house_what_its_gate_did(app):
    name = start(app, "before-the-sun").world.open_house.name
    clear_level(app)
    playing = app.screen
    lose(app)
    assert playing.recorder.recap.route.startswith(f"{name} £")


@pytest.mark.parametrize("game", [POST_OFFICE, WIZARDS], ids=lambda game: game.name)
def test_a_kit_that_is_unlocked_and_chosen_is_begun_with_and_lasts_through_continue(app, game):
    for medal, kit in game.records.kits.items():
        award(app, game, medal)
        open_extra(app, game.name, "Costume and kit")
        press(app, "ArrowDown", "ArrowRight", "Escape", "Escape")
        assert f"Kit: {kit.title}" in words(app)
        choose(app, "Play")
        if showing(app) == "ConfirmLoss":
            choose(app, "Yes")
        press(app, "Tab")
        run = continued(app, game.name)
        had, usual = (game.player(world, 0) for world in (run.world, game.start(Setup())))
        assert run.setup.kit == kit.id and had != usual
        assert had.get("perks") or had.get("relics")


@each_game
def test_the_last_card_tells_the_route_the_build_and_what_ended_it(app, name):
    start(app, name, level=3)
    clear_level(app)
    playing = app.screen
    bot_plays(app, 900)
    lose(app)
    recap, shown = playing.recorder.recap, words(app)
    assert {"THE ROUTE", "HOW IT ENDED", "MEDALS WON", playing.recorder.splits[0].grade} <= set(shown)
    assert recap.route and recap.ending and recap.route in " ".join(shown) and recap.ending in " ".join(shown)
    assert recap.builds[0] and all(thing.name in shown for thing in recap.builds[0])


def test_the_title_offers_play_first_and_keeps_all_this_behind_one_row(app):
    app.show_title(POST_OFFICE)
    assert labels(app)[0] == "Play" and len(labels(app)) <= 8
