"""Where wizards stand, and how they march."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import Point, bearing, clamp, direction
from triplebill.games.zombie_wizards.content.arena import BACK_ROW, GROUND, LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.units import per_second
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.rules.blocks import push_blocks
from triplebill.games.zombie_wizards.rules.events import Marched
from triplebill.games.zombie_wizards.rules.state import Body, Wizard, World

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
_ELBOW_ROOM = 58, 72
_BELOW_THE_BOSS = BACK_ROW + 130
_LOWEST_IN_A_SHAPE = 350
_RING_TURNS_IN = seconds(17)
_WHEEL_AT, _WHEEL = 226, (400, 100)
_ORBIT_AT, _ORBIT = 262, (250, 72)
_SPLIT_BY = 230
_SWELL, _SWELL_RATE = (50, 30), 2.4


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
    if marchers and not formation.to_come:
        formation.dx += formation.heading * _pace(world)
        slots = [wizard.slot[0] for wizard in marchers]
        if max(slots) + formation.dx >= RIGHT if formation.heading > 0 else min(slots) + formation.dx <= LEFT:
            _turn(world, marchers)
    for wizard in marchers:
        if not wizard.dive:
            _keep_place(world, wizard)
    push_blocks(world)


def place_in_formation(world: World, wizard: Wizard) -> Point:
    """No shape takes a wizard nearer to the players' ground than the march has."""
    formation = world.room.formation
    x, y = wizard.slot[0] + formation.dx, wizard.slot[1] + formation.dy
    if formation.shape:
        x, shaped_y = _in_shape(world, wizard, x, y)
        y = min(shaped_y, max(y, _LOWEST_IN_A_SHAPE))
    return clamp(x, LEFT, RIGHT), max(BACK_ROW, y)


def take_shape(world: World, shape: Manoeuvre) -> bool:
    """Says whether anyone marches. They go into a ring in the order that they stand round their middle."""
    formation, marchers = world.room.formation, _marchers(world)
    formation.shape, formation.shaped_for = shape if marchers else None, 0
    if marchers:
        xs, ys = [it.x for it in marchers], [it.y for it in marchers]
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        marchers.sort(key=lambda it: bearing(it.x - x, it.y - y) % 360)
    for place, wizard in enumerate(marchers):
        wizard.round_the_ring = (place + 0.5) / len(marchers)
    return bool(marchers)


def is_stuck(wizard: Wizard) -> bool:
    return bool(wizard.effects) and (Effect.FROZEN in wizard.effects or Effect.MIRED in wizard.effects)


def fall_back(world: World, pixels: float) -> None:
    """As far as the back wall allows."""
    formation = world.room.formation
    rear = min((wizard.slot[1] + formation.dy for wizard in _marchers(world)), default=BACK_ROW)
    formation.dy -= clamp(rear - BACK_ROW, 0, pixels)


def has_overrun(world: World) -> bool:
    return any(wizard.y >= _OVERRUN_AT and not wizard.dive for wizard in world.room.wizards)


def _marchers(world: World) -> list[Wizard]:
    return [wizard for wizard in world.room.wizards if wizard.marches]


def _in_shape(world: World, wizard: Wizard, x: float, y: float) -> Point:
    room = world.room
    formation, ticks = room.formation, room.formation.shaped_for
    if formation.shape is Manoeuvre.SWELL:
        across, down = direction(ticks * _SWELL_RATE + wizard.slot[0] / 2)
        return x + _SWELL[0] * across, y + _SWELL[1] * down
    if formation.shape is Manoeuvre.SPLIT:  # Each half makes for its own wall, wherever the march has got to.
        slots = [it.slot[0] for it in room.wizards]
        if wizard.slot[0] > MIDDLE:
            return wizard.slot[0] + min(_SPLIT_BY, RIGHT - max(slots)), y
        return wizard.slot[0] - min(_SPLIT_BY, min(slots) - LEFT), y
    share = (wizard.round_the_ring + ticks / _RING_TURNS_IN) % 1
    if formation.shape is Manoeuvre.ORBIT:
        return _on_a_ring(room.boss.x if room.boss else MIDDLE, _ORBIT_AT, _ORBIT, share)
    return _on_a_ring(MIDDLE + formation.dx, _WHEEL_AT, _WHEEL, share)


def _on_a_ring(x: float, y: float, half_size: Point, share: float) -> Point:
    """Clockwise from the right, round a running track: on an ellipse, wizards would bunch at the ends."""
    half_width, radius = half_size
    straight, quarter_bend = 2 * (half_width - radius), math.pi * radius / 2
    side, gone = 1 if share < 0.5 else -1, share % 0.5 * 2 * (straight + 2 * quarter_bend)
    along = clamp(gone - quarter_bend, 0, straight)
    across, down = direction(90 * (gone - along) / quarter_bend)
    x = clamp(x, LEFT + half_width, RIGHT - half_width)
    return x + side * (straight / 2 - along + radius * across), y + side * radius * down


def _pace(world: World) -> float:
    """Pixels a tick. One wizard frozen or mired to the floor holds up all the rest."""
    room = world.room
    for wizard in room.wizards:
        if wizard.effects and is_stuck(wizard):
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


def _keep_place(world: World, wizard: Wizard) -> None:
    x, y = place_in_formation(world, wizard)
    if wizard.effects:
        if is_stuck(wizard):
            return
        if Effect.SLIPPING in wizard.effects:
            slide = _SLIDE * direction(world.room.ticks * _SLIDE_RATE + wizard.id * _SLIDE_STAGGER)[0]
            x = clamp(x + slide, LEFT, RIGHT)
    wizard.x += clamp(x - wizard.x, -_CATCH_UP_ACROSS, _CATCH_UP_ACROSS)
    if y != wizard.y:
        wizard.y += clamp(y - wizard.y, -_CATCH_UP_DOWN, _CATCH_UP_DOWN)
