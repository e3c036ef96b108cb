"""One small level, saved in every way that Tiled can save it and damaged in every way that a file can be."""

import base64
import gzip
import json
import os
import shutil
import struct
import subprocess
import zlib

import pygame
import pytest
import zstandard
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled import (
    Known,
    Thing,
    TileKind,
    TileMap,
    Tileset,
    encode_map,
    read_map,
    save_map,
    whole_number,
)

GROUND = Tileset("ground", 40, 2, [TileKind("carpet"), TileKind("wall"), TileKind("glass")])
CAST = Tileset("cast", 60, 3, [TileKind("start"), TileKind("pickup", "life"), TileKind("pickup", "armour")])
TILESETS = [GROUND, CAST]
ARMOUR_GID = 7
LEVEL = TileMap(
    3,
    2,
    {"game": "post-office", "floor": 3, "dark": True, "pace": 0.5},
    {"floor": ["carpet"] * 6, "walls": ["wall", "", "glass", "", "", "wall"]},
    [Thing("start", 20, 60, 90, id=1, name="Zoë"), Thing("pickup", 60, 20, 0, {"kind": "armour"}, id=2)],
)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}
FUZZ = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=300,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "home"
    folder.mkdir()
    for name, size, colour in [("ground", (80, 80), "blue"), ("cast", (180, 60), "red")]:
        picture = pygame.Surface(size)
        picture.fill(colour)
        pygame.image.save(picture, folder / f"{name}.png")
    return folder


@pytest.fixture
def path(tmp_path, home):
    save_map(tmp_path / "level.tmj", LEVEL, TILESETS, home)
    return tmp_path / "level.tmj"


@pytest.fixture
def document():
    return json.loads(encode_map(LEVEL, TILESETS))


def reread(path, document):
    path.write_text(json.dumps(document))
    return read_map(path)


def refusal(path, document=None):
    with pytest.raises(BadInputError) as caught:
        read_map(path) if document is None else reread(path, document)
    message = str(caught.value)
    assert message.startswith(str(path)) and len(message.splitlines()) == 1
    return message


def packed(ids, compression):
    data = PACKERS[compression](struct.pack(f"<{len(ids)}I", *ids))
    return {"data": base64.b64encode(data).decode(), "encoding": "base64", "compression": compression}


def make_infinite(document, x, y):
    document.update(infinite=True, width=999, height=0)
    for layer in document["layers"][:2]:
        layer["chunks"] = [{"x": x, "y": y, "width": 3, "height": 2, "data": layer.pop("data")}]
    for thing in document["layers"][2]["objects"]:
        thing.update(x=thing["x"] + x * 40, y=thing["y"] + y * 40)


def test_a_saved_map_reads_back_the_same(path):
    assert read_map(path) == LEVEL
    assert "\n   2,0,3,\n   0,0,2\n" in path.read_text(encoding="utf-8")


def test_things_that_match_no_tile_read_back_the_same(path, home):
    things = [
        Thing("pickup", 1, 2, id=1),
        Thing("pickup", 3, 4, 0, {"kind": "tea"}, 2),
        Thing("cat", 5, 6, id=3),
    ]
    save_map(path, replace(LEVEL, things=things), TILESETS, home)
    assert read_map(path).things == things


def test_saving_never_overwrites_a_different_tileset(path, home):
    path.with_name("cast.png").write_bytes(b"my own art")
    for _ in range(2):
        save_map(path, LEVEL, TILESETS, home)
    assert path.with_name("cast.png").read_bytes() == b"my own art"
    assert sorted(each.name for each in path.parent.glob("cast-*")) == ["cast-2.png", "cast-2.tsj"]
    assert b"cast-2.tsj" in path.read_bytes() and read_map(path) == LEVEL


@pytest.mark.parametrize("compression", PACKERS)
def test_every_layer_format_reads_the_same_with_flipped_tiles(path, document, compression):
    for layer in document["layers"][:2]:
        layer |= packed([gid | 0xF000_0000 for gid in layer["data"]], compression)
    assert reread(path, document) == LEVEL


def test_an_infinite_map_is_cropped_to_its_tiles(path, document):
    make_infinite(document, -16, 32)
    assert reread(path, document) == LEVEL


