"""Drives the app as a host would."""

from tests.looking import words_in
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES


def wait(app, seconds=0.0, rate=60):
    for _ in range(max(1, round(seconds * rate))):
        frame = app.frame(1 / rate)
    return frame


def press(app, *keys):
    for key in keys:
        app.devices.press(key)
        app.devices.release(key)
        wait(app)


def click(app, x, y):
    """As a person would, long enough after the last not to be half of a double click."""
    wait(app, 0.6, rate=10)
    app.devices.point(x, y)
    press(app, "Click")


def choose(app, label):
    """Goes down the menu to the first row that begins with a label, and presses Enter."""
    menu = app.screen.menu
    for _ in menu.rows:
        if menu.rows[menu.index].label.startswith(label):
            return press(app, "Enter")
        press(app, "ArrowDown")
    raise AssertionError(f"no {label!r} among {[row.label for row in menu.rows]}")


def showing(app):
    return type(app.screen).__name__


def words(app):
    return words_in(wait(app))


def with_pad(app, label):
    """As `choose`, with the left stick and A."""
    menu = app.screen.menu
    for _ in menu.rows:
        if menu.rows[menu.index].label.startswith(label):
            return press(app, "PadA")
        for tilt in (1, 0):
            app.devices.tilt(0, 0, tilt)
            wait(app)
    raise AssertionError(f"no {label!r} among {[row.label for row in menu.rows]}")


def tap(app, x, y):
    if showing(app) != "Playing":
        wait(app, 0.6, rate=10)
    app.devices.touch(9, x, y)
    app.devices.lift(9)
    wait(app)


def by_touch(app, label):
    tap(app, *centre_of(app, label))


def start(app, name, level=1, seed=0):
    run = Run(GAMES[name], Setup(seed, level))
    app.play(run)
    wait(app)
    return run


def player_of(run):
    return run.game.player(run.world, 0)


def labels(app):
    return [row.label for row in app.screen.menu.rows]


def centre_of(app, label):
    return app.screen.menu.area_of([each.startswith(label) for each in labels(app)].index(True)).centre


def continued(app, name):
    """Chooses Continue on a game's title screen, and then Resume."""
    app.show_title(GAMES[name])
    choose(app, "Continue")
    choose(app, "Resume")
    return app.screen.run


def let_a_bot_play(app, until, bot="expert"):
    """Through the real screen, so that it saves as it does for a person."""
    playing = app.screen
    moves = playing.run.bot(bot)
    while not until(playing.run):
        assert not playing.run.over
        playing.tick(next(moves))


def save_at(app, name, level, seed=0, difficulty="normal"):
    """Begins a game at a level, in place of whatever Continue offers."""
    run = Run(GAMES[name], Setup(seed, level, difficulty))
    app.play(run, next(iter(app.saves.of(run.game)), None))
    return run


def saved_levels(app, name):
    return [saved.save.level for saved in app.saves.of(GAMES[name])]
