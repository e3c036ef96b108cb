"""The shipped maps, going back and forth between Tiled and the editor."""

import json
import os
import shutil

import msgspec
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.editor.on_disk import new_document, open_document
from tests.engine.levels.tiled.forms import FORMS, run_tiled, saved_as
from triplebill.editor.model import edits
from triplebill.editor.model.clips import Clip
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.levels.editing import LEVELS as ROOMS
from triplebill.games.post_office.levels.editing import LEVELS as FLOORS
from triplebill.shell.catalogue import GAMES

SHIPPED = {path: spec for spec in (FLOORS, ROOMS) for path in sorted(spec.format.folder.glob("*.tmj"))}
LOBBY, ROOM = next(iter(SHIPPED)), ROOMS.format.folder / "study.tmj"
needs_tiled = pytest.mark.skipif(
    not shutil.which("tiled") and not os.environ.get("CI"), reason="Tiled is not installed"
)


@pytest.fixture
def shipped(whole):
    return list(SHIPPED) if whole else [LOBBY, ROOM]


def digest(spec, path):
    """Of the state as play begins, and of the content that it is played on."""
    run = Run(GAMES[spec.format.game], Setup(seed=3, level=path))
    return run.digest(), msgspec.json.encode(run.world.content)


def by_id(level):
    return replace(level, things=sorted(level.things, key=lambda thing: thing.id))


def rework(buffer):
    """A little of every kind of change."""
    first, second, third, *_ = buffer.level.things
    buffer.history.commit(edits.boxed(buffer.level, "walls", (2, 2), (6, 5), "wall", hollow=True))
    buffer.history.commit(edits.with_things(buffer.level, Clip([first]).moved(2, -1).things))
    buffer.selected = {first.id}
    buffer.turn()
    buffer.selected = {second.id}
    buffer.delete()
    buffer.set_property([third], "kind", "safe")
    buffer.set_property(None, "name", "Reworked")
    buffer.take(tab := buffer.spec.tabs[-1], tab.items[1])
    buffer.add([buffer.in_hand((300, 300))])
    buffer.history.commit(buffer.level)


def test_every_shipped_map_is_saved_again_byte_for_byte(tmp_path):
    for path in SHIPPED:
        open_document(path).save(tmp_path / path.name)
        assert (tmp_path / path.name).read_bytes() == path.read_bytes()


def test_every_shipped_map_gives_the_same_digest_in_every_form(shipped, tmp_path):
    for path in shipped:
        (folder := tmp_path / path.stem).mkdir()
        spec, expected = SHIPPED[path], digest(SHIPPED[path], path)
        digests = {form: digest(spec, saved_as(form, path, folder)) for form in FORMS}
        assert digests == dict.fromkeys(FORMS, expected), path.name


@pytest.mark.parametrize("form", FORMS)
def test_a_map_in_any_form_is_edited_and_saved_in_another_folder(form, tmp_path):
    document = open_document(saved_as(form, ROOM, tmp_path))
    rework(document.buffer)
    document.save(tmp_path / "elsewhere" / "room.tmj")
    assert open_document(document.path).buffer.level == document.buffer.level


@needs_tiled
def test_real_tiled_saves_every_shipped_map_to_the_same_digest(shipped, tmp_path):
    ways = {
        "base64-zlib": [],
        "infinite": ["--embed-tilesets", "--minimize"],
        "templates": ["--detach-templates"],
    }
    for path in shipped:
        (folder := tmp_path / path.stem).mkdir()
        for form, options in ways.items():
            source = saved_as(form, path, folder)
            source.write_text(source.read_text("utf-8-sig"))
            run_tiled(folder, "tiled", "--export-map", "json", *options, source.name, path.name)
            assert digest(SHIPPED[path], folder / path.name) == digest(SHIPPED[path], path), (path.name, form)


@needs_tiled
@pytest.mark.parametrize("path", [LOBBY, ROOM], ids=["floor", "room"])
def test_tiled_shows_the_art_of_a_level_edited_and_saved_outside_the_checkout(path, tmp_path):
    document = open_document(path)
    rework(document.buffer)
    document.save(tmp_path / "mine.tmj")
    pictures = []
    for hidden in ([], ["--hide-layer", "things"]):
        run_tiled(tmp_path, "tmxrasterizer", "--tilesize", "10", *hidden, "mine.tmj", "shot.png")
        shot = pygame.image.load(tmp_path / "shot.png")
        pictures.append(
            {shot.get_at((x, y)).hex for x in range(0, shot.width, 2) for y in range(0, shot.height, 2)}
        )
    assert len(pictures[0]) > len(pictures[1]) + 30 > 45


def test_layers_objects_properties_and_flips_that_we_do_not_know_survive(tmp_path):
    path = saved_as("flipped", ROOM, tmp_path)
    theirs = json.loads(path.read_text("utf-8-sig"))
    notes = {"type": "objectgroup", "name": "notes", "objects": [{"id": 900, "text": {"text": "Too easy"}}]}
    sketch = {"type": "imagelayer", "name": "sketch", "image": "sketch.png"}
    mood = {"name": "Mood", "type": "class", "propertytype": "Mood", "value": {"image": "gloomy"}}
    tint = {"name": "Tint", "type": "color", "value": "#ff102030"}
    theirs["layers"] += [notes, sketch]
    theirs["properties"] += [mood, tint]
    theirs["layers"][2]["objects"][0] |= {"properties": [mood, tint], "visible": False}
    path.write_text(json.dumps(theirs | {"backgroundcolor": "#123456"}))
    document = open_document(path)
    rework(document.buffer)
    document.save(tmp_path / "deeper" / "room.tmj")
    ours = json.loads(document.path.read_text())
    moved, *_, added = ours["layers"][2]["objects"]
    kept_notes, kept_sketch = ours["layers"][3:]
    assert notes["objects"][0].items() <= kept_notes["objects"][0].items() and kept_notes["name"] == "notes"
    assert (sketch | {"image": "../sketch.png"}).items() <= kept_sketch.items()
    assert ours["backgroundcolor"] == "#123456"
    assert mood in ours["properties"] and tint in ours["properties"]
    assert (moved["properties"], moved["visible"], moved["rotation"]) == ([mood, tint], False, 90)
    assert ours["layers"][1]["data"][6 * 32 :] == theirs["layers"][1]["data"][6 * 32 :]
    assert added["id"] == 901 and ours["nextobjectid"] == 902


