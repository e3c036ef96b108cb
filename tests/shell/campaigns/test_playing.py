from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.shell.campaigns.making import (
    CHAMBERS,
    ROOMS,
    example,
    files_of,
    floors,
    house,
    too_long_for_a_link,
    zipped,
)
from tests.shell.driving import choose, labels, let_a_bot_play, press, showing, wait, words
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.levels.tiled import encode_map
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.shell.app import App
from triplebill.shell.campaigns.checks import faults_of, numbers_of
from triplebill.shell.campaigns.playing import game_of
from triplebill.shell.campaigns.reading import read_data
from triplebill.shell.campaigns.writing import campaign_file, link_to
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS
from triplebill.shell.exchange import ArrivedFile, ArrivedText
from triplebill.shell.saves.save_file import resume, save_of

POST_OFFICE = GAMES["post-office"]


def arrive(app, arrival):
    app.exchange.arrivals.append(arrival)
    wait(app)


def send(app, campaign):
    arrive(app, ArrivedText(link_to(campaign, "https://example.org/")))


def listed(app):
    app.show_title(POST_OFFICE)
    choose(app, "Campaigns")
    return labels(app)[:-3]


@pytest.mark.parametrize("way", ["link", "file", "chosen"])
def test_a_campaign_that_arrives_shows_its_title_and_stays_beside_the_games_own(launch, way):
    app, file = launch(), ArrivedFile("shift.zip", campaign_file(floors(1, 2), pictures=False))
    if way == "chosen":
        listed(app)
        app.exchange.to_choose = file
        choose(app, "Open a file")
        wait(app)
    else:
        arrive(app, file) if way == "file" else send(app, floors(1, 2))
    assert {"NIGHT SHIFT", "2 floors by A. Clerk, for Post Office"} <= set(words(app))
    assert listed(launch()) == ["Post Office", "Return to Sender", "Night Shift"]


def test_a_campaign_opens_and_ends_with_its_words_and_keeps_its_own_save_and_scores(launch, home):
    app = launch()
    send(app, floors(1, 2, opening="Clock on. " * 15, ending="Clock off.", kit=("rocket-launcher",)))
    choose(app, "Play")
    assert "Clock on." in " ".join(words(app))
    press(app, "Enter", "Enter")
    run = app.screen.run
    assert run.game.player(run.world, 0)["weapons"] == ["hammer", "handgun", "rocket-launcher"]
    let_a_bot_play(app, lambda run: run.world.level == 2)
    app.show_launcher()
    app = launch()
    app.show_title(POST_OFFICE)
    assert not labels(app)[0].startswith("Continue")
    for label in "Campaigns", "Night Shift", "Play", "Continue: floor 2", "Resume":
        choose(app, label)
    assert app.screen.run.world.plan.name == "Room 2"
    let_a_bot_play(app, lambda run: run.over)
    while showing(app) == "Playing":
        wait(app, 1, rate=10)
    assert "Clock off." in words(app)
    assert len(app.scores.of(run.game.storage_key)) == 1 and not app.scores.of("post-office")


def test_removing_a_campaign_asks_first_and_takes_only_what_was_its_own(launch, home):
    app = launch()
    app.play(Run(POST_OFFICE, Setup(0, 2)))
    send(app, floors(3, title="Day Shift"))
    choose(app, "Play")
    app.show_launcher()
    before = {path.name for path in home.iterdir()}
    send(app, floors(1, 2))
    choose(app, "Play")
    for answer, left in ("No, keep it", 4), ("Yes, remove it", 3):
        listed(app)
        for label in "Night Shift", "Remove", answer:
            choose(app, label)
        assert len(listed(app)) == left
    assert {path.name for path in home.iterdir()} == before


def test_a_campaign_replaces_nothing_whatever_it_is_called(app):
    for campaign in (
        floors(1),
        floors(1),
        floors(2),
        floors(1, title="Post Office"),
        floors(1, title="../settings"),
    ):
        send(app, campaign)
    assert [entry.stored.title for entry in app.campaigns.of("post-office")[1:]] == [
        "../settings",
        "Night Shift",
        "Night Shift",
        "Post Office",
    ]


def test_a_campaigns_words_are_shown_as_they_are_and_stay_on_the_screen(app):
    title, opening = "[Esc] <b>{0}</b> %s\x1b[2J\n" + "W" * 500, "W" * 5000
    send(app, floors(1, title=title, author=title, opening=opening))
    wait(app, 1, rate=10)
    assert any(each.startswith("[ESC] <B>{0}</B> %S [2J W") for each in words(app))
    for _ in range(2):
        texts = [each for each in wait(app, 0.5, rate=10).commands if type(each).__name__ == "Text"]
        assert all(
            0 <= it.x <= 1280 - app.atlas.width(it.text, it.size) and it.baseline < 720 for it in texts
        )
        press(app, "Enter")


def test_a_campaign_is_passed_on_as_a_link_or_if_it_is_too_long_as_a_file(app):
    long = too_long_for_a_link()
    arrive(app, ArrivedFile("long.zip", campaign_file(long, pictures=False)))
    for title in "Return to Sender", "Long":
        listed(app)
        choose(app, title)
        choose(app, "Pass it on")
    assert "#campaign." in app.exchange.clipboard and list(app.exchange.given) == ["long.zip"]
    assert any("too long for a link" in each for each in words(app))


