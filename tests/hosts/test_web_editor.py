"""The editor's page in Chromium, with real clicks and keys. Frames are asked for one by one, to save time."""

import zipfile
from contextlib import contextmanager

import pytest

from tests.hosts.pages import ask, open_page, showing, wait_for_game
from triplebill.engine.levels.tiled import read_map
from triplebill.engine.space.grid import cell_at, centre
from triplebill.shell.catalogue import KNOWN_FORMATS, LEVEL_SPECS

pytestmark = pytest.mark.xdist_group("browser")
STATE, WORLD = "app.screen.state", "app.screen.run.world"
BUTTONS = f"({STATE}.dialog.buttons(app.atlas) if {STATE}.dialog else app.screen.buttons)"


class Hands:
    def __init__(self, page):
        self.page = page
        self.begin()

    def begin(self):
        wait_for_game(self.page)
        # Chromium drops input until it has shown a frame, which a screenshot waits for.
        self.page.evaluate("triplebill.allArt.then(triplebill.halt)")
        self.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})
        self.frame()

    def frame(self, seconds=1 / 60):
        self.page.evaluate("seconds => triplebill.showFrame(seconds)", seconds)

    def ask(self, expression):
        return ask(self.page, expression)

    def until(self, expression):
        """For what the browser hands over in its own time."""
        for _ in range(200):
            self.frame()
            if self.ask(f"bool({expression})"):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(expression)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frame()

    def hold(self, key, frames):
        self.page.keyboard.down(key)
        for _ in range(frames):
            self.frame(0.1)
        self.page.keyboard.up(key)

    def sweep(self, *points):
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for point in points[1:]:
            self.frame()
            self.page.mouse.move(*point)
        self.page.mouse.up()
        self.frame()

    def drag(self, *cells):
        self.sweep(*self.ask(f"[{STATE}.camera.to_screen(it) for it in {[*map(centre, cells)]}]"))

    def button(self, name):
        named = "(it.words, it.icon, it.tip.split('\\n')[0])"
        found = self.ask(f"[it.area.centre for it in {BUTTONS} if {name!r} in {named}]")
        assert found, f"no {name!r} among {self.ask(f'[it.words for it in {BUTTONS}]')}"
        return found[0]

    def click(self, *names):
        for name in names:
            self.sweep(self.button(name))

    def slot(self, number):
        return self.ask(f"app.screen.view.area_of({number}).centre")

    def name_it(self, name):
        self.click("Change the name")
        self.page.keyboard.type(name)
        self.press("Enter")

    def new(self, what):
        self.press("Escape")
        self.press("n")
        self.click(what)
        if self.ask(f"bool({STATE}.dialog)"):
            self.click("Don't save")

    def link(self):
        assert self.ask(f"[*map(str, {STATE}.checker.faults)]") == []
        self.press("l")
        self.click("Copy the link")
        return self.page.evaluate("navigator.clipboard.readText()")


@pytest.fixture(scope="module")
def maker(browser, site):
    with open_page(browser, site + "editor.html", permissions=["clipboard-read", "clipboard-write"]) as page:
        yield Hands(page)


@contextmanager
def friend_playing(browser, link):
    with open_page(browser, link) as page:
        friend = Hands(page)
        assert showing(page) == "Title"
        friend.press("Enter")
        assert showing(page) == "Playing"
        yield friend


def test_a_floor_with_a_locked_door_and_a_patrol_is_drawn_played_and_sent(maker, browser, site):
    maker.name_it("Dead Letters")
    maker.drag((1, 20), (38, 20))
    maker.click("Red door")
    maker.drag((20, 20))
    maker.click("Pickups", "Red keycard")
    maker.drag((20, 25))
    maker.click("People", "Soldier")
    maker.drag((10, 18))
    maker.press("p")
    for corner in (10, 18), (15, 18), (15, 16), (10, 18):
        maker.drag(corner)

    def plays_it(player):
        player.hold("ArrowUp", 22)
        column, row = cell_at(*player.ask(f"[(guard := {WORLD}.floor.enemies[0]).x, guard.y]"))
        assert column > 10 and row == 18, "he has set off along the first leg"
        assert player.ask(f"{WORLD}.plan.walls[20 * 40 + 20]") == "red-door"
        assert player.ask(f"{WORLD}.players[0].y") < 20 * 40, "the keycard on the way opens the door"

    maker.page.mouse.move(640, 20)
    maker.press("F5")
    plays_it(maker)
    maker.press("F5")
    link = maker.link()
    assert link.startswith(f"{site}#level.") and len(link) < 400
    with friend_playing(browser, link) as friend:
        plays_it(friend)
        assert friend.ask(f"{WORLD}.plan.name") == "Dead Letters"
        assert friend.ask("[name for name in __import__('sys').modules if 'triplebill.editor' in name]") == []