def test_a_tile_that_the_maps_own_tileset_lacks_brings_in_the_games(tmp_path):
    path = saved_as("tilesets", LOBBY, tmp_path)
    theirs = json.loads(path.read_text("utf-8-sig"))
    theirs["tilesets"][1]["tiles"] = [
        tile for tile in theirs["tilesets"][1]["tiles"] if tile["type"] != "lawn"
    ]
    path.write_text(json.dumps(theirs))
    document = open_document(path)
    document.buffer.history.commit(edits.painted(document.buffer.level, "floor", [(3, 3)], "lawn"))
    document.save(path)
    assert open_document(path).buffer.level == document.buffer.level
    assert json.loads(path.read_text())["tilesets"][-1]["source"] == "post-office-tiles.tsj"


def test_a_map_saved_when_its_tileset_was_smaller_can_be_given_the_newest_tiles(tmp_path):
    new_document(FLOORS).save(path := tmp_path / "old.tmj")
    fields = json.loads(path.read_text())
    shift = fields["tilesets"][1]["firstgid"] - 25  # The first release had room for 24 tiles.
    fields["tilesets"][1]["firstgid"] -= shift
    for thing in fields["layers"][-1]["objects"]:
        thing["gid"] -= shift
    path.write_text(json.dumps(fields))
    document = open_document(path)
    document.buffer.history.commit(edits.painted(document.buffer.level, "walls", [(3, 3)], "thin-wall"))
    document.save(path)
    assert open_document(path).buffer.level == document.buffer.level


def test_a_map_that_could_not_be_opened_again_is_not_saved(tmp_path):
    document = open_document(path := saved_as("infinite", ROOM, tmp_path))
    before, level = path.read_bytes(), document.buffer.level
    document.buffer.history.commit(replace(level, layers={name: [""] * 512 for name in level.layers}))
    with pytest.raises(BadInputError, match="has no tiles"):
        document.save(path)
    assert path.read_bytes() == before


_places = st.integers(-4000, 40_000).map(lambda hundredths: hundredths / 4)
_values = st.text(min_size=1, max_size=5) | st.integers(-9, 9) | st.booleans() | st.floats(-9, 9)
_things = st.builds(
    Thing,
    st.sampled_from(["soldier", "boss", "pickup", "prop", "cat"]),
    _places,
    _places,
    st.integers(0, 359),
    st.dictionaries(st.sampled_from(["kind", "text", "speed"]), _values | st.just("armour")),
)


@settings(max_examples=40)
@given(st.data(), st.sampled_from([None, "base64-gzip", "flipped", "grouped", "shapes", "dragged-in"]))
def test_any_map_saved_and_loaded_is_equal(tmp_path, data, form):
    document = open_document(saved_as(form, LOBBY, tmp_path)) if form else new_document(FLOORS)
    buffer, width, height = document.buffer, data.draw(st.integers(1, 9)), data.draw(st.integers(1, 9))
    layers = {
        tab.layer: data.draw(
            st.lists(
                st.sampled_from(["", *(item.type for item in tab.items)]),
                min_size=width * height,
                max_size=width * height,
            )
        )
        for tab in FLOORS.tabs[:2]
    }
    changed = [
        replace(thing, id=number) for number, thing in enumerate(data.draw(st.lists(_things, max_size=3)), 1)
    ]
    buffer.history.commit(replace(buffer.level, width=width, height=height, layers=layers, things=changed))
    buffer.set_property(None, "name", data.draw(_values))
    document.save(tmp_path / "any.tmj")
    assert by_id(open_document(document.path).buffer.level) == buffer.level


def _slots(node):
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(min(len(node), 4)):
            yield node, key
            yield from _slots(node[key])


@settings(max_examples=150)
@given(st.data(), st.sampled_from(list(FORMS)))
def test_any_damaged_map_is_refused_in_one_line_or_can_be_checked_edited_and_saved(tmp_path, data, form):
    path = saved_as(form, ROOM, tmp_path)
    theirs = json.loads(path.read_text("utf-8-sig"))
    plain = st.none() | st.booleans() | st.integers() | st.floats() | st.text("a1=./\n\0é")
    node, key = data.draw(st.sampled_from(list(_slots(theirs))))
    node[key] = data.draw(plain | st.lists(plain) | st.dictionaries(st.sampled_from(["x", "name"]), plain))
    path.write_text(json.dumps(theirs))
    try:
        document = open_document(path)
        document.spec.format.faults(document.buffer.level)
        document.buffer.history.commit(edits.painted(document.buffer.level, "walls", [(9, 9)], "bricks"))
        document.save(tmp_path / "again" / "room.tmj")
    except BadInputError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert open_document(document.path).buffer.level.layers == document.buffer.level.layers
