"""Everything that flies."""

import math

from triplebill.engine.space.geometry import bearing, direction, turn_between, turn_toward
from triplebill.games.zombie_wizards.content.actors import LARGEST_RADIUS, ActorKind
from triplebill.games.zombie_wizards.content.arena import BACK, FRONT, LEFT, RIGHT, UP
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, LARGEST_HALF_HEIGHT
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import SINGE, Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile, MissileSpec
from triplebill.games.zombie_wizards.content.pickups import ORB_RADIUS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.blocks import batter
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Deflected, Reflected, Struck
from triplebill.games.zombie_wizards.rules.orb import crack_orb
from triplebill.games.zombie_wizards.rules.state import Body, Shot, World
from triplebill.games.zombie_wizards.rules.targeting import target_of
from triplebill.games.zombie_wizards.rules.zones import open_zone

BLOCK_GRAZE = 4
"""A shot that overlaps the side of a block by no more than this slips past."""
_WARD_RADIUS = 108
_QUENCH_RADIUS = 16
_CAUGHT_IN_A_BURST = 5
_SEEKS_WITHIN = 42
"""Degrees to either side of its path in which a seeking or returned shot finds its mark."""
_RETURN_SPEED_UP = 1.7
_RETURN_HOMING = 4
_SLIPPERY_AIM = 35
_OUT_OF_THE_ROOM = 2000
_GONE_LEFT, _GONE_RIGHT, _GONE_BACK, _GONE_FRONT = LEFT - 60, RIGHT + 60, BACK - 40, FRONT + 50
_CURSE_ON_ITS_OWN = 3
"""How many times harder a dark bolt hits a wizard."""


def launch(world: World, caster: Body, missile: Missile, angle: float) -> Shot:
    spec, friendly = MISSILES[missile], caster.friendly
    speed = spec.speed * (1 if friendly else DIFFICULTY[world.difficulty].speed)
    if not friendly and Effect.SLIPPING in caster.effects:
        angle += world.rng.within(_SLIPPERY_AIM)
    x, y = caster.x, caster.y
    shot = Shot(
        world.new_id(), missile, caster.source, friendly, x, y, angle, speed, _OUT_OF_THE_ROOM, [caster.id]
    )
    if spec.homing:
        shot.quarry = _wizard_ahead(world, shot)
    world.room.shots.append(shot)
    return shot


def throw(world: World, caster: Body, missile: Missile) -> Shot:
    """Launches straight up for a player, and at his target for a wizard."""
    if caster.friendly:
        return launch(world, caster, missile, UP)
    target = target_of(world, caster)
    dx, dy = target.x - caster.x, target.y - caster.y
    shot = launch(world, caster, missile, bearing(dx, dy))
    if MISSILES[missile].lobbed:
        shot.reach = math.hypot(dx, dy)
    return shot


def update_shots(world: World) -> None:
    room = world.room
    if room.shots:
        for shot in room.shots:
            if not shot.spent:
                _fly(world, shot, MISSILES[shot.missile])
        room.shots = [shot for shot in room.shots if not shot.spent]


def _wizard_ahead(world: World, shot: Shot) -> int | None:
    """The one who is most nearly straight ahead, if any is near enough to that."""
    turns = [
        (abs(turn_between(shot.angle, bearing(wizard.x - shot.x, wizard.y - shot.y))), wizard.id)
        for wizard in world.room.wizards
    ]
    turn, who = min(turns, default=(180, 0))
    return who if turn <= _SEEKS_WITHIN else None


def _fly(world: World, shot: Shot, spec: MissileSpec) -> None:
    if shot.quarry is not None and (quarry := world.body(shot.quarry)):
        turn = _RETURN_HOMING if shot.returned else spec.homing
        shot.angle = turn_toward(shot.angle, bearing(quarry.x - shot.x, quarry.y - shot.y), turn)
    dx, dy = direction(shot.angle)
    shot.x += dx * shot.speed
    shot.y += dy * shot.speed
    shot.reach -= shot.speed
    if not (_GONE_LEFT < shot.x < _GONE_RIGHT and _GONE_BACK < shot.y < _GONE_FRONT):
        shot.spent = True
        return
    for meet in (_meet_blocks, _meet_bodies, _meet_the_rest):
        meet(world, shot, spec)
        if shot.spent:
            return
    if shot.reach <= 0:
        _end(world, shot)
        if spec.flops:
            open_zone(world, shot.source, ZoneKind.FISH, (shot.x, shot.y))


def _meet_blocks(world: World, shot: Shot, spec: MissileSpec) -> None:
    if spec.lobbed:
        return
    top, bottom = (
        shot.y - LARGEST_HALF_HEIGHT - spec.radius - 1,
        shot.y + LARGEST_HALF_HEIGHT + spec.radius + 1,
    )
    for block in world.room.blocks:
        if not top < block.y < bottom:
            continue
        shape = BLOCKS[block.kind]
        if abs(shot.x - block.x) > shape.half_width + spec.radius - BLOCK_GRAZE:
            continue
        if abs(shot.y - block.y) > shape.half_height + spec.radius or shape.friendly == shot.friendly:
            continue
        if shape.reflects and spec.cursed:
            if not shot.returned:
                _send_back(world, shot, -shot.angle)
            return
        if not shape.reflects:
            batter(world, block, block.health if spec.breaks_blocks else _damage(shot))
        if not spec.ploughs:
            _end(world, shot)
            return


