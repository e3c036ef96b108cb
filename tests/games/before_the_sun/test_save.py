import dataclasses
import json
import shutil
from base64 import b64decode
from functools import cache, reduce
from itertools import islice
from operator import getitem
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.before_the_sun.scenes import give, house, leave, only, play, press, room
from triplebill.engine.save import SAVE_FORMAT, DamagedSaveError
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.tools import Tip, Tool
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.levels.files import FOLDER
from triplebill.games.before_the_sun.rules.controllers import Controller, PlayerControl
from triplebill.games.before_the_sun.rules.entities import Block
from triplebill.games.before_the_sun.rules.events import DanHurt, Found
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.before_the_sun.rules.state import Card
from triplebill.shell.saves.save_file import codec_for, resume, save_of

SAMPLES = Path(__file__).parents[2] / "shell" / "samples"
FORMAT_1 = sorted((SAMPLES / "format-1").rglob("run-before-the-sun.json"))


def stored(run):
    return json.loads(msgspec.json.encode(save_of(run)))


def resumed(data, stored_format=SAVE_FORMAT):
    return resume(GAME, codec_for(GAME).decode(stored_format, msgspec.Raw(json.dumps(data).encode())))


def sample(name):
    return json.loads((SAMPLES / "format-1" / name / "run-before-the-sun.json").read_text())["data"]


@cache
def recorded(seed, level, bot):
    """A bot's inputs, in which it also throws something now and then."""
    run = Run(GAME, Setup(seed, level, "easy"))
    for (actions,) in run.until_over(islice(run.bots(bot), 5000)):
        run.step(
            msgspec.structs.replace(actions, held=actions.held | {"throw"})
            if run.ticks % 700 == 0
            else actions
        )
    return run, list(run.timeline.inputs(0, run.ticks))


@settings(max_examples=60)
@given(st.sampled_from([(1, 5, "reckless"), (2, 6, "reckless"), (4, 1, "casual")]), st.data())
def test_quitting_at_any_tick_and_resuming_gives_the_same_digest_and_the_same_play(game, data):
    run, inputs = recorded(*game)
    tick = data.draw(st.integers(0, len(inputs) - 1))
    run.seek(0 if tick else 1)  # Going anywhere else first makes the state anew.
    run.seek(tick)
    back = resumed(stored(run))
    assert (back.digest(), back.ticks) == (run.digest(), tick)
    unbroken = Run(GAME, run.setup, run.world, tick)
    for each in inputs[tick : tick + 300]:
        assert back.step(*each) == unbroken.step(*each)
    assert back.digest() == unbroken.digest()


def test_a_night_with_tools_at_work_and_the_household_astir_is_saved_whole():
    run = Run(GAME, Setup(3, 6, "hard"))
    world = give(run.world, *Tool)
    go_in(world)
    world.dan.invulnerable, world.open_house.tips = 3000, [Tip.FLOOR_PLAN]
    world.cards = [Card(5, 900, Item.BISHOPS_MITRE, True, Verdict.HEARD)]
    tags = set()
    for turn in range(40):
        play(world, ("next-tool", "tool", "up", "use")[turn % 4], ticks=20)
        save = stored(run)
        tags |= tags_in(save)
        assert resumed(save).digest() == run.digest()
    assert {"pastime", "meal"} <= tags and world.open_house.gadgets


@pytest.fixture
def other_rooms(tmp_path, monkeypatch):
    """Game data in which every shipped room has gone but one, and that one is another under its name."""
    shutil.copytree(FOLDER, tmp_path / "data", ignore=shutil.ignore_patterns("*.tmj", "*.json", "*.py*"))

    def switch(name):
        shutil.copy(FOLDER / "library.tmj", tmp_path / "data" / f"{name}.tmj")
        monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))

    return switch


@pytest.mark.parametrize("tick", [0, 1500])
def test_a_night_goes_on_in_its_own_house_when_the_rooms_have_changed_and_later_houses_are_todays(
    other_rooms, tick
):
    run = Run(GAME, Setup(5, 3))
    for inputs in islice(run.bots("expert"), tick):
        run.step(*inputs)
    save, name = stored(run), run.world.open_house.rooms[0].plan.name
    other_rooms(name)
    back = resumed(save)
    for inputs in islice(run.bots("expert"), 600):
        assert back.step(*inputs) == run.step(*inputs)
    back.seek(back.ticks - 1)
    back.seek(run.ticks)
    assert back.digest() == run.digest() and back.world.room.plan == run.world.room.plan
    world, [todays] = back.world, back.world.content.library
    assert todays.name == name and todays != world.open_house.rooms[0].plan
    world.dan.sack, world.dan.room, world.dan.controller = [Item.EGG_CUP], 0, PlayerControl()
    play(world)
    leave(world)
    assert world.level == 4 and all(each.plan is todays for each in world.open_house.rooms)


