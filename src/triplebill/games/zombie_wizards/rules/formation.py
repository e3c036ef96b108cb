"""Where wizards stand, and how they march."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, clamp, direction
from triplebill.games.zombie_wizards.rules.arena import BACK_ROW, GROUND, LEFT, RIGHT, per_second
from triplebill.games.zombie_wizards.rules.chambers import TEMPERS, chamber
from triplebill.games.zombie_wizards.rules.events import Marched
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.shots import batter
from triplebill.games.zombie_wizards.rules.world import Body, Wizard, World

STEP_DOWN = 18
FEET = 24
JUMP_EVERY = seconds(1)
_HASTE = 3.2
"""How many times faster than a full formation the last wizard would march."""
_SHY_OF_MIRRORS = 290
"""No formation takes a dark wizard further down than this, so a mirror can always reach him."""
_CATCH_UP = per_second(260)
_SLIDE = 46
_JUMP = 230
_JUMPS_DOWN_TO = 340
_BELOW_THE_BOSS = BACK_ROW + 130


def enlist(world: World, school: str, slot: Point, row: int, health: int) -> Wizard:
    formation = world.room.formation
    wizard = Wizard(
        id=world.new_id(),
        kind=f"{school}-wizard",
        x=slot[0] + formation.dx,
        y=slot[1] + formation.dy,
        health=health * THIRDS,
        most=health * THIRDS,
        school=school,
        row=row,
        slot=slot,
        jump=world.chance.between(1, JUMP_EVERY),
    )
    world.room.wizards.append(wizard)
    return wizard


def somewhere_near(world: World, body: Body) -> Point:
    """A random place on the wizards' side, apart from the others if that is easily had."""
    room, chance = world.room, world.chance
    taken = [place for wizard in room.wizards for place in ((wizard.x, wizard.y), wizard.bound_for) if place]
    middle = clamp(body.x, LEFT + _JUMP, RIGHT - _JUMP)
    top = _BELOW_THE_BOSS if room.boss else BACK_ROW
    for _ in range(8):
        x, y = middle + chance.within(_JUMP), chance.uniform(top, _JUMPS_DOWN_TO)
        if all(abs(x - other_x) > 48 or abs(y - other_y) > 60 for other_x, other_y in taken):
            break
    return x, y


def pace(world: World) -> float:
    """Pixels a tick. One wizard frozen to the floor holds up all the rest."""
    room = world.room
    if any("frozen" in wizard.effects for wizard in room.wizards):
        return 0
    gone = max(0, 1 - len(room.wizards) / room.formation.strength)
    haste = 1 + (_HASTE - 1) * gone * gone
    return per_second(chamber(world.level).march) * haste * TEMPERS[world.difficulty].speed


def march(world: World) -> None:
    formation, marchers = world.room.formation, _marchers(world)
    if marchers:
        formation.dx += formation.heading * pace(world)
        places = [wizard.slot[0] + formation.dx for wizard in marchers]
        at_a_wall = max(places) >= RIGHT if formation.heading > 0 else min(places) <= LEFT
        if at_a_wall:
            _turn(world, marchers)
    for wizard in marchers:
        if "frozen" not in wizard.effects:
            _keep_place(world, wizard)
    _move_blocks(world)


def fall_back(world: World, pixels: float) -> None:
    """As far as the back wall allows."""
    formation = world.room.formation
    rear = min((wizard.slot[1] + formation.dy for wizard in _marchers(world)), default=BACK_ROW)
    formation.dy -= clamp(rear - BACK_ROW, 0, pixels)


def overrun(world: World) -> bool:
    return any(wizard.y + FEET >= GROUND for wizard in world.room.wizards)


def _marchers(world: World) -> list[Wizard]:
    """Magic wizards and their decoys go where they please, and have no place in the formation."""
    return [wizard for wizard in world.room.wizards if wizard.school != "magic"]


def _turn(world: World, marchers: list[Wizard]) -> None:
    """At a wall they step down, unless they are minions, who stay to guard their master."""
    formation = world.room.formation
    formation.heading = -formation.heading
    dark = [wizard.slot[1] + formation.dy for wizard in marchers if wizard.school == "dark"]
    if not world.room.boss and max(dark, default=0) + STEP_DOWN <= _SHY_OF_MIRRORS:
        formation.dy += STEP_DOWN
        world.emit(Marched())


def _keep_place(world: World, wizard: Wizard) -> None:
    formation = world.room.formation
    x, y = wizard.slot[0] + formation.dx, max(BACK_ROW, wizard.slot[1] + formation.dy)
    if "slipping" in wizard.effects:
        x += _SLIDE * direction(world.room.ticks * 3 + wizard.id * 70)[0]
    wizard.x += clamp(clamp(x, LEFT, RIGHT) - wizard.x, -_CATCH_UP, _CATCH_UP)
    wizard.y += clamp(y - wizard.y, -_CATCH_UP / 2, _CATCH_UP / 2)


def _move_blocks(world: World) -> None:
    """Wizards push their walls along, and trample any cover that they reach."""
    room = world.room
    low = [wizard for wizard in room.wizards if wizard.y > GROUND - 80]
    for block in room.blocks:
        if block.friendly is False:
            if owner := world.body(block.owner):
                block.x, block.y = owner.x, owner.y + 38
            else:
                batter(world, block, block.health)
        elif block.kind == "cover" and any(math.hypot(it.x - block.x, it.y - block.y) < 38 for it in low):
            batter(world, block, block.health)
