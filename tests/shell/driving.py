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
    app.devices.touch(9, x, y)
    app.devices.lift(9)
    wait(app)


def by_touch(app, label):
    menu = app.screen.menu
    tap(
        app, *menu.area_of(next(at for at, row in enumerate(menu.rows) if row.label.startswith(label))).centre
    )


def start(app, name, level=1, seed=0):
    run = Run(GAMES[name], Setup(seed, level))
    app.play(run)
    wait(app)
    return run


def player_of(run):
    return run.game.player(run.world)
