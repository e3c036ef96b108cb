"""What Dan carries and what he is after: the sack, the belt of tools, and the prize."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, PANEL, RED, WELL, panel
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.items import ITEMS, Item
from triplebill.games.before_the_sun.content.prizes import GUARDS
from triplebill.games.before_the_sun.rules import sack
from triplebill.games.before_the_sun.rules.entities import Dan
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.tools import tool_in_hand
from triplebill.games.before_the_sun.view.interior import ROOM_AREA
from triplebill.games.before_the_sun.view.wording import capitalised, spaces_for

SACK = Rect(222, ROOM_AREA.bottom, 434, 80)
_SLOT = Rect(SACK.x, SACK.y + 29, 31, 32)
_CAPTION_Y = SACK.y + 70
_SLOT_GAP, _CORNER = 2, 5
_FILLED_SLOT = 0x5A4E86

_LIST_WIDTH, _LIST_ROW, _LIST_ROWS, _LIST_MARGIN = 330, 24, 7, 10
_LIST_TOP, _LIST_BOTTOM = 54, ROOM_AREA.bottom - 44
_WORTH_AT, _SPACES_AT = 250, 258
"""Across a row of the list."""

TAB = Rect(0, ROOM_AREA.bottom - 36, 0, 36)
"""The belt and the prize are on tabs, which lie over the room's front wall."""
_TOOL_WIDTH, _GUARD_WIDTH, _PRIZE_WIDTH = 40, 32, 108
_IN_HAND_TAP = Rect(0, TAB.y - 20, 100, 136)
_BELT_TAP = Rect(100, TAB.y - 20, SACK.x - 100, 136)
"""They reach down over the hearts, to be large enough for a thumb."""


def tabs_of(world: World) -> list[Rect]:
    prize = _PRIZE_WIDTH + len(world.house.guards) * _GUARD_WIDTH if world.indoors else 0
    belt = max(_BELT_TAP.x + _TOOL_WIDTH, len(world.dan.tools) * _TOOL_WIDTH + _CORNER)
    return [TAB._replace(width=belt), Rect(WIDTH - prize, TAB.y, prize, TAB.height)]


def draw_sack(frame: Frame, dan: Dan, to_swap: Sequence[Item]) -> None:
    """`to_swap` is what the swap on offer would give up. It is outlined in place of the item in hand."""
    frame.hotspot(*SACK, Action.NEXT_ITEM)
    x, y, step, height = _SLOT
    in_hand = sack.in_hand(dan)
    outlined = [in_hand] if in_hand and not to_swap else [*to_swap]
    if outlined:
        spec = ITEMS[outlined[0]]
        caption = f"{capitalised(spec.name)}  •  £{spec.pounds:,}  •  {spaces_for(outlined[0])}"
        frame.text(caption, x, _CAPTION_Y, 14, MUTED, align="left", outlined=False)
    for item in dan.sack:
        spec = ITEMS[item]
        width = spec.bulk * step - _SLOT_GAP
        frame.box(x, y, width, height, _FILLED_SLOT, radius=_CORNER)
        frame.sprite(spec.sprite, x + width / 2, y + height / 2, scale=0.8)
        if item in outlined:
            frame.box(x, y, width, height, GOLD if to_swap else WHITE, radius=_CORNER, edge=2)
            outlined.remove(item)
        x += spec.bulk * step
    for empty in range(sack.capacity(dan) - sack.bulk(dan.sack)):
        frame.box(x + empty * step, y, step - _SLOT_GAP, height, WELL, radius=_CORNER)


