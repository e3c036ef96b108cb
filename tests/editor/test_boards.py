"""Houses and campaigns, and sharing, with the desktop's store and the browser's."""

import json
import random
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from tests.editor import examples
from tests.editor.designer import Designer
from tests.editor.on_disk import drafts_folder
from tests.engine.levels.tiled.forms import run_tiled
from tests.engine.levels.tiled.test_round_trip import needs_tiled
from tests.shell.campaigns import test_strangers as strangers
from tests.shell.campaigns.making import FLOORS, ROOMS, example, files_of, floors, too_long_for_a_link, zipped
from triplebill.editor.files.browser import BrowserStore
from triplebill.editor.files.disk import DiskStore
from triplebill.editor.files.document import Document
from triplebill.editor.files.recovery import Recovery
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import user_folder
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.campaigns.playing import id_of
from triplebill.shell.campaigns.reading import read_data, read_file
from triplebill.shell.campaigns.writing import as_campaign, campaign_file
from triplebill.shell.catalogue import GAMES
from triplebill.shell.exchange import ArrivedFile, ArrivedText
from triplebill.shell.saves.storage import MemoryStorage

SAMPLES = Path(__file__).with_name("samples")


@pytest.fixture(params=["desktop", "browser"])
def start(request, atlas):
    """Starts the editor. All of a test's starts keep their work in one place."""
    storage = MemoryStorage()
    return lambda: Designer.opening(
        atlas, store=DiskStore() if request.param == "desktop" else BrowserStore(storage)
    )


@pytest.fixture
def it(atlas):
    return Designer.opening(atlas)


def arrive(designer, arrival):
    designer.app.exchange.arrivals.append(arrival)
    designer.wait()


def build_a_house(it):
    """A hall, and beside it a room of its own with a safe. That room is left open."""
    it.press("N")
    it.click("A house", "Hall")
    it.carry("Vestibule", 10)
    it.click("Mine")
    it.carry("New room", 11)
    it.edit(11)
    it.place("Loot", "Safe", (12, 9))


def build_a_campaign(it, game="Post Office"):
    it.press("N")
    it.click("A campaign", game)


def names_in(house):
    return [name for _, name in house.places]


def test_rooms_are_dragged_on_to_the_grid_swapped_and_taken_off_and_one_that_no_door_reaches_is_a_fault(it):
    build_a_house(it)
    it.press("PageUp")
    it.carry(11, 4)
    assert "No door leads to 'my-room'" in it.words()
    it.press("F5")
    assert [room.plan.name for room in it.app.screen.run.world.open_house.rooms] == ["vestibule"]
    it.press("F5", "Ctrl+Z")
    it.carry(11, 10)
    assert names_in(it.level) == ["my-room", "vestibule"] and "No faults" in it.words()
    it.press("Delete")
    assert names_in(it.level) == ["vestibule"] and not it.level.rooms


def test_a_shipped_room_that_is_edited_in_a_house_becomes_its_own_in_one_step(it):
    build_a_house(it)
    it.press("PageUp")
    it.edit(10)
    it.press("Escape")
    assert names_in(it.level) == ["vestibule", "my-room"]
    it.edit(10)
    it.place("Ground", "Gravel", (16, 9), (17, 9))
    it.press("Escape")
    assert names_in(it.level) == ["my-vestibule", "my-room"]
    assert ROOMS.grids.library()["vestibule"] != it.level.rooms["my-vestibule"]
    it.press("Ctrl+Z")
    assert names_in(it.level) == ["vestibule", "my-room"]


def test_a_house_is_saved_opened_again_and_deleted(start):
    it = start()
    build_a_house(it)
    it.press("Ctrl+S")
    it.type("den")
    it.click(it.state.dialog.answers[-2].words)
    house, it = it.state.document.work, start()
    assert it.asked is None
    it.press("O")
    it.click("Draft: den")
    assert id_of(as_campaign(it.level)) == id_of(as_campaign(house)) and not it.state.document.unsaved
    it.press("O")
    it.click("Delete a draft…", "den.json", "Delete it")
    it.press("O")
    assert "Draft: den " not in it.words() and it.state.document.unsaved


def test_a_crash_deep_in_a_campaign_loses_nothing_and_comes_back_to_the_same_room(start):
    it = start()
    build_a_campaign(it, "Before The Sun Comes Up")
    it.set("title", "Deep")
    it.carry("Empty house", 0)
    it.edit(0)
    it.carry("New room", 12)
    it.edit(12)
    it.place("Loot", "Safe", (12, 9))
    again = start()
    again.click("Recover it")
    assert again.state.document.work == it.state.document.work and again.level == it.level
    again.press("Ctrl+S", "Enter")
    assert start().asked is None


