"""Says what the use button would do where Dan stands."""

from collections.abc import Mapping

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.prizes import CLUES, Guard
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hiding, Peeping, PlayerControl
from triplebill.games.before_the_sun.rules.entities import (
    Clue,
    Container,
    Door,
    Drink,
    Exit,
    Fixture,
    Foe,
    Light,
    Loot,
    Ware,
)
from triplebill.games.before_the_sun.rules.keyholes import listen
from triplebill.games.before_the_sun.rules.reach import Usable, is_watched, loot_at_hand, would_hide
from triplebill.games.before_the_sun.rules.searching import Method, search_of
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.street import bonus_on_finishing
from triplebill.games.before_the_sun.rules.tools import tool_in_hand
from triplebill.games.before_the_sun.view.interior import ROOM_AREA
from triplebill.games.before_the_sun.view.keyhole import overheard
from triplebill.games.before_the_sun.view.pickings import sign_of
from triplebill.games.before_the_sun.view.wording import listed

_SIZE = 16
_HEIGHT = 2.2 * _SIZE
_PADDING = 2 * _SIZE
_DROPS = 44, 84, -144, -184
"""From Dan's feet to the places that a prompt is tried in."""
_TOP, _BOTTOM = 70, ROOM_AREA.bottom - 60
_CLEAR_OF_A_SIGN, _DANS_HEIGHT = 20, 100
UNLOCKINGS: Mapping[tuple[Guard, Method], str] = {
    (Guard.LOCK, Method.CLUE): "Unlock it with her key",
    (Guard.LOCK, Method.TOOL): "Pick the lock",
    (Guard.LOCK, Method.FORCE): "No key. Force the lock, and wake the house",
    (Guard.COMBINATION, Method.CLUE): "Dial the combination",
    (Guard.COMBINATION, Method.TOOL): "Crack it with the stethoscope",
    (Guard.COMBINATION, Method.FORCE): "No combination. Force it, and wake the house",
}


def draw_prompt(
    frame: Frame, world: World, thing: Usable | None, controls: Controls, left: float = 0
) -> None:
    """Near Dan, and clear of the signs that mark the way out. `left` is how far the view has scrolled."""
    if not (words := controls.phrase(prompt_for(world, thing))):
        return
    oilable = isinstance(thing, Container) and not (thing.oiled or thing.searched)
    if oilable and tool_in_hand(world.dan) is Tool.OIL_CAN:
        words += controls.phrase(ByDevice(" {tool} Oil it", touch=". Or tap the can to oil it"))
    dan, width = world.dan, frame.atlas.width(words, _SIZE) + _PADDING + words.count("[") * _SIZE
    x = clamp(dan.x - left, width / 2, WIDTH - width / 2)
    signs = [sign_of(way_out) for way_out in world.room.exits]

    def covers(y: float) -> tuple[bool, bool]:
        a_sign = any(map(Rect.around(x, y, width, _HEIGHT).grown(_CLEAR_OF_A_SIGN).contains, signs))
        return a_sign, -_DANS_HEIGHT < y - dan.y < _HEIGHT / 2

    y = min((clamp(dan.y + drop, _TOP, _BOTTOM) for drop in _DROPS), key=covers)
    prompt(frame, words, x, y, _SIZE)


def prompt_for(world: World, thing: Usable | None) -> str:
    """`thing` is what is within reach."""
    match world.dan.controller:
        case _ if world.outcome != "playing":
            return ""
        case Hiding(watched=True):
            return "You were seen climbing in! {use} Get out"
        case Peeping():
            return "{use} Stop peeping"
        case PlayerControl() if isinstance(thing, Door):
            return f"{overheard(listen(world, thing))} {{use}} Peep"
        case PlayerControl() if isinstance(thing, Ware) and thing.price > world.credit:
            return f"You have only £{world.credit:,} of credit"
        case PlayerControl() if thing:
            return f"{{use}} {_offer(world, thing)}"
        case PlayerControl() if loot := loot_at_hand(world):
            return f"Sack full, and {_named(loot[0].kind)} is not worth a swap"
    return ""


def _offer(world: World, thing: Usable) -> str:
    match thing:
        case Container() if would_hide(world, thing):
            return "Hide (no use while you are being watched!)" if is_watched(world) else "Hide"
        case Container():
            return _searching(world, thing)
        case Exit():
            return _unbolting(world, thing) if thing.bolts else _leaving(world)
        case Clue():
            return CLUES[thing.kind].offer
        case Light():
            return "Put out the lamp"
        case Door():
            return "Peep"
        case Foe():
            return "Cover the parrot"
        case Fixture():
            return "Cut the telephone wire"
        case Ware():
            return f"Buy for £{thing.price:,} of your £{world.credit:,}"
        case Drink():
            return f"Drink the {thing.kind}"
        case Loot():
            if given_up := sack.swap_for(world.dan, thing.kind):
                return f"Swap {_named(*given_up)} for {_named(thing.kind)}"
            return f"Take {_named(thing.kind)}"


def _searching(world: World, container: Container) -> str:
    search = search_of(world, container)
    if container.locked_by and search.method is not Method.SEARCH:
        words = UNLOCKINGS[container.locked_by, search.method]
    elif container.item and container.holds_prize:
        words = f"Take {_named(container.item)}"
    else:
        words = f"Search the {CONTAINERS[container.kind].name}"
    if search.sets_off_alarm:
        return f"{words}: it is alarmed!"
    return f"{words}, cutting its alarm" if container.alarmed else words


def _named(*items: Item) -> str:
    return f"the {listed(ITEMS[item].name for item in items)} (£{sack.worth(items):,})"


def _unbolting(world: World, way_out: Exit) -> str:
    if Tool.LOCKPICK in world.dan.tools:
        return f"Pick the lock. {_leaving(world)}"
    return f"Locked! Shove it, loudly: {way_out.bolts} to go"


def _leaving(world: World) -> str:
    if not world.dan.sack:
        return "Leave"
    haul = f"Leave with £{sack.worth(world.dan.sack):,}"
    if world.level == world.last_house:
        return f"{haul}, and end the night with a £{bonus_on_finishing(world):,} bonus"
    prize = world.house.prize
    return f"{haul}, for good" + (", without the prize" if prize and prize not in world.dan.sack else "")
