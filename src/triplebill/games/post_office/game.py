"""Post Office, as the shell and the command line see it."""

from typing import Any

from triplebill.engine.controls import Binding
from triplebill.engine.game import Actor, Game, LevelFiles, Saving
from triplebill.engine.terms import Setup
from triplebill.games.post_office.bots import BOTS
from triplebill.games.post_office.bots.observation import observe
from triplebill.games.post_office.floors.checks import faults_in
from triplebill.games.post_office.floors.files import NAME, export_campaign, plans_from
from triplebill.games.post_office.floors.tilesets import TILESETS
from triplebill.games.post_office.rules.arrival import new_game
from triplebill.games.post_office.rules.checkpoint import Checkpoint, checkpoint_of, resumed
from triplebill.games.post_office.rules.tower import step
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.view.billing import BILLING
from triplebill.games.post_office.view.office import OfficeView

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
    Binding("fire", ("Space", "KeyX", "Click", "PadRT", "PadA"), "Fire"),
    *(Binding(f"weapon-{number}", (f"Digit{number}",), "Choose a weapon") for number in range(1, 6)),
    Binding("previous-weapon", ("KeyQ", "WheelUp", "PadLB"), "Previous and next weapon"),
    Binding("next-weapon", ("KeyE", "WheelDown", "PadRB"), "Previous and next weapon"),
    Binding("map", ("KeyM", "Tab", "PadY"), "Hold for the map"),
    Binding("confirm", ("Enter", "NumpadEnter"), "Leave the elevator"),
]


def _start(setup: Setup) -> World:
    return new_game(plans_from(setup.level), setup.seed, setup.difficulty)


def _resume(saved: Checkpoint, setup: Setup) -> World:
    return resumed(saved, plans_from(saved.level), setup.seed, setup.difficulty)


def _player(world: World) -> dict[str, Any]:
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


POST_OFFICE = Game(
    name=NAME,
    billing=BILLING,
    bindings=BINDINGS,
    state_type=World,
    start=_start,
    step=step,
    player=_player,
    actors=_actors,
    view=OfficeView,
    observe=observe,
    bots=BOTS,
    saving=Saving(Checkpoint, checkpoint_of, _resume),
    restarts_midway=True,
    files=LevelFiles(TILESETS, faults_in, export_campaign),
)
