import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.editor.designer import Designer
from tests.looking import sprites_in
from triplebill.editor.commands import GROUPS
from triplebill.editor.model import edits
from triplebill.editor.model.checker import Checker
from triplebill.editor.ui.layout import CANVAS
from triplebill.editor.ui.tiles import Tiles
from triplebill.engine.draw.commands import HEIGHT, INK, WIDTH, Text
from triplebill.engine.draw.frame import Frame
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.space.grid import Grid, block, cell_at, centre
from triplebill.engine.space.paths import distances
from triplebill.games.post_office.levels.editing import LEVELS as FLOORS
from triplebill.hosts.desktop.painter import Painter
from triplebill.hosts.desktop.stamps import blank, rgba
from triplebill.measure.editor_scene import largest_floor
from triplebill.shell.catalogue import LEVEL_SPECS


def cells_of(things):
    return sorted(cell_at(thing.x, thing.y) for thing in things)


def test_a_fast_stroke_leaves_a_wall_with_no_gaps_and_is_undone_in_one_step(designer):
    before = designer.level
    designer.drag((1, 10), (20, 14), (38, 22))
    assert "cannot be reached" in designer.words()
    painted = designer.level
    designer.press("Ctrl+Z")
    assert designer.level == before and "No faults" in designer.words()
    designer.press("Ctrl+Y")
    assert designer.level == painted


def test_a_rectangle_of_walls_is_a_room_that_one_fill_carpets(designer):
    designer.press("R")
    designer.drag((8, 9), (30, 20), (3, 3))
    designer.take("Ground", "Red carpet")
    designer.press("F")
    designer.drag((5, 5))
    red = [cell for cell in block(0, 0, 40, 30) if designer.tile(cell, "floor") == "red-carpet"]
    assert red == list(block(4, 4, 4, 5))
    assert [designer.tile(cell) for cell in ((3, 3), (8, 9), (5, 5), (30, 20))] == ["wall", "wall", "", ""]


