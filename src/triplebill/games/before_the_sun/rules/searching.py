"""Getting into furniture, past whatever lock or alarm it has."""

from enum import StrEnum
from typing import NamedTuple

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import PLAYER
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.minds import Summons
from triplebill.games.before_the_sun.content.noises import NOISES, NoiseKind
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.prizes import GUARDS, ClueKind
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.entities import Clue, Container
from triplebill.games.before_the_sun.rules.events import ClueFound
from triplebill.games.before_the_sun.rules.hearing import make_noise, sound_off
from triplebill.games.before_the_sun.rules.lamps import lit_lamps, put_out
from triplebill.games.before_the_sun.rules.police import call_police
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.tools import spend

RATTLES_EVERY = seconds(1)
_BARE_HANDED_PACE, _GLOVED_PACE = 2, 4
"""A search's progress in a tick. Forcing a lock goes at half of that."""
_PRIZE_TAKES, _PRIZE_CARRIES = seconds(7), tiles(7)
"""Whatever furniture it is in."""
_OILED_CARRIES = tiles(1)


class Method(StrEnum):
    SEARCH = "search"
    CLUE = "clue"
    """With the key, or the combination."""
    TOOL = "tool"
    FORCE = "force"


class Search(NamedTuple):
    method: Method
    carries: float
    """How far it would be heard, with nothing to cover it."""
    pace: int
    sets_off_alarm: bool


def search_of(world: World, container: Container) -> Search:
    """How Dan would go about it now. The rules, the prompt and the bots all ask here."""
    dan, method = world.dan, _method(world, container)
    pace = _GLOVED_PACE if PowerUp.GLOVES in dan.power_ups else _BARE_HANDED_PACE
    sets_off_alarm = container.alarmed and Tool.WIRE_CUTTERS not in dan.tools
    if method is Method.FORCE:
        return Search(method, NOISES[NoiseKind.FORCING].carries, pace // 2, sets_off_alarm)
    return Search(method, quiet_reach(container), pace, sets_off_alarm)


def quiet_reach(container: Container) -> float:
    """How far a search carries that needs no force."""
    if container.oiled:
        return _OILED_CARRIES
    return _PRIZE_CARRIES if container.holds_prize else CONTAINERS[container.kind].carries


def progress_needed(container: Container) -> int:
    return (_PRIZE_TAKES if container.holds_prize else CONTAINERS[container.kind].takes) * _BARE_HANDED_PACE


def rummage(world: World, container: Container) -> bool:
    """One tick of a search. True once it is done."""
    dan, search = world.dan, search_of(world, container)
    if container.alarmed:
        container.alarmed = False
        if search.sets_off_alarm:
            sound_off(world, dan.room, dan, PLAYER, NoiseKind.ALARM)
            call_police(world, Summons.ALARM)
        else:
            spend(world, Tool.WIRE_CUTTERS, container)
    if container.locked_by and search.method is not Method.FORCE:
        if search.method is Method.TOOL:
            spend(world, GUARDS[container.locked_by].tool, container)
        container.locked_by = None
    if container.progress % (search.pace * RATTLES_EVERY) < search.pace:
        cause = NoiseKind.FORCING if search.method is Method.FORCE else container.kind
        make_noise(world, dan.room, dan, PLAYER, cause, search.carries)
    container.progress += search.pace
    if container.progress < progress_needed(container):
        return False
    container.locked_by = None
    sack.empty_out(world, container)
    return True


def take_clue(world: World, clue: Clue) -> None:
    house = world.open_house
    world.room.clues.remove(clue)
    house.clues_found.append(clue.kind)
    world.emit(ClueFound(clue.kind, clue.x, clue.y))
    if clue.kind is ClueKind.FUSE_BOX:
        for index, room in enumerate(house.rooms):
            for lamp in lit_lamps(room):
                put_out(world, index, lamp)
            for container in room.containers:
                container.alarmed = False


def _method(world: World, container: Container) -> Method:
    house = world.open_house
    if not container.locked_by or house.prize_open:
        return Method.SEARCH
    guard = GUARDS[container.locked_by]
    if guard.clue in house.clues_found:
        return Method.CLUE
    return Method.TOOL if guard.tool in world.dan.tools else Method.FORCE