def draw_sack_list(frame: Frame, dan: Dan) -> None:
    """Every item's name, worth and room, in the half of the screen that Dan is not in."""
    columns, rows = -(-len(dan.sack) // _LIST_ROWS), min(len(dan.sack), _LIST_ROWS)
    height = rows * _LIST_ROW + 2 * _LIST_MARGIN
    top = _LIST_TOP if dan.y > ROOM_AREA.centre[1] + _LIST_TOP else _LIST_BOTTOM - height
    panel(frame, SACK.x, top, columns * _LIST_WIDTH + 2 * _LIST_MARGIN, height, alpha=0.9)
    in_hand = sack.in_hand(dan)
    for place, item in enumerate(dan.sack):
        spec, (column, row) = ITEMS[item], divmod(place, _LIST_ROWS)
        x, y = SACK.x + _LIST_MARGIN + column * _LIST_WIDTH, top + _LIST_MARGIN + (row + 0.5) * _LIST_ROW
        if item is in_hand and place == dan.sack.index(item):
            frame.box(x, y - _LIST_ROW / 2, _LIST_WIDTH, _LIST_ROW, _FILLED_SLOT, radius=_CORNER)
        frame.sprite(spec.sprite, x + _LIST_ROW / 2 + 2, y, scale=0.6)
        frame.text(capitalised(spec.name), x + _LIST_ROW + 6, y, 15, align="left", outlined=False)
        frame.text(f"£{spec.pounds:,}", x + _WORTH_AT, y, 15, GOLD, align="right", outlined=False)
        frame.text(spaces_for(item), x + _SPACES_AT, y, 14, MUTED, align="left", outlined=False)


def draw_belt(frame: Frame, dan: Dan) -> None:
    """The tool in hand comes first, and each has the number of uses that it has left."""
    if not dan.tools:
        return
    in_hand = tool_in_hand(dan)
    _draw_tab(frame, 0, len(dan.tools) * _TOOL_WIDTH + _CORNER)
    if in_hand:
        frame.hotspot(*_IN_HAND_TAP, Action.TOOL)
        frame.hotspot(*_BELT_TAP, Action.NEXT_TOOL)
        frame.box(2, TAB.y + 3, _TOOL_WIDTH, TAB.height - 3, _FILLED_SLOT, radius=_CORNER)
        frame.box(2, TAB.y + 3, _TOOL_WIDTH, TAB.height - 3, WHITE, radius=_CORNER, edge=2)
    for place, tool in enumerate(sorted(dan.tools, key=lambda tool: tool is not in_hand)):
        x = (place + 0.5) * _TOOL_WIDTH
        frame.sprite(f"tool-{tool}", x, TAB.centre[1] + 1, scale=0.75)
        frame.text(str(dan.tools[tool]), x + 13, TAB.bottom - 9, 14, GOLD)


def draw_prize(frame: Frame, world: World) -> None:
    """With a tick on each guard whose answer Dan has found, and on the prize once it is in the sack."""
    house = world.house
    if not house.prize:
        return
    taken, y = house.prize in world.dan.sack, TAB.centre[1] + 2
    dropped = any(loot.kind is house.prize for room in house.rooms for loot in room.loot)
    guards = [] if taken or dropped else house.guards
    left = WIDTH - _PRIZE_WIDTH - len(guards) * _GUARD_WIDTH
    _draw_tab(frame, left, WIDTH - left)
    frame.sprite(ITEMS[house.prize].sprite, left + 20, y, scale=0.75)
    words = "Got it!" if taken else "Dropped!" if dropped else f"£{ITEMS[house.prize].pounds:,}"
    frame.text(words, left + 38, y, 14 if dropped else 16, RED if dropped else GOLD, align="left")
    for place, guard in enumerate(guards):
        x = left + _PRIZE_WIDTH + (place + 0.4) * _GUARD_WIDTH
        frame.sprite(f"badge-{guard}", x, y, scale=0.75)
        if GUARDS[guard].clue in house.clues_found:
            frame.sprite("badge-tick", x + 6, y + 4, scale=0.75)


def _draw_tab(frame: Frame, x: float, width: float) -> None:
    frame.box(x, TAB.y, width, TAB.height + _CORNER, PANEL, radius=_CORNER)
    frame.box(x, TAB.y, width, TAB.height + _CORNER, INK, radius=_CORNER, edge=2)