def test_a_chamber_is_made_played_and_sent(maker, browser):
    maker.new("A chamber")
    maker.click("Fight", "Ice")
    maker.drag((12, 5), (18, 5))
    maker.press("Escape")
    maker.click("Change the manoeuvres", "wheel", "dive", "Change")

    def plays_it(player):
        player.hold("Space", 3)
        assert player.ask(f"sorted(it.school for it in {WORLD}.room.wizards)") == ["basic"] * 5 + ["ice"] * 4
        assert player.ask(f"{WORLD}.chamber.manoeuvres") == ["wheel", "dive"]
        assert player.ask("app.screen.run.ticks") > 10

    maker.press("F5")
    plays_it(maker)
    maker.press("F5")
    with friend_playing(browser, maker.link()) as friend:
        plays_it(friend)


def test_a_house_with_a_room_of_its_own_outlasts_a_reload_and_is_played_and_sent(maker, browser):
    maker.new("A house")
    maker.sweep(maker.button("New room"), maker.slot(10))
    maker.click("Study")
    maker.sweep(maker.button("Library"), maker.slot(11))
    maker.page.mouse.click(*maker.slot(10))
    maker.frame()
    maker.press("Enter")
    maker.click("Fittings", "Front door")
    maker.drag((6, 14))
    maker.click("Loot", "Safe")
    maker.drag((8, 8))
    maker.click("Ground", "Gravel")
    maker.page.mouse.move(*maker.ask(f"{STATE}.camera.to_screen({centre((25, 12))})"))
    maker.page.mouse.down()
    maker.frame()
    maker.page.reload()  # In the middle of a stroke.
    maker.page.mouse.up()
    maker.begin()
    maker.click("Recover it")
    assert maker.ask(f"{STATE}.buffer.level.tile_at('floor', (25, 12))") == "gravel"
    maker.press("Escape")

    def plays_it(player):
        player.hold("ArrowUp", 3)
        assert player.ask(f"[it.plan.name for it in {WORLD}.open_house.rooms]") == ["my-room", "library"]
        assert "safe" in player.ask(f"[it.kind for it in {WORLD}.room.containers]")
        column, row = cell_at(*player.ask(f"[{WORLD}.dan.x, {WORLD}.dan.y]"))
        assert column == 6 and row < 14

    maker.press("F5")
    plays_it(maker)
    maker.press("F5")
    with friend_playing(browser, maker.link()) as friend:
        plays_it(friend)


def test_a_chosen_file_is_edited_kept_in_the_browser_and_downloaded_for_tiled(maker, tmp_path):
    study = LEVEL_SPECS["before-the-sun"].format.folder / "study.tmj"
    maker.new("A room")
    maker.press("Control+o")
    with maker.page.expect_file_chooser() as chooser:
        maker.click("Choose a file…")
    chooser.value.set_files(study)
    maker.until(f"{STATE}.document.title == 'study'")
    maker.click("Ground", "Gravel")
    maker.drag((16, 9))
    maker.press("Control+s", "Enter")
    assert "triplebill:draft.study.tmj.txt" in maker.page.evaluate("Object.keys(localStorage)")
    maker.new("A room")
    maker.press("Control+o")
    maker.click("Draft: study")
    for answer in "Download a zip", "Download the .tmj":
        maker.press("l")
        with maker.page.expect_download() as download:
            maker.click(answer)
        download.value.save_as(tmp_path / download.value.suggested_filename)
    assert read_map(tmp_path / "study.tmj", KNOWN_FORMATS).tile_at("floor", (16, 9)) == "gravel"
    assert "before-the-sun-things.png" in zipfile.ZipFile(tmp_path / "study.zip").namelist()


def test_a_dropped_file_opens(maker):
    text = (LEVEL_SPECS["before-the-sun"].format.folder / "cottage.json").read_text()
    maker.page.evaluate(
        """text => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "cottage.json"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        text,
    )
    maker.until(f"{STATE}.dialog or {STATE}.document.title == 'cottage'")
    assert maker.ask(f"{STATE}.board.properties['name']") == "Rose Cottage"
