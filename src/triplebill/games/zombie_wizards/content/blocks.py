"""What stands in the way of shots: cover, mirrors, urns, kegs and rock walls."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

BLOCK_HEALTH = 10
"""In points."""


class BlockKind(StrEnum):
    COVER = "cover"
    MIRROR = "mirror"
    URN = "urn"
    """It has a coin in it."""
    KEG = "keg"
    """Of powder. A player's shot sets it off among the wizards."""
    PLAYER_WALL = "player-wall"
    WIZARD_WALL = "wizard-wall"


@dataclass(frozen=True, slots=True, kw_only=True)
class BlockSpec:
    half_width: float
    half_height: float
    friendly: bool | None = None
    """The side whose shots it lets through, if either."""
    ahead: float = 0
    """How far below its caster's feet a wall stands."""
    reflects: bool = False
    """It cannot be broken, and sends a dark bolt back."""


BLOCKS: Mapping[BlockKind, BlockSpec] = {
    BlockKind.COVER: BlockSpec(half_width=20, half_height=9),
    BlockKind.URN: BlockSpec(half_width=18, half_height=12, friendly=False),
    BlockKind.KEG: BlockSpec(half_width=18, half_height=12, friendly=False),
    BlockKind.MIRROR: BlockSpec(half_width=58, half_height=10, reflects=True),
    BlockKind.PLAYER_WALL: BlockSpec(half_width=52, half_height=12, friendly=True, ahead=-59),
    BlockKind.WIZARD_WALL: BlockSpec(half_width=34, half_height=12, friendly=False, ahead=16),
}
LARGEST_HALF_HEIGHT = max(block.half_height for block in BLOCKS.values())
