"""Maps that real Tiled wrote as XML, and maps that we wrote for other programs to read."""

import json
import shutil
from pathlib import Path
from xml.etree.ElementTree import parse

import pytest
import pytiled_parser
from msgspec.structs import replace

from tests.editor.on_disk import new_document, open_document
from tests.engine.levels.tiled.forms import run_tiled, saved_as
from tests.engine.levels.tiled.test_round_trip import LOBBY, ROOM, SHIPPED, by_id, digest, needs_tiled, rework
from triplebill.cli import main
from triplebill.editor.model.clips import Clip
from triplebill.engine.levels.tiled import drawn_line, read_map, save_map
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS

ENCODINGS = [None, "base64-plain", "base64-zlib", "base64-gzip", "base64-zstd", "infinite"]
"""Forms whose tile data Tiled keeps. With none, it is CSV."""


def as_xml(path, folder, form=None, *options):
    """The map as real Tiled saves it."""
    folder.mkdir(exist_ok=True)
    for tileset in path.parent.glob("*-t[ih]*.*"):
        shutil.copy(tileset, folder)
    source = saved_as(form, path, folder) if form else Path(shutil.copy(path, folder))
    source.write_text(source.read_text("utf-8-sig"))
    run_tiled(folder, "tiled", "--export-map", "tmx", *options, source.name, f"{path.stem}.tmx")
    source.unlink()
    return folder / f"{path.stem}.tmx"


def with_an_element_for_each_tile(path):
    """The oldest of Tiled's layer formats, which its command line cannot be asked for."""
    tree = parse(path)
    for data in tree.iter("data"):
        data.extend(
            data.makeelement("tile", {"gid": gid.strip()} if int(gid) else {}) for gid in data.text.split(",")
        )
        data.text, data.attrib = None, {}
    tree.write(path)
    run_tiled(path.parent, "tiled", "--export-map", "tmx", path.name, path.name)
    assert "<tile gid" in path.read_text()
    return path


@needs_tiled
def test_every_shipped_map_saved_by_tiled_as_xml_in_each_encoding_plays_as_its_json_does(tmp_path, whole):
    for path in SHIPPED if whole else [LOBBY, ROOM]:
        saved = [as_xml(path, tmp_path / f"{path.stem}-{form}", form) for form in ENCODINGS]
        saved.append(
            with_an_element_for_each_tile(as_xml(path, tmp_path / path.stem, None, "--embed-tilesets"))
        )
        assert [digest(SHIPPED[path], each) for each in saved] == [digest(SHIPPED[path], path)] * len(
            saved
        ), path.name


@needs_tiled
@pytest.mark.parametrize("form", [None, "base64-zlib", "infinite", "grouped", "templates", "shapes"])
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_an_xml_map_is_edited_and_saved_as_xml_or_json_and_tiled_reads_it_back_the_same(
    tmp_path, form, suffix
):
    document = open_document(as_xml(ROOM, tmp_path, form, *["--embed-tilesets"] * (form == "infinite")))
    rework(document.buffer)
    document.save(path := tmp_path / "elsewhere" / f"room{suffix}")
    assert path.read_text().startswith("<?xml") == (suffix == ".tmx")
    run_tiled(path.parent, "tiled", "--export-map", "json", path.name, "back.tmj")
    assert by_id(open_document(path.with_name("back.tmj")).buffer.level) == by_id(document.buffer.level)


@needs_tiled
def test_what_the_game_does_not_read_survives_a_save_as_xml(tmp_path):
    path = as_xml(ROOM, tmp_path)
    extras = """<imagelayer id="70" name="sketch" opacity="0.5"><image source="sketch.png"/></imagelayer>
    <objectgroup id="71" name="notes" color="#ff0000"><object id="900" x="1" y="2" width="50" height="20">
    <properties><property name="lines">one&#10;two</property>
    <property name="mood" type="class" propertytype="Mood">
    <properties><property name="gloom" type="int" value="3"/></properties></property></properties>
    <text wrap="1" color="#00ff00">Too easy &amp; dull</text></object>
    <object id="901" x="5" y="5"><polyline points="0,0 10.5,-3"/></object></objectgroup>
    <editorsettings><export target="room.tmj" format="json"/></editorsettings></map>"""
    path.write_text(path.read_text().replace("</map>", extras))
    run_tiled(tmp_path, "tiled", "--export-map", "json", path.name, "before.tmj")
    document = open_document(path)
    document.buffer.set_property(None, "kind", "hall")
    document.save(path)
    run_tiled(tmp_path, "tiled", "--export-map", "json", path.name, "after.tmj")
    before, after = (json.loads((tmp_path / f"{name}.tmj").read_text()) for name in ("before", "after"))
    assert before["layers"] == after["layers"] and len(after["layers"]) == 5 and "<export" in path.read_text()


