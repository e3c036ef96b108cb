"""What stands in the way of shots: cover, mirrors and rock walls."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

BLOCK_HEALTH = 10
"""In points."""


class BlockKind(StrEnum):
    COVER = "cover"
    MIRROR = "mirror"
    PLAYER_WALL = "player-wall"
    WIZARD_WALL = "wizard-wall"


@dataclass(frozen=True, slots=True, kw_only=True)
class BlockSpec:
    half_width: float
    half_height: float
    friendly: bool | None = None
    """The side whose shots it lets through, if either."""
    ahead: float = 0
    """How far below its caster a wall stands."""
    reflects: bool = False
    """It cannot be broken, and sends a dark bolt back."""


BLOCKS: Mapping[BlockKind, BlockSpec] = {
    BlockKind.COVER: BlockSpec(half_width=17, half_height=9),
    BlockKind.MIRROR: BlockSpec(half_width=58, half_height=10, reflects=True),
    BlockKind.PLAYER_WALL: BlockSpec(half_width=52, half_height=12, friendly=True, ahead=-46),
    BlockKind.WIZARD_WALL: BlockSpec(half_width=34, half_height=12, friendly=False, ahead=38),
}
LARGEST_HALF_HEIGHT = max(block.half_height for block in BLOCKS.values())
