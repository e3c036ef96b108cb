"""How cover and walls are moved and broken."""

import math

from triplebill.games.zombie_wizards.content.arena import GROUND
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, BlockKind
from triplebill.games.zombie_wizards.rules.events import Crumbled
from triplebill.games.zombie_wizards.rules.state import Block, World

_TRAMPLED = BlockKind.COVER, BlockKind.URN, BlockKind.KEG
_TRAMPLED_WITHIN = 38
_NEAR_COVER = GROUND - 80
"""No wizard further back than this can reach any."""


def batter(world: World, block: Block, points: int) -> None:
    block.health -= points
    if block.health <= 0:
        smash(world, block)


def smash(world: World, block: Block) -> None:
    world.room.blocks = [other for other in world.room.blocks if other is not block]
    world.emit(Crumbled(block.x, block.y, block.kind))


def push_blocks(world: World) -> None:
    """Wizards push their walls along, and trample any cover that they reach."""
    room = world.room
    near = [wizard for wizard in room.wizards if wizard.y > _NEAR_COVER and not wizard.dive]
    for block in room.blocks:
        if block.owner is not None and block.kind is BlockKind.WIZARD_WALL:
            if owner := world.body(block.owner):
                block.x, block.y = owner.x, owner.y + BLOCKS[block.kind].ahead + owner.radius
            else:
                smash(world, block)
        elif (
            near
            and block.kind in _TRAMPLED
            and any(math.hypot(it.x - block.x, it.y - block.y) < _TRAMPLED_WITHIN for it in near)
        ):
            smash(world, block)
