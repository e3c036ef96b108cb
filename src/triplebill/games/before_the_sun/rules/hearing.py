"""Making a noise, and what those who hear it do. They go to where it came from, not to where Dan is."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED
from triplebill.games.before_the_sun.content.minds import Purpose, Waking
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseCause, NoiseKind
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Entity, Foe
from triplebill.games.before_the_sun.rules.events import Heard, Noise, Woke
from triplebill.games.before_the_sun.rules.sound import spread
from triplebill.games.before_the_sun.rules.state import World

_GHOSTS_HEAR_WITH_SNEAKERS = 0.7
"""The share of a noise's reach within which ghosts still hear it."""
_FLUX_SOOTHES = 0.5
_ANGRIEST = 1.6 * ROUSED
_RISING = seconds(1.5)


def sound_off(world: World, room: int, at: Entity, source: str, kind: NoiseKind) -> None:
    """Makes a noise that carries as far as its row says."""
    make_noise(world, room, at, source, kind, NOISES[kind].carries)


def make_noise(world: World, room: int, at: Entity, source: str, cause: NoiseCause, carries: float) -> None:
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
    ghosts_hear = _GHOSTS_HEAR_WITH_SNEAKERS if PowerUp.SNEAKERS in world.dan.power_ups else 1
    for ghost in house.ghosts:
        if source == PLAYER and (heard := loudness(ghost, ghosts_hear)) > 0:
            _provoke(world, ghost, noise, heard)


def disturbance(loudness: float, house: int) -> float:
    """How much nearer to waking a noise brings a sleeper. The sisters sleep more lightly down the street."""
    return (9 + 27 * loudness) * (0.97 + 0.03 * house)


def wake(world: World, sleeper: Foe, cause: NoiseCause | Waking, then: doing.Going) -> None:
    sleeper.unrest, sleeper.patience = ROUSED, FOES[sleeper.kind].rooms_searched
    sleeper.controller = doing.Rising(_RISING, then)
    world.emit(Woke(sleeper.id, sleeper.kind, cause))


def _disturb(world: World, roamer: Foe, noise: Noise, loudness: float) -> None:
    look_into_it = doing.Going(Purpose.INVESTIGATE, noise.room, noise.x, noise.y)
    match roamer.controller:
        case doing.Sleeping():
            roamer.unrest += disturbance(loudness, world.level) * DIFFICULTIES[world.difficulty].jumpiness
            piercing = isinstance(noise.cause, NoiseKind) and NOISES[noise.cause].wakes_at_once
            if roamer.unrest >= ROUSED or piercing:
                wake(world, roamer, noise.cause, look_into_it)
        case doing.Going(purpose=Purpose.TELEPHONE):
            return
        case doing.Looking() | doing.Going():
            roamer.controller, roamer.path = look_into_it, []
            roamer.patience = FOES[roamer.kind].rooms_searched
        case _:
            return
    world.emit(Heard(roamer.id, roamer.kind, noise.cause))


def _provoke(world: World, ghost: Foe, noise: Noise, loudness: float) -> None:
    if isinstance(ghost.controller, doing.Haunting) and noise.room == ghost.room:
        anger = (
            (25 + 45 * loudness) * HOUSES[world.level].ghost_anger * DIFFICULTIES[world.difficulty].jumpiness
        )
        if PowerUp.PK_FLUX in world.dan.power_ups:
            anger *= _FLUX_SOOTHES
        ghost.unrest = min(_ANGRIEST, ghost.unrest + anger)
        ghost.controller, ghost.path = doing.Haunting(noise.x, noise.y), []
        world.emit(Heard(ghost.id, ghost.kind, noise.cause))
