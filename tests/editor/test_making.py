"""Selections of tiles and things, rows, routes, wires, and playtests."""

import random

import pytest
from msgspec.structs import replace

from tests.editor.designer import Designer
from tests.looking import sprites_in
from triplebill.editor.model import edits
from triplebill.editor.model.parts import part_for
from triplebill.editor.model.playtests import plan_playtest
from triplebill.engine.draw.commands import Oval
from triplebill.engine.draw.widgets import RED
from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled import Thing
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import block, cell_at, centre
from triplebill.shell.campaigns.playing import game_of
from triplebill.shell.campaigns.reading import read_file
from triplebill.shell.campaigns.writing import as_campaign
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS

FLOORS = LEVEL_SPECS["post-office"]


def cells_of(things):
    return sorted(cell_at(thing.x, thing.y) for thing in things)


def walls_in(designer):
    return {cell: designer.tile(cell) for cell in block(1, 1, 38, 28) if designer.tile(cell)}


def played(designer, seed=0):
    assert not designer.state.checker.faults
    return Run(game_of(as_campaign(designer.state.document.work)), Setup(seed))


def begin(designer, what):
    designer.press("N")
    designer.click(what)


@pytest.fixture
def office(designer):
    """Six tiles by four, with a door, a carpet and a desk, and selected."""
    designer.box("Walls", "Wall", ((2, 2), (7, 5)))
    designer.place("Walls", "Door", (3, 5))
    designer.place("Ground", "Lawn", (4, 4), tool="F")
    designer.place("Props", "Desk", (3, 3))
    designer.press("V")
    designer.drag((2, 2), (7, 5))
    return designer


def test_a_room_is_moved_with_its_walls_and_harms_nothing_that_it_rests_on_by_the_way(office):
    walls = walls_in(office)
    office.drag((5, 4), (20, 6))
    office.drag((20, 6), (25, 14))
    assert walls_in(office) == {(x + 20, y + 10): wall for (x, y), wall in walls.items()}
    assert (office.tile((24, 14), "floor"), office.tile((4, 4), "floor")) == ("lawn", "grey-carpet")
    assert cells_of(office.things("prop")) == [(24, 13)] and not office.state.checker.faults
    office.drag((25, 14), (38, 14))
    office.drag((37, 14), (25, 14))
    assert office.tile((39, 14)) == "wall", "the outer wall that it lay over is still there"


def test_a_room_is_copied_turned_and_deleted_with_its_walls_each_in_one_step(office):
    walls, steps = walls_in(office), len(office.state.buffer.history.past)
    office.point((10, 12))
    office.press("Ctrl+C", "Ctrl+V")
    pasted = office.level
    assert walls_in(office) == walls | {(x + 8, y + 10): wall for (x, y), wall in walls.items()}
    office.press("T")
    desk = office.things("prop")[1]
    assert (office.tile((11, 12)), office.tile((14, 16)), office.tile((10, 12))) == ("door", "wall", "")
    assert (desk.x, desk.y, desk.rotation) == (13.5 * 40, 13 * 40, 90)
    office.press("T", "T", "T")
    assert office.level == pasted
    office.press("Delete")
    assert walls_in(office) == walls and len(office.state.buffer.history.past) == steps + 6


def test_a_box_with_shift_takes_things_and_leaves_tiles(office):
    walls = walls_in(office)
    office.select(box=((2, 2), (7, 5)))
    office.press("Delete")
    assert walls_in(office) == walls and not office.things("prop")


def test_what_is_copied_can_be_pasted_into_another_level_and_its_patrol_is_its_own(designer):
    designer.place("People", "Soldier", (4, 4))
    designer.patrol((4, 4), (8, 4))
    designer.select(box=((2, 2), (9, 6)))
    designer.press("Ctrl+C", "N", "Enter")
    designer.click("Don't save")
    for cell in (4, 10), (4, 20):
        designer.point(cell)
        designer.press("Ctrl+V")
    plan = played(designer).world.plan
    assert [plan.routes[it.route] for it in plan.enemies] == [
        (centre((4, y)), centre((8, y))) for y in (10, 20)
    ]


def test_a_drag_lays_a_row_that_stops_at_a_wall_and_a_rectangle_lays_a_block(designer):
    designer.place("Props", "Desk", ((33, 5), (39, 6)))
    assert cells_of(designer.things("prop")) == [(34, 5), (36, 5), (38, 5)]
    designer.press("Ctrl+Z")
    assert not designer.things("prop")
    designer.box("People", "Soldier", ((4, 4), (8, 6)))
    assert cells_of(designer.things("soldier")) == [(x, y) for x in (4, 6, 8) for y in (4, 6)]
    designer.set("order", "ambush")
    assert {enemy.order for enemy in played(designer).world.plan.enemies} == {"ambush"}


