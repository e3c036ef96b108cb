"""Before The Sun Comes Up, as the shell and the command line see it."""

from pathlib import Path
from typing import Any

from triplebill.engine.controls import Binding
from triplebill.engine.errors import BadInputError
from triplebill.engine.game import Actor, Game, LevelFiles, Saving
from triplebill.engine.levels import playable, read_level
from triplebill.engine.terms import Setup
from triplebill.games.before_the_sun.bots import BOTS
from triplebill.games.before_the_sun.bots.observation import observe
from triplebill.games.before_the_sun.houses import files
from triplebill.games.before_the_sun.houses.checks import faults_in
from triplebill.games.before_the_sun.houses.reading import plan_of
from triplebill.games.before_the_sun.houses.tilesets import TILESETS
from triplebill.games.before_the_sun.rules.night import MODES, new_night, night_in_one_room, step
from triplebill.games.before_the_sun.rules.sack import worth
from triplebill.games.before_the_sun.rules.street import go_in
from triplebill.games.before_the_sun.rules.world import HOUSES, World
from triplebill.games.before_the_sun.view.billing import BILLING
from triplebill.games.before_the_sun.view.night_view import NightView

BINDINGS = [
    Binding("up", ("ArrowUp", "KeyW"), "Walk", moves=True),
    Binding("left", ("ArrowLeft", "KeyA"), "Walk", moves=True),
    Binding("down", ("ArrowDown", "KeyS"), "Walk", moves=True),
    Binding("right", ("ArrowRight", "KeyD"), "Walk", moves=True),
    Binding("creep", ("KeyC", "ShiftLeft", "ShiftRight", "PadLT"), "Hold to creep"),
    Binding("use", ("KeyE", "Enter", "RightClick", "PadA"), "Search, take, hide or leave", thumb="Use"),
    Binding("run", ("KeyZ", "KeyV", "PadRT"), "Hold to run", thumb="Run"),
    Binding("fire", ("Space", "KeyX", "Click", "PadX"), "Shove or strike", thumb="Hit"),
    Binding("throw", ("KeyQ", "PadY"), "Throw loot, to make a noise", thumb="Throw"),
    Binding("drop", ("KeyG", "PadB"), "Drop loot", thumb="Drop"),
    Binding("next-item", ("Tab", "WheelDown", "WheelUp", "PadRB"), "Choose what to throw or drop"),
]


def _start(setup: Setup) -> World:
    folder, rooms = files.load_rooms()
    seed, level, difficulty, mode = setup.seed, setup.level, setup.difficulty, setup.mode
    if not isinstance(level, Path):
        if not 1 <= level <= HOUSES:
            raise BadInputError(f"there is no level {level}: the houses are 1 to {HOUSES}")
        return new_night(rooms, files.load_houses(folder, rooms), seed, level, difficulty, mode)
    if not files.is_house_file(level):
        room = playable(read_level(level, files.NAME, TILESETS), level, faults_in)
        return night_in_one_room(rooms, plan_of(room, level.stem), seed, difficulty, mode)
    house = files.sound_house(level, rooms)
    world = new_night(rooms, [house], seed, house.number, difficulty, mode)
    world.last_house = house.number
    go_in(world)
    return world


def _player(world: World) -> dict[str, Any]:
    dan = world.dan
    return {
        "health": dan.health,
        "sack": list(dan.sack),
        "carrying": worth(dan.sack),
        "banked": world.banked,
        "power_ups": list(dan.kit),
        "room": world.room.plan.kind,
        "x": round(dan.x, 2),
        "y": round(dan.y, 2),
    }


def _actors(world: World) -> list[Actor]:
    foes = (*world.house.ghosts, *world.house.roamers)
    return [Actor(foe.kind, foe.health, round(foe.x, 2), round(foe.y, 2)) for foe in foes if foe.health]


BEFORE_THE_SUN = Game(
    name=files.NAME,
    billing=BILLING,
    bindings=BINDINGS,
    state_type=World,
    start=_start,
    step=step,
    player=_player,
    actors=_actors,
    view=NightView,
    observe=observe,
    bots=BOTS,
    saving=Saving(World, lambda world: world, lambda world, _: world),
    modes=MODES,
    files=LevelFiles(TILESETS, faults_in, files.export_rooms, files.house_faults),
)
