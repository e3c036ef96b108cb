"""A game that nobody is playing asks for few frames."""

from tests.shell.driving import press, start, wait
from triplebill.shell.catalogue import GAMES


def test_play_never_rests_and_a_pause_soon_does_until_a_key_is_pressed(app):
    start(app, "post-office")
    assert wait(app, 2, rate=10).rest == 0
    press(app, "Escape")
    assert wait(app, 2).rest >= 0.25
    press(app, "ArrowDown")
    assert wait(app).rest == 0


def test_the_launcher_runs_while_it_is_watched_and_rests_without_the_focus(app):
    assert wait(app, 1, rate=10).rest == 0
    app.devices.set_focus(False)
    assert wait(app).rest >= 0.5
    app.devices.set_focus(True)
    assert wait(app).rest == 0


def test_a_title_that_is_left_alone_dozes(app):
    app.show_title(GAMES["post-office"])
    assert wait(app, 2, rate=10).rest == 0 < wait(app, 10, rate=10).rest
