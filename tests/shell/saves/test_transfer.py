"""All of a player's data, out to one file and in again."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.post_office.scenes import HALL, save_floor, tile_map
from tests.shell.driving import by_touch, choose, continued, start, wait, words
from tests.shell.keeping import end_a_game
from tests.shell.saves.test_samples import SPOILERS, places_in
from tests.shell.stored_ids import SAMPLES
from triplebill.engine.records.ghost import unpack_path
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.app import App
from triplebill.shell.campaigns.reading import read_file
from triplebill.shell.campaigns.writing import as_campaign
from triplebill.shell.catalogue import GAMES
from triplebill.shell.exchange import ARRIVAL_LIMIT, ArrivedFile
from triplebill.shell.saves.storage import MemoryStorage

POST_OFFICE = GAMES["post-office"]
SAMPLE = (SAMPLES / "player-data-1.json").read_bytes()


def bring_in(app, data):
    app.notices.waiting.clear()
    app.exchange.arrivals.append(ArrivedFile("data.json", data))
    wait(app)
    [notice] = app.notices.waiting
    return notice


def player(atlas, initials, score, medal, **settings):
    app = App(atlas, storage := MemoryStorage())
    app.profile.initials = initials
    for field, value in settings.items():
        app.settings.set(field, value)
    end_a_game(app, "post-office", score, seed=score)
    with app.careers.changing(POST_OFFICE) as career:
        career.medals[medal] = "2027-01-01"
    app.show_title(POST_OFFICE)
    return app, storage


def test_data_that_is_brought_in_is_added_to_what_is_here_and_replaces_none_of_it(atlas):
    (theirs, _), (ours, _) = (
        player(atlas, "BOB", 700, "by-hand", music=10, effects=10),
        player(atlas, "AL", 300, "same-day", music=50),
    )
    for app, label in ((theirs, "Save it all"), (ours, "Bring in")):
        for each in ("Extras", "Your data", label):
            by_touch(app, each)
            ours.exchange.to_choose = next((ArrivedFile(*it) for it in theirs.exchange.given.items()), None)
    wait(ours)
    career = ours.careers.of(POST_OFFICE)
    assert [(it.initials, it.score) for it in ours.scores.of("post-office").values()] == [
        ("BOB", 700),
        ("AL", 300),
    ]
    assert (set(career.medals), career.total("games-begun")) == ({"by-hand", "same-day"}, 2)
    assert [saved.save.seed for saved in ours.saves.of(POST_OFFICE)] == [300, 700]
    assert (ours.profile.initials, ours.settings.current.music, ours.settings.current.effects) == (
        "AL",
        50,
        10,
    )


def test_data_that_goes_back_and_forth_is_counted_once(atlas):
    (one, _), (other, storage) = player(atlas, "A", 700, "by-hand"), player(atlas, "B", 300, "same-day")
    bring_in(other, one.transfer.export()[1])
    end_a_game(other, "zombie-wizards")
    bring_in(one, other.transfer.export()[1])
    before = dict(storage.files)
    assert "here already" in bring_in(other, one.transfer.export()[1]) and storage.files == before
    assert [app.careers.of(POST_OFFICE).total("games-begun") for app in (one, other)] == [2, 2]


def test_a_campaign_goes_with_its_save(app, atlas, tmp_path):
    save_floor(path := tmp_path / "hall.tmj", tile_map(HALL))
    game = app.campaigns.add(as_campaign(read_file(path).work))
    app.play(Run(game, Setup(7)))
    assert "1 campaign" in bring_in(other := App(atlas), app.transfer.export()[1])
    assert [saved.save.seed for saved in other.saves.of(game)] == [7] and not other.saves.of(POST_OFFICE)


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda data: data,
        lambda data: (
            json.dumps(json.loads(data), indent=2, sort_keys=True).replace("\n", "\r\n").encode("utf-16")
        ),
    ],
    ids=["as it was written", "as an editor saved it"],
)
def test_the_sample_of_the_first_format_opens_whole(app, as_saved):
    bring_in(app, as_saved(SAMPLE))
    best, career = app.bests.of(POST_OFFICE, Setup(), 1), app.careers.of(POST_OFFICE)
    assert (app.profile.initials, app.settings.current.music, career.reached) == ("AWD", 30, {"standard": 2})
    assert "first-post" in career.medals and career.total("bosses") == 1
    assert len(unpack_path(best.ghost.path)) == best.ticks // 10 + 1
    assert [score.initials for score in app.scores.of("post-office").values()] == ["AWD"]
    assert continued(app, "post-office").world.level == 2


def test_the_samples_of_each_stored_record_open(atlas):
    files = {path.name: path.read_text() for path in (SAMPLES / "records-1").iterdir()}
    app = App(atlas, MemoryStorage(files))
    assert app.profile.initials == "AWD" and app.bests.of(POST_OFFICE, Setup(), 1).ghost
    assert "first-post" in app.careers.of(POST_OFFICE).medals and not app.notices.waiting


def with_record(name, record):
    data = json.loads(SAMPLE)
    data["records"][name] = record
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (SAMPLE[:-200], "damaged"),
        (with_record("score-post-office-1", {"format": 1, "data": {"score": "lots"}}), "damaged"),
        (with_record("../settings", {"format": 1, "data": {}}), "damaged"),
        (with_record("career-zombie-wizards", {"format": 2, "data": {}}), "newer version"),
        (json.dumps(json.loads(SAMPLE) | {"format": 2, "records": []}).encode(), "newer version"),
        (SAMPLE + b" " * ARRIVAL_LIMIT, "over the limit"),
        (b"", "not a kind of file"),
    ],
    ids=["cut", "a bad record", "a path", "a newer record", "newer", "oversize", "empty"],
)
def test_a_file_that_cannot_be_used_changes_nothing_and_says_why(atlas, data, why):
    app, storage = player(atlas, "AL", 300, "same-day")
    before = dict(storage.files)
    assert why in bring_in(app, data) and storage.files == before


@settings(max_examples=40)
@given(st.sampled_from(list(places_in(json.loads(SAMPLE)))), st.sampled_from(SPOILERS[1:]))
def test_whichever_value_is_spoilt_either_nothing_changes_or_the_screens_can_show_it(atlas, place, spoiler):
    holder = data = json.loads(SAMPLE)
    for key in place[:-1]:
        holder = holder[key]
    holder[place[-1]] = spoiler
    app = App(atlas, storage := MemoryStorage())
    assert bring_in(app, json.dumps(data).encode()).startswith("Added") == bool(storage.files)
    for label in ("High scores", "Practice"):
        app.show_title(POST_OFFICE)
        choose(app, "Extras")
        choose(app, label)
        assert label in words(app)


def test_the_player_is_told_the_files_whole_name(app):
    app.show_title(POST_OFFICE)
    for label in ("Extras", "Your data", "Save it all"):
        choose(app, label)
    [name] = app.exchange.given
    assert name in "".join(words(app))


def test_lasting_storage_is_asked_for_once_there_is_something_to_keep(app):
    assert not app.exchange.lasting
    start(app, "post-office")
    assert app.exchange.lasting
