"""Everything that flies."""

import math

from triplebill.engine.space.geometry import bearing, direction, turn_between, turn_toward
from triplebill.games.zombie_wizards.content.actors import LARGEST_RADIUS, ActorKind
from triplebill.games.zombie_wizards.content.arena import BACK, FRONT, LEFT, RIGHT, UP
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, LARGEST_HALF_HEIGHT, BlockKind
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.effects import BRITTLE_FOR, SINGE, Effect
from triplebill.games.zombie_wizards.content.manoeuvres import BAT_FLIES_AT, BAT_RADIUS
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile, MissileSpec
from triplebill.games.zombie_wizards.content.pickups import ORB_RADIUS, Pickup
from triplebill.games.zombie_wizards.content.reactions import ELEMENTS
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.content.wizards import affinity
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.blocks import batter, smash
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Deflected, Feared, Reflected, Shrugged, Struck
from triplebill.games.zombie_wizards.rules.loot import shoot_bat, spill
from triplebill.games.zombie_wizards.rules.orb import crack_orb
from triplebill.games.zombie_wizards.rules.reactions import boil, react
from triplebill.games.zombie_wizards.rules.state import Body, Shot, Wizard, World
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


_BARBS, _SILVER_TIP = 0.5, 0.5
_ON_THE_LEAD = 2
_BOUNCES_AT = BACK - 20
_HIDDEN_BY_KEYHOLE = BlockKind.COVER, BlockKind.WIZARD_WALL


def launch(world: World, caster: Body, missile: Missile, angle: float, homing: float = 0) -> Shot:
    """It homes by at least so much."""
    spec, friendly = MISSILES[missile], caster.friendly
    speed = spec.speed * (1 if friendly else DIFFICULTY[world.difficulty].speed)
    if not friendly and Effect.SLIPPING in caster.effects:
        angle += world.rng.within(_SLIPPERY_AIM)
    x, y = caster.x, caster.y
    shot = Shot(
        world.new_id(), missile, caster.source, friendly, x, y, angle, speed, _OUT_OF_THE_ROOM, [caster.id]
    )
    shot.pierces, shot.homing = spec.pierces, max(homing, spec.homing)
    if shot.homing:
        shot.quarry = _wizard_ahead(world, shot)
    world.room.shots.append(shot)
    return shot


def throw(world: World, caster: Body, missile: Missile, turn: float = 0) -> Shot:
    """Launches up the room for a player, turned by so much, and at his target for a wizard."""
    if caster.friendly:
        return launch(world, caster, missile, UP + turn)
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
        turn = _RETURN_HOMING if shot.returned else shot.homing
        shot.angle = turn_toward(shot.angle, bearing(quarry.x - shot.x, quarry.y - shot.y), turn)
    dx, dy = direction(shot.angle)
    shot.x += dx * shot.speed
    shot.y += dy * shot.speed
    shot.reach -= shot.speed
    if shot.bounces and shot.y < _BOUNCES_AT:
        _bounce(world, shot)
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


def _bounce(world: World, shot: Shot) -> None:
    """At the nearest wizard, and never at the grandmaster, who has Donny. Only a miss, for a bullet."""
    shot.bounces = False
    nearest = min(world.room.wizards, key=lambda it: abs(it.x - shot.x), default=None)
    if nearest and not (shot.weapon and len(shot.passed) > 1):
        shot.angle, shot.quarry, shot.passed = (
            bearing(nearest.x - shot.x, nearest.y - shot.y),
            None,
            shot.passed[:1],
        )
        world.emit(Struck(shot.x, shot.y, shot.missile))


