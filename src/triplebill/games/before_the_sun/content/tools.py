"""What the fence sells. Prices are multiples of the next house's `typical_pounds`, so they keep pace."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles

SALT_RADIUS = tiles(2.5)


class Tool(StrEnum):
    LOCKPICK = "lockpick"
    STETHOSCOPE = "stethoscope"
    WIRE_CUTTERS = "wire-cutters"
    OIL_CAN = "oil-can"
    SAUSAGE = "sausage"
    CLOCKWORK_MOUSE = "clockwork-mouse"
    MARBLES = "marbles"
    SALT = "salt"


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    uses: int
    cost: float
    is_automatic: bool = False
    """Whether it is used by the use button, wherever it would help, and never by the tool button."""
    lasts: int = 0
    """The ticks for which it works, if it is left on the floor. With none, it waits until it is set off."""


TOOLS: Mapping[Tool, ToolSpec] = {
    Tool.LOCKPICK: ToolSpec(
        "lockpick", "Opens a lock or a locked way out", uses=2, cost=6, is_automatic=True
    ),
    Tool.STETHOSCOPE: ToolSpec("stethoscope", "Cracks a combination", uses=1, cost=5, is_automatic=True),
    Tool.WIRE_CUTTERS: ToolSpec(
        "wire cutters", "Cut an alarm, or the telephone", uses=2, cost=6, is_automatic=True
    ),
    Tool.OIL_CAN: ToolSpec("oil can", "Oiled furniture is searched in silence", uses=3, cost=4),
    Tool.SAUSAGE: ToolSpec("sausage", "Thrown, it keeps a dog, cat or goose busy", uses=2, cost=3),
    Tool.CLOCKWORK_MOUSE: ToolSpec(
        "clockwork mouse", "Runs off ticking. Ladies faint at it", uses=2, cost=3, lasts=seconds(9)
    ),
    Tool.MARBLES: ToolSpec("marbles", "Whoever steps on them takes a tumble", uses=3, cost=3),
    Tool.SALT: ToolSpec(
        "salt", "A ring that ghosts cannot enter or hear into", uses=2, cost=4, lasts=seconds(25)
    ),
}


class Tip(StrEnum):
    """Each is about the next house only."""

    FLOOR_PLAN = "floor-plan"
    WHEREABOUTS = "whereabouts"


@dataclass(frozen=True)
class TipSpec:
    name: str
    description: str
    cost: float


TIPS: Mapping[Tip, TipSpec] = {
    Tip.FLOOR_PLAN: TipSpec("floor plan", "Puts every room and way out on the map", cost=2),
    Tip.WHEREABOUTS: TipSpec("tip-off", "Marks the prize on the map, and what opens it", cost=2),
}
