"""The pink warnings on a player's screen, as shapes. They say where, and never exactly when."""

from triplebill.engine.space.grid import TILE, centre
from triplebill.games.post_office.bots.seen import Circle, Lane, Marks, Wedge
from triplebill.games.post_office.content.bodies import TURRET_ARC, BodyKind
from triplebill.games.post_office.content.bosses import SHOVE_RADIUS
from triplebill.games.post_office.content.devices import (
    CART_RADIUS,
    LASER_WARNS,
    PRESS_WARNS,
    SEARCHLIGHT_RADIUS,
    URN_RADIUS,
    Device,
)
from triplebill.games.post_office.content.modes import BossMode, EnemyMode
from triplebill.games.post_office.content.projectiles import LOBS
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.signatures import (
    LANE_LENGTH,
    SIGNATURES,
    WEDGE_ANGLE,
    WEDGE_LENGTH,
    Tell,
)
from triplebill.games.post_office.rules.mechanics.beats import ticks_to_shine, ticks_to_stamp
from triplebill.games.post_office.rules.mechanics.carts import HARMLESS_BELOW
from triplebill.games.post_office.rules.mechanics.timers import fall_of
from triplebill.games.post_office.rules.screen import on_screen
from triplebill.games.post_office.rules.state import Boss, Enemy, Place, World, middle_of

_BEAM_HALF_WIDTH = 4
_CART_ROLLS = 25
"""Ticks' worth of its way."""


def marks_on_screen(world: World, middle: Place) -> Marks:
    floor, marks = world.floor, Marks()
    marks.circles += [Circle(it.x, it.y, LOBS[it.kind].radius) for it in floor.zones if on_screen(middle, it)]
    marks.circles += [
        Circle(it.x, it.y, PROPS[it.kind].blast)
        for it in floor.explosives
        if it.fuse and on_screen(middle, it)
    ]
    for enemy in floor.enemies:
        if enemy.mode in (EnemyMode.AIMING, EnemyMode.ATTACKING) and on_screen(middle, enemy):
            _add_tell(marks, enemy)
    if floor.boss and on_screen(middle, floor.boss):
        _add_boss(marks, floor.boss)
    if world.plan.devices:
        _add_devices(marks, world, middle)
    return marks


def _add_tell(marks: Marks, enemy: Enemy) -> None:
    x, y, spec = enemy.x, enemy.y, enemy.spec
    if spec.lunge:
        marks.lanes.append(
            Lane(x, y, enemy.angle, spec.lunge.speed * spec.attacks_for + 2 * spec.radius, spec.radius + 8)
        )
    elif enemy.kind is BodyKind.SNIPER:
        marks.lanes.append(Lane(x, y, enemy.angle, spec.sight, 6))
    elif enemy.kind is BodyKind.TURRET:
        marks.wedges.append(Wedge(x, y, enemy.watching, spec.range, TURRET_ARC))


def _add_boss(marks: Marks, boss: Boss) -> None:
    """A signature attack that sends out shots is dodged by those."""
    signature = SIGNATURES[boss.signature]
    if boss.mode is BossMode.SHOVING:
        marks.circles.append(Circle(boss.x, boss.y, SHOVE_RADIUS))
    elif boss.mode in (BossMode.WARNING, BossMode.ATTACKING) and signature.strikes:
        if signature.tell is Tell.LANE:
            marks.lanes.append(Lane(boss.x, boss.y, boss.line, LANE_LENGTH + TILE, boss.spec.hit_radius + 6))
        else:
            marks.wedges.append(Wedge(boss.x, boss.y, boss.line, WEDGE_LENGTH, WEDGE_ANGLE))


def _add_devices(marks: Marks, world: World, middle: Place) -> None:
    floor, plan = world.floor, world.plan
    for it in floor.devices:
        if it.timer and it.kind is Device.URN and on_screen(middle, it):
            marks.circles.append(Circle(it.x, it.y, URN_RADIUS))
        elif it.timer and it.kind is Device.STACK and on_screen(middle, it):
            marks.circles += [Circle(*centre(cell), TILE / 2) for cell in fall_of(world, it, it.falls)]
    for press in plan.devices_of(Device.PRESS):
        wait = ticks_to_stamp(floor, press)
        if wait is not None and wait <= PRESS_WARNS and on_screen(middle, press):
            marks.barriers.append(Lane(press.x - TILE / 2, press.y, 0, TILE, TILE / 2 - 10))
    for laser in plan.devices_of(Device.LASER):
        wait, cells = ticks_to_shine(floor, laser), world.survey.beams[laser.cell]
        if (
            wait is not None
            and wait <= LASER_WARNS
            and any(on_screen(middle, middle_of(cell)) for cell in cells)
        ):
            marks.barriers.append(
                Lane(laser.x, laser.y, laser.facing, (len(cells) + 0.5) * TILE, _BEAM_HALF_WIDTH)
            )
    for cart in floor.carts:
        if cart.speed >= HARMLESS_BELOW and on_screen(middle, cart):
            marks.lanes.append(Lane(cart.x, cart.y, cart.angle, cart.speed * _CART_ROLLS, CART_RADIUS))
    lights = (it for it in floor.searchlights if not it.resting and on_screen(middle, it))
    marks.circles += [Circle(it.x, it.y, SEARCHLIGHT_RADIUS) for it in lights]
