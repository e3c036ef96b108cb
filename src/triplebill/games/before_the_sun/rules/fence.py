"""The fence, who lays his wares out on the pavement before each house but the first."""

from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.content.street import DOORSTEP, HOUSES, front_door_x
from triplebill.games.before_the_sun.content.tools import TIPS, TOOLS, Tip, Tool
from triplebill.games.before_the_sun.rules.entities import Ware
from triplebill.games.before_the_sun.rules.events import Bought
from triplebill.games.before_the_sun.rules.state import World

_FIRST_WARE, _SPACING = 14.5 * TILE, 1.25 * TILE
"""The first is this far short of the front door."""
_ROW = DOORSTEP + TILE / 2
_ROUNDED_TO = 5  # Pounds.


def fence_x(world: World) -> float | None:
    """He stands at the head of the row."""
    is_there = not world.indoors and world.level > 1 and world.outcome == "playing"
    return front_door_x(world.level) - _FIRST_WARE - _SPACING if is_there else None


def wares(world: World) -> list[Ware]:
    """Each keeps its place in the row. What Dan already has all he can carry of is not there."""
    if (start := fence_x(world)) is None:
        return []
    costs: list[tuple[Tool | Tip, float]] = [(tool, spec.cost) for tool, spec in TOOLS.items()]
    costs += [(tip, spec.cost) for tip, spec in TIPS.items()]
    unit = HOUSES[world.level].typical_pounds / _ROUNDED_TO
    return [
        Ware(kind=kind, x=start + place * _SPACING, y=_ROW, price=round(cost * unit) * _ROUNDED_TO)
        for place, (kind, cost) in enumerate(costs, 1)
        if not _has(world, kind)
    ]


def ware_at_hand(world: World) -> Ware | None:
    """Whichever Dan is level with, wherever on the pavement he is."""
    return next((ware for ware in wares(world) if abs(ware.x - world.dan.x) <= _SPACING / 2), None)


def buy(world: World, ware: Ware) -> None:
    """It is paid for from his credit, so the score is untouched."""
    if ware.price > world.credit:
        return
    world.credit -= ware.price
    if isinstance(ware.kind, Tip):
        world.open_house.tips.append(ware.kind)
    else:
        world.dan.tools[ware.kind] = TOOLS[ware.kind].uses
        if not TOOLS[ware.kind].is_automatic:
            world.dan.chosen_tool = ware.kind
    world.emit(Bought(ware.kind, ware.price))


def _has(world: World, kind: Tool | Tip) -> bool:
    if isinstance(kind, Tip):
        return kind in world.open_house.tips
    return world.dan.tools.get(kind) == TOOLS[kind].uses