def test_layers_may_be_grouped_reordered_recased_and_offset(path, document):
    floor, walls, things = document["layers"]
    for thing in things["objects"]:
        thing["x"] -= 15
    inner = {"type": "group", "offsetx": 10, "layers": [things | {"name": "Things ", "offsetx": 5}]}
    notes = {"type": "tilelayer", "name": "notes", "data": "not ours"}
    document["layers"] = [{"type": "group", "offsety": 80, "layers": [inner, walls, notes, floor]}]
    assert reread(path, document) == LEVEL


def test_a_map_from_tiled_1_9_and_another_tool_reads_the_same(path, document):
    document["tilesets"][0]["source"] = ".\\ground.tsj"
    document["properties"][0]["name"] = "DARK"
    text = json.dumps(document, indent=1, sort_keys=True).replace('"type": "start"', '"class": " Start"')
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_map(path) == LEVEL


@pytest.mark.parametrize(
    "shape",
    [
        {"x": 60, "y": 20, "point": True},
        {"x": 50, "y": 0, "width": 20, "height": 40},
        {"x": 80, "y": 10, "width": 20, "height": 40, "rotation": -270},
        {"x": 50, "y": 10, "polygon": [{"x": 0, "y": 0}, {"x": 20, "y": 0}, {"x": 0, "y": 20}]},
        {"x": 40, "y": 40, "gid": 99, "width": 40, "height": 40},
        {"x": 40, "y": 0, "gid": 99, "width": 40, "height": 40, "rotation": 90},
    ],
)
def test_an_object_stands_at_its_centre_whatever_its_shape(path, document, shape):
    document["tilesets"].append({"firstgid": 99, "tilewidth": 40, "tileheight": 40, "tilecount": 1})
    document["layers"][2]["objects"] = [shape]
    (thing,) = reread(path, document).things
    assert (thing.x, thing.y) == (60, 20)


def test_a_dragged_in_tile_gives_its_class_and_properties(path, document):
    document["layers"][2]["objects"][1] = {"id": 2, "gid": ARMOUR_GID, "type": "", "x": 60, "y": 20}
    assert reread(path, document) == LEVEL


@pytest.mark.parametrize(
    "template",
    [
        """{"tileset": {"firstgid": 1, "source": "../cast.tsj"}, "object": {"gid": 3, "rotation": 45,
            "properties": [{"name": "a", "value": 1}, {"name": "b", "value": 1}]}}""",
        """<template><tileset firstgid="1" source="../cast.tsj"/><object gid="3" rotation="45"><properties>
            <property name="a" type="int" value="1"/><property name="b" value="1"/>
           </properties></object></template>""",
    ],
)
def test_an_object_holds_only_what_differs_from_its_template(path, home, document, template):
    (home / "vest").write_text(template)
    instance = {"template": "home/vest", "x": 6, "y": 7, "properties": [{"name": "B", "value": 2}]}
    document["layers"][2]["objects"] = [instance]
    assert reread(path, document).things == [Thing("pickup", 6, 7, 45, {"kind": "armour", "a": 1, "b": 2})]


def test_a_missing_tileset_is_named_unless_it_is_known(path):
    path.with_name("cast.tsj").unlink()
    path.with_name("ground.png").unlink()
    assert "cast.tsj is missing" in refusal(path)
    assert read_map(path, Known({"cast.tsj": CAST})) == LEVEL