def test_a_hurt_and_a_find_are_saved_at_once_and_death_leaves_no_save():
    world = house(room(hazards=[("mousetrap", 16, 9)], furniture=[("nightstand", 15, 8)]))
    assert [type(event) for event in only(GAME.save.saved_after, press(world, "use", wait=4))] == [Found]
    world.dan.health = 1
    assert GAME.save.capture(world)
    assert [type(event) for event in only(GAME.save.saved_after, play(world, "right", seconds=1))] == [
        DanHurt
    ]
    assert GAME.save.capture(world) is None


def tags_in(value):
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    own = {value["type"]} if isinstance(value, dict) and "type" in value else set()
    return own.union(*map(tags_in, inside))


def test_the_samples_of_format_1_hold_all_fourteen_of_its_controllers():
    tags = tags_in([json.loads(path.read_text()) for path in FORMAT_1]) - {"Block", "Round"}
    assert len(tags) == 14 and tags <= {controller.__name__ for controller in get_args(Controller)}


GROUNDS_1 = [
    "boards",
    "creaky-boards",
    "tiles",
    "flagstones",
    "red-carpet",
    "green-carpet",
    "blue-carpet",
    "pavement",
]
WALLS_1 = [None, "wall", "stripes", "roses", "panelling", "glazed-tiles", "bricks", "glasshouse", "damask"]
RENAMED = {
    "rest": "cooldown",
    "safe": "invulnerable",
    "kit": "power_ups",
    "steady": "stun_immunity",
    "way": "path",
    "people_made": "last_id",
    "haunts": "ghost_spawns",
    "enemies": "ghosts",
}


def plain(value):
    return json.loads(msgspec.json.encode(value))


def name_of(kind):
    return ITEMS[kind].name if isinstance(kind, Item) else kind


def places(things):
    return sorted((each["kind"], each["x"], each["y"]) for each in things)


def assert_same(old, new, **otherwise):
    """Every field of an old struct is in the new one, or else is given here as the new one has it."""
    for field, value in old.items():
        now = otherwise[field] if field in otherwise else plain(getattr(new, RENAMED.get(field, field)))
        assert now == value, field


def assert_same_entity(old, new, **otherwise):
    """A sprite was not held but derived, and now is not stored."""
    hitbox = new.hitbox and {"type": "Round", "radius": new.hitbox[0]}
    if isinstance(new.hitbox, Block):
        (width, height), stops = new.hitbox
        hitbox = {"type": "Block", "width": width, "height": height, "stops": stops}
    assert_same(old, new, **{"sprite": old["sprite"], "hitbox": hitbox} | otherwise)


def assert_same_room(old, new):
    plan = new.plan
    assert list(plan.ground) == [GROUNDS_1[code] for code in b64decode(old["plan"].pop("ground"))]
    assert list(plan.walls) == [WALLS_1[code] for code in b64decode(old["plan"].pop("walls"))]
    furniture = [
        *plain(plan.containers + plan.fixtures),
        *({"kind": "", "x": x, "y": y} for x, y in plan.blanks),
    ]
    assert places(furniture) == places(old["plan"].pop("furniture"))
    assert_same(old.pop("plan"), plan, roamers=plain(plan.sleepers))
    floor = [{"kind": name_of(each.kind), "x": each.x, "y": each.y} for each in (*new.loot, *new.drinks)]
    assert places(old.pop("loot")) == places(floor)
    assert places(old.pop("haunts")) == places(plain(new.ghost_spawns))
    for was, door in zip(old.pop("doors"), new.doors, strict=True):
        assert_same_entity(was, door, kind="door")
    for was, container in zip(old.pop("containers"), new.containers, strict=True):
        holds = [
            name_of(each) for each in (container.item, container.power_up, container.refreshment) if each
        ]
        assert_same_entity(was, container, holds=holds)
    for name in ("exits", "fixtures", "hazards", "lights"):
        for was, entity in zip(old.pop(name), getattr(new, name), strict=True):
            assert_same_entity(was, entity)
    assert_same(old, new)


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda path: path.parent.name)
def test_a_night_of_format_1_goes_on_with_all_that_it_held(path):
    data = json.loads(path.read_text())["data"]
    world, old = resumed(data, 1).world, data["state"]
    del old["library"], old["predefined"], old["street"]  # Content, which is now today's.
    dan, was = world.dan, old.pop("dan")
    assert set(was.pop("held")) == dan.held
    sack, chosen = list(map(name_of, dan.sack)), name_of(dan.chosen) or ""
    assert_same_entity(was, dan, kind="player", sack=sack, chosen=chosen)
    target, new = old.pop("target"), world.open_house
    for was, each in zip(target.pop("rooms"), new.rooms, strict=True):
        assert_same_room(was, each)
    for was, foe in zip(target.pop("roamers") + target.pop("ghosts"), new.roamers + new.ghosts, strict=True):
        assert_same_entity(was, foe, alarmed=foe.will_phone)
    for was, missile in zip(target.pop("missiles"), new.missiles, strict=True):
        del was["hitbox"]  # Its radius was never used.
        assert_same_entity(was, missile, kind=name_of(missile.item or missile.kind))
    assert_same(target, new)
    assert_same(old, world, chance=plain(world.rng))