def test_a_patrol_is_drawn_corner_by_corner_redrawn_and_saved_for_tiled(designer, tmp_path):
    designer.place("People", "Soldier", (4, 4))
    designer.patrol((4, 4), (9, 9))
    designer.patrol((4, 4), (8, 4), (8, 8), (4, 4))
    (guard,) = (plan := played(designer).world.plan).enemies
    assert guard.order == "patrol" and [*plan.routes.values()] == [
        tuple(map(centre, [(4, 4), (8, 4), (8, 8)]))
    ]
    designer.state.document.save(tmp_path / "floor.tmj")
    assert FLOORS.world_of(read_file(tmp_path / "floor.tmj").work).plan == plan
    designer.drag((30, 20))
    assert "Click first on the guard" in designer.words()


def test_a_switch_is_wired_to_a_row_of_shutters_which_the_bot_then_opens(designer):
    designer.drag((1, 15), (18, 15))
    designer.drag((21, 15), (38, 15))
    designer.place("Devices", "Switch", (10, 20))
    designer.place("Devices", "Shutter", ((19, 15), (20, 15)))
    assert "has no 'channel'" in designer.words()
    designer.wire((10, 20), (19, 15))
    assert {device.channel for device in played(designer).world.plan.devices} == {"wire-1"}
    designer.drag((10, 20), (20, 27))
    assert "The switch cannot be wired to the start" in designer.words()
    run = played(designer)
    for inputs in run.until_over(run.bots("expert")):
        if run.step(*inputs) and run.world.players[0].y < 14 * 40:
            break
    assert not run.over


def test_a_wire_from_the_boss_makes_a_guard_wait_for_his_call(designer):
    designer.place("People", "Soldier", (4, 4))
    designer.wire((20, 6), (4, 4))
    assert played(designer).world.plan.enemies[0].wave == "boss"


@pytest.mark.parametrize("spec", LEVEL_SPECS.values(), ids=LEVEL_SPECS)
def test_every_class_kind_and_property_that_a_shipped_level_uses_is_offered(spec):
    offered = {(item.type, item.kind) for tab in spec.tabs for item in tab.items} | {("route", "")}
    for path in spec.format.folder.glob("*.tmj"):
        level = read_file(path).work
        assert level.properties.keys() <= {"game", "format", *(field.name for field in spec.level_fields)}
        for thing in level.things:
            assert (thing.type, thing.properties.get("kind", "")) in offered
            assert thing.properties.keys() <= {field.name for field in spec.thing_fields(thing)}, (
                path,
                thing,
            )


def test_danger_look_and_place_are_apart_and_the_first_two_follow_the_floor(designer):
    designer.set("floor", 4)
    plan = played(designer).world.plan
    assert (plan.number, plan.danger, plan.look) == (4, 4, 4)
    designer.set("danger", 9)
    designer.set("look", 2)
    world, ninth = played(designer).world, FLOORS.world_of(FLOORS.blank({"floor": 9}))
    assert (world.level, world.plan.look, world.floor.boss.health) == (4, 2, ninth.floor.boss.health)
    designer.press("F5")
    assert designer.app.screen.run.world.players[0].weapons == ninth.players[0].weapons != plan_weapons(4)
    designer.press("F5")
    designer.click("Change the danger")
    designer.press("Backspace", "Enter")
    assert played(designer).world.plan.danger == 4


def plan_weapons(floor):
    return FLOORS.world_of(FLOORS.blank({"floor": floor})).players[0].weapons


def test_a_pickup_behind_glass_is_no_fault_and_behind_a_wall_is_one(designer):
    designer.place("Pickups", "Armour", (5, 5))
    designer.box("Walls", "Wall", ((3, 3), (7, 7)))
    assert "cannot be reached" in designer.words()
    designer.place("Walls", "Glass", (5, 7))
    assert "No faults" in designer.words()


def test_a_ghost_marked_always_and_a_safes_contents_are_there_on_every_night(designer):
    begin(designer, "A house")
    designer.set("house", 1)
    designer.carry("New room", 10)
    designer.edit(10)
    designer.place("Danger", "Wailer", (8, 9))
    designer.set("always", "true")
    designer.place("Danger", "Mousetrap", (24, 9))
    designer.place("Loot", "Safe", (12, 9))
    designer.set("contents", "bishops-mitre")
    designer.set("guard", "wire")
    designer.place("Loot", "Basket", (20, 9))
    designer.set("contents", "catapult")
    houses = [played(designer, seed).world.open_house for seed in range(8)]
    for house in houses:
        held = {(it.kind, it.item if it.kind == "safe" else it.power_up) for it in house.rooms[0].containers}
        assert {("safe", "bishops-mitre"), ("basket", "catapult")} <= held and house.guards == ["wire"]
        assert [spot.kind for spot in house.rooms[0].ghost_spawns] == ["wailer"]
    assert {len(house.rooms[0].hazards) for house in houses} == {0, 1}