@needs_tiled
def test_a_data_folder_may_hold_xml_and_an_export_beside_it_is_no_clash(tmp_path, monkeypatch):
    as_xml(LOBBY, tmp_path / "data")
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))
    from_xml = Run(GAMES["post-office"], Setup()).digest()
    shutil.copy(LOBBY, tmp_path / "data")
    assert Run(GAMES["post-office"], Setup()).digest() == from_xml


def test_pytiled_parser_reads_every_map_that_we_write(tmp_path):
    written = list(SHIPPED)
    main(["generate", "post-office", "--floor", "9", "-o", str(tmp_path / "generated.tmj")])
    written.append(tmp_path / "generated.tmj")
    for name, spec in LEVEL_SPECS.items():
        new_document(spec).save(tmp_path / f"new-{name}.tmj")
        written.append(tmp_path / f"new-{name}.tmj")
        for file, data in spec.export().items():
            (tmp_path / "site").mkdir(exist_ok=True)
            (tmp_path / "site" / file).write_bytes(data)
    for form in ("base64-zlib", "grouped", "shapes", "by-hand", "infinite"):
        document = open_document(saved_as(form, ROOM, tmp_path))
        rework(document.buffer)
        document.save(tmp_path / f"edited-{form}.tmj")
        written.append(document.path)
    for path in [*written, *(tmp_path / "site").glob("*.tmj")]:
        assert pytiled_parser.parse_map(path).layers, path


def one_object(tmp_path, tileset=(), **fields):
    layer = {"type": "tilelayer", "width": 1, "height": 1, "data": [0]}
    tiles = {
        "firstgid": 1,
        "tilewidth": 40,
        "tileheight": 40,
        "tiles": [{"id": 0, "type": "soldier"}],
        **dict(tileset),
    }
    thing = {"gid": 1, "x": 100, "y": 200, "width": 40, "height": 40} | fields
    layers = [
        layer | {"name": "floor"},
        layer | {"name": "walls"},
        {"type": "objectgroup", "name": "things", "objects": [thing]},
    ]
    document = {
        "width": 1,
        "height": 1,
        "tilewidth": 40,
        "tileheight": 40,
        "tilesets": [tiles],
        "layers": layers,
    }
    (tmp_path / "one.tmj").write_text(json.dumps(document))
    (found,) = read_map(tmp_path / "one.tmj").things
    return found.x, found.y, found.rotation


def test_a_tilesets_drawing_offset_moves_its_objects_and_is_scaled_and_turned_with_them(tmp_path):
    offset = {"tileoffset": {"x": 10, "y": -40}}
    assert one_object(tmp_path) == (120, 180, 0)
    assert one_object(tmp_path, offset) == (130, 140, 0)
    assert one_object(tmp_path, offset, width=80, height=80, rotation=90) == (220, 260, 90)


@pytest.mark.parametrize(("flags", "rotation"), [(0b100, 30), (0b010, 210), (0b110, 210), (0b101, 120)])
def test_a_flipped_object_faces_the_way_that_tiled_draws_it(tmp_path, flags, rotation):
    assert one_object(tmp_path, gid=1 | flags << 29, rotation=30)[2] == rotation


def test_a_flipped_object_that_is_edited_still_faces_the_same_way_and_a_file_in_a_list_is_relinked(tmp_path):
    theirs = json.loads(ROOM.read_text())
    theirs["layers"][2]["objects"][0]["gid"] |= 1 << 30
    theirs["properties"].append(
        {"name": "refs", "type": "list", "value": [{"type": "file", "value": "a.png"}]}
    )
    (tmp_path / "room.tmj").write_text(json.dumps(theirs))
    document = open_document(tmp_path / "room.tmj")
    rework(document.buffer)
    document.save(tmp_path / "deeper" / "room.tmj")
    assert open_document(document.path).buffer.level == document.buffer.level
    assert '"value": "../a.png"' in document.path.read_text()


def test_a_tileset_that_git_gave_windows_line_ends_is_not_copied_again(tmp_path):
    open_document(ROOM).save(tmp_path / "room.tmj")
    for tileset in tmp_path.glob("*.tsj"):
        tileset.write_bytes(tileset.read_bytes().replace(b"\n", b"\r\n"))
    before = set(tmp_path.iterdir())
    open_document(tmp_path / "room.tmj").save(tmp_path / "room.tmj")
    open_document(ROOM).save(tmp_path / "room.tmj")
    assert set(tmp_path.iterdir()) == before


def test_a_drawn_line_keeps_its_corners_through_a_save_and_a_move(tmp_path):
    line = drawn_line("route", [(60, 60), (300, 60), (300, 140)], "round")
    level = replace(read_map(ROOM), things=[line])
    save_map(tmp_path / "line.tmj", level, list(SHIPPED[ROOM].format.tilesets.values()), ROOM.parent)
    document = open_document(tmp_path / "line.tmj")
    document.buffer.history.commit(
        replace(level, things=Clip(document.buffer.level.things).moved(1, 0).things)
    )
    document.save(document.path)
    (found,) = read_map(document.path).things
    assert [(found.x + x, found.y + y) for x, y in found.points] == [(100, 60), (340, 60), (340, 140)]
