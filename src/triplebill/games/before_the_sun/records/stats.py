"""What is counted in a night, for its medals and its totals."""

from collections.abc import Iterator, Mapping, Sequence
from enum import StrEnum

from triplebill.engine.sim.events import PLAYER, Event, LevelCleared
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.furniture import ExitKind
from triplebill.games.before_the_sun.content.household import Reaction
from triplebill.games.before_the_sun.rules import events as happened
from triplebill.games.before_the_sun.rules.state import World


class Stat(StrEnum):
    """The values are stored."""

    HOUSES = "houses"
    PRIZES = "prizes"
    SIGHTINGS = "sightings"
    HITS_TAKEN = "hits-taken"
    BLOWS = "blows"
    GHOSTS = "ghosts"
    PURCHASES = "purchases"
    POLICE_VISITS = "police-visits"
    FAINTS = "faints"
    CONSTABLES_TRIPPED = "constables-tripped"
    SAUSAGES = "sausages"
    DEAD_LINES = "dead-lines"
    BY_FRONT_DOOR = "by-front-door"
    BY_BACK_DOOR = "by-back-door"
    BY_WINDOW = "by-window"
    BY_COAL_HATCH = "by-coal-hatch"


TOTALS: Mapping[str, str] = {
    Stat.HOUSES: "Houses robbed",
    Stat.PRIZES: "Prizes taken",
    Stat.SIGHTINGS: "Times seen",
    Stat.POLICE_VISITS: "Visits from the police",
    Stat.GHOSTS: "Ghosts banished",
    Stat.PURCHASES: "Bought from the fence",
}
GETAWAYS: Mapping[ExitKind, Stat] = {
    ExitKind.FRONT_DOOR: Stat.BY_FRONT_DOOR,
    ExitKind.BACK_DOOR: Stat.BY_BACK_DOOR,
    ExitKind.WINDOW: Stat.BY_WINDOW,
    ExitKind.COAL_HATCH: Stat.BY_COAL_HATCH,
}
_BY_EVENT: Mapping[type[Event], Stat] = {
    happened.Spotted: Stat.SIGHTINGS,
    happened.DanHurt: Stat.HITS_TAKEN,
    happened.Bought: Stat.PURCHASES,
    happened.PoliceArrived: Stat.POLICE_VISITS,
}


def count(world: World, events: Sequence[Event]) -> Iterator[Stat]:
    for event in events:
        match event:
            case LevelCleared():
                yield from (Stat.HOUSES, Stat.PRIZES) if world.cards[-1].got_prize else (Stat.HOUSES,)
            case happened.Left(with_loot=True):
                yield GETAWAYS[event.by]
            case happened.Attacked() if event.source == PLAYER:
                yield Stat.BLOWS
            case happened.Dazed(for_good=True) if FOES[event.target].is_ghost:
                yield Stat.GHOSTS
            case happened.Reacted(kind=FoeKind.RESIDENT, reaction=Reaction.FRIGHT):
                yield Stat.FAINTS
            case happened.Reacted(kind=FoeKind.POLICE, reaction=Reaction.TRIPPED):
                yield Stat.CONSTABLES_TRIPPED
            case happened.Reacted(reaction=Reaction.SAUSAGE):
                yield Stat.SAUSAGES
            case happened.Reacted(reaction=Reaction.NO_LINE):
                yield Stat.DEAD_LINES
            case _ if type(event) in _BY_EVENT:
                yield _BY_EVENT[type(event)]