def test_faults_do_not_stop_a_playtest_which_goes_without_only_what_cannot_run(designer):
    designer.place("Pickups", "Armour", (5, 5))
    designer.box("Walls", "Wall", ((3, 3), (7, 7)))
    designer.press("F5")
    assert len(designer.app.screen.run.world.floor.items) == 1 and "without" not in designer.words()
    designer.press("F5")
    designer.place("People", "Soldier", (3, 3), (12, 12))
    designer.press("E")
    designer.drag((20, 6))
    designer.press("F5")
    floor = designer.app.screen.run.world.floor
    assert cells_of(floor.enemies) == [(12, 12)] and floor.boss
    assert "Playing without what is at fault" in designer.words()


def scribbled(spec, rng):
    """A bare level after a child has had a go at it."""
    level = spec.blank({})
    level = edits.without_things(level, {thing.id for thing in level.things if rng.random() < 0.15})
    for number in range(100, 100 + rng.randrange(40)):
        tab, cell = rng.choice(spec.tabs), (rng.randrange(level.width), rng.randrange(level.height))
        item, corner = rng.choice(tab.items), (cell[0] + rng.randrange(-9, 9), cell[1] + rng.randrange(-9, 9))
        if tab.layer != "things":
            level = edits.boxed(level, tab.layer, cell, corner, item.type, hollow=rng.random() < 0.7)
            continue
        thing = Thing(
            item.type, *centre(cell), properties={"kind": item.kind} if item.kind else {}, id=number
        )
        fields = [field for field in spec.thing_fields(thing) if field.name != "kind" and rng.random() < 0.4]
        chosen = {field.name: rng.choice(field.choices or "ab") for field in fields}
        level = edits.with_things(level, [spec.anchor(replace(thing, properties=thing.properties | chosen))])
    return level


@pytest.mark.parametrize("spec", LEVEL_SPECS.values(), ids=LEVEL_SPECS)
def test_any_scribble_is_played_by_a_bot_or_refused_with_the_reason(spec, seeds):
    ran = 0
    for seed in (tried := seeds(400, sample=8)):
        try:
            run = plan_playtest(spec, [part_for(spec, scribbled(spec, random.Random(seed)))]).new_run(
                seed, "normal"
            )
        except BadInputError as refusal:
            assert "cannot be played yet" in str(refusal)
            continue
        ran += 1
        for _, inputs in zip(range(200), run.until_over(run.bots("expert")), strict=False):
            run.step(*inputs)
    assert ran >= 0.75 * len(tried)


def test_any_bot_plays_several_seeds_and_its_wins_and_harm_are_shown(designer):
    begin(designer, "A chamber")
    designer.set("level", 9)
    designer.set("lull", 200)
    designer.press("F6")
    designer.click("Change the bot")
    assert [each.words for each in designer.state.dialog.listed] == list(GAMES["zombie-wizards"].bots)
    designer.click("sweeper")
    designer.set("games", "3")
    playtest = designer.state.bot_playtest
    while not playtest.over:
        frame = designer.wait()
    alone = [played(designer, seed) for seed in (1, 2, 3)]
    for run in alone:
        for inputs in run.until_over(run.bots("sweeper")):
            run.step(*inputs)
    assert [attempt.ticks for attempt in playtest.attempts] == [run.ticks for run in alone]
    assert f"The bot won {sum(run.world.outcome == 'won' for run in alone)} of 3" in designer.words()
    blots = [it for it in frame.commands if isinstance(it, Oval) and it.colour == RED]
    assert len(blots) == len(playtest.harm) > 0 and "editor-wound" in dict(sprites_in(frame))


def test_the_editor_rests_when_it_is_left_alone_but_not_while_a_bot_or_a_person_plays(designer):
    def rest():
        return [designer.app.frame(0.1) for _ in range(15)][-1].rest

    designer.devices.set_focus(False)
    assert rest()
    designer.press("F5")
    assert not rest()
    designer.press("F5", "F6")
    designer.set("games", "20")
    assert not rest()


def test_a_chambers_orb_is_picked_from_a_list_and_its_last_dial_is_in_reach(atlas):
    chamber = next(LEVEL_SPECS["zombie-wizards"].format.folder.glob("06-*"))
    designer = Designer.opening(atlas, chamber)
    designer.wait()
    designer.set("orb", "ice", "water")
    designer.set("at-once", 1)
    chamber = played(designer).world.chamber
    assert (chamber.grants, chamber.at_once) == (("fire", "water"), 1)