@pytest.mark.parametrize(
    ("layer", "change", "words"),
    [
        (None, {"orientation": "isometric"}, "isometric"),
        (None, {"tilewidth": 32}, "32 x 40 px"),
        (None, {"width": 257}, "limit of 256 x 256"),
        (0, {"name": "rug"}, "no tile layer named 'floor'"),
        (1, {"name": "wall"}, "no tile layer named 'walls'"),
        (2, {"name": "stuff"}, "no object layer named 'things'"),
        (1, {"data": [0, 0, 0, 0, 4, 0]}, "at tile (1, 1), tile 3 of the tileset 'ground' has no class"),
        (1, {"data": [0, 0, 77, 0, 0, 0]}, "at tile (2, 0), tile id 77 is in no tileset"),
        (1, {"data": [0]}, "1 tiles where 3 x 2"),
        (1, packed([0] * 9999, "zlib"), "inflates past"),
        (1, packed([0] * 9999, "zstd"), "inflates past"),
        (1, {"data": "AAAA", "compression": "gzip"}, "damaged"),
        (2, {"objects": [{}] * 5001}, "limit of 5,000"),
        (2, {"objects": [{"id": 4, "x": 1e300}]}, "object 4"),
        (2, {"objects": [{"id": 4, "x": "nan"}]}, "object 4"),
        (2, {"objects": [{"template": "gone.tj"}]}, "gone.tj is missing"),
        (2, {"objects": [{"template": "\0\n" + "long" * 999}]}, "is missing"),
    ],
)
def test_a_fault_is_named(path, document, layer, change, words):
    (document if layer is None else document["layers"][layer]).update(change)
    assert words in refusal(path, document)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param("", "empty", id="empty"),
        pytest.param("<?xml version='1.0'?><map>", "not valid XML", id="cut-off XML"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(" " * 9_000_000, "8 MB", id="large"),
    ],
)
def test_a_file_that_is_no_map_is_refused(path, text, words):
    path.write_text(text)
    assert words in refusal(path)


def test_chunks_far_apart_are_over_the_size_limit(path, document):
    make_infinite(document, 0, 0)
    document["layers"][1]["chunks"][0]["x"] = 9_000_000
    assert "limit of 256 x 256" in refusal(path, document)


def test_groups_nest_only_so_deep(path, document):
    for _ in range(40):
        document["layers"] = [{"type": "group", "layers": document["layers"]}]
    assert "limit of 32" in refusal(path, document)


def slots(node):
    """Every place in a document that holds a value."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from slots(node[key])


def assert_read_or_refused(path):
    try:
        read_map(path)
    except BadInputError:
        refusal(path)


@FUZZ
@given(data=st.data())
def test_any_wrong_value_is_read_or_refused_in_one_line(path, data):
    document = json.loads(encode_map(LEVEL, TILESETS))
    document["layers"][0] |= packed([1] * 6, data.draw(st.sampled_from(list(PACKERS))))
    if data.draw(st.booleans()):
        make_infinite(document, -1, -1)
    plain = st.none() | st.booleans() | st.integers() | st.floats() | st.text("a1=.\n\0é")
    node, key = data.draw(st.sampled_from(list(slots(document))))
    node[key] = data.draw(plain | st.lists(plain) | st.dictionaries(st.sampled_from(["x", "name"]), plain))
    path.write_text(json.dumps(document))
    assert_read_or_refused(path)


@FUZZ
@given(
    name=st.sampled_from(["level.tmj", "cast.tsj"]),
    at=st.integers(0, 1400),
    junk=st.binary(),
    cut=st.booleans(),
)
def test_any_damaged_file_is_read_or_refused_in_one_line(path, name, at, junk, cut):
    file = path.with_name(name)
    whole = file.read_bytes()
    file.write_bytes(whole[:at] + junk + (b"" if cut else whole[at + len(junk) :]))
    assert_read_or_refused(path)
    file.write_bytes(whole)


def test_a_whole_number_may_arrive_in_any_form():
    assert [whole_number(value) for value in (3, 3.0, "3", " 3 ", "3.0")] == [3] * 5
    assert [whole_number(value) for value in (3.5, "three", "", "nan", "inf", True, None)] == [None] * 7


@pytest.mark.skipif(not shutil.which("tiled") and not os.environ.get("CI"), reason="Tiled is not installed")
def test_real_tiled_shows_the_art_and_saves_the_same_level(path, document):
    def run(*command):
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(path.parent)}
        subprocess.run(command, cwd=path.parent, env=offscreen, check=True, capture_output=True)

    run("tmxrasterizer", path.name, "shot.png")
    shot = pygame.image.load(path.with_name("shot.png"))
    assert {pygame.Color("red").hex, pygame.Color("blue").hex} <= {
        shot.get_at((x, shot.get_height() // 2)).hex for x in range(shot.get_width())
    }

    run("tiled", "--export-tileset", "tsx", "cast.tsj", "cast.tsx")
    document["tilesets"][1]["source"] = "cast.tsx"
    make_infinite(document, -17, 15)
    path.write_text(json.dumps(document))
    for options in ([], ["--embed-tilesets", "--minimize"]):
        run("tiled", "--export-map", "json", *options, path.name, "again.json")
        assert read_map(path.with_name("again.json")) == LEVEL
