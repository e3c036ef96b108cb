"""Says what the use button would do where Dan stands."""

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.input.controls import Controls
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.prizes import CLUES
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.controllers import Hiding, PlayerControl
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
from triplebill.games.before_the_sun.rules.reach import Usable, is_watched, loot_at_hand, would_hide
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.street import bonus_on_finishing
from triplebill.games.before_the_sun.view.interior import ROOM_AREA, sign_of

_SIZE = 16
_HEIGHT = 2.2 * _SIZE
_PADDING = 3 * _SIZE
_DROPS = 44, 84, -124, -164
"""From Dan's feet to the places that a prompt is tried in."""
_TOP, _BOTTOM = 70, ROOM_AREA.bottom - 24
_CLEAR_OF_A_SIGN = 20


def draw_prompt(frame: Frame, world: World, thing: Usable | None, controls: Controls) -> None:
    """Near Dan, and clear of the signs that mark the way out."""
    if not (words := controls.phrase(prompt_for(world, thing))):
        return
    dan, width = world.dan, frame.atlas.width(words, _SIZE) + _PADDING
    x = clamp(dan.x, width / 2, WIDTH - width / 2)
    signs = [sign_of(way_out) for way_out in world.room.exits]

    def covers_a_sign(y: float) -> bool:
        return any(map(Rect.around(x, y, width, _HEIGHT).grown(_CLEAR_OF_A_SIGN).contains, signs))

    y = min((clamp(dan.y + drop, _TOP, _BOTTOM) for drop in _DROPS), key=covers_a_sign)
    prompt(frame, words, x, y, _SIZE)


def prompt_for(world: World, thing: Usable | None) -> str:
    """`thing` is what is within reach."""
    match world.dan.controller:
        case _ if world.outcome != "playing":
            return ""
        case Hiding(watched=True):
            return "You were seen climbing in! {use} Get out"
        case PlayerControl() if thing:
            return f"{{use}} {_offer(world, thing)}"
        case PlayerControl() if loot := loot_at_hand(world):
            return f"No room for {_named(loot[0].kind)}, and no swap would gain"
    return ""


def _offer(world: World, thing: Usable) -> str:
    match thing:
        case Container() if would_hide(world, thing):
            return "Hide (no use while you are being watched!)" if is_watched(world) else "Hide"
        case Container():
            return f"Search the {CONTAINERS[thing.kind].name}" + (": it is alarmed!" if thing.alarmed else "")
        case Exit():
            return _leaving(world)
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
            return f"Buy the {thing.kind}"
        case Drink():
            return f"Drink the {thing.kind}"
        case Loot():
            if given_up := sack.swap_for(world.dan, thing.kind):
                return f"Swap {_named(*given_up)} for {_named(thing.kind)}"
            return f"Take {_named(thing.kind)}"


def _named(*items: Item) -> str:
    *others, last = (ITEMS[item].name for item in items)
    names = f"{', '.join(others)} and {last}" if others else last
    return f"the {names} (£{sack.worth(items):,})"


def _leaving(world: World) -> str:
    if not world.dan.sack:
        return "Leave"
    haul = f"Leave with £{sack.worth(world.dan.sack):,}"
    if world.level == world.last_house:
        return f"{haul}, and end the night with a £{bonus_on_finishing(world):,} bonus"
    return f"{haul}, for good"
