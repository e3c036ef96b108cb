"""Levels as designers really save them, through `validate` and `sim`."""

import copy
import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.cli.messages import assert_one_plain_message
from tests.editor.on_disk import open_document
from triplebill.editor.model import edits
from triplebill.engine.levels.files import files_in
from triplebill.engine.levels.tiled import Thing, TileMap, save_map
from triplebill.engine.space.grid import block, centre
from triplebill.shell.catalogue import LEVEL_SPECS

FLOORS, ROOMS = (LEVEL_SPECS[name].format for name in ("post-office", "before-the-sun"))
WIDTH, HEIGHT = 16, 9
PARTITION = [(8, row) for row in range(1, 5)]


@pytest.fixture
def clean(command):
    """A small floor, saved as clean.tmj. Its layers are floor, walls and things."""
    walls = [
        x in (0, WIDTH - 1) or y in (0, HEIGHT - 1) or (x, y) in PARTITION
        for x, y in block(0, 0, WIDTH, HEIGHT)
    ]
    things = [
        Thing(name, *centre(cell))
        for name, cell in (("start", (2, 6)), ("boss", (12, 5)), ("soldier", (5, 2)))
    ]
    things += [
        Thing("elevator", 560, 80),
        Thing("prop", *centre((3, 3)), properties={"kind": "sign", "text": "Hi"}),
    ]
    layers = {"floor": ["lino"] * len(walls), "walls": ["wall" if wall else "" for wall in walls]}
    level = TileMap(WIDTH, HEIGHT, {"game": "post-office", "format": 1, "floor": 1}, layers, things)
    save_map(Path("clean.tmj"), level, list(FLOORS.tilesets.values()), FLOORS.folder)
    return json.loads(Path("clean.tmj").read_text())


def extra_layer(like, name, **fields):
    return copy.deepcopy(like) | {"name": name, "id": 50} | fields


def soldier_on_another_layer(document):
    things = document["layers"][2]
    document["layers"].append(extra_layer(things, "Object Layer 1", objects=[things["objects"].pop(2)]))


def start_on_another_layer(document):
    things = document["layers"][2]
    document["layers"].append(extra_layer(things, "player", objects=[things["objects"].pop(0)]))


def walls_on_another_layer(document):
    walls = document["layers"][1]
    document["layers"].append(moved := extra_layer(walls, "partitions", data=[0] * len(walls["data"])))
    for x, y in PARTITION:
        moved["data"][y * WIDTH + x], walls["data"][y * WIDTH + x] = walls["data"][y * WIDTH + x], 0


def text_note(document):
    document["layers"][2]["objects"].append({"id": 90, "x": 5, "y": 5, "text": {"text": "more desks here"}})


def own_layer(document):
    shapes = [{"id": 90, "type": "camera-zone", "x": 5, "y": 5}, {"id": 91, "template": "gone.tx"}]
    document["layers"].append(extra_layer(document["layers"][2], "ideas", objects=shapes))


def only_things_layer_hidden(document):
    document["layers"][2]["visible"] = False


def hidden_spare_copy(document):
    document["layers"].append(
        {"type": "group", "name": "old", "visible": False, "layers": copy.deepcopy(document["layers"])}
    )


def two_visible_spare_copies(document):
    soldier_on_another_layer(document)
    document["layers"] += [extra_layer(document["layers"][2], f"spare {number}") for number in (1, 2)]


def hidden_sketch(document):
    soldier = document["layers"][2]["objects"][2]
    document["layers"].append(extra_layer(document["layers"][2], "later", visible=False, objects=[soldier]))


def misspelt_property(document):
    document["layers"][2]["objects"][4]["properties"].append({"name": "txet", "value": "Bye"})


def sign_saying(words):
    return lambda document: document["layers"][2]["objects"][4]["properties"][1].update(value=words)


SAME_AS_CLEAN = [
    (soldier_on_another_layer, ""),
    (start_on_another_layer, ""),
    (walls_on_another_layer, ""),
    (text_note, ""),
    (own_layer, ""),
    (only_things_layer_hidden, ""),
    (
        hidden_spare_copy,
        "the hidden layer 'old' is left out, as it would add a fault: there is more than one",
    ),
    (two_visible_spare_copies, "layer 'spare 2' is left out"),
    (hidden_sketch, "layer 'later' is left out, as it is hidden"),
    (misspelt_property, "does not read the property 'txet' (the nearest is 'text')"),
]


