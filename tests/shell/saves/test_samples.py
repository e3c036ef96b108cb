"""Saves as each release stored them: they open, and no one spoilt value can crash the game."""

import json
from functools import reduce
from itertools import islice
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.shell.driving import choose, continued, words
from tests.shell.stored_ids import SAMPLES, listed, storable
from triplebill.engine.save import SAVE_FORMAT
from triplebill.engine.settings import Settings
from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.saves.storage import MemoryStorage

SAVES = sorted(SAMPLES.rglob("run-*.json"))
every_save = pytest.mark.parametrize("path", SAVES, ids=lambda path: path.relative_to(SAMPLES).as_posix())
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def game_of(path):
    return GAMES[path.stem.removeprefix("run-")]


def play_on(app, ticks):
    playing = app.screen
    for tick, inputs in enumerate(playing.run.until_over(islice(playing.run.bots("expert"), ticks))):
        playing.tick(*inputs)
        if tick % 20 == 0:
            playing.draw()
    app.save()


@every_game
def test_there_is_a_sample_of_each_format(game):
    formats = {json.loads(path.read_bytes())["format"] for path in SAVES if game_of(path) is game}
    assert formats == set(range(1, SAVE_FORMAT + 1))


@every_save
def test_a_sample_opens_where_it_was_plays_on_and_is_saved_in_todays_format(atlas, path):
    stored, storage = json.loads(path.read_bytes())["data"], MemoryStorage({path.name: path.read_text()})
    app = App(atlas, storage)
    run = continued(app, game_of(path).name)
    setup = run.setup
    assert [setup.seed, setup.difficulty, setup.mode, run.world.level, run.timeline.start] == [
        stored[field] for field in ("seed", "difficulty", "mode", "level", "ticks")
    ]
    play_on(app, 200)
    assert not app.notices.waiting and (run.over or App(atlas, storage).saves.of(run.game))


def test_the_settings_and_scores_of_format_1_open_whole(atlas):
    app = App(atlas, FolderStorage(SAMPLES / "format-1"))
    assert app.settings.current == Settings(
        30, 60, False, False, True, 70, True, False, {"post-office": {"fire": ["KeyF"]}}
    )
    assert [score.score for score in app.scores.of("post-office").values()] == [4200]


@every_game
def test_no_field_or_id_that_a_save_may_hold_is_renamed_without_a_new_format_and_its_migration(game):
    """Put the old name back as the member's value, or raise `SAVE_FORMAT` and give each game a migration."""
    assert listed(game) - storable(game.save.schema) == set()
    assert set(game.save.migrations) == set(range(1, SAVE_FORMAT))


@every_game
def test_every_field_and_id_that_a_save_may_hold_is_on_the_list(game):
    """`python -m tests.shell.stored_ids` adds new ones."""
    assert storable(game.save.schema) - listed(game) == set()


def places_in(value, place=()):
    """The path to every value in some JSON, containers too."""
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inside:
        yield (*place, key)
        yield from places_in(each, (*place, key))


GONE = object()
SPOILERS = [
    GONE,
    None,
    True,
    -1,
    0,
    1,
    11,
    99,
    10**6,
    10**30,
    -1e308,
    1e308,
    0.5,
    "",
    "nonsense",
    [],
    [[]],
    [0],
    {},
]


def spoil_and_continue(atlas, path, place, spoiler):
    save = json.loads(good := path.read_text())
    holder = reduce(getitem, place[:-1], save)
    if spoiler is GONE:
        del holder[place[-1]]
    else:
        holder[place[-1]] = spoiler
    storage = MemoryStorage({path.name: json.dumps(save), path.with_suffix(".backup.json").name: good})
    app = App(atlas, storage)
    app.show_title(game_of(path))
    if place == ("format",) and "newer version" in "".join(app.notices.waiting):
        return
    choose(app, "Continue")
    assert "Paused" in words(app)
    if any("damaged" in name for name in storage.files):
        assert "The last good one is used" in app.notices.waiting[0]
        assert app.screen.playing.run.ticks == json.loads(good)["data"]["ticks"]
    else:
        choose(app, "Resume")
        play_on(app, 240)


@every_save
def test_whichever_value_of_a_save_is_spoilt_the_result_is_play_or_the_backup(atlas, path, whole):
    by_shape = {}  # The thousandth tile is no likelier to be chosen than the sack.
    for place in places_in(json.loads(path.read_bytes())):
        by_shape.setdefault(tuple(key for key in place if isinstance(key, str)), []).append(place)

    @settings(max_examples=1000 if whole else 20)
    @given(st.sampled_from(list(by_shape.values())).flatmap(st.sampled_from), st.sampled_from(SPOILERS))
    def check(place, spoiler):
        spoil_and_continue(atlas, path, place, spoiler)

    check()
