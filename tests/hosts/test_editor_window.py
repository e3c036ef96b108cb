"""The editor in the real window, worked with a real mouse and keys."""

import shutil

import pytest

from tests.editor.on_disk import open_document
from tests.hosts.errand import until
from tests.hosts.windows import real_window
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import cell_at, centre
from triplebill.games.before_the_sun.levels.editing import LEVELS as ROOMS
from triplebill.games.post_office.levels.editing import LEVELS as FLOORS
from triplebill.shell.catalogue import GAMES

pytestmark = [pytest.mark.xdist_group("window"), pytest.mark.usefixtures("atlas")]
STATE = "app.screen.state"
LEVEL = f"{STATE}.buffer.level"


def copied(spec, tmp_path, monkeypatch):
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))
    return shutil.copytree(spec.format.folder, tmp_path / "data")


def point(window, x, y):
    window.xdotool("mousemove", "--window", window.id, int(x), int(y))
    until(lambda: window.ask("app.devices.pointer") == [int(x), int(y)])


def drag(window, *cells):
    points = [window.ask(f"{STATE}.camera.to_screen({centre(cell)})") for cell in cells]
    point(window, *points[0])
    window.xdotool("mousedown", 1)
    until(lambda: window.ask(f"bool({STATE}.stroke)"))
    for each in points[1:]:
        point(window, *each)
    window.xdotool("mouseup", 1)
    until(lambda: window.ask(f"not {STATE}.stroke"))


def click(window, name):
    """The dialog's button that has these words."""
    buttons = f"{STATE}.dialog.buttons(app.atlas) if {STATE}.dialog else []"
    (middle,) = until(
        lambda: window.ask(f"[each.area.centre for each in ({buttons}) if each.words == {name!r}]")
    )
    point(window, *middle)
    window.xdotool("click", 1)
    until(lambda: window.ask(f"not {STATE}.dialog"))


def press(window, key, until_true):
    window.xdotool("key", key)
    until(lambda: window.ask(until_true))


def save_into_the_game(window, name):
    press(window, "ctrl+shift+s", f"bool({STATE}.dialog)")
    window.showing()
    window.xdotool("type", name)
    until(lambda: window.ask(f"{STATE}.dialog.entry") == name)
    click(window, "Into the game")


def test_a_floor_is_generated_edited_saved_reopened_and_played_in_the_campaign(
    display, tmp_path, monkeypatch
):
    data = copied(FLOORS, tmp_path, monkeypatch)
    boss = f"next([thing.x, thing.y] for thing in {LEVEL}.things if thing.type == 'boss')"
    with real_window(display, "edit") as window:
        window.ask("__import__('random').seed(1)")
        press(window, "g", f"len({LEVEL}.things) > 3")
        width, ground = window.ask(f"[{LEVEL}.width, {LEVEL}.layers['floor']]")
        outdoors = (
            at for at in range(width, len(ground)) if at % width < width - 6 and not any(ground[at : at + 6])
        )
        top, left = divmod(next(outdoors), width)
        drag(window, (left + 1, top), (left + 4, top))
        was = window.ask(boss)
        column, row = cell_at(*was)
        press(window, "v", f"{STATE}.tool.__name__ == 'select'")
        drag(window, (column, row), (column, row + 1))
        moved = [was[0], was[1] + 40]
        assert window.ask(boss) == moved
        press(window, "ctrl+z", f"{boss} == {was}")
        press(window, "ctrl+y", f"{boss} == {moved}")
        save_into_the_game(window, "roof")
        press(window, "ctrl+n", f"bool({STATE}.dialog)")
        click(window, "A floor")
        assert window.ask(boss) != moved
        window.xdotool("key", "ctrl+o")
        click(window, "roof")
        assert window.ask(boss) == moved
    level = open_document(data / "roof.tmj").buffer.level
    assert [level.tile_at("walls", (left + x, top)) for x in range(6)] == [
        "",
        "wall",
        "wall",
        "wall",
        "wall",
        "",
    ]
    with real_window(display, "play", "post-office", "--level", 10) as window:
        assert window.ask("[(world := app.screen.run.world).level, world.plan_above.number]") == [10, 11]
    with real_window(display, "play", "post-office", "--level", 11) as window:
        assert window.ask("[(boss := app.screen.run.world.plan.boss).x, boss.y]") == moved
        start = window.player()
        window.xdotool("keydown", "Up")
        until(lambda: (window.player()["x"], window.player()["y"]) != (start["x"], start["y"]))
        window.xdotool("keyup", "Up")


def test_a_room_is_edited_mid_run_played_on_in_saved_and_found_in_a_new_house(display, tmp_path, monkeypatch):
    copied(ROOMS, tmp_path, monkeypatch)
    world = "app.screen.run.world"

    def walk(key, until_true):
        window.xdotool("keydown", key)
        until(lambda: window.ask(until_true))
        window.xdotool("keyup", key)

    with real_window(display, "play", "before-the-sun", "--dev", "--seed", 1, "--level", 2) as window:
        walk("Up", f"{world}.dan.y < 465")
        doorstep = window.ask(f"{world}.dan.x") + 6 * 40
        while not window.ask(f"{world}.indoors"):
            x = window.ask(f"{world}.dan.x")
            if abs(x - doorstep) > 30:
                walk("Right" if x < doorstep else "Left", f"abs({world}.dan.x - {x}) > 8")
            else:
                press(window, "e", f"{world}.indoors")
        ground = f"{world}.room.plan.ground_at((9, 9))"
        assert window.ask(ground) != "pavement"
        press(window, "F2", "type(app.screen).__name__ == 'Editor'")
        press(window, "2", f"{STATE}.buffer.tab.layer == 'floor'")
        point(
            window,
            *window.ask("next(each.area.centre for each in app.screen.buttons if each.tip == 'Pavement')"),
        )
        window.xdotool("click", 1)
        until(lambda: window.ask(f"{STATE}.buffer.item.type") == "pavement")
        drag(window, (8, 9), (10, 9))
        press(window, "F2", "type(app.screen).__name__ == 'Playing'")
        assert window.ask(ground) == "pavement" and window.ask("app.screen.run.practice")
        walk("Up", f"{world}.dan.y < {window.ask(f'{world}.dan.y')}")
        press(window, "F2", "type(app.screen).__name__ == 'Editor'")
        save_into_the_game(window, "porch")
    houses = (Run(GAMES[ROOMS.format.game], Setup(seed, level=3)).world.open_house for seed in range(40))
    porch = next(room for house in houses for room in house.rooms if room.plan.name == "porch")
    assert porch.plan.ground_at((9, 9)) == "pavement"