def test_a_browser_whose_storage_is_full_says_so_and_the_work_can_still_be_downloaded(atlas):
    class Full(MemoryStorage):
        def write(self, name, text):
            raise OSError("the browser's storage is full")

    it = Designer.opening(atlas, store=BrowserStore(Full()))
    it.drag((5, 5))
    it.state.say("")
    assert "No recovery copy is being kept" in it.words()
    it.press("Ctrl+S", "Enter")
    assert "storage is full" in it.words() and it.state.document.unsaved
    it.press("Escape", "L")
    it.click("Download the .tmj")
    assert read_data(*it.app.exchange.given.popitem()).work.layers == it.level.layers


def test_a_map_from_tiled_keeps_its_own_layers_through_the_browser(atlas):
    theirs = json.loads((ROOMS.format.folder / "study.tmj").read_text())
    theirs["layers"].append({"type": "imagelayer", "name": "sketch", "image": "sketch.png"})
    it = Designer.opening(atlas, store=BrowserStore(MemoryStorage()))
    arrive(it, ArrivedFile("theirs.tmj", json.dumps(theirs).encode()))
    it.place("Ground", "Gravel", (16, 9))
    it.press("Ctrl+S", "Enter", "O")
    it.click("Draft: theirs")
    it.press("L")
    it.click("Download the .tmj")
    ours = it.app.exchange.given["theirs.tmj"]
    assert json.loads(ours)["layers"][-1]["image"] == "sketch.png"
    assert read_data("theirs.tmj", ours).work.tile_at("floor", (16, 9)) == "gravel"


def test_a_house_saved_into_the_game_stands_in_the_street_unless_its_number_is_taken(atlas, data):
    shutil.copytree(ROOMS.format.folder, data, dirs_exist_ok=True)
    it = Designer.opening(atlas)
    build_a_house(it)
    it.press("PageUp")
    it.set("house", 6)
    it.press("Ctrl+S", "Enter")
    assert "manor.json is already house 6" in it.words()
    it.press("Escape")
    it.set("house", 3)
    it.press("Ctrl+S", "Enter")
    house = Run(GAMES["before-the-sun"], Setup(1, 3)).world.open_house
    assert (house.name, [room.plan.name for room in house.rooms]) == ("My House", ["vestibule", "my-room"])


def test_a_houses_room_that_tiled_has_changed_is_not_overwritten_unasked(it):
    build_a_house(it)
    it.press("Ctrl+S")
    it.click("As a draft")
    room = drafts_folder() / "my-house" / "my-room.tmj"
    room.write_text(theirs := room.read_text() + " ")
    it.press("Ctrl+S")
    assert "changed by another program" in it.words() and room.read_text() == theirs


def test_a_campaign_is_put_in_order_and_a_later_floor_is_tried_with_what_the_earlier_ones_hold(it):
    build_a_campaign(it)
    it.set("kit", "armour")
    it.click("Bare floor", "Bare floor")
    it.edit(1)
    it.place("Pickups", "Rocket launcher", (35, 25))
    it.press("PageUp")

    def kit_on(slot):
        it.edit(slot)
        it.press("F5")
        world = it.app.screen.run.world
        it.press("F5", "PageUp")
        return world.level, world.players[0].armour, world.players[0].weapons[2:]

    assert [kit_on(0), kit_on(1)] == [(1, 50, []), (2, 50, [])]
    it.carry(1, 0)
    assert [kit_on(0), kit_on(1)] == [(1, 50, []), (2, 50, ["rocket-launcher"])]


def test_a_level_dropped_on_a_campaign_joins_it_and_a_room_dropped_on_a_house_is_the_one_it_lacked(start):
    it, room = start(), (ROOMS.format.folder / "study.tmj").read_bytes()
    house = {"game": "before-the-sun", "format": 1, "house": 2, "name": "Lodge", "rooms": [["den"]]}
    arrive(it, ArrivedFile("lodge.json", json.dumps(house).encode()))
    assert "Unknown room 'den'" in it.words()
    arrive(it, ArrivedFile("Den.tmj", room))
    assert "No faults" in it.words() and names_in(it.level) == ["den"]
    build_a_campaign(it)
    it.click("Don't save")
    arrive(it, ArrivedFile("lobby.tmj", (FLOORS.format.folder / "01-lobby.tmj").read_bytes()))
    assert "Floor 1: Lobby" in it.words()


def test_a_link_is_copied_and_opens_in_the_editor_but_never_over_unsaved_work_or_for_a_paste(it):
    build_a_house(it)
    house = it.state.document.work
    it.press("L", "Enter", "Ctrl+C")
    link = ArrivedText(it.app.exchange.clipboard)
    it.point((20, 9))
    it.app.exchange.arrivals.append(link)
    it.press("Ctrl+V")
    assert (
        it.asked is None and [each.properties for each in it.things("furniture")].count({"kind": "safe"}) == 2
    )
    it.wait()
    arrive(it, ArrivedText(link.text[:-20]))
    assert "cut off" in it.words()
    arrive(it, link)
    it.click("Don't save")
    assert list(it.level.rooms) == ["my-room"] and id_of(as_campaign(it.level)) == id_of(as_campaign(house))


