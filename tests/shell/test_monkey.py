"""Random keys, buttons, clicks and fingers through every menu and game."""

import random

from tests.shell.driving import choose, press, showing, start, wait
from tests.shell.keeping import end_a_game
from triplebill.hosts.desktop.keys import BUTTONS, KEYS
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

PAD = [f"Pad{name}" for name in "A B X Y LB RB LT RT Up Down Left Right".split()]  # noqa: SIM905
ANYTHING = [*KEYS.values(), *BUTTONS.values(), *PAD, "WheelUp", "PadStart"]
USEFUL = ["Enter", "Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Click", "KeyE", *PAD[:1]]
TICKS_A_FRAME = 6


def meddle(app, rng):
    devices, x, y = app.devices, rng.uniform(-50, 1330), rng.uniform(-50, 770)
    match rng.choices(range(7), weights=(20, 8, 25, 8, 4, 3, 0.1))[0]:
        case 0:
            devices.press(rng.choice(USEFUL))
        case 1:
            devices.press(rng.choice(ANYTHING))
        case 2 if devices.held:
            devices.release(rng.choice(sorted(devices.held)))
        case 3:
            devices.point(x, y)
        case 4:
            devices.tilt(rng.randrange(2), rng.uniform(-1, 1), rng.uniform(-1, 1))
        case 5:
            devices.touch(rng.randrange(3), x, y)
            devices.lift(rng.randrange(3))
        case 6:
            rng.choice([devices.blur, devices.unplug])()


def find_the_way_out(app):
    """Escape goes back, and where it does not, the last row of the menu leaves."""
    app.devices.blur()
    for _ in range(12):
        wait(app, 0.7, rate=10)
        if showing(app) == "Launcher":
            return
        if showing(app) in ("Pause", "Result"):
            app.screen.menu.index = len(app.screen.menu.rows) - 1
        press(app, "Enter" if showing(app) in ("Pause", "Result") else "Escape")
    raise AssertionError(f"stuck on {showing(app)}")


def test_a_monkey_crashes_nothing_and_finds_no_screen_that_it_cannot_leave(atlas, whole):
    random.seed(5)
    rng, app, visited = random.Random(5), App(atlas, can_close=False), set()
    for spell in range((1_000_000 if whole else 36_000) // 1500):
        name = list(GAMES)[spell % 3]
        if spell % 2:
            start(app, name, level=rng.randint(1, 6 if name == "before-the-sun" else 10), seed=spell)
        else:
            app.show_title(GAMES[name])
        for _ in range(1500 // TICKS_A_FRAME):
            meddle(app, rng)
            app.frame(TICKS_A_FRAME / 60)
            visited.add(showing(app))
        find_the_way_out(app)
    assert visited >= {"Launcher", "Title", "Story", "Playing", "Pause", "Options", "Rebinding"}
    assert all(
        "kept beside" in notice or "not one of the games' links" in notice for notice in app.notices.waiting
    )


def test_a_monkey_crashes_nothing_that_follows_a_game_or_is_among_the_extras(atlas, whole):
    random.seed(6)
    rng, app, visited = random.Random(6), App(atlas, can_close=False), set()
    for spell in range(600 if whole else 9):
        name = list(GAMES)[spell % 3]
        end_a_game(app, name, score=100 * spell + 100, seed=spell)
        if spell // 3 % 3 == 1:
            choose(app, "Watch it all")
        elif spell // 3 % 3 == 2:
            app.show_title(GAMES[name])
            choose(app, "Extras")
        for _ in range(150):
            meddle(app, rng)
            app.frame(TICKS_A_FRAME / 60)
            visited.add(showing(app))
        find_the_way_out(app)
    assert visited >= {"Result", "Replay", "Extras", "Scoreboard"}
