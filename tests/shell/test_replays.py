"""Watching a sitting again, taking it over, and clips."""

import io
import random
from itertools import islice

import pytest
from PIL import Image

from tests.looking import words_in
from tests.shell.driving import choose, press, showing, start, tap, wait, with_pad, words
from tests.shell.keeping import bot_plays, lose
from triplebill.engine.draw.commands import Text
from triplebill.engine.errors import BadInputError
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.gif import encode_gif
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.clips import MemoryGifMaker, clip_of, clip_steps
from triplebill.shell.screens.replay import TIMELINE

each_game = pytest.mark.parametrize("name", GAMES)


def lose_by_idling(app):
    """In Zombie Wizards, and with nothing but inputs, so that it plays again just the same."""
    playing, digests = app.screen, {}
    while not playing.run.over:
        if playing.run.ticks % 100 == 0:
            digests[playing.run.ticks] = playing.run.digest()
        playing.tick(*[NOTHING] * playing.run.setup.players)
    wait(app, 2.5, rate=10)
    return digests


@pytest.fixture
def lost(app):
    run = start(app, "zombie-wizards", level=3)
    return run, lose_by_idling(app)


def test_the_last_ten_seconds_play_to_the_same_end_and_leave_the_game_as_it_was(app, lost):
    run, _ = lost
    end, digest = run.ticks, run.digest()
    choose(app, "Watch the last")
    assert app.screen.run.ticks == end - seconds(10)
    wait(app, 12, rate=10)
    assert (app.screen.run.digest(), app.screen.is_paused) == (digest, True)
    press(app, "Escape")
    assert (showing(app), run.ticks, run.digest()) == ("Result", end, digest)


@pytest.mark.parametrize(
    ("pause", "faster", "on"), [("Space", "ArrowUp", "ArrowRight"), ("PadA", "PadUp", "PadRight")]
)
def test_keys_and_pads_pause_change_speed_skip_and_scrub(app, lost, pause, faster, on):
    with_pad(app, "Watch it all")
    run = app.screen.run
    press(app, pause)
    wait(app, 0.5)
    press(app, on)
    assert (run.ticks, run.digest()) == (300, lost[1][300])
    press(app, faster, pause)
    wait(app, 0.5)
    assert run.ticks == pytest.approx(360, abs=8)
    press(app, pause)
    app.devices.press(on)
    wait(app, 7, rate=10)
    app.devices.release(on)
    wait(app)
    assert run.ticks == lost[0].ticks


def test_a_finger_works_the_buttons_and_drags_the_timeline(app, lost):
    choose(app, "Watch it all")
    replay = app.screen
    tap(app, *replay.area_of(2).centre)
    for share in (0.9, 0.5):
        app.devices.touch(1, TIMELINE.x + TIMELINE.width * share, TIMELINE.y)
        wait(app)
    app.devices.lift(1)
    wait(app)
    assert replay.is_paused and replay.run.ticks == lost[0].ticks // 2
    tap(app, *replay.area_of(0).centre)
    assert showing(app) == "Result"


def test_the_whole_sitting_includes_the_try_before(app, lost):
    run, digests = lost
    first_end = run.ticks
    press(app, "Enter")
    digests |= lose_by_idling(app)
    choose(app, "Watch it all")
    app.screen.go_to(first_end - 30)
    wait(app, 2)
    assert not app.screen.run.over
    for tick in list(digests)[::-4]:
        app.screen.go_to(tick)
        assert app.screen.run.digest() == digests[tick]


def test_taking_over_plays_on_from_that_moment_as_practice_and_spoils_neither_replay_nor_game(app, lost):
    run, digests = lost
    saves, digest = app.saves.of(run.game), run.digest()
    choose(app, "Watch it all")
    (replay := app.screen).go_to(400)
    press(app, "KeyT")
    assert app.screen.run.digest() == digests[400] and "Practice" in words(app)
    wait(app, 2, rate=10)
    bot_plays(app, 200)
    lose(app, score=999)
    choose(app, "Try again")
    assert app.screen.run.digest() == digests[400]
    press(app, "Escape")
    choose(app, "Back to the replay")
    replay.go_to(run.ticks)
    assert (replay.run.digest(), app.scores.of(run.game.name), app.saves.of(run.game)) == (digest, {}, saves)
    press(app, "KeyT")
    assert showing(app) == "Replay" and "over here" in app.notices.waiting[0]