def test_a_campaign_that_is_too_long_for_a_link_says_so_and_offers_its_file(it):
    long = too_long_for_a_link()
    arrive(it, ArrivedFile("long.zip", campaign_file(long, pictures=False)))
    it.press("L")
    assert "too long for a link" in it.words()
    it.press("Enter")
    assert id_of(read_data("long.zip", it.app.exchange.given["long.zip"]).work) == id_of(long)


def test_an_unfinished_level_has_no_link_but_can_be_downloaded(it):
    it.drag((20, 6))
    it.press("L")
    assert "the boss is in a wall" in it.words() and "Copy the link" not in it.words()


@needs_tiled
@pytest.mark.parametrize("game", examples.EXAMPLES)
def test_an_example_goes_to_tiled_with_its_art_and_comes_back_the_same(game, tmp_path_factory):
    campaign, home, tmp_path = example(game), *map(tmp_path_factory.mktemp, ("tiled", "unzipped"))
    zipfile.ZipFile(examples.example_file(game)).extractall(tmp_path)
    first = min(tmp_path.rglob("*.tmj"))
    run_tiled(home, "tiled", "--export-map", "json", first, first)
    tilesets = [first.parent / each["source"] for each in json.loads(first.read_text())["tilesets"]]
    assert all((path.parent / json.loads(path.read_text())["image"]).is_file() for path in tilesets)
    files = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in tmp_path.rglob("*.*")}
    assert id_of(read_data("x.zip", zipped(files)).work) == id_of(campaign)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(each, marks=[pytest.mark.whole] * (each != "zombie-wizards"))
        for each in examples.EXAMPLES
    ],
)
def test_each_example_is_what_the_editor_makes_from_its_clicks_and_keys(atlas, game):
    assert id_of(as_campaign(examples.make(atlas, game).level)) == id_of(example(game))


def test_a_campaign_file_is_edited_in_place(atlas, tmp_path):
    (path := tmp_path / "shift.zip").write_bytes(campaign_file(floors(1, 2), pictures=False))
    it = Designer.opening(atlas, path)
    it.set("ending", "Clock off.")
    it.press("Ctrl+S")
    assert read_file(path).work.ending == "Clock off." and len(read_file(path).work.levels) == 2


def test_a_campaign_that_was_zipped_by_hand_with_more_in_it_is_not_saved_over(atlas, tmp_path):
    (path := tmp_path / "shift.zip").write_bytes(
        theirs := zipped(files_of(floors(1)) | {"notes.txt": "Mine"})
    )
    it = Designer.opening(atlas, path)
    it.set("ending", "Clock off.")
    it.press("Ctrl+S", "Enter")
    assert (
        path.read_bytes() == theirs and read_file(drafts_folder() / "shift.zip").work.ending == "Clock off."
    )


@pytest.mark.parametrize("sample", ["recovery-1.json", "recovery-2.json"])
def test_a_recovery_copy_of_any_format_is_recovered(atlas, sample):
    (user_folder() / "recovery").mkdir(parents=True)
    shutil.copy(SAMPLES / sample, user_folder() / "recovery")
    it = Designer.opening(atlas)
    it.click("Recover it")
    assert (it.level.width, it.tile((1, 1)), it.state.document.unsaved) == (3, "glass", True)


def test_a_browsers_draft_of_the_first_format_opens(atlas):
    storage = MemoryStorage({"draft.tiny.tmj.txt": (SAMPLES / "draft-1.txt").read_text()})
    it = Designer.opening(atlas, store=BrowserStore(storage))
    it.press("O")
    it.click("Draft: tiny")
    assert it.tile((1, 1)) == "glass"


def test_any_damaged_campaign_that_can_be_read_can_be_looked_through_and_tried(atlas, seeds):
    samples, opened = strangers.samples(), 0
    for seed in seeds(600, sample=9):
        damage = strangers.damaged_link if seed % 2 else strangers.damaged_file
        with suppress(BadInputError):
            work = damage(samples[seed % len(samples)], random.Random(seed))
            it, opened = Designer.opening(atlas, store=BrowserStore(MemoryStorage())), opened + 1
            it.state.open(Recovery(Document(it.state.document.store, work)))
            while it.wait() and not it.state.on_map and it.state.board.cards()[0]:
                it.state.board.selected, depth = 0, len(it.state.document.parts)
                it.press("L", "Escape", "Enter")
                if len(it.state.document.parts) == depth:
                    break
            it.press("F5", "F5", "L")
    assert opened
