"""Everything that flies."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing, direction, turn_between, turn_toward
from triplebill.games.zombie_wizards.rules.arena import BACK, FRONT, LEFT, RIGHT, UP
from triplebill.games.zombie_wizards.rules.chambers import TEMPERS
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Crumbled, Deflected, Reflected, Struck
from triplebill.games.zombie_wizards.rules.harm import Blow, hurt
from triplebill.games.zombie_wizards.rules.loot import ORB_RADIUS, crack_orb
from triplebill.games.zombie_wizards.rules.world import Block, Body, Missile, Shot, World, Zone

WARD_RADIUS = 108
FLOPPING = seconds(6)
_SINGED = (("singed", seconds(3)),)
_CAUGHT_IN_A_BURST = 5
_DRAINED = 3
_SEEKS_WITHIN = 42
"""Degrees to either side of its path in which a seeking or returned shot finds its mark."""
_RETURN_SPEED = 1.7
_RETURN_HOMING = 4
_SLIPPERY_AIM = 35
_OUT_OF_THE_ROOM = 2000
_CHIPS = 5
"""What a shot with no damage of its own does to a block."""
_CURSE_ON_ITS_OWN = 3
"""How many times harder a dark bolt hits a wizard."""


def launch(
    world: World, caster: Body, missile: Missile, angle: float, reach: float = _OUT_OF_THE_ROOM
) -> Shot:
    speed = missile.speed * (1 if caster.friendly else TEMPERS[world.difficulty].speed)
    if not caster.friendly and "slipping" in caster.effects:
        angle += world.chance.within(_SLIPPERY_AIM)
    x, y = caster.x, caster.y
    shot = Shot(world.new_id(), missile, caster.friendly, caster.kind, x, y, angle, speed, reach, [caster.id])
    if missile.homing:
        shot.quarry = mark_ahead(world, x, y, angle)
    world.room.shots.append(shot)
    return shot


def throw(world: World, caster: Body, missile: Missile, *, lands: bool = False) -> Shot:
    """Launches straight up for the player, and at the player for a wizard, whose shot may land there."""
    if caster.friendly:
        return launch(world, caster, missile, UP)
    lure = world.lure()
    dx, dy = lure.x - caster.x, lure.y - caster.y
    return launch(world, caster, missile, bearing(dx, dy), math.hypot(dx, dy) if lands else _OUT_OF_THE_ROOM)


def mark_ahead(world: World, x: float, y: float, angle: float) -> int | None:
    """The wizard who is most nearly straight ahead, if any is near enough to that."""
    turns = [(abs(turn_between(angle, bearing(foe.x - x, foe.y - y))), foe.id) for foe in world.room.wizards]
    turn, who = min(turns, default=(180, 0))
    return who if turn <= _SEEKS_WITHIN else None


def fly_shots(world: World) -> None:
    room = world.room
    for shot in room.shots:
        if not shot.spent:
            _fly(world, shot)
    room.shots = [shot for shot in room.shots if not shot.spent]


def batter(world: World, block: Block, damage: int) -> None:
    block.health -= damage
    if block.health <= 0:
        world.room.blocks = [other for other in world.room.blocks if other is not block]
        world.emit(Crumbled(block.x, block.y, block.kind))


def _fly(world: World, shot: Shot) -> None:
    if shot.quarry is not None and (quarry := world.body(shot.quarry)):
        turn = _RETURN_HOMING if shot.returned else shot.missile.homing
        shot.angle = turn_toward(shot.angle, bearing(quarry.x - shot.x, quarry.y - shot.y), turn)
    dx, dy = direction(shot.angle)
    shot.x += dx * shot.speed
    shot.y += dy * shot.speed
    shot.reach -= shot.speed
    if not (LEFT - 60 < shot.x < RIGHT + 60 and BACK - 40 < shot.y < FRONT + 50):
        shot.spent = True
        return
    for meet in (_meet_blocks, _meet_bodies, _meet_the_rest):
        meet(world, shot)
        if shot.spent:
            return
    if shot.reach <= 0:
        _end(world, shot)
        if shot.missile.twist == "flops":
            flopping = Zone(
                world.new_id(), "fish", shot.friendly, shot.source, shot.x, shot.y, 20, 14, 0, FLOPPING
            )
            world.room.zones.append(flopping)


def _meet_blocks(world: World, shot: Shot) -> None:
    missile = shot.missile
    if missile.burst or missile.twist == "flops":  # These are lobbed over.
        return
    for block in world.room.blocks:
        if abs(shot.y - block.y) > block.down + missile.radius or block.friendly == shot.friendly:
            continue
        if abs(shot.x - block.x) > block.across + missile.radius - 4:
            continue
        if block.kind == "mirror" and missile.twist == "cursed":
            if not shot.returned:
                _send_back(world, shot, -shot.angle)
            return
        if block.kind != "mirror":
            smashes = missile.twist in ("shatters", "ploughs")
            batter(world, block, block.health if smashes else missile.damage or _CHIPS)
        if missile.twist != "ploughs":
            _end(world, shot)
            return


def _meet_bodies(world: World, shot: Shot) -> None:
    x, y, radius = shot.x, shot.y, shot.missile.radius
    for body in _exposed_to(world, shot):
        reach = body.radius + radius
        if abs(body.x - x) > reach or math.hypot(body.x - x, body.y - y) > reach or body.id in shot.passed:
            continue
        if "dashing" not in body.effects:
            _strike(world, shot, body)
            return


def _exposed_to(world: World, shot: Shot) -> list[Body]:
    room = world.room
    if shot.friendly:
        donny = room.exposed_donny()
        return [donny, *room.foes()] if donny else [*room.wizards]
    bodies = [] if shot.returned else world.opponents(friendly=False)
    return [*bodies, *room.wizards] if shot.missile.twist == "cursed" else bodies


def _meet_the_rest(world: World, shot: Shot) -> None:
    """Firewalls, the ward, the orb and other shots."""
    room, missile = world.room, shot.missile
    if missile.basic and not shot.kindled:
        walls = (zone for zone in room.zones if zone.kind == "firewall" and not zone.warning)
        shot.kindled = any(wall.friendly == shot.friendly and wall.covers(shot.x, shot.y) for wall in walls)
    if not shot.friendly:
        return
    if (boss := room.boss) and boss.ward and _within(shot, boss.x, boss.y, WARD_RADIUS):
        world.emit(Deflected(shot.x, shot.y))
        afflict(world, boss, missile.effects)  # It stops damage, but neither heat nor cold.
        _end(world, shot)
    elif room.orb and _within(shot, room.orb.x, room.orb.y, ORB_RADIUS) and missile.basic:
        crack_orb(world, room.orb)
        _end(world, shot)
    elif missile.twist == "quenches":
        for bolt in room.shots:
            if not bolt.friendly and bolt.missile.basic and _within(shot, bolt.x, bolt.y, 16):
                _end(world, bolt)


def _within(shot: Shot, x: float, y: float, radius: float) -> bool:
    return math.hypot(shot.x - x, shot.y - y) <= radius + shot.missile.radius


def _strike(world: World, shot: Shot, body: Body) -> None:
    missile = shot.missile
    if missile.twist == "cursed" and "parrying" in body.effects:
        _send_back(world, shot, shot.angle + 180)
        return
    if missile.twist == "shatters":
        body.shield = 0
    if missile.twist == "drains":
        world.player.mana = min(world.kit.most_mana, world.player.mana + _DRAINED)
    own_side = missile.twist == "cursed" and not body.friendly
    damage = missile.damage
    if own_side:
        damage *= _CURSE_ON_ITS_OWN
    elif body.kind == "donny":
        damage = max(1, damage)
    if hurt(world, body, Blow(shot.source, missile.name, damage)) and not missile.burst:
        afflict(world, body, missile.effects + _SINGED if shot.kindled else missile.effects)
    shot.passed.append(body.id)
    if len(shot.passed) > missile.pierces + 1 or own_side or body.kind == "donny":
        _end(world, shot, body)
    else:
        world.emit(Struck(shot.x, shot.y, missile.name, 0))


def _send_back(world: World, shot: Shot, angle: float) -> None:
    shot.angle, shot.returned, shot.passed = angle % 360, True, []
    shot.speed *= _RETURN_SPEED
    shot.quarry = mark_ahead(world, shot.x, shot.y, shot.angle)
    world.emit(Reflected(shot.x, shot.y))


def _end(world: World, shot: Shot, target: Body | None = None) -> None:
    missile = shot.missile
    shot.spent = True
    x, y = (target.x, target.y) if target and missile.burst else (shot.x, shot.y)
    world.emit(Struck(x, y, missile.name, missile.burst))
    if missile.burst:
        gaps = [(math.hypot(body.x - x, body.y - y), body) for body in world.opponents(shot.friendly)]
        for gap, body in sorted(gaps, key=lambda pair: pair[0])[:_CAUGHT_IN_A_BURST]:
            if gap <= missile.burst and "dashing" not in body.effects:
                afflict(world, body, missile.effects)