def saved(document, change):
    change(document)
    Path("mine.tmj").write_text(json.dumps(document))
    return "mine.tmj"


@pytest.mark.parametrize(("change", "warning"), SAME_AS_CLEAN, ids=lambda each: getattr(each, "__name__", ""))
def test_it_plays_as_the_clean_map_does_with_a_warning_of_whatever_is_left_out(
    command, clean, change, warning
):
    play = "sim post-office --bot expert --ticks 400 --json --level"
    for line, expected in ((play, command(f"{play} clean.tmj")[1]), ("validate", "mine.tmj: ok\n")):
        status, out, err = command(f"{line} {saved(copy.deepcopy(clean), change)}")
        assert (status, out) == (0, expected)
        assert warning in err and err.startswith("triplebill: warning: mine.tmj: ") if warning else err == ""


@pytest.mark.parametrize("change", [each for each, _ in SAME_AS_CLEAN], ids=lambda each: each.__name__)
def test_the_editor_changes_things_and_tiles_on_whichever_layer_they_are_and_keeps_the_rest(clean, change):
    document = open_document(Path(saved(clean, change)))
    level = edits.painted(
        edits.painted(document.buffer.level, "walls", PARTITION[:2], ""), "walls", [(10, 1)], "glass"
    )
    things = [replace(thing, x=thing.x + 40) if thing.type == "soldier" else thing for thing in level.things]
    document.buffer.history.commit(replace(level, things=things))
    document.save(document.path)
    again = open_document(document.path).buffer.level
    assert (again.layers, again.things) == (level.layers, things)
    for kept in ("more desks here", "camera-zone", "spare 2", "later"):
        assert (kept in document.path.read_text()) == (kept in json.dumps(clean))


def thousand_soldiers(document):
    objects = document["layers"][2]["objects"]
    objects += [objects[2] | {"id": 100 + number} for number in range(999)]


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (sign_saying("x" * 40), ""),
        (sign_saying("x" * 41), "has 41 letters, and only 40 are shown"),
        (sign_saying("Łódź"), ""),
        (sign_saying("Hello, Киев"), "font lacks 'Киев'"),
        (thousand_soldiers, "one screen holds 1,000 of class 'soldier'"),
    ],
)
def test_validate_warns_of_what_would_be_cut_unreadable_or_crowded(command, clean, change, warning):
    status, out, err = command(f"validate {saved(clean, change)}")
    assert (status, out) == (0, "mine.tmj: ok\n") and (warning in err if warning else err == "")


def test_validate_warns_of_a_room_full_of_lights(command):
    room = json.loads((ROOMS.folder / "study.tmj").read_text())
    objects = room["layers"][2]["objects"]
    objects += [next(each for each in objects if each["type"] == "light")] * 4000
    status, _, err = command(f"validate {saved(room, lambda _: None)}")
    assert status == 0 and "of class 'light'" in err


def test_an_enum_that_was_saved_as_a_number_is_named_as_the_cause(command, clean):
    enum = {"name": "kind", "type": "int", "propertytype": "Prop", "value": 3}
    saved(clean, lambda document: document["layers"][2]["objects"][4].update(properties=[enum]))
    assert_one_plain_message(command("sim post-office --level mine.tmj"), "save the enum as a string")


def test_an_empty_house_file_in_the_data_folder_is_passed_over_with_a_warning(command, tmp_path, monkeypatch):
    shutil.copytree(ROOMS.folder, tmp_path / "data")
    (tmp_path / "data" / "villa.json").touch()
    monkeypatch.setenv("TRIPLEBILL_DATA", "data")
    status, _, err = command("sim before-the-sun --ticks 1")
    assert status == 0 and err == "triplebill: warning: data/villa.json: it is passed over, as it is empty\n"


@pytest.mark.parametrize("level_format", [FLOORS, ROOMS], ids=["floors", "rooms"])
def test_no_shipped_level_has_a_warning(command, level_format):
    assert command("validate " + " ".join(map(str, files_in(level_format.folder))))[::2] == (0, "")