def _meet_bodies(world: World, shot: Shot, spec: MissileSpec) -> None:
    x, y, near = shot.x, shot.y, LARGEST_RADIUS + spec.radius
    for body in _exposed_to(world, shot, spec):
        if abs(body.x - x) > near or math.hypot(body.x - x, body.y - y) > body.radius + spec.radius:
            continue
        if body.id not in shot.passed and Effect.DASHING not in body.effects:
            _strike(world, shot, spec, body)
            return


def _exposed_to(world: World, shot: Shot, spec: MissileSpec) -> list[Body]:
    room = world.room
    if shot.friendly:
        donny = room.exposed_donny()
        return [donny, *room.foes()] if donny else [*room.wizards]
    bodies = [] if shot.returned else world.opponents(friendly=False)
    return [*bodies, *room.wizards] if spec.cursed else bodies


def _meet_the_rest(world: World, shot: Shot, spec: MissileSpec) -> None:
    """Firewalls, the ward, the orb and other shots."""
    room = world.room
    if spec.ordinary and not shot.kindled:
        for zone in room.zones:
            if zone.friendly == shot.friendly and zone.kind is ZoneKind.FIREWALL:
                shot.kindled = shot.kindled or zone.covers(shot.x, shot.y)
    if not shot.friendly:
        return
    if (boss := room.boss) and boss.ward and _within(shot, boss.x, boss.y, _WARD_RADIUS + spec.radius):
        world.emit(Deflected(shot.x, shot.y))
        afflict(world, boss, spec.effects, shot.source.seat)  # It stops damage, but neither heat nor cold.
        _end(world, shot)
    elif room.orb and spec.ordinary and _within(shot, room.orb.x, room.orb.y, ORB_RADIUS + spec.radius):
        crack_orb(world, room.orb)
        _end(world, shot)
    elif spec.quenches:
        for bolt in room.shots:
            is_bolt = not bolt.friendly and MISSILES[bolt.missile].ordinary
            if is_bolt and _within(shot, bolt.x, bolt.y, _QUENCH_RADIUS + spec.radius):
                _end(world, bolt)


def _within(shot: Shot, x: float, y: float, distance: float) -> bool:
    return math.hypot(shot.x - x, shot.y - y) <= distance


def _damage(shot: Shot) -> int:
    points = MISSILES[shot.missile].damage
    return round(points * WEAPONS[shot.weapon].power) if shot.weapon else points


def _strike(world: World, shot: Shot, spec: MissileSpec, body: Body) -> None:
    if spec.cursed and Effect.PARRYING in body.effects:
        _send_back(world, shot, shot.angle + 180)
        return
    if spec.breaks_shields:
        body.shield = 0
    if spec.drains and shot.source.seat is not None:
        player = world.players[shot.source.seat]
        player.mana = min(player.inventory.max_mana, player.mana + spec.drains)
    own_side, is_donny, points = (
        spec.cursed and not body.friendly,
        body.kind is ActorKind.DONNY,
        _damage(shot),
    )
    if own_side:
        points *= _CURSE_ON_ITS_OWN
    elif is_donny:
        points = max(1, points)
    if hurt(world, body, Blow(shot.source, spec.cause, points)) and not spec.burst:
        afflict(world, body, {**spec.effects, **SINGE} if shot.kindled else spec.effects, shot.source.seat)
    shot.passed.append(body.id)
    pierces = WEAPONS[shot.weapon].pierces if shot.weapon else spec.pierces
    if len(shot.passed) > pierces + 1 or own_side or is_donny:
        _end(world, shot, body)
    else:
        world.emit(Struck(shot.x, shot.y, shot.missile))


def _send_back(world: World, shot: Shot, angle: float) -> None:
    shot.angle, shot.returned, shot.passed = angle % 360, True, []
    shot.speed *= _RETURN_SPEED_UP
    shot.quarry = _wizard_ahead(world, shot)
    world.emit(Reflected(shot.x, shot.y))


def _end(world: World, shot: Shot, target: Body | None = None) -> None:
    spec = MISSILES[shot.missile]
    shot.spent = True
    x, y = (target.x, target.y) if target and spec.burst else (shot.x, shot.y)
    world.emit(Struck(x, y, shot.missile, spec.burst))
    if spec.burst:
        gaps = [(math.hypot(body.x - x, body.y - y), body) for body in world.opponents(shot.friendly)]
        for gap, body in sorted(gaps, key=lambda pair: pair[0])[:_CAUGHT_IN_A_BURST]:
            if gap <= spec.burst and Effect.DASHING not in body.effects:
                afflict(world, body, spec.effects, shot.source.seat)
