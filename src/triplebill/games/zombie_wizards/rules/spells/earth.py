"""Earth: walls, quakes, and holes in the floor."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, FOOTHOLD, FRONT, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, BlockKind
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.blocks import smash
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt, interrupt
from triplebill.games.zombie_wizards.rules.reactions import react
from triplebill.games.zombie_wizards.rules.state import Block, Body, World
from triplebill.games.zombie_wizards.rules.targeting import target_of
from triplebill.games.zombie_wizards.rules.zones import is_master, open_zone

_QUAKE_POINTS = 3
_MASTERS_WALLS, _MASTERS_STONES = (-104, 0, 104), 5
_QUAKE_LULL = seconds(1.5)
_STONES, _STONES_SCATTER = 6, 320
_SECONDS_BETWEEN_STONES = 0.16
_PIT_LANES = FOOTHOLD + 26, FRONT - 26
_PITS_BETWEEN = LEFT + 90, RIGHT - 90


def wall(world: World, caster: Body) -> None:
    """A wizard's wall goes before him as he marches. A player's stays put. A new one replaces the old."""
    room, kind = world.room, BlockKind.PLAYER_WALL if caster.friendly else BlockKind.WIZARD_WALL
    room.blocks = [block for block in room.blocks if block.owner != caster.id]
    y = caster.y + caster.radius + BLOCKS[kind].ahead
    for aside in _MASTERS_WALLS if is_master(world, caster.source, School.EARTH) else (0,):
        room.blocks.append(Block(kind, caster.x + aside, y, owner=caster.id))


def quake(world: World, caster: Body) -> None:
    if caster.friendly:
        _shake_wizards(world, caster)
    else:
        _drop_stones(world, caster)


def _shake_wizards(world: World, caster: Body) -> None:
    room = world.room
    for block in room.blocks:
        if block.kind is BlockKind.WIZARD_WALL:
            smash(world, block)
    for foe in room.foes():
        interrupt(world, foe)
        if foe is not room.boss:
            hurt(world, foe, Blow(caster.source, Cause.QUAKE, _QUAKE_POINTS))
            react(world, foe, School.EARTH, caster.source)
    if is_master(world, caster.source, School.EARTH):
        for wizard in world.rng.shuffled(room.wizards)[:_MASTERS_STONES]:
            open_zone(world, caster.source, ZoneKind.PLAYER_STONE, (wizard.x, wizard.y))
    room.lull = max(room.lull, _QUAKE_LULL)


def _drop_stones(world: World, caster: Body) -> None:
    """The first falls on his target, and the rest round about."""
    target, rng = target_of(world, caster), world.rng
    for number in range(_STONES):
        x = clamp(target.x + rng.within(_STONES_SCATTER), LEFT, RIGHT) if number else target.x
        y = rng.uniform(FOOTHOLD, FRONT) if number else target.y
        stone = open_zone(world, caster.source, ZoneKind.STONE, (x, y))
        stone.warning += seconds(_SECONDS_BETWEEN_STONES * number)


def hell(world: World, caster: Body) -> None:
    """A player's opens in the row of a wizard above them; a wizard's in his target's half of the ground."""
    if caster.friendly:
        above = min(world.room.wizards, key=lambda it: abs(it.x - caster.x) - it.y / 4, default=None)
        pit = open_zone(world, caster.source, ZoneKind.PLAYER_PIT, (caster.x, above.y if above else BACK_ROW))
        if is_master(world, caster.source, School.EARTH):
            pit.half_width *= 2
        return
    target = target_of(world, caster)
    lane = _PIT_LANES[target.y >= (FOOTHOLD + FRONT) / 2]
    open_zone(world, caster.source, ZoneKind.WIZARD_PIT, (clamp(target.x, *_PITS_BETWEEN), lane))