def test_a_renamed_item_leaves_a_save_whole(monkeypatch):
    old = sample("night-phoning")
    new = stored(resumed(old, 1))
    monkeypatch.setitem(
        ITEMS, Item.GOLDEN_IDOL, dataclasses.replace(ITEMS[Item.GOLDEN_IDOL], name="gilt gnome")
    )
    assert all(Item.GOLDEN_IDOL in run.world.dan.sack for run in (resumed(old, 1), resumed(new)))


def spoilt(data, path, value):
    *parents, last = (int(key) if key.isdigit() else key for key in f"state.{path}".split("."))
    reduce(getitem, parents, data)[last] = value
    return data


@pytest.mark.parametrize(
    ("path", "value"), [("dan.sack.0", "plaster gnome"), ("dan.room", 99), ("dan.kit.0", "jetpack")]
)
def test_a_night_of_format_1_with_an_unknown_thing_or_room_is_damaged(path, value):
    with pytest.raises(DamagedSaveError):
        resumed(spoilt(sample("night-flying-going"), path, value), 1)


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("dan.sack.0", "plaster-gnome", "Invalid enum value"),
        ("dan.sack", ["old-master"] * 5, "the sack"),
        ("dan.room", 99, "dan.room"),
        ("dan.room", 12, "Dan's room"),
        ("dan.health", 0, "Dan's health"),
        ("dan.y", 20, "Dan's place"),
        ("dan.x", 2000, "Dan's place"),
        ("dan.doing", {"type": "search", "container": 40}, "what Dan is searching"),
        ("dan.doing", {"type": "hide", "container": 40, "watched": False}, "where Dan is hiding"),
        (
            "dan.doing",
            {"type": "doorway", "side": "east", "came_from": 3, "phase": "enter", "ticks": 12},
            "doorway",
        ),
        ("last_house", 2, "the last house"),
        ("last_id", 1, "a foe's id"),
        ("indoors", False, "Dan's room"),
        ("house.rooms.0.exits", [], "the way in"),
        ("house.rooms.0.exits.0.y", 20, "a blocked door or exit"),
        ("house.rooms.0.doors", ["north"], "a door with only one side"),
        ("house.rooms.0.place", [0, 0], "a door to nowhere"),
        ("house.rooms.0.plan.kind", "street", "a room's kind"),
        ("house.rooms.0.plan.ground.legend", [], "legend"),
        ("house.rooms.1.ghost_spawns.0.kind", "police", "a room's ghosts"),
        ("house.roamers.0.room", 12, "a roamer's room"),
        ("house.roamers.0.home.0", 12, "a roamer's room"),
        ("house.roamers.0.doing.room", 12, "a roamer's room"),
        ("house.roamers.0.doing", None, "a roamer's health"),
        ("house.roamers.0.doing", {"type": "haunt", "x": 1, "y": 1}, "a roamer"),
        ("house.roamers.0.pause", {"kind": "stunned", "ticks": 5}, "the wrong task"),
        ("house.ghosts.0.kind", "resident", "a ghost"),
        ("house.ghosts.0.pause.ticks", 0, "pause.ticks"),
        ("house.roamers.0.doing", {"type": "pastime"}, "a routine"),
        ("house.roamers.0.stop", 1, "a place in a routine"),
        ("house.rooms.0.unlit", [99], "a room's lamps"),
        ("house.rooms.0.containers.0.locked_by", "dog", "a lock"),
        ("house.prize", "egg-cup", "the prize"),
        (
            "house.gadgets",
            [{"kind": "lockpick", "room": 0, "x": 1, "y": 1, "age": 0, "angle": None}],
            "a gadget",
        ),
        ("house.scent", [{"room": 14, "x": 1, "y": 1, "laid": 0}], "the scent's room"),
        ("dan.tools", {"salt": 9}, "the tools"),
        ("house.missiles.0.ticks", 999, "a missile's flight"),
    ],
)
def test_a_value_that_no_night_could_have_had_marks_a_save_as_damaged(path, value, why):
    save = stored(resumed(sample("night-flying-going"), 1))
    with pytest.raises(DamagedSaveError, match=why):
        resumed(spoilt(save, path, value))
