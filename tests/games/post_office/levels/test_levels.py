import json
import shutil

import pytest
from msgspec.structs import replace

from tests.games.post_office.scenes import HALL, save_floor, tile_map
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled import Thing, encode_tileset
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.content.bosses import BOSSES
from triplebill.games.post_office.content.devices import DEVICES
from triplebill.games.post_office.content.jobs import JOBS
from triplebill.games.post_office.content.pickups import PICKUPS
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.checks import faults_in
from triplebill.games.post_office.levels.files import FOLDER, campaign
from triplebill.games.post_office.levels.generator import generate_floor
from triplebill.games.post_office.levels.things import tile_kind
from triplebill.games.post_office.levels.tilesets import THINGS, TILESETS


def test_the_committed_tilesets_are_up_to_date_and_hold_every_kind_of_thing():
    for name, tileset in TILESETS.items():
        assert (FOLDER / name).read_bytes() == encode_tileset(tileset)
    kinds = *BOSSES, *PICKUPS, *PROPS, *DEVICES, *JOBS
    assert {tile_kind(kind) for kind in kinds} <= set(THINGS.tiles)


def test_a_floor_file_has_the_documented_layers_and_properties():
    document = json.loads((FOLDER / "01-lobby.tmj").read_text())
    assert [layer["name"] for layer in document["layers"]] == ["floor", "walls", "things"]
    properties = {each["name"]: each["value"] for each in document["properties"]}
    assert properties == {"game": "post-office", "format": 1, "floor": 1, "name": "Lobby"}


def test_a_floor_saved_into_the_game_data_joins_the_campaign_in_order(tmp_path, monkeypatch):
    shutil.copy(FOLDER / "02-mailroom.tmj", tmp_path / "z.tmj")
    save_floor(tmp_path / "mine" / "a.json", generate_floor(11, 0))
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    assert list(campaign()) == [2, 11]
    save_floor(tmp_path / "twin.tmj", generate_floor(2, 0))
    with pytest.raises(BadInputError, match="is also floor 2"):
        campaign()


def test_play_begins_at_the_lowest_floor_there_is_and_skips_any_gap(tmp_path, monkeypatch):
    for number in (4, 7):
        save_floor(tmp_path / f"{number}.tmj", tile_map(HALL, number))
    monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path))
    world = POST_OFFICE.start(Setup())
    assert (world.level, world.plan_above.number) == (4, 7)
    with pytest.raises(BadInputError, match="there is no level 1: the floors are 4, 7"):
        POST_OFFICE.start(Setup(level=1))


def without(name):
    return lambda things: [thing for thing in things if thing.type != name]


def adding(*thing, **properties):
    return lambda things: [*things, Thing(*thing, properties=properties)]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (without("start"), "there is no start"),
        (without("elevator"), "there is no elevator"),
        (adding("boss", 100, 60), "there is more than one boss: at tile (9, 4), at tile (2, 1)"),
        (adding("soldier", 20, 60), "at tile (0, 1): the soldier is in a wall"),
        (adding("soldier", -900, 60), "at tile (-23, 1): the soldier is outside the map"),
        (adding("soldeir", 60, 60), "at tile (1, 1): unknown class 'soldeir' (the nearest is 'soldier')"),
        (adding("pickup", 60, 60, kind="armor"), "unknown pickup kind 'armor' (the nearest is 'armour')"),
        (adding("pickup", 60, 60), "the pickup has no 'kind' property"),
        (adding("prop", 100, 180, kind="safe"), "the start is in the furniture"),
    ],
)
def test_each_fault_is_named_with_its_place(change, fault):
    hall = tile_map(HALL)
    assert faults_in(hall) == []
    [found] = faults_in(replace(hall, things=change(hall.things)))
    assert fault in found.words


@pytest.mark.parametrize("barrier", "#d")
def test_what_lies_behind_a_wall_or_furniture_with_only_a_diagonal_gap_cannot_be_reached(barrier):
    scene = f"##########\n#@ {barrier}  E  #\n#B  {barrier}?   #\n##########"
    assert [fault.words for fault in faults_in(tile_map(scene))] == [
        "at tile (7, 2): the elevator cannot be reached from the start",
        "at tile (5, 2): the first-aid pickup cannot be reached from the start",
    ]
