"""A hint for each thing when it is first met. Each shows only for as long as what it says is true."""

from collections.abc import Callable

from triplebill.engine.draw.hints import Hint
from triplebill.engine.input.wording import ByDevice, Words
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.street import (
    FINISHING_PERCENT,
    LAST_HOUSE,
    PERCENT_A_MINUTE_BEFORE_SUNRISE,
)
from triplebill.games.before_the_sun.content.tools import TOOLS, Tool
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import (
    Hiding,
    Hunting,
    PlayerControl,
    Sleeping,
    Striking,
)
from triplebill.games.before_the_sun.rules.fence import ware_at_hand
from triplebill.games.before_the_sun.rules.lamps import lit_lamps
from triplebill.games.before_the_sun.rules.moods import pastime_of
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.reach import anyone_is_up, is_watched, within_reach
from triplebill.games.before_the_sun.rules.searching import Method, search_of
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.tools import tool_in_hand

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


def _met(kind: FoeKind) -> Callable[[World], bool]:
    return lambda world: any(each.kind is kind for each in world.foes_here)


def _seen_at(*pastimes: Pastime) -> Callable[[World], bool]:
    return lambda world: any(pastime_of(each) in pastimes for each in world.foes_here)


def _holding(tool: Tool, does: str) -> Hint[World]:
    return _hint(
        ByDevice(f"{{tool}} {does}", touch=f"A tap on the tool in hand {does}"),
        lambda world: world.indoors and tool_in_hand(world.dan) is tool,
    )


def _could_change_tool(world: World) -> bool:
    return world.indoors and len([tool for tool in world.dan.tools if not TOOLS[tool].is_automatic]) > 1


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
    _hint(
        "The fence gives credit for all that you bank. Spending it never lowers your score",
        ware_at_hand,
        _BASICS_UNTIL,
    ),
    _hint(
        "The prize is heavy, and slows your run. Leave quietly",
        lambda world: sack.has_a_prize(world.dan),
        _HAZARDS_UNTIL,
    ),
    _hint(
        "The prize is on the floor! Stand over it to swap something for it",
        lambda world: any(loot.kind is world.house.prize for loot in world.room.loot),
    ),
    _hint("Hold {run} to run. {fire} stuns whoever is close, for a moment", _chased, _BASICS_UNTIL),
    _hint(
        "A wardrobe, cupboard or curtain will hide you, if nobody sees you climb in",
        _could_hide,
        _BASICS_UNTIL,
    ),
    _hint(
        "Search the furniture that glints. Beside it, dots show how far you will be heard",
        lambda world: any(not each.searched for each in world.room.containers),
        _BASICS_UNTIL,
    ),
    _hint(
        "Each noise that reaches her fills her meter. Walk off mid-search and she will settle",
        _asleep_here(FoeKind.RESIDENT),
        _BASICS_UNTIL,
    ),
    _hint(
        "Noise in here is drowned for as long as the dial shows. Be quick",
        _seen_at(Pastime.WIRELESS, Pastime.SNORING),
    ),
    _hint("A sleepwalker sees nothing, but wakes if you touch her", _seen_at(Pastime.SLEEPWALKING)),
    _hint(
        "She looks up while she knits. Move when she nods off", _seen_at(Pastime.KNITTING, Pastime.NODDING)
    ),
    _hint("She is hard to rouse from a trance. Her visitor is not", _seen_at(Pastime.TRANCE)),
    _hint("While she eats, her bedroom is empty", _seen_at(Pastime.EATING)),
    _hint("She unlocks the prize to admire it. Draw her off, and it stays open", _seen_at(Pastime.GLOATING)),
    _hint(
        "The dog follows your green trail, even into hiding. Asleep, he smells you close by",
        _met(FoeKind.DOG),
    ),
    _hint("What the cat knocks down can be picked up in silence, but the crash is heard", _met(FoeKind.CAT)),
    _hint(
        "The parrot repeats any noise, louder. Creep up and cover him",
        lambda world: _met(FoeKind.PARROT)(world) and not _asleep_here(FoeKind.PARROT)(world),
    ),
    _hint("The goose sees widely but not far. Keep tall furniture between you", _met(FoeKind.GOOSE)),
    _hint("The butler keeps to his round, and stops to light any lamp that is out", _met(FoeKind.BUTLER)),
    _hint("Ghosts are blind, and go where they hear you", lambda world: world.house.ghosts, _BASICS_UNTIL),
    _hint(
        "{throw} throws loot, to draw a ghost away",
        lambda world: world.house.ghosts and world.dan.sack,
        _BASICS_UNTIL,
    ),
    _hint(
        "That is the prize, and it is locked. Fetch her key, or force it and wake her",
        lambda world: any(
            each.holds_prize and search_of(world, each).method is Method.FORCE
            for each in world.room.containers
        ),
        until_house=1,
    ),
    _hint(
        "What shines here will get you to the prize quietly", lambda world: world.room.clues, _HAZARDS_UNTIL
    ),
    _hint(
        ByDevice(
            "The rings are your noise. Hold {creep} to creep. Pale floors are loud",
            pad="The rings are your noise. Push the stick gently to creep. Pale floors are loud",
            touch="The rings are your noise. Drag only a little to creep. Pale floors are loud",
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
            "Sack full. {next-item} chooses what to swap, and {drop} drops it",
            touch="Sack full. Tap it to list it, and to choose what to swap or drop",
        ),
        lambda world: sack.bulk(world.dan.sack) >= sack.capacity(world.dan),
        _BASICS_UNTIL,
    ),
    _hint(
        "In the light you are seen from twice as far. A lamp can be put out",
        lambda world: world.indoors and anyone_is_up(world) and lit_lamps(world.room),
        _HAZARDS_UNTIL,
    ),
    _hint(
        "Stand still to see where a throw will land. Its blue dots show who will hear",
        lambda world: (
            world.dan.sack
            and world.dan.gait is Gait.STILL
            and not within_reach(world)
            and isinstance(world.dan.controller, PlayerControl)
        ),
        _BASICS_UNTIL,
    ),
    _hint("A beaten ghost soon comes back. Quiet lasts longer", lambda world: world.house.banished),
    _hint(
        "A padlocked way out takes a lockpick, or a few loud shoves",
        lambda world: any(each.bolts for each in world.room.exits),
    ),
    _holding(Tool.OIL_CAN, "oils the furniture that you are beside"),
    _holding(Tool.SAUSAGE, "throws a sausage"),
    _holding(Tool.CLOCKWORK_MOUSE, "lets the clockwork mouse go"),
    _holding(Tool.MARBLES, "drops marbles at your feet"),
    _holding(Tool.SALT, "pours a ring of salt"),
    _hint(
        ByDevice("{next-tool} takes another tool in hand", touch="Tap the other tools to take one in hand"),
        _could_change_tool,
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
