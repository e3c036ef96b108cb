"""What the floor does to whoever stands on it: belts, puddles, red tape, presses and beams."""

import math
from collections.abc import Sequence

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import direction
from triplebill.engine.space.grid import TILE, Cell
from triplebill.games.post_office.content.devices import (
    BELT_SPEED,
    DEVICES,
    LASER_BEAT,
    PHASES,
    PRESS_BEAT,
    Device,
)
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.content.placed import PlacedDevice
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.shield import break_shield
from triplebill.games.post_office.rules.breakage import spend
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import BeamLit, Stamped
from triplebill.games.post_office.rules.footing import feels_the_floor, get_stuck, on_a_puddle, regain_footing
from triplebill.games.post_office.rules.mechanics.beats import begins_to_shine, ticks_to_shine, ticks_to_stamp
from triplebill.games.post_office.rules.movement import step_by
from triplebill.games.post_office.rules.screen import near_the_screen, on_screen
from triplebill.games.post_office.rules.state import SCENERY, Body, Boss, Floor, World, place_of

_FALLS_FROM = 3.75
"""Pixels a tick. A player who keeps running across a puddle gets up to this in a tile and a half."""
_BEAM_RADIUS = 4
_BEAM_KNOCKBACK = 7
_BURNS_EVERY = seconds(0.6)
_ITEM_RADIUS = 12
_MOST_ITEMS_CARRIED = 200


def belt_angle(floor: Floor, belt: PlacedDevice) -> float:
    return (belt.facing + 180 * floor.is_flipped(belt.channel)) % 360


def tread(world: World, bodies: Sequence[Body]) -> None:
    survey, has_devices = world.survey, bool(world.plan.devices)
    for body in bodies:
        regain_footing(body)
        if not (has_devices and body.health):
            continue
        cell = body.cell
        if feels_the_floor(body):
            _feel(world, body, cell)
        if cell in survey.lasers_across and not body.grace and on_screen(world.middle, body):
            _cross_beams(world, body, survey.lasers_across[cell])
    if survey.belts:
        _carry_items(world)
    _keep_the_beat(world)


def _feel(world: World, body: Body, cell: Cell) -> None:
    floor = world.floor
    if belt := world.survey.belts.get(cell):
        across, down = direction(belt_angle(floor, belt))
        step_by(world, body, across * BELT_SPEED, down * BELT_SPEED)
    if body.grace:
        return
    tape = floor.device_at.get(cell)
    if tape and tape.kind is Device.RED_TAPE and not tape.spent:
        if not isinstance(body, Boss):
            body.push_x = body.push_y = 0
            get_stuck(world, body, Stuck.TANGLED)
        elif break_shield(world, body, Device.RED_TAPE):
            spend(world, tape, body.angle)
    elif math.hypot(body.push_x, body.push_y) > _FALLS_FROM and on_a_puddle(world, body):
        get_stuck(world, body, Stuck.FALLEN)


def _cross_beams(world: World, body: Body, lasers: Sequence[PlacedDevice]) -> None:
    for laser in lasers:
        across, down = direction(laser.facing)
        aside = (body.y - laser.y) * across - (body.x - laser.x) * down
        if ticks_to_shine(world.floor, laser) == 0 and abs(aside) < body.spec.hit_radius + _BEAM_RADIUS:
            body.grace, angle = _BURNS_EVERY, laser.facing + (90 if aside > 0 else -90)
            hurt(
                world,
                body,
                Blow(
                    SCENERY, Device.LASER, DEVICES[Device.LASER].damage, angle, _BEAM_KNOCKBACK, Force.OTHER
                ),
            )
            return


def _carry_items(world: World) -> None:
    floor, belts, near = world.floor, world.survey.belts, near_the_screen(world.middle, TILE)
    for item in [each for each in floor.items if near(each) and each.cell in belts][:_MOST_ITEMS_CARRIED]:
        across, down = direction(belt_angle(floor, belts[item.cell]))
        item.x, item.y = floor.grid.slide(
            item.x, item.y, _ITEM_RADIUS, across * BELT_SPEED, down * BELT_SPEED
        )


def _keep_the_beat(world: World) -> None:
    """Off the screen, presses and beams harm nobody: a floor does not clear itself before it is seen."""
    floor, plan = world.floor, world.plan
    if floor.tally.ticks % (PRESS_BEAT // PHASES) == 0:
        for press in plan.devices_of(Device.PRESS):
            if ticks_to_stamp(floor, press) == 0 and on_screen(world.middle, press):
                _stamp(world, press)
    if floor.tally.ticks % (LASER_BEAT // PHASES) == 0:
        for laser in plan.devices_of(Device.LASER):
            if begins_to_shine(floor, laser) and on_screen(world.middle, laser, 2 * TILE):
                world.emit(BeamLit(laser.x, laser.y))


def _stamp(world: World, press: PlacedDevice) -> None:
    world.emit(Stamped(press.x, press.y))
    blow = Blow(SCENERY, Device.PRESS, DEVICES[Device.PRESS].damage, 0, 0, Force.OTHER)
    for body in world.bodies_near(place_of(press), TILE / 2):
        if body.cell == press.cell and hurt(world, body, blow):
            get_stuck(world, body, Stuck.FALLEN)
