"""The fence and his barrow. The shop is the pavement: Dan walks along it, and buys what he is level with."""

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, panel
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.street import DOORSTEP, front_door_x
from triplebill.games.before_the_sun.content.tools import TIPS, TOOLS, Tip, Tool
from triplebill.games.before_the_sun.rules.entities import Ware
from triplebill.games.before_the_sun.rules.fence import fence_x, ware_at_hand, wares
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view.wording import capitalised

_BARROW = Rect(28, DOORSTEP - 62, 0, 30)
"""From the fence. It is as long as his stock."""
_WARE_ROOM = 50
_WOOD, _CLOTH = 0x84523A, 0x2F7D5A
_WARE_Y, _RAISED = _BARROW.y - 16, 12
_WHEEL = 22
_TICKET = Rect.around(0, DOORSTEP - 168, 380, 84)
_HALF_HOUSE_NAME = 125
_OWN_PLACE_Y = DOORSTEP + 4


def draw_stall(frame: Frame, world: World, left: float, time: float) -> None:
    if (fence := fence_x(world)) is None:
        return
    barrow = Rect(fence - left + _BARROW.x, _BARROW.y, (len(Tool) + len(Tip)) * _WARE_ROOM, _BARROW.height)
    for x in (barrow.x + 2 * _WHEEL, barrow.right - 2 * _WHEEL):
        frame.sprite("barrow-wheel", x, barrow.bottom + _WHEEL / 2)
    frame.box(barrow.x, barrow.y - 8, barrow.width, 12, _WOOD, radius=4)
    frame.box(*barrow, _CLOTH, radius=4)
    frame.box(*barrow, INK, radius=4, edge=2)
    frame.sprite("fence", fence - left - _WARE_ROOM / 3, _OWN_PLACE_Y, phase=time * 0.4)
    chosen = ware_at_hand(world)
    for ware in wares(world):
        x, affordable = ware.x - left, ware.price <= world.credit
        if ware == chosen:
            frame.glow(x, _WARE_Y, _WARE_ROOM, 0x806020)
            frame.sprite(ware.sprite, x, _WARE_Y - _RAISED, scale=1.5)
        else:
            frame.sprite(ware.sprite, x, _WARE_Y, alpha=1 if affordable else 0.5)
        frame.text(f"£{ware.price}", x, barrow.centre[1], 14, GOLD if affordable else MUTED)


def draw_ticket(frame: Frame, world: World, ware: Ware, left: float) -> None:
    """What the ware that Dan is level with does."""
    half, house_name = _TICKET.width / 2, front_door_x(world.level) - _HALF_HOUSE_NAME
    area = _TICKET.moved(max(half, min(ware.x, house_name - half) - left), 0)
    spec = TOOLS[ware.kind] if isinstance(ware.kind, Tool) else TIPS[ware.kind]
    x, y = area.centre
    panel(frame, *area)
    frame.text(capitalised(spec.name), x, y - 24, 20, GOLD)
    frame.text(spec.description, x, y + 1, 16, WHITE, outlined=False)
    frame.text(_terms(ware.kind), x, y + 24, 14, MUTED, outlined=False)


def _terms(kind: Tool | Tip) -> str:
    if isinstance(kind, Tip):
        return "For the next house only"
    spec = TOOLS[kind]
    uses = "1 use" if spec.uses == 1 else f"{spec.uses} uses"
    return f"{uses}. Dan uses it wherever it helps" if spec.is_automatic else uses
