import pytest

from tests.editor.designer import Designer
from triplebill.editor.in_game import InGameEditing
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import cell_at
from triplebill.games.before_the_sun.content.doorways import SIDES
from triplebill.games.before_the_sun.game import GAME as BEFORE_THE_SUN
from triplebill.games.before_the_sun.levels.files import library_of, load_rooms
from triplebill.games.before_the_sun.rules.spawn import go_in
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.shell.app import App


def playing(atlas, run):
    app = App(atlas, dev=True)
    app.open_editor = InGameEditing(app).open
    app.play(run)
    return Designer(app)


@pytest.fixture
def run(lobby):
    """Just inside the second house, with game data that holds no rooms of its own."""
    run = Run(BEFORE_THE_SUN, Setup(seed=1, level=2))
    go_in(run.world)
    return run


def open_floor(room):
    """A tile with room all round it, far from every way in."""
    return next(
        (x, y)
        for y in range(7, 11)
        for x in range(8, 24)
        if not any(room.grid.stops(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    )


def test_what_is_placed_is_there_when_play_goes_on_and_the_run_is_marked_as_edited(atlas, run):
    designer, cell = playing(atlas, run), open_floor(run.world.room)
    designer.press("F2")
    designer.take("Danger", "Wailer")
    designer.drag(cell)
    designer.press("F2")
    assert ("wailer", cell) in [(ghost.kind, ghost.cell) for ghost in run.world.house.ghosts]
    ticks = run.ticks
    designer.wait(30)
    assert run.practice and run.ticks > ticks
    designer.press("F2", "Ctrl+Z")
    assert not designer.state.document.unsaved


def test_only_looking_at_a_room_changes_nothing(atlas, run):
    designer = playing(atlas, run)
    before = run.digest()
    designer.press("F2", "F2")
    assert run.digest() == before and not run.practice and designer.app.screen.run is run


def test_dan_is_moved_out_of_a_wall_that_is_built_on_him(atlas, run):
    designer, dan, (x, y) = playing(atlas, run), run.world.dan, open_floor(run.world.room)
    dan.x, dan.y = x * 40 + 20, y * 40 + 20
    designer.press("F2")
    designer.drag((x, y))
    designer.press("F2")
    assert run.world.room.grid.stops(x, y) and not run.world.room.grid.stops(*dan.cell)


def test_a_door_goes_to_the_nearest_shared_place_and_one_that_the_house_needs_cannot_go(atlas, run):
    designer, plan = playing(atlas, run), run.world.room.plan
    designer.press("F2")
    buffer = designer.state.buffer
    buffer.selected = {door.id for door in designer.things("door")}
    designer.press("Delete", "F2")
    assert "there is no door" in designer.words()
    designer.click("Keep editing")
    unused = next(side for side in plan.doors if side not in [door.side for door in run.world.room.doors])
    designer.take("Fittings", "Door")
    designer.drag(cell_at(*SIDES[unused].landing))
    assert [(door.x, door.y) for door in designer.things("door")] == [SIDES[unused].door]
    designer.press("F2")
    assert "needs a door" in designer.words()
    designer.click("Play on in the old room")
    assert run.world.room.plan is plan and not run.practice


def test_a_room_saved_under_a_new_name_joins_the_games_own_in_this_night_and_the_next(atlas, run, data):
    designer, names = playing(atlas, run), {room.name for room in run.world.content.library}
    designer.press("F2", "Ctrl+Shift+S")
    designer.type("snug")
    designer.click("Into the game")
    designer.press("F2")
    folder, by_path = load_rooms()
    rooms = library_of(by_path.values())
    assert folder == data and {room.name for room in rooms} == names | {"snug"}
    assert run.world.content.library == rooms and run.practice


def test_a_room_that_would_break_a_predefined_house_is_not_saved_into_the_game(designer, data):
    designer.press("Ctrl+N")
    designer.click("A room")
    designer.state.buffer.selected = {
        door.id for door in designer.things("door") if door.y != SIDES["south"].door[1]
    }
    designer.press("Delete", "Ctrl+Shift+S")
    designer.type("cottage-hall")
    designer.click("Into the game")
    assert "cottage.json" in designer.words() and not list(data.iterdir())


def test_a_new_room_is_played_from_the_pointer_and_burgled_by_the_bot(designer):
    designer.press("Ctrl+N")
    designer.click("A room")
    designer.point((9, 9))
    designer.press("F5")
    assert designer.app.screen.run.world.dan.cell == (9, 9)
    designer.press("Escape", "F6")
    while not designer.state.bot_playtest.over:
        designer.wait()
    assert "The bot won" in designer.words()


def test_from_the_street_the_next_house_is_opened_and_other_games_play_on(atlas, lobby):
    run = Run(BEFORE_THE_SUN, Setup())
    designer = playing(atlas, run)
    designer.press("F2")
    assert designer.state.document.path.stem == run.world.open_house.rooms[0].plan.name
    designer = playing(atlas, Run(POST_OFFICE, Setup()))
    designer.press("F2")
    assert type(designer.app.screen).__name__ == "Playing"


def test_closing_the_window_from_play_asks_about_a_room_that_was_left_unsaved(atlas, run):
    designer = playing(atlas, run)
    designer.press("F2")
    designer.take("Danger", "Wailer")
    designer.drag(open_floor(run.world.room))
    designer.press("F2")
    designer.app.ask_to_close()
    assert not designer.app.closed and "Cancel" in designer.words()
