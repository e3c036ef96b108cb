"""Making a noise, and what those who hear it do. They go to where it came from, not to where Dan is."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED, FoeKind
from triplebill.games.before_the_sun.content.heat import LIGHTER_SLEEP, Verdict
from triplebill.games.before_the_sun.content.household import PASTIMES, Pastime
from triplebill.games.before_the_sun.content.minds import Giveaway, Purpose, Waking
from triplebill.games.before_the_sun.content.modes import DIFFICULTIES
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseCause, NoiseKind
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.cover import after_cover, salt_at
from triplebill.games.before_the_sun.rules.entities import Entity, Foe
from triplebill.games.before_the_sun.rules.events import Heard, Noise, Woke
from triplebill.games.before_the_sun.rules.heat import worsen_verdict
from triplebill.games.before_the_sun.rules.moods import pastime_of
from triplebill.games.before_the_sun.rules.sound import spread
from triplebill.games.before_the_sun.rules.state import World

_GHOSTS_HEAR_WITH_SNEAKERS = 0.7
"""The share of a noise's reach within which ghosts still hear it."""
_FLUX_SOOTHES = 0.5
_ANGRIEST = 1.6 * ROUSED
_DRAWS_BREATH = seconds(1.2)
_RISING = seconds(1.5)


def sound_off(world: World, room: int, at: Entity, source: str, kind: NoiseKind) -> None:
    """Makes a noise that carries as far as its row says."""
    make_noise(world, room, at, source, kind, NOISES[kind].carries)


def make_noise(world: World, room: int, at: Entity, source: str, cause: NoiseCause, carries: float) -> None:
    """Out on the street, Dan and the house do not hear each other."""
    house, is_dans = world.open_house, source == PLAYER
    noise = Noise(room, at.x, at.y, source, cause, after_cover(world, room, carries) if is_dans else carries)
    if world.indoors or is_dans:
        world.emit(noise)
    spec = NOISES[cause] if isinstance(cause, NoiseKind) else None
    roamers = [] if spec and spec.is_familiar else house.roamers
    anger = 1 if is_dans else spec.angers_ghosts if spec else 0
    ghosts = house.ghosts if anger and not salt_at(house, room, at) else []
    if (is_dans and not world.indoors) or not (roamers or ghosts):
        return
    carries = noise.carries
    reached = spread(house, room, at.x, at.y, carries)

    def loudness(listener: Foe, hearing: float = 1) -> float:
        """From 1 at the source to 0 where it gives out."""
        here = reached.get(listener.room)
        return 1 - here.length_to(listener.x, listener.y) / (carries * hearing) if here else 0

    for roamer in roamers:
        if roamer is not at and (heard := loudness(roamer)) > 0:
            _disturb(world, roamer, noise, heard)
    ghosts_hear = _GHOSTS_HEAR_WITH_SNEAKERS if is_dans and PowerUp.SNEAKERS in world.dan.power_ups else 1
    for ghost in ghosts:
        if (heard := loudness(ghost, ghosts_hear)) > 0:
            _provoke(world, ghost, noise, anger * (25 + 45 * heard))


def disturbance(loudness: float, house: int, heat: int) -> float:
    """How much nearer to waking a noise brings a sleeper. The sisters sleep more lightly down the street."""
    return (9 + 27 * loudness) * (0.97 + 0.03 * house) * (1 + LIGHTER_SLEEP * heat)


def stirs(kind: FoeKind, pastime: Pastime) -> float:
    """Scales that, by who the sleeper is and how they are sleeping."""
    return FOES[kind].stirs * PASTIMES[pastime].stirs


def wake(world: World, sleeper: Foe, cause: NoiseCause | Waking, then: doing.Going) -> None:
    sleeper.unrest, sleeper.patience = ROUSED, FOES[sleeper.kind].rooms_searched
    sleeper.controller = doing.Rising(_RISING, then)
    world.emit(Woke(sleeper.id, sleeper.kind, cause))


def _disturb(world: World, roamer: Foe, noise: Noise, loudness: float) -> None:
    look_into_it = doing.Going(Purpose.INVESTIGATE, noise.room, noise.x, noise.y)
    house, spec = world.open_house, FOES[roamer.kind]
    match roamer.controller:
        case doing.Busy() if roamer.kind is FoeKind.PARROT and not roamer.lull:
            roamer.controller = doing.Echoing(_DRAWS_BREATH)
        case _ if not spec.sight:
            return
        case doing.Sleeping():
            lightness = stirs(roamer.kind, pastime_of(roamer) or Pastime.SLEEPING)
            jumpiness = DIFFICULTIES[world.difficulty].jumpiness
            roamer.unrest += disturbance(loudness, world.level, house.heat) * lightness * jumpiness
            piercing = isinstance(noise.cause, NoiseKind) and NOISES[noise.cause].wakes_at_once
            if roamer.unrest >= ROUSED or piercing:
                wake(world, roamer, noise.cause, look_into_it)
        case doing.Going(purpose=Purpose.TELEPHONE | Purpose.FOOD):
            return
        case _ if roamer.kind is FoeKind.GOOSE and noise.room != roamer.room:
            return
        case doing.Looking() | doing.Going() | doing.Busy():
            roamer.controller, roamer.path = look_into_it, []
            roamer.patience = spec.rooms_searched
        case _:
            return
    if noise.source == PLAYER and not (spec.is_animal or isinstance(roamer.controller, doing.Sleeping)):
        worsen_verdict(house, Verdict.HEARD)
    world.emit(Heard(roamer.id, roamer.kind, noise.cause))


def _provoke(world: World, ghost: Foe, noise: Noise, anger: float) -> None:
    if isinstance(ghost.controller, doing.Haunting) and noise.room == ghost.room:
        anger *= HOUSES[world.level].ghost_anger * DIFFICULTIES[world.difficulty].jumpiness
        if PowerUp.PK_FLUX in world.dan.power_ups:
            anger *= _FLUX_SOOTHES
        ghost.unrest, ghost.giveaway = min(_ANGRIEST, ghost.unrest + anger), Giveaway.NOISE
        ghost.controller, ghost.path = doing.Haunting(noise.x, noise.y), []
        world.emit(Heard(ghost.id, ghost.kind, noise.cause))
