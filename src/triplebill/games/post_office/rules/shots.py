"""Firing, and the flight of what is fired."""

from bisect import bisect
from operator import attrgetter

from triplebill.engine.space.geometry import direction, sweep, turn_toward
from triplebill.engine.space.grid import SHOTS, Cell
from triplebill.games.post_office.content.bodies import BODIES
from triplebill.games.post_office.content.projectiles import PROJECTILES, Projectile
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.rules.damage import Blow, count_hit, hurt
from triplebill.games.post_office.rules.events import Fired, Ricochet
from triplebill.games.post_office.rules.explosions import explode, strike
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.screen import DOWN
from triplebill.games.post_office.rules.state import Body, Player, Shot, World

_MUZZLE = 12
"""Past the edge of the body."""
_SHORT_OF_THE_WALL = 0.5
_LEAST_ENEMY_REACH = DOWN * 1.5
"""An enemy's gun reaches at least as far as the enemy will fire it from."""
_ENEMY_SPREAD = 2
"""An enemy's pellets fan out this much wider, so that a player can step between them."""
_WIDEST_BODY = max(spec.hit_radius for spec in BODIES.values())
_by_x = attrgetter("x")


def fire(world: World, shooter: Body, weapon: Weapon, angle: float, pull: int = 0) -> None:
    """`pull` numbers the pulls of the players' triggers. An enemy has none."""
    gun = GUNS[weapon]
    world.emit(Fired(shooter.x, shooter.y, shooter.id, shooter.kind, weapon, angle))
    reach, spread = gun.reach, gun.spread
    if shooter.spec.hostile:
        reach, spread = max(reach, _LEAST_ENEMY_REACH), _ENEMY_SPREAD * spread
    for pellet in range(gun.pellets):
        fan = spread * (2 * pellet / (gun.pellets - 1) - 1) if gun.pellets > 1 else 0
        launch(world, shooter, gun.projectile, angle + fan, gun.damage, reach, pull)
    make_noise(world, shooter, gun.noise)


def launch(
    world: World, shooter: Body, kind: Projectile, angle: float, damage: int, reach: float, pull: int = 0
) -> None:
    """A shot sets out from the middle of the body, so a muzzle that is inside a wall hits that wall."""
    spec = PROJECTILES[kind]
    world.shots_made += 1
    shot = Shot(
        shooter.x,
        shooter.y,
        id=world.shots_made,
        kind=kind,
        attacker=shooter.as_attacker,
        damage=damage,
        angle=angle % 360,
        speed=spec.enemy_speed if shooter.spec.hostile else spec.player_speed,
        reach=reach,
        pull=pull,
        bounces=spec.bounces,
    )
    if _fly(world, shot, shooter.spec.radius + _MUZZLE, world.bodies):
        world.floor.shots.append(shot)


def fly_shots(world: World) -> None:
    floor = world.floor
    if not floor.shots:
        return
    bodies = sorted(world.bodies, key=_by_x)
    for shot in floor.shots:
        if homing := PROJECTILES[shot.kind].homing:
            shot.angle = turn_toward(shot.angle, shot.bearing_to(world.nearest_player(shot)), homing)
    floor.shots = [shot for shot in floor.shots if _fly(world, shot, shot.speed, _in_line(shot, bodies))]


def _in_line(shot: Shot, bodies: list[Body]) -> list[Body]:
    """Of bodies in order from west to east, the few that a shot could reach this tick."""
    near = shot.speed + PROJECTILES[shot.kind].radius + _WIDEST_BODY
    return bodies[bisect(bodies, shot.x - near, key=_by_x) : bisect(bodies, shot.x + near, key=_by_x)]


def _fly(world: World, shot: Shot, distance: float, bodies: list[Body]) -> bool:
    """Moves a shot as far as the first thing in its way. False if that is the end of it."""
    across, down = direction(shot.angle)
    dx, dy = across * distance, down * distance
    wall = world.floor.grid.cast(shot.x, shot.y, dx, dy, SHOTS)
    share = max(0.0, wall[0] - _SHORT_OF_THE_WALL / distance) if wall else 1.0
    victim = None
    radius = PROJECTILES[shot.kind].radius
    near = distance + radius + _WIDEST_BODY
    for body in bodies:
        if abs(body.x - shot.x) < near and abs(body.y - shot.y) < near and _can_stop(body, shot):
            touch = sweep(shot.x - body.x, shot.y - body.y, dx, dy, body.spec.hit_radius + radius)
            if touch is not None and touch <= share and _comes_at(shot, body):
                share, victim = touch, body
    shot.x, shot.y, shot.reach = shot.x + dx * share, shot.y + dy * share, shot.reach - distance
    if wall and not victim and shot.bounces:
        _bounce(world, shot, wall[1])
    elif victim or wall or shot.reach <= 0:
        _land(world, shot, victim, wall[1] if wall else None)
        return False
    return True


def _can_stop(body: Body, shot: Shot) -> bool:
    """Players' shots pass through each other's bodies."""
    if isinstance(body, Player) and shot.attacker.seat is not None:
        return False
    return body.id != shot.attacker.id and body.health > 0


def _comes_at(shot: Shot, body: Body) -> bool:
    """A generous hit circle must not catch a shot that is leaving it, as from someone back to back."""
    across, down = direction(shot.angle)
    return (body.x - shot.x) * across + (body.y - shot.y) * down > -body.spec.radius / 2


def _bounce(world: World, shot: Shot, cell: Cell) -> None:
    shot.bounces -= 1
    world.emit(Ricochet(shot.x, shot.y, shot.attacker.kind, shot.angle))
    strike(world, cell, shot.attacker, shot.angle)
    shot.angle = (180 - shot.angle if cell[0] != shot.cell[0] else -shot.angle) % 360


def _land(world: World, shot: Shot, victim: Body | None, cell: Cell | None) -> None:
    """The army's shots stop at its own members, and do them no harm."""
    spec, attacker = PROJECTILES[shot.kind], shot.attacker
    if spec.blast:
        explode(world, shot, spec.blast, shot.damage, attacker, shot.kind, shot.pull)
    elif victim and not (victim.spec.hostile and BODIES[attacker.kind].hostile):
        harmed = hurt(world, victim, Blow(attacker, shot.kind, shot.damage, shot.angle, spec.knockback))
        if harmed and victim.spec.hostile:
            count_hit(world, shot.pull)
    elif not victim and cell and strike(world, cell, attacker, shot.angle):
        count_hit(world, shot.pull)
    elif victim or cell:
        world.emit(Ricochet(shot.x, shot.y, attacker.kind, shot.angle))
