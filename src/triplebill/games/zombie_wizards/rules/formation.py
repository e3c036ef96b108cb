"""Where wizards stand, and how they march."""

from triplebill.engine.space.geometry import Point, clamp, direction
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, GROUND, LEFT, RIGHT
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.units import per_second
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.blocks import push_blocks
from triplebill.games.zombie_wizards.rules.events import Marched
from triplebill.games.zombie_wizards.rules.state import Body, Formation, Wizard, World

STEP_DOWN = 18
_OVERRUN_AT = GROUND - 24
"""A wizard who stands here has his feet on the players' ground."""
_HASTE = 3.2
"""How many times faster than a full formation the last wizard would march."""
_SHY_OF_MIRRORS = 290
"""No formation takes a dark wizard further down than this, so a mirror can always reach him."""
_CATCH_UP_ACROSS = per_second(260)
_CATCH_UP_DOWN = _CATCH_UP_ACROSS / 2
_SLIDE = 46
_SLIDE_RATE, _SLIDE_STAGGER = 3, 70
"""Degrees of the to and fro: each tick, and between one wizard and the next."""
_TELEPORT_RANGE = 230
_TELEPORTS_DOWN_TO = 340
_TELEPORT_TRIES = 8
_ELBOW_ROOM = 48, 60
_BELOW_THE_BOSS = BACK_ROW + 130


def somewhere_near(world: World, body: Body) -> Point:
    """A random place on the wizards' side, apart from the others if that is easily had."""
    room, rng, (across, down) = world.room, world.rng, _ELBOW_ROOM
    taken = [place for wizard in room.wizards for place in ((wizard.x, wizard.y), wizard.bound_for) if place]
    middle = clamp(body.x, LEFT + _TELEPORT_RANGE, RIGHT - _TELEPORT_RANGE)
    top = _BELOW_THE_BOSS if room.boss else BACK_ROW
    for _ in range(_TELEPORT_TRIES):
        x, y = middle + rng.within(_TELEPORT_RANGE), rng.uniform(top, _TELEPORTS_DOWN_TO)
        if all(abs(x - other_x) > across or abs(y - other_y) > down for other_x, other_y in taken):
            break
    return x, y


def march(world: World) -> None:
    room, marchers = world.room, _marchers(world)
    formation = room.formation
    if marchers:
        formation.dx += formation.heading * _pace(world)
        slots = [wizard.slot[0] for wizard in marchers]
        if max(slots) + formation.dx >= RIGHT if formation.heading > 0 else min(slots) + formation.dx <= LEFT:
            _turn(world, marchers)
    for wizard in marchers:
        _keep_place(formation, wizard, room.ticks)
    push_blocks(world)


def fall_back(world: World, pixels: float) -> None:
    """As far as the back wall allows."""
    formation = world.room.formation
    rear = min((wizard.slot[1] + formation.dy for wizard in _marchers(world)), default=BACK_ROW)
    formation.dy -= clamp(rear - BACK_ROW, 0, pixels)


def has_overrun(world: World) -> bool:
    return any(wizard.y >= _OVERRUN_AT for wizard in world.room.wizards)


def _marchers(world: World) -> list[Wizard]:
    return [wizard for wizard in world.room.wizards if not WIZARDS[wizard.school].teleports]


def _pace(world: World) -> float:
    """Pixels a tick. One wizard frozen to the floor holds up all the rest."""
    room = world.room
    for wizard in room.wizards:
        if wizard.effects and Effect.FROZEN in wizard.effects:
            return 0
    gone = max(0, 1 - len(room.wizards) / room.formation.strength)
    haste = 1 + (_HASTE - 1) * gone * gone
    return per_second(world.chamber.march) * haste * DIFFICULTY[world.difficulty].speed


def _turn(world: World, marchers: list[Wizard]) -> None:
    """At a wall they step down, unless they are minions, who stay to guard their master."""
    formation = world.room.formation
    formation.heading = -formation.heading
    dark = [wizard.slot[1] + formation.dy for wizard in marchers if WIZARDS[wizard.school].uses_voodoo]
    if not world.room.boss and max(dark, default=0) + STEP_DOWN <= _SHY_OF_MIRRORS:
        formation.dy += STEP_DOWN
        world.emit(Marched())


def _keep_place(formation: Formation, wizard: Wizard, ticks: int) -> None:
    x, y = wizard.slot[0] + formation.dx, wizard.slot[1] + formation.dy
    if wizard.effects:
        if Effect.FROZEN in wizard.effects:
            return
        if Effect.SLIPPING in wizard.effects:
            x += _SLIDE * direction(ticks * _SLIDE_RATE + wizard.id * _SLIDE_STAGGER)[0]
    wizard.x += clamp(clamp(x, LEFT, RIGHT) - wizard.x, -_CATCH_UP_ACROSS, _CATCH_UP_ACROSS)
    if y != wizard.y or y < BACK_ROW:
        wizard.y += clamp(max(BACK_ROW, y) - wizard.y, -_CATCH_UP_DOWN, _CATCH_UP_DOWN)
