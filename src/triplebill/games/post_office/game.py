"""Post Office, as the shell and the command line see it."""

from typing import Any

from triplebill.engine.game import Actor, BenchScene, Game, Retry, usual_entrants
from triplebill.engine.input.bindings import Binding
from triplebill.engine.save import SaveSpec
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.bots import BOTS
from triplebill.games.post_office.bots.observation import observe
from triplebill.games.post_office.floors.editing import FLOORS
from triplebill.games.post_office.floors.files import NAME, plans_from
from triplebill.games.post_office.rules.arrival import new_game
from triplebill.games.post_office.rules.checkpoint import Checkpoint, checkpoint_of, resumed
from triplebill.games.post_office.rules.tower import step
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.view.office import OfficeView
from triplebill.games.post_office.view.story import INFO

BINDINGS = [
    Binding("forward", ("ArrowUp",), "Walk forward and back", takes_aim=True),
    Binding("back", ("ArrowDown",), "Walk forward and back", takes_aim=True),
    Binding("left", ("ArrowLeft",), "Turn", takes_aim=True),
    Binding("right", ("ArrowRight",), "Turn", takes_aim=True),
    Binding("strafe", ("ShiftLeft", "ShiftRight", "KeyZ"), "Hold to sidestep, not turn"),
    Binding("north", ("KeyW",), "Walk, and aim with the mouse or right stick", moves=True),
    Binding("west", ("KeyA",), "Walk, and aim with the mouse or right stick", moves=True),
    Binding("south", ("KeyS",), "Walk, and aim with the mouse or right stick", moves=True),
    Binding("east", ("KeyD",), "Walk, and aim with the mouse or right stick", moves=True),
    Binding(
        "fire",
        ("Space", "KeyX", "Click", "PadRT", "PadA"),
        "Fire",
        is_trigger=True,
        touch_gesture="Drag on the right",
    ),
    *(Binding(f"weapon-{number}", (f"Digit{number}",), "Choose a weapon") for number in range(1, 6)),
    Binding("previous-weapon", ("KeyQ", "WheelUp", "PadLB"), "Previous and next weapon"),
    Binding("next-weapon", ("KeyE", "WheelDown", "PadRB"), "Previous and next weapon"),
    Binding("map", ("KeyM", "Tab", "PadY"), "Hold for the map"),
    Binding("confirm", ("Enter", "NumpadEnter"), "Leave the elevator"),
]


def _start(setup: Setup) -> World:
    return new_game(plans_from(1 if setup.level is None else setup.level), setup.seed, setup.difficulty)


def _resume(saved: Checkpoint, setup: Setup) -> World:
    return resumed(saved, plans_from(saved.level), setup.seed, setup.difficulty)


def _player(world: World, seat: int) -> dict[str, Any]:
    player = world.player
    return {
        "health": player.health,
        "armour": player.armour,
        "lives": player.lives,
        "weapon": player.weapon,
        "weapons": list(player.weapons),
        "ammo": dict(player.ammo),
        "x": round(player.x, 2),
        "y": round(player.y, 2),
        "angle": round(player.angle, 2),
    }


def _actors(world: World) -> list[Actor]:
    return [Actor(body.kind, body.health, round(body.x, 2), round(body.y, 2)) for body in world.floor.others]


GAME = Game(
    name=NAME,
    info=INFO,
    bindings=BINDINGS,
    confirm="fire",
    state_type=World,
    content_type=None,
    demo_bot="expert",
    start=_start,
    step=step,
    retry=Retry("A new game from this floor: three lives, and no score.", is_new_game=True),
    player=_player,
    actors=_actors,
    view=OfficeView,
    observe=observe,
    bots=BOTS,
    save=SaveSpec(
        schema=Checkpoint, capture=checkpoint_of, resume=_resume, migrations={1: lambda state: state}
    ),
    levels=FLOORS,
    entrants=usual_entrants(),
    bench_scenes=[BenchScene("legal", level=7, bot="casual", after=62)],
)