@given(st.lists(st.sampled_from(["", "", "wall"]), min_size=42, max_size=42), st.integers(0, 41))
def test_a_fill_covers_just_what_can_be_walked_to(walls, at):
    level, start = TileMap(7, 6, {}, {"floor": [""] * 42, "walls": walls}), (at % 7, at // 7)
    filled = edits.flooded(level, "floor", start, "lawn")
    reached = distances(Grid(7, 6, bytearray(wall != walls[at] for wall in walls)), [start])
    assert {cell for cell in block(0, 0, 7, 6) if filled.tile_at("floor", cell)} == set(reached)


def test_the_eraser_takes_things_or_walls_by_where_it_starts_and_ground_with_shift(designer):
    designer.take("People", "Soldier")
    for cell in (1, 4), (3, 4), (9, 9):
        designer.drag(cell)
    designer.press("E")
    designer.drag((3, 4), (0, 4))
    assert cells_of(designer.things("soldier")) == [(9, 9)] and designer.tile((0, 4)) == "wall"
    designer.drag((3, 4), (0, 4))
    assert designer.tile((0, 4)) == "" and designer.tile((3, 4), "floor")
    designer.drag((3, 4), holding=["ShiftLeft"])
    assert designer.tile((3, 4), "floor") == ""


def test_the_picker_and_a_right_click_take_in_hand_what_is_uppermost(designer):
    designer.take("Pickups", "Shotgun")
    designer.drag((5, 5))
    designer.press("I")
    designer.drag((6, 6))
    assert designer.state.buffer.item.type == "grey-carpet"
    designer.drag((5, 5), button="RightClick")
    designer.drag((7, 7))
    assert [thing.properties for thing in designer.things("pickup")] == [{"kind": "shotgun"}] * 2


def test_things_are_selected_moved_copied_and_deleted_together(designer):
    designer.take("People", "Soldier")
    designer.drag((4, 4))
    designer.drag((6, 5))
    designer.press("V")
    designer.drag((2, 2), (8, 8))
    designer.drag((4, 4), (5, 10))
    assert cells_of(designer.things("soldier")) == [(5, 10), (7, 11)]
    designer.point((30, 10))
    designer.press("Ctrl+C", "Ctrl+V")
    assert cells_of(designer.things("soldier")) == [(5, 10), (7, 11), (32, 12), (34, 13)]
    designer.press("Delete")
    assert cells_of(designer.things("soldier")) == [(5, 10), (7, 11)]


def test_a_desk_turns_on_the_grid_and_four_turns_bring_it_back(designer):
    designer.take("Props", "Desk")
    designer.drag((5, 5))
    (first,) = designer.things("prop")
    designer.press("V")
    designer.drag((5, 5))
    designer.press("T")
    (turned,) = designer.things("prop")
    assert (turned.rotation, turned.x % 40, turned.y % 40) == (90, 20, 0)
    designer.press("T", "T", "T")
    assert designer.things("prop") == [first]


def test_placing_a_second_boss_moves_the_first_and_the_panel_changes_his_kind(designer):
    designer.take("People", "Chef")
    designer.drag((9, 9))
    designer.press("V")
    designer.drag((9, 9))
    designer.click("chef")
    designer.click("lawyer")
    (boss,) = designer.things("boss")
    assert (boss.x, boss.y, boss.properties) == (*centre((9, 9)), {"kind": "lawyer"})


def test_a_chord_counts_though_its_keys_are_let_go_within_the_frame(designer):
    designer.drag((5, 5))
    designer.devices.press("ControlLeft")
    designer.wait()
    designer.devices.release("ControlLeft")
    designer.press("Z")
    assert designer.tile((5, 5)) == ""


def test_commands_with_nothing_to_act_on_do_nothing(designer):
    before = designer.level
    designer.press("Ctrl+Z", "Ctrl+Y", "Delete", "Ctrl+C", "Ctrl+V", "T", "Escape", "F2", "9")
    assert designer.level is before and not designer.state.buffer.history.past


def test_typing_sets_off_no_tool_and_a_click_on_a_panel_or_dialog_paints_nothing(designer):
    tool, tiles = designer.state.tool, designer.level.layers
    designer.press("Equal", "Equal", "Equal")
    designer.click("Offices")
    designer.type("Gravel")
    designer.drag((20, 10))
    designer.click("Change")
    assert designer.level.properties["name"] == "Gravel"
    assert designer.state.tool is tool and designer.level.layers == tiles


def test_a_floor_number_out_of_range_is_asked_for_again(designer):
    designer.click("Change the floor")
    designer.type("100")
    designer.press("Enter")
    assert "'100' will not do" in designer.words() and designer.level.properties["floor"] == 1


def test_painting_stops_when_the_window_loses_the_pointer(designer):
    designer.point((5, 5))
    designer.devices.press("Click")
    designer.wait()
    designer.devices.blur()
    designer.wait()
    designer.point((9, 5))
    designer.wait()
    assert (designer.tile((5, 5)), designer.tile((9, 5))) == ("wall", "")


def test_shrinking_says_what_would_be_cut_off_and_growing_just_grows(designer):
    for size, answer, expected in ("50x30", None, 50), ("10 10", "Cancel", 50), ("10 10", "Cut them off", 10):
        designer.press("Ctrl+R")
        designer.type(size)
        designer.press("Enter")
        if answer:
            assert "cuts off 3 things" in designer.words()
            designer.click(answer)
        assert (designer.level.width, designer.asked) == (expected, None)


def test_zoom_keeps_the_pointer_on_its_tile_and_a_pan_changes_nothing(designer):
    before, camera = designer.level, designer.state.camera
    designer.point((12, 12))
    designer.press("WheelUp", "WheelUp")
    assert camera.tile == 30 and cell_at(*designer.state.pointer) == (12, 12)
    left = camera.x
    designer.drag((12, 12), (15, 12), button="MiddleClick")
    assert camera.x == left + 90 and designer.level is before


def test_a_map_pushed_into_a_corner_stays_in_sight_and_can_be_painted(designer):
    designer.devices.keyboard.held.update(["ArrowLeft", "ArrowUp"])
    designer.wait(90)
    designer.devices.keyboard.held.clear()
    designer.drag((1, 0), (1, 1))
    assert designer.tile((1, 1)) == "wall"


def test_walls_join_up_and_a_repainted_map_looks_as_a_fresh_one_does(designer, atlas):
    painter, camera, tiles = Painter(atlas), designer.state.camera, Tiles(atlas, FLOORS)

    def picture(tiles):
        surface = blank(WIDTH, HEIGHT)
        for _ in range(5):
            frame = Frame(atlas, "post-office")
            tiles.draw(frame, designer.level, camera)
            painter.paint(surface, frame.commands)
        return surface

    designer.drag((15, 5))
    x, y = map(int, camera.to_screen((16 * 40 - 1, 5 * 40 + 15)))
    assert picture(tiles).get_at((x, y)) == rgba(INK)
    designer.drag((16, 5))
    assert picture(tiles).get_at((x, y)) != rgba(INK)
    assert picture(tiles).get_buffer().raw == picture(Tiles(atlas, FLOORS)).get_buffer().raw


def test_every_command_has_a_pictured_button_whose_tooltip_gives_its_key(designer, atlas):
    for command in (each for group in GROUPS for each in group if each.offered(designer.state)):
        button = next(each for each in designer.app.screen.buttons if each.icon == command.icon)
        designer.devices.point(*button.area.centre)
        frame = designer.wait()
        assert f"editor-{command.icon}" in dict(sprites_in(frame))
        assert command.tip in designer.words() and button.key in designer.words()
        for text in (mark for mark in frame.commands if isinstance(mark, Text)):
            assert text.size >= 14 and 0 <= text.x <= WIDTH - atlas.width(text.text, text.size)


@pytest.mark.parametrize("spec", LEVEL_SPECS.values(), ids=LEVEL_SPECS)
def test_the_palette_pictures_everything_that_a_level_can_hold(designer, spec):
    designer.press("Ctrl+N")
    designer.click(f"A {spec.noun}")
    for tab in spec.tabs:
        designer.click(tab.name)
        pictured = [button.area for button in designer.app.screen.buttons if button.picture]
        assert len(pictured) == len(tab.items)
        assert pictured[-1].y + pictured[-1].height <= CANVAS.y + CANVAS.height
    offered = {item for tab in spec.tabs for item in tab.items}
    assert offered == {tile for tileset in spec.format.tilesets.values() for tile in tileset.tiles}
    assert "No faults" in designer.words()


def test_a_fault_is_marked_where_it_is(designer):
    designer.drag((20, 6))
    frame = designer.wait()
    (mark,) = [sprite for name, sprite in sprites_in(frame) if name == "editor-fault"]
    assert cell_at(*designer.state.camera.to_map((mark.x - 12, mark.y + 12))) == (20, 6)
    assert "The boss is in a wall" in designer.words()


def test_the_largest_map_is_checked_outside_the_frame():
    level = largest_floor()
    checker, spoiled = Checker(FLOORS, level), edits.painted(level, "walls", [(20, 6)], "wall")
    checker.update(spoiled)
    assert checker.faults == []
    deadline = time.monotonic() + 60
    while not checker.faults and time.monotonic() < deadline:
        time.sleep(0.02)
        checker.update(spoiled)
    assert checker.faults == FLOORS.format.faults(spoiled) != []


def test_one_key_plays_from_the_pointer_and_comes_back_to_the_same_work(designer):
    designer.drag((5, 5))
    editor, level = designer.app.screen, designer.level
    designer.point((8, 20))
    designer.press("F5")
    designer.wait(5)
    player = designer.app.screen.run.world.players[0]
    assert (player.x, player.y) == centre((8, 20))
    starts = {mark.text: mark.x for mark in designer.wait().commands if isinstance(mark, Text)}
    assert starts["back to the editor"] + 200 < starts[designer.app.screen.run.world.plan.name]
    designer.press("F5")
    assert designer.app.screen is editor and designer.level is level


def test_a_bot_draws_its_route_from_the_start_to_the_elevator_and_where_it_was_hurt(designer):
    designer.take("People", "Soldier")
    for cell in (17, 27), (23, 27), (20, 24), (18, 25), (22, 25):
        designer.drag(cell)
    designer.press("F6")
    designer.set("bot", "casual")
    designer.set("games", "1")
    bot_playtest = designer.state.bot_playtest
    while not bot_playtest.over:
        frame = designer.wait()
    assert "The casual bot won 1 of 1" in designer.words()
    assert cell_at(*bot_playtest.routes[0][0]) == (20, 27) and cell_at(*bot_playtest.routes[-1][-1])[1] <= 4
    assert [name for name, _ in sprites_in(frame)].count("editor-wound") == len(bot_playtest.wounds) > 0


_cells = st.tuples(st.integers(-2, 41), st.integers(-2, 31))
_chords = st.sampled_from([*"VBREFITPW12345", "Delete", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y", "Escape"])
_sizes = st.tuples(st.integers(1, 45), st.integers(1, 35))


@settings(max_examples=25)
@given(
    st.lists(_chords | st.lists(_cells, min_size=1, max_size=3) | _sizes | st.none(), min_size=8, max_size=30)
)
def test_any_run_of_edits_is_undone_to_the_first_map_and_redone_to_the_last(atlas, data, steps):
    designer = Designer.opening(atlas)
    designer.press("Escape")  # It offers to recover the last example's work.
    buffer, first = designer.state.buffer, designer.level
    untouched = FLOORS.blank({})
    for step in steps:
        if isinstance(step, str):
            designer.press(step)
        elif isinstance(step, list):
            designer.drag(*step)
        elif step:
            buffer.history.commit(edits.resized(buffer.level, *step))
        else:
            buffer.start_over(FLOORS.generate(1, 1))
    last, count = designer.level, len(buffer.history.past)
    designer.press(*["Ctrl+Z"] * count)
    assert designer.level == first == untouched
    designer.press(*["Ctrl+Y"] * count)
    assert designer.level == last