def test_a_game_that_is_tried_again_after_a_take_over_is_still_saved(app, lost):
    choose(app, "Watch it all")
    press(app, "KeyT", "Escape")
    choose(app, "Back to the replay")
    press(app, "Escape")
    choose(app, "Try level")
    bot_plays(app, 400)
    app.save()
    assert app.saves.of(lost[0].game)[0].save.ticks == lost[0].ticks


def test_a_game_for_two_is_watched_and_taken_over_by_two(app):
    run = app.play(Run(GAMES["zombie-wizards"], Setup(level=3, players=2))).run
    lose_by_idling(app)
    choose(app, "Watch the last")
    wait(app, 1)
    press(app, "KeyT")
    wait(app, 2, rate=10)
    assert app.screen.run.ticks > run.ticks - seconds(9) and len(app.screen.session.context.people) == 2


@pytest.mark.whole
@each_game
def test_an_hours_timeline_takes_under_20_mb_and_any_tick_has_the_digest_that_it_had(name):
    game, rng = GAMES[name], random.Random(1)
    run = Run(game, Setup(1, players=game.max_players))
    moments = dict.fromkeys(rng.sample(range(seconds(1200)), 40))
    for inputs in run.until_over(islice(run.bots("expert"), seconds(1200)), retries=99):
        if run.ticks in moments:
            moments[run.ticks] = run.digest()
        run.step(*inputs)
    timeline = run.timeline
    size = len(timeline._inputs) + sum(map(len, timeline._keyframes))
    assert size * seconds(3600) / timeline.end < 20e6
    for tick, digest in moments.items():
        if digest:
            run.seek(tick)
            assert run.digest() == digest


@each_game
def test_a_clip_is_the_last_fifteen_seconds_at_ten_frames_a_second(app, atlas, name):
    run = start(app, name)
    bot_plays(app, seconds(19))
    clip, digest = clip_of(run), run.digest()
    pictures = [(clip.run.ticks, commands) for commands in clip_steps(atlas, clip) if commands is not None]
    assert [tick for tick, _ in pictures] == list(range(run.ticks - 894, run.ticks + 1, 6))
    assert clip.run.digest() == run.digest() == digest


def test_a_replay_leaves_out_the_hints(app, atlas):
    run = start(app, "post-office")
    shown = words_in(wait(app, 0.5))
    *_, last = clip_steps(atlas, clip_of(run))
    assert "Up" in shown and "Up" not in [command.text for command in last if isinstance(command, Text)]


@pytest.mark.parametrize("key", ["F9", "PadBack"])
def test_one_button_saves_a_clip_and_play_goes_on(atlas, key):
    app = App(atlas, gif_maker=(maker := MemoryGifMaker()))
    start(app, "post-office")
    press(app, key)
    assert (len(maker.clips), showing(app), app.toasts.waiting[-1].title) == (1, "Playing", "Clip saved")


def test_a_clip_that_fails_says_why_and_the_next_can_be_tried(atlas):
    class FullDisk(MemoryGifMaker):
        def take_result(self):
            raise BadInputError("The clip could not be made: the disk is full")

    app = App(atlas, gif_maker=(maker := FullDisk()))
    start(app, "post-office")
    press(app, "Escape")
    choose(app, "Save a clip")
    choose(app, "Save a clip")
    assert len(maker.clips) == 2 and app.notices.waiting == ["The clip could not be made: the disk is full"]


def test_a_clip_too_busy_for_the_limit_is_made_smaller_and_keeps_its_frames():
    noise = [
        Image.frombytes("RGB", (64, 36), random.Random(seed).randbytes(64 * 36 * 3)) for seed in range(5)
    ]
    gif = encode_gif(noise, limit=12_000)
    assert len(gif) <= 12_000 < len(encode_gif(noise)) and Image.open(io.BytesIO(gif)).n_frames == 5
