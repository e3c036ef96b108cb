import json

import pytest

from tests.shell.driving import by_touch, choose, continued, labels, press, showing, start, wait, words
from tests.shell.keeping import end_a_game, lose
from tests.shell.stored_ids import SAMPLES
from triplebill.engine.links import ALTERED, CUT_OFF, find_link, make_link
from triplebill.engine.records.stats import Rival, Split
from triplebill.engine.sim.grade import Grade
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.challenges import comparison
from triplebill.shell.exchange import ArrivedText

SAMPLE = (SAMPLES / "challenge-1.txt").read_text()


def paste(app, text):
    app.exchange.arrivals.append(ArrivedText(text))
    wait(app)


def changed(link, **fields):
    return make_link(
        "site/", "challenge", json.dumps(json.loads(find_link(link).unpack(9999)) | fields).encode()
    )


@pytest.mark.parametrize(
    ("name", "setup"),
    [
        ("post-office", {"mode": "endless", "kit": "bailiff"}),
        ("zombie-wizards", {"difficulty": "hard", "players": 2}),
        ("before-the-sun", {"difficulty": "easy"}),
    ],
)
def test_a_challenge_opens_the_same_game_with_the_mark_to_beat(app, atlas, name, setup):
    run = end_a_game(app, name, score=1200, seed=31, **setup)
    choose(app, "Challenge")
    press(app, "KeyJ", "KeyO", "Enter")
    friend = App(atlas)
    friend.exchange.clipboard = f"Try this: {app.exchange.clipboard}"
    friend.show_title(GAMES["post-office"])
    for label in ("Extras", "Paste a challenge"):
        by_touch(friend, label)
    assert {"JO challenges you", "Beat 1,200"} <= set(words(friend))
    assert not any("other rules" in line for line in words(friend))
    by_touch(friend, "Accept")
    run.seek(0)
    assert friend.screen.run.digest() == run.digest() and "To beat: JO 1,200" in words(friend)
    lose(friend, score=1500)
    assert "You beat JO by 300!" in words(friend)


def test_skipping_the_initials_still_copies_the_link(app):
    end_a_game(app, "post-office")
    choose(app, "Challenge")
    press(app, "Escape")
    paste(app, app.exchange.clipboard)
    assert "Your friend challenges you" in words(app)


def test_a_challenge_from_other_rules_says_so_shows_its_splits_and_still_opens(app):
    paste(app, changed(SAMPLE, kit="one-that-is-gone"))
    assert any("other rules" in line for line in words(app)) and {"1:42", "1:53"} <= set(words(app))
    press(app, "Enter")
    assert (app.screen.run.setup.seed, app.screen.run.setup.kit) == (3, "")


def test_the_sample_of_the_first_format_opens_whole(app):
    paste(app, SAMPLE)
    press(app, "Enter")
    splits = Split(1, 6144, 21000, Grade.S), Split(2, 6792, 45500, Grade.A)
    assert (app.screen.run.stats.rival, app.screen.run.setup.kit) == (Rival("AWD", 79635, splits), "handyman")


def test_a_challenge_replaces_no_save_and_keeps_its_mark_through_continue_and_starting_again(app):
    start(app, "post-office", level=4)
    paste(app, SAMPLE)
    press(app, "Enter")
    lose(app, score=79_000)
    assert "635 short of AWD" in words(app)
    choose(app, "Start the challenge again")
    app.show_title(GAMES["post-office"])
    [own, challenge] = app.saves.of(GAMES["post-office"])
    assert (own.save.level, challenge.save.seed) == (4, 3)
    app.saves.delete(GAMES["post-office"], own)
    assert continued(app, "post-office").stats.rival.score == 79635


@pytest.mark.parametrize(
    ("link", "told"),
    [
        (SAMPLE.strip()[:-30], CUT_OFF),
        (SAMPLE[:80] + SAMPLE[80:].swapcase()[:20] + SAMPLE[100:], ALTERED),
        (changed(SAMPLE, rival={"initials": "[A]\n", "score": 1}), ALTERED),
        (changed(SAMPLE, seed=10**30), ALTERED),
        (make_link("site/", "challenge", b"\xff"), ALTERED),
        (changed(SAMPLE, format=2), "newer version"),
        (changed(SAMPLE, game="chess"), "newer version"),
        (changed(SAMPLE, players=3), "newer version"),
    ],
    ids=["cut", "altered", "initials", "seed", "no json", "format", "game", "players"],
)
def test_a_link_that_cannot_be_used_gets_one_plain_message_and_play_goes_on(app, link, told):
    start(app, "zombie-wizards")
    paste(app, link)
    [notice] = app.notices.waiting
    assert told in notice and showing(app) == "Playing"


def test_an_edited_game_offers_no_challenge(app):
    start(app, "post-office").mark_edited()
    lose(app)
    assert not any(label.startswith("Challenge") for label in labels(app))


def test_each_split_is_compared_with_the_rivals():
    rival = Rival("JO", 0, (Split(1, 6000, 500, Grade.A),))
    assert comparison(rival, Split(1, 5400, 450, Grade.A)) == "50 behind JO, and 0:10 quicker."
    assert comparison(rival, Split(1, 6010, 900, Grade.A)) == "400 ahead of JO, and as quick."
    assert comparison(rival, Split(2, 1, 1, Grade.A)) == ""
