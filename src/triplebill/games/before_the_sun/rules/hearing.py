"""Making a noise, and what those who hear it do. They go to where it came from, not to where Dan is."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Entity, Foe
from triplebill.games.before_the_sun.rules.events import Heard, Noise, Woke
from triplebill.games.before_the_sun.rules.sound import spread
from triplebill.games.before_the_sun.rules.temper import ROUSED
from triplebill.games.before_the_sun.rules.world import World

GHOSTS_HEAR_WITH_SNEAKERS = 0.7
"""The share of a noise's reach within which ghosts still hear it."""
_SOOTHED = 0.5
_TOUCHINESS = (1.0, 0.9, 1.1, 1.3, 1.5, 1.7)
"""How readily each house's ghosts anger."""
_JUMPINESS = {"easy": 0.7, "normal": 1.0, "hard": 1.3}
"""Of sleepers and ghosts alike."""
_ROOMS_SEARCHED = {"resident": 2, "police": 5}
_RISING = seconds(1.5)


def make_noise(world: World, room: int, at: Entity, source: str, cause: str, carries: float) -> None:
    noise = Noise(room, at.x, at.y, source, cause, carries)
    world.emit(noise)
    house = world.house
    if not world.indoors:
        return
    reached = spread(house, room, at.x, at.y, carries)

    def loudness(listener: Foe, hearing: float = 1) -> float:
        """From 1 at the source to 0 where it gives out."""
        here = reached.get(listener.room)
        return 1 - here.length_to(listener.x, listener.y) / (carries * hearing) if here else 0

    for roamer in house.roamers:
        if roamer is not at and (heard := loudness(roamer)) > 0:
            _disturb(world, roamer, noise, heard)
    ghosts_hear = GHOSTS_HEAR_WITH_SNEAKERS if "sneakers" in world.dan.kit else 1
    for ghost in house.ghosts:
        if source == "player" and (heard := loudness(ghost, ghosts_hear)) > 0:
            _provoke(world, ghost, noise, heard)


def disturbance(loudness: float, house: int) -> float:
    """How much nearer to waking a noise brings a sleeper. The sisters sleep more lightly down the street."""
    return (9 + 27 * loudness) * (0.97 + 0.03 * house)


def wake(world: World, sleeper: Foe, cause: str, then: doing.Controller) -> None:
    sleeper.unrest, sleeper.patience = ROUSED, _ROOMS_SEARCHED[sleeper.kind]
    sleeper.controller = doing.Rising(_RISING, then)
    world.emit(Woke(sleeper.id, sleeper.kind, cause))


def _disturb(world: World, roamer: Foe, noise: Noise, loudness: float) -> None:
    look_into_it = doing.Going("investigate", noise.room, noise.x, noise.y)
    match roamer.controller:
        case doing.Sleeping():
            roamer.unrest += disturbance(loudness, world.level) * _JUMPINESS[world.difficulty]
            if roamer.unrest >= ROUSED or noise.cause in ("wail", "alarm", "whistle", "shriek"):
                wake(world, roamer, noise.cause, look_into_it)
        case doing.Looking() | doing.Going(purpose="investigate" | "sweep" | "bed" | "leave"):
            roamer.controller, roamer.way = look_into_it, []
            roamer.patience = _ROOMS_SEARCHED[roamer.kind]
        case _:
            return
    world.emit(Heard(roamer.id, roamer.kind, noise.cause))


def _provoke(world: World, ghost: Foe, noise: Noise, loudness: float) -> None:
    if isinstance(ghost.controller, doing.Haunting) and noise.room == ghost.room:
        anger = (25 + 45 * loudness) * _TOUCHINESS[world.level - 1] * _JUMPINESS[world.difficulty]
        if "pk-flux" in world.dan.kit:
            anger *= _SOOTHED
        ghost.unrest = min(1.6 * ROUSED, ghost.unrest + anger)
        ghost.controller, ghost.way = doing.Haunting(noise.x, noise.y), []
        world.emit(Heard(ghost.id, ghost.kind, noise.cause))
