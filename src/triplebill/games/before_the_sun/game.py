"""Before The Sun Comes Up, as the shell and the command line see it."""

import copy
from pathlib import Path
from typing import Any

from triplebill.engine.errors import BadInputError
from triplebill.engine.game import Actor, BenchScene, Entrant, Game, Mode, usual_entrants
from triplebill.engine.input.bindings import Binding
from triplebill.engine.levels.files import playable, read_level
from triplebill.engine.save import SaveSpec
from triplebill.engine.sim.setup import Setup
from triplebill.games.before_the_sun.bots import BOTS
from triplebill.games.before_the_sun.bots.observation import observe
from triplebill.games.before_the_sun.houses import files
from triplebill.games.before_the_sun.houses.checks import faults_in
from triplebill.games.before_the_sun.houses.editing import ROOMS
from triplebill.games.before_the_sun.houses.reading import plan_of
from triplebill.games.before_the_sun.houses.tilesets import TILESETS
from triplebill.games.before_the_sun.rules.night import MODES, new_night, night_in_one_room, step
from triplebill.games.before_the_sun.rules.sack import worth
from triplebill.games.before_the_sun.rules.street import go_in
from triplebill.games.before_the_sun.rules.world import HOUSES, World
from triplebill.games.before_the_sun.view.night_view import NightView
from triplebill.games.before_the_sun.view.story import INFO

BINDINGS = [
    Binding("up", ("ArrowUp", "KeyW"), "Walk", moves=True),
    Binding("left", ("ArrowLeft", "KeyA"), "Walk", moves=True),
    Binding("down", ("ArrowDown", "KeyS"), "Walk", moves=True),
    Binding("right", ("ArrowRight", "KeyD"), "Walk", moves=True),
    Binding("creep", ("KeyC", "ShiftLeft", "ShiftRight", "PadLT"), "Hold to creep"),
    Binding(
        "use", ("KeyE", "Enter", "RightClick", "PadA"), "Search, take, hide or leave", touch_button="Use"
    ),
    Binding("run", ("KeyZ", "KeyV", "PadRT"), "Hold to run", touch_button="Run"),
    Binding("fire", ("Space", "KeyX", "Click", "PadX"), "Shove or strike", touch_button="Hit"),
    Binding("throw", ("KeyQ", "PadY"), "Throw loot, to make a noise", touch_button="Throw"),
    Binding("drop", ("KeyG", "PadB"), "Drop loot", touch_button="Drop"),
    Binding("next-item", ("Tab", "WheelDown", "WheelUp", "PadRB"), "Choose what to throw or drop"),
]


def _start(setup: Setup) -> World:
    folder, rooms = files.load_rooms()
    seed, level, difficulty, mode = (
        setup.seed,
        1 if setup.level is None else setup.level,
        setup.difficulty,
        setup.mode,
    )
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


def _player(world: World, seat: int) -> dict[str, Any]:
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


GAME = Game(
    name=files.NAME,
    info=INFO,
    bindings=BINDINGS,
    confirm="fire",
    state_type=World,
    content_type=None,
    demo_bot="expert",
    start=_start,
    step=step,
    player=_player,
    actors=_actors,
    view=NightView,
    observe=observe,
    bots=BOTS,
    save=SaveSpec(
        schema=World,
        capture=lambda world: copy.deepcopy(world) if world.outcome == "playing" else None,
        resume=lambda world, _: copy.deepcopy(world).with_content(None),
        migrations={1: lambda state: state},
    ),
    modes={mode: Mode(daily="Daily night") for mode in MODES},
    levels=ROOMS,
    entrants=[*usual_entrants(), Entrant("reckless")],
    bench_scenes=[BenchScene("a chase", level=5, bot="reckless", after=102)],
)
