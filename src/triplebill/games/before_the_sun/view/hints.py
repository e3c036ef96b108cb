"""A hint for each thing when it is first met. Each shows only for as long as what it says is true."""

from collections.abc import Callable

from triplebill.engine.draw.hints import Hint
from triplebill.engine.input.wording import ByDevice, Words
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.street import (
    FINISHING_PERCENT,
    LAST_HOUSE,
    PERCENT_A_MINUTE_BEFORE_SUNRISE,
)
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hiding, Hunting, Sleeping, Striking
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.reach import anyone_is_up, is_watched
from triplebill.games.before_the_sun.rules.state import World

_BASICS_UNTIL = 2
"""The controls are taught only in the first two houses."""
_HAZARDS_UNTIL = 3
_A_HAUL = 3  # Items.
_CHECKED_EVERY = 6
"""Ticks between looks at whether a new hint is due, since most never are."""


def _hint(words: Words, true_while: Callable[[World], object], until_house: int = LAST_HOUSE) -> Hint[World]:
    return Hint(
        words,
        due=lambda world, _: not world.clock % _CHECKED_EVERY and world.level <= until_house,
        true_while=lambda world: bool(true_while(world)) and world.outcome == "playing",
    )


def _chased(world: World) -> bool:
    here = world.dan.room
    return any(
        each.room == here and isinstance(each.controller, Hunting | Striking) and not each.stun_immunity
        for each in world.house.roamers
    )


def _could_hide(world: World) -> bool:
    return (
        anyone_is_up(world)
        and any(CONTAINERS[each.kind].hides for each in world.room.containers)
        and not isinstance(world.dan.controller, Hiding)
        and not is_watched(world)
    )


def _asleep_here(kind: FoeKind) -> Callable[[World], bool]:
    return lambda world: any(
        each.kind is kind and each.room == world.dan.room and isinstance(each.controller, Sleeping)
        for each in world.house.roamers
    )


def _haunted_by(kind: FoeKind) -> Callable[[World], bool]:
    return lambda world: any(ghost.kind is kind for ghost in world.house.ghosts)


HINTS = [
    _hint(
        ByDevice(
            "{up left down right} Walk up to the marked door",
            touch="Drag on the left to walk up to the marked door",
        ),
        lambda world: not world.indoors,
        until_house=1,
    ),
    _hint(
        f"Finish the street to add {FINISHING_PERCENT}% to your takings, "
        f"and {PERCENT_A_MINUTE_BEFORE_SUNRISE}% more for each minute left before sunrise",
        lambda world: not world.indoors and world.banked and not world.daylight,
        _BASICS_UNTIL,
    ),
    _hint("Hold {run} to run. {fire} stuns whoever is close, for a moment", _chased, _BASICS_UNTIL),
    _hint("A wardrobe will hide you, so long as nobody sees you climb in", _could_hide, _BASICS_UNTIL),
    _hint(
        "Search the furniture. Beside it, dots show how far you will be heard",
        lambda world: any(not each.searched for each in world.room.containers),
        _BASICS_UNTIL,
    ),
    _hint(
        "Each noise that reaches her fills her meter. Walk off mid-search and she will settle",
        _asleep_here(FoeKind.RESIDENT),
        _BASICS_UNTIL,
    ),
    _hint("Ghosts are blind, and go where they hear you", lambda world: world.house.ghosts, _BASICS_UNTIL),
    _hint(
        "{throw} throws loot, to draw a ghost away",
        lambda world: world.house.ghosts and world.dan.sack,
        _BASICS_UNTIL,
    ),
    _hint(
        ByDevice(
            "The rings are your noise. Hold {creep} to creep. Pale boards creak",
            pad="The rings are your noise. Push the stick gently to creep. Pale boards creak",
            touch="The rings are your noise. Drag only a little to creep. Pale boards creak",
        ),
        lambda world: world.dan.sack,
        _BASICS_UNTIL,
    ),
    _hint(
        "Loot counts only once you are out. Any green sign will do",
        lambda world: len(world.dan.sack) >= _A_HAUL,
        _BASICS_UNTIL,
    ),
    _hint(
        ByDevice(
            "Sack full. {next-item} chooses what to swap, or to {drop} drop",
            touch="Sack full. Tap it to choose what to swap or drop",
        ),
        lambda world: sack.bulk(world.dan.sack) >= sack.capacity(world.dan),
        _BASICS_UNTIL,
    ),
    _hint("Keep out of the torch beams, and make for any green sign", police_about),
    _hint(
        "Even a constable must sleep. Each noise that reaches him fills his meter",
        _asleep_here(FoeKind.POLICE),
    ),
    _hint(
        "A poltergeist throws plates at what it hears. Step out of the red ring",
        _haunted_by(FoeKind.POLTERGEIST),
    ),
    _hint(
        "A wailer's scream hurts up close, and wakes the whole house. Creep past", _haunted_by(FoeKind.WAILER)
    ),
    _hint(
        "Whatever glows red on the floor bites or squeaks. Walk round it",
        lambda world: world.room.hazards,
        _HAZARDS_UNTIL,
    ),
    _hint(
        "A red bell is an alarm: richer pickings, but it calls the police",
        lambda world: any(each.alarmed for each in world.room.containers),
    ),
]
