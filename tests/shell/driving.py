"""Drives the app as a host would."""

from tests.looking import words_in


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
        if menu.rows[menu.place].label.startswith(label):
            return press(app, "Enter")
        press(app, "ArrowDown")
    raise AssertionError(f"no {label!r} among {[row.label for row in menu.rows]}")


def showing(app):
    return type(app.screen).__name__


def words(app):
    return words_in(wait(app))