def _holds(world: World, shot: Shot, relic: Relic) -> bool:
    """Whether a weapon fired it, for someone who has this."""
    player = world.player_behind(shot.source)
    return shot.weapon is not None and player is not None and player.has(relic)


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
        if block.kind in _HIDDEN_BY_KEYHOLE and _holds(world, shot, Relic.KEYHOLE):
            continue
        if shape.reflects and spec.cursed:
            if not shot.returned:
                _send_back(world, shot, -shot.angle)
            return
        if block.kind is BlockKind.KEG:
            smash(world, block)
            open_zone(world, shot.source, ZoneKind.BLAST, (block.x, block.y))
        elif block.kind is BlockKind.URN:
            smash(world, block)
            spill(world, Pickup.COIN, block.x, block.y)
        elif not shape.reflects:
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
    """Firewalls, waves, the bat, the ward, the orb and other shots."""
    room = world.room
    if spec.ordinary and not shot.kindled:
        for zone in room.zones:
            if zone.friendly == shot.friendly and zone.kind in (ZoneKind.FIREWALL, ZoneKind.ROLLING_FIREWALL):
                shot.kindled = shot.kindled or zone.covers(shot.x, shot.y)
    if not shot.friendly:
        return
    if room.zones and ELEMENTS.get(shot.missile) is School.FIRE:
        for wave in [
            it for it in room.zones if it.kind is ZoneKind.WIZARD_WAVE and it.covers(shot.x, shot.y)
        ]:
            boil(world, wave, shot.x)
    if room.bat and _within(shot, room.bat.x, BAT_FLIES_AT, BAT_RADIUS + spec.radius):
        shoot_bat(world, room.bat)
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
    return round(MISSILES[shot.missile].damage * shot.power)


def _affinity(world: World, shot: Shot, body: Body) -> float:
    """How a wizard takes a weapon's shot, by its school. He shows it."""
    player, school = world.player_behind(shot.source), ELEMENTS.get(shot.missile)
    if not (player and school and shot.weapon and isinstance(body, Wizard)) or Effect.FROZEN in body.effects:
        return 1
    multiple = affinity(body.school, school, player.inventory.relics)
    if multiple != 1:
        world.emit(Feared(body.x, body.y) if multiple > 1 else Shrugged(body.x, body.y))
    return multiple


def _strike(world: World, shot: Shot, spec: MissileSpec, body: Body) -> None:
    if spec.cursed and Effect.PARRYING in body.effects:
        _send_back(world, shot, shot.angle + 180)
        return
    multiple = _affinity(world, shot, body)
    takes_hold = multiple >= 1
    if spec.breaks_shields and takes_hold:
        body.shield = 0
    if spec.drains and (player := world.player_behind(shot.source)):
        player.gain_mana(spec.drains)
    if isinstance(body, Wizard) and body.dive and _holds(world, shot, Relic.LEAD):
        body.dive.warning, body.dive.is_returning, multiple = 0, True, multiple * _ON_THE_LEAD
    own_side, is_donny = spec.cursed and not body.friendly, body.kind is ActorKind.DONNY
    points = _damage(shot) * (_CURSE_ON_ITS_OWN if own_side else multiple)
    landed = hurt(world, body, Blow(shot.source, spec.cause, max(1, points) if is_donny else points))
    if not spec.burst:
        if school := ELEMENTS.get(shot.missile):
            react(world, body, school, shot.source)
        if landed:
            effects = spec.effects if takes_hold else {}
            afflict(world, body, {**effects, **SINGE} if shot.kindled else effects, shot.source.seat)
    shot.passed.append(body.id)
    if len(shot.passed) > shot.pierces + 1 or own_side or is_donny:
        _end(world, shot, body)
    else:
        _go_through(world, shot)


def _go_through(world: World, shot: Shot) -> None:
    world.emit(Struck(shot.x, shot.y, shot.missile))
    if shot.quarry in shot.passed:
        shot.quarry = None
    if shot.weapon is Weapon.CROSSBOW and _holds(world, shot, Relic.BARBS):
        shot.power += _BARBS * WEAPONS[shot.weapon].power
    if shot.weapon and len(shot.passed) > WEAPONS[shot.weapon].pierces + 1:
        shot.power *= _SILVER_TIP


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
                _catch_in_burst(world, shot, body)


def _catch_in_burst(world: World, shot: Shot, body: Body) -> None:
    player = world.player_behind(shot.source)
    if school := ELEMENTS.get(shot.missile):
        react(world, body, school, shot.source)
    afflict(world, body, MISSILES[shot.missile].effects, shot.source.seat)
    by_a_master = school is School.ICE and player and school in player.inventory.mastered
    if by_a_master and Effect.FROZEN in body.effects and Effect.BRITTLE not in body.effects:
        afflict(world, body, {Effect.BRITTLE: BRITTLE_FOR}, shot.source.seat)
