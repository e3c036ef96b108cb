import json

import pytest
from msgspec.structs import replace

from triplebill.cli import main
from triplebill.engine.levels.tiled import Thing, encode_tileset, read_map
from triplebill.engine.space.grid import block
from triplebill.games.before_the_sun.levels.checks import faults_in
from triplebill.games.before_the_sun.levels.editing import LEVELS
from triplebill.games.before_the_sun.levels.files import FOLDER
from triplebill.games.before_the_sun.levels.tilesets import TILESETS


def test_the_committed_tilesets_are_up_to_date():
    for name, tileset in TILESETS.items():
        assert (FOLDER / name).read_bytes() == encode_tileset(tileset)


@pytest.mark.parametrize(
    ("thing", "fault"),
    [
        (Thing("door", 300, 300), "a door must be at one of the places that all rooms share"),
        (
            Thing("enemy", 300, 60, properties={"kind": "drifter"}),
            "at tile (7, 1): the drifter enemy is in a wall",
        ),
        (Thing("enemy", 100, 360, properties={"kind": "wailer"}), "within 3.5 tiles of a way in"),
        (Thing("furniture", 640, 140), "the north door is blocked"),
        (Thing("hazard", 300, 300, properties={"kind": "mousetarp"}), "the nearest is 'mousetrap'"),
    ],
)
def test_each_fault_in_a_room_is_named(thing, fault):
    hall = read_map(FOLDER / "cottage-hall.tmj")
    assert any(fault in found.words for found in faults_in(replace(hall, things=[*hall.things, thing])))


def test_doors_that_are_cut_off_from_each_other_are_a_fault():
    hall = read_map(FOLDER / "cottage-hall.tmj")
    hall.layers["walls"][28::32] = ["wall"] * 16
    assert any("the east door is cut off" in fault.words for fault in faults_in(hall))


def test_validate_checks_predefined_houses_too(tmp_path, capsys):
    assert main(["validate", *map(str, FOLDER.glob("*.json")), *map(str, FOLDER.glob("*.tmj"))]) == 0
    cottage = json.loads((FOLDER / "cottage.json").read_text())
    for rooms, fault in (
        ([["study", "libary"]], "nearest is 'library'"),
        ([["study", None, "crypt"]], "no door"),
    ):
        (tmp_path / "odd.json").write_text(json.dumps(cottage | {"rooms": rooms}))
        assert main(["validate", str(tmp_path / "odd.json")]) == 1 and fault in capsys.readouterr().out


def test_a_room_that_is_played_from_its_file_has_all_its_ghosts(capsys):
    assert (
        main(["sim", "before-the-sun", "--level", str(FOLDER / "library.tmj"), "--ticks", "5", "--json"]) == 0
    )
    assert {actor["kind"] for actor in json.loads(capsys.readouterr().out)["actors"]} == {"wailer", "drifter"}


def test_what_can_be_reached_only_through_a_doors_own_tiles_is_cut_off():
    level = LEVELS.blank({})
    for x, y in [(15, 2), (16, 2), *block(10, 0, 7, 2)]:
        level.layers["walls"][y * 32 + x] = ""
    level.things.append(Thing("furniture", 420, 20, properties={"kind": "safe"}))
    assert [fault.words.partition(": ")[2] for fault in faults_in(level)] == [
        "the safe furniture is cut off from the other doors"
    ]