def test_a_map_that_is_dropped_alone_plays_and_one_with_faults_is_refused(app):
    level, tilesets = CHAMBERS.blank({"name": "The Pantry"}), list(CHAMBERS.format.tilesets.values())
    arrive(app, ArrivedFile("pantry.tmj", encode_map(level, tilesets)))
    assert "THE PANTRY" in words(app)
    arrive(app, ArrivedFile("empty.tmj", encode_map(replace(level, things=[]), tilesets)))
    assert (
        "empty.tmj cannot be played" in app.notices.waiting[0] and "nobody to fight" in app.notices.waiting[0]
    )
    assert len(app.campaigns.of("zombie-wizards")) == 2


@pytest.mark.parametrize(
    ("own", "played"), [((3, 5), [3, 5]), ((5, 3), [3, 5]), ((1, 1, 1), [1, 2, 3]), ((99, 99), [98, 99])]
)
def test_floors_are_played_in_the_campaigns_order_and_keep_their_own_danger(own, played):
    content = Run(game_of(floors(*own)), Setup()).world.content
    assert numbers_of(floors(*own)) == played == list(content.plans)
    assert [(plan.danger, plan.look) for plan in content.plans.values()] == [(each, each) for each in own]


def test_practice_on_a_later_level_begins_there_with_what_the_earlier_ones_hold():
    run = Run(game_of(example("post-office")), Setup(level=3))
    assert (run.world.plan.name, run.world.players[0].weapons[2:]) == (
        "Complaints",
        ["shotgun", "machine-gun"],
    )


def test_a_night_passes_by_the_houses_that_a_campaign_leaves_out():
    run = Run(game_of(Campaign("before-the-sun", (house(2), house(5)))), Setup(1))
    moves, levels = run.bots("expert"), {}
    while not run.over:
        levels[run.world.level] = None
        run.step(*next(moves))
    assert (list(levels), run.world.outcome) == ([2, 5], "won")


_HELD = {
    "post-office": lambda world: [*world.players[0].weapons, world.players[0].armour and "armour"],
    "zombie-wizards": lambda world: [*(it := world.players[0].inventory).weapons, *it.learnt, *it.relics],
    "before-the-sun": lambda world: [*world.dan.power_ups, *world.dan.tools],
}


@pytest.mark.parametrize("name", LEVEL_SPECS)
@pytest.mark.parametrize("everything", [True, False])
def test_any_kit_is_handed_out_and_saved(name, everything):
    kit = tuple(LEVEL_SPECS[name].campaigns.kit) if everything else ()
    run = Run(game_of(replace(example(name), kit=kit)), Setup())
    for _, inputs in zip(range(30), run.bots("expert"), strict=False):
        run.step(*inputs)
    held = _HELD[name](resume(run.game, save_of(run)).world)
    assert set(LEVEL_SPECS[name].campaigns.kit).intersection(map(str, held)) == set(kit)


def test_what_would_spoil_a_campaign_is_a_fault():
    throne = next(CHAMBERS.format.folder.glob("10-*")).read_bytes()
    files = {"a.tmj": throne, "campaign.json": '{"levels": ["a.tmj", "a.tmj"], "kit": ["scatergun"]}'}
    work, _, names = read_data("x.zip", zipped(files))
    assert [*map(str, faults_of(CHAMBERS, work, names))] == [
        "in the kit, unknown item 'scatergun' (the nearest is 'scattergun')",
        "a.tmj: winning it ends the game, so it must come last",
    ]
    assert "1 to 6 levels" in str(faults_of(ROOMS, Campaign("before-the-sun", (house(),) * 7))[0])


def test_a_folder_zipped_by_a_file_manager_is_the_same_campaign(app):
    files = {f"Night Shift\\{name}": data for name, data in files_of(floors(1, 2)).items()}
    files["Night Shift\\campaign.json"] = b"\xef\xbb\xbf" + files["Night Shift\\campaign.json"].replace(
        b"\n", b"\r\n"
    )
    send(app, floors(1, 2))
    arrive(
        app,
        ArrivedFile(
            "x.ZIP", zipped({"Night Shift/": "", "__MACOSX/._a.tmj": "?", ".DS_Store": "?", **files})
        ),
    )
    assert not app.notices.waiting and len(app.campaigns.of("post-office")) == 2


@pytest.mark.parametrize("name", LEVEL_SPECS)
def test_each_example_is_short_sound_and_fits_a_link(name):
    campaign = example(name)
    assert 2 <= len(campaign.levels) <= 3 and not faults_of(LEVEL_SPECS[name], campaign)
    assert campaign.opening and campaign.ending and len(link_to(campaign, "")) < 4000


@pytest.mark.whole
@pytest.mark.parametrize("name", LEVEL_SPECS)
def test_the_expert_wins_each_example_with_a_good_save_at_every_level(name):
    run = Run(game_of(example(name)), Setup())
    for inputs in run.until_over(run.bots("expert")):
        run.step(*inputs)
        if run.ticks % 600 == 0 and (save := save_of(run)):
            resume(run.game, save)
    assert run.world.outcome == "won"


def test_a_stored_campaign_of_the_first_format_still_plays(atlas, home):
    sample = next((Path(__file__).parent / "samples").glob("campaign-*.json"))
    FolderStorage(home).write(sample.name, sample.read_text())
    entry = App(atlas, FolderStorage(home)).campaigns.of("post-office")[1]
    game = game_of(entry.campaign())
    assert sample.stem.endswith(game.campaign), "its saves are found by this id"
    plan = Run(game, Setup()).world.plan
    assert (plan.name, len(plan.routes), game.info.tagline) == (
        "Front Desk",
        2,
        "One floor by A. Clerk, for Post Office",
    )
