"""One tick of the night: the clock, and then every entity that has a controller."""

from collections.abc import Callable
from typing import Any

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event, LevelStarted
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.rules import burglar, ghosts, roamers
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.doors import pass_through
from triplebill.games.before_the_sun.rules.entities import Dan, Foe
from triplebill.games.before_the_sun.rules.events import Attacked, Sunrise
from triplebill.games.before_the_sun.rules.fighting import fly
from triplebill.games.before_the_sun.rules.harm import hurt_dan
from triplebill.games.before_the_sun.rules.layout import Layout
from triplebill.games.before_the_sun.rules.plan import HousePlan, RoomPlan
from triplebill.games.before_the_sun.rules.police import count_down
from triplebill.games.before_the_sun.rules.rebuilding import rebuild_room
from triplebill.games.before_the_sun.rules.stocking import build_house, stocked
from triplebill.games.before_the_sun.rules.street import DOORSTEP, front_door_x, go_in, new_street
from triplebill.games.before_the_sun.rules.temper import BODY, TEMPERS
from triplebill.games.before_the_sun.rules.world import FULL_HEALTH, SUNRISE, World

MODES = ("standard", "all-or-nothing")
_USUAL_KIT = (
    (),
    ("cosh",),
    ("sneakers", "gloves"),
    ("big-sack", "poker"),
    ("goggles", "pk-flux"),
    ("catapult",),
)
_USUAL_MINUTES = (0, 2, 5, 8, 12, 17)
"""What a player has usually just found, and how long they have taken, on coming to each house."""
_A_MIDDLING_HOUSE = 3
_BETWEEN_BLOWS = seconds(1.1)


def new_night(
    library: list[RoomPlan],
    predefined: list[HousePlan],
    seed: int,
    house: int,
    difficulty: Difficulty,
    mode: str,
) -> World:
    dan = Dan(
        kind="player",
        sprite="dan",
        x=front_door_x(house) - 6 * TILE,
        y=DOORSTEP + 1.5 * TILE,
        hitbox=BODY,
        controller=doing.PlayerControl(),
        id=0,
        room=0,
        health=FULL_HEALTH,
        facing=0,
        kit=[name for found in _USUAL_KIT[:house] for name in found],
    )
    street = new_street()
    world = World(
        seed, difficulty, mode, Rng(seed), library, predefined, dan, street, target=street
    ).with_content(None)
    world.clock = seconds(60 * _USUAL_MINUTES[house - 1])
    world.target = build_house(world, house)
    return world


def night_in_one_room(
    library: list[RoomPlan], plan: RoomPlan, seed: int, difficulty: Difficulty, mode: str
) -> World:
    """For trying a room out: Dan begins inside it, and the night ends when he leaves with loot."""
    world = new_night(library, [], seed, _A_MIDDLING_HOUSE, difficulty, mode)
    world.target = stocked(world, Layout(plan.name, {(0, 0): plan}, {(0, 0): []}), world.level, Rng(seed))
    world.last_house = world.level
    rebuild_room(world, 0, plan)
    go_in(world)
    return world


def step(world: World, inputs: Inputs) -> list[Event]:
    [actions] = inputs
    if world.outcome == "playing":
        _tick(world, actions)
    return world.take_events()


def _tick(world: World, actions: Actions) -> None:
    dan = world.dan
    if world.announced != world.level:
        world.announced = world.level
        world.emit(LevelStarted(world.level))
    world.clock += 1
    if world.clock == SUNRISE:
        world.emit(Sunrise())
    dan.safe, dan.rest, dan.gait = max(0, dan.safe - 1), max(0, dan.rest - 1), "still"
    _control_dan(world, dan, actions)
    dan.held, dan.tilted = actions.held, any(actions.move)
    if not world.indoors:
        return
    house = world.house
    house.ticks += 1
    count_down(world)
    for foe in (*house.ghosts, *house.roamers):
        foe.rest, foe.steady, foe.gait = max(0, foe.rest - 1), max(0, foe.steady - 1), "still"
    for entity in (*house.missiles, *house.ghosts, *house.roamers):
        if entity.controller and world.outcome == "playing":
            CONTROLS[type(entity.controller)](world, entity, entity.controller)


def _control_dan(world: World, dan: Dan, actions: Actions) -> None:
    match dan.controller:
        case doing.PlayerControl():
            burglar.play(world, dan, actions)
        case doing.Searching() as searching:
            burglar.search(world, dan, searching, actions)
        case doing.Hiding() as hiding:
            burglar.hide(world, dan, hiding, actions)
        case doing.DoorTransition() as passage:
            pass_through(world, dan, passage)


def _wait(_: World, foe: Foe, pause: doing.Rising | doing.Stunned) -> None:
    pause.ticks -= 1
    if not pause.ticks:
        foe.controller = pause.then


def _strike(world: World, foe: Foe, blow: doing.Striking) -> None:
    blow.ticks -= 1
    if blow.ticks:
        return
    dan, temper = world.dan, TEMPERS[foe.kind]
    foe.controller, foe.rest = blow.then, _BETWEEN_BLOWS
    world.emit(Attacked(foe.id, foe.kind, temper.blow))
    if foe.kind == "poltergeist" and isinstance(blow.then, doing.Haunting):
        ghosts.throw_crockery(world, foe, blow.then)
        return
    if foe.kind == "wailer":
        ghosts.wail(world, foe)
    in_reach = foe.room == dan.room and foe.distance_to(dan) <= temper.reach
    if in_reach and world.room.shell.clear(foe.x, foe.y, dan.x, dan.y):
        hurt_dan(world, foe.kind, temper.blow, foe)


CONTROLS: dict[type, Callable[[World, Any, Any], None]] = {
    doing.Sleeping: roamers.sleep,
    doing.Going: roamers.go,
    doing.Looking: roamers.look_around,
    doing.Hunting: roamers.hunt,
    doing.Phoning: roamers.phone,
    doing.Haunting: ghosts.haunt,
    doing.Rising: _wait,
    doing.Stunned: _wait,
    doing.Striking: _strike,
    doing.Flying: fly,
}
