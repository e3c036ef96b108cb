"""Firing, and the flight of everything fired or lobbed."""

from bisect import bisect
from operator import attrgetter

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import direction, sweep, turn_toward
from triplebill.engine.space.grid import SHOTS, SIGHT, Cell
from triplebill.games.post_office.rules.events import Fired, Ricochet, Splashed
from triplebill.games.post_office.rules.harm import Blow, count_hit, hurt
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.screen import DOWN
from triplebill.games.post_office.rules.weapons import LOBS, PROJECTILES, WEAPONS, Weapon
from triplebill.games.post_office.rules.world import Body, Place, Player, Shot, World, Zone, place_of
from triplebill.games.post_office.rules.wreckage import explode, strike

_MUZZLE = 12
"""Past the edge of the body."""
_SCALDS_EVERY = seconds(0.4)
_SHORT_OF_THE_WALL = 0.5
_WIDEST_BODY = 30
_across = attrgetter("x")


def fire(world: World, shooter: Body, weapon: Weapon, angle: float, pull: int = 0) -> None:
    """`pull` numbers the pulls of the player's trigger. An enemy has none."""
    world.emit(Fired(shooter.x, shooter.y, shooter.id, shooter.kind, weapon.name, angle))
    # An enemy's gun reaches as far as the enemy will fire it from, and fans wide enough to step through.
    reach = weapon.reach if pull else max(weapon.reach, DOWN * 1.5)
    spread = weapon.spread if pull else 2 * weapon.spread
    for pellet in range(weapon.pellets):
        fan = spread * (2 * pellet / (weapon.pellets - 1) - 1) if weapon.pellets > 1 else 0
        launch(world, shooter, weapon.name, angle + fan, weapon.damage, reach, pull)
    make_noise(world, shooter, weapon.noise)


def launch(
    world: World, shooter: Body, kind: str, angle: float, damage: int, reach: float, pull: int = 0
) -> None:
    """A shot sets out from the middle of the body, so a muzzle that is inside a wall hits that wall."""
    projectile = PROJECTILES[kind]
    world.shots_made += 1
    shot = Shot(
        shooter.x,
        shooter.y,
        kind=kind,
        source=shooter.kind,
        owner=shooter.id,
        damage=damage,
        angle=angle % 360,
        speed=projectile.player_speed if isinstance(shooter, Player) else projectile.enemy_speed,
        reach=reach,
        id=world.shots_made,
        pull=pull,
        bounces=projectile.bounces,
    )
    if _fly(world, shot, shooter.radius + _MUZZLE, world.bodies):
        world.floor.shots.append(shot)


def lob(world: World, thrower: Body, kind: str, target: Place) -> None:
    """It clears desks, but falls short of any wall in the way."""
    dx, dy = target.x - thrower.x, target.y - thrower.y
    wall = world.floor.grid.cast(thrower.x, thrower.y, dx, dy, SIGHT)
    share = wall[0] * 0.95 if wall else 1
    x, y = thrower.x + dx * share, thrower.y + dy * share
    world.floor.zones.append(Zone(x, y, kind=kind, thrown_from=place_of(thrower)))


def fly_shots(world: World) -> None:
    floor = world.floor
    if floor.shots:
        bodies = sorted(world.bodies, key=_across)
        for shot in floor.shots:
            if homing := PROJECTILES[shot.kind].homing:
                shot.angle = turn_toward(shot.angle, shot.bearing_to(world.player), homing)
        floor.shots = [shot for shot in floor.shots if _fly(world, shot, shot.speed, _in_line(shot, bodies))]
    floor.zones = [zone for zone in floor.zones if _fall(world, zone)]


def _in_line(shot: Shot, bodies: list[Body]) -> list[Body]:
    """Of bodies in order from west to east, the few that a shot could reach this tick."""
    near = shot.speed + PROJECTILES[shot.kind].radius + _WIDEST_BODY
    return bodies[bisect(bodies, shot.x - near, key=_across) : bisect(bodies, shot.x + near, key=_across)]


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
        close = abs(body.x - shot.x) < near and abs(body.y - shot.y) < near
        if close and body.id != shot.owner and body.health:
            touch = sweep(shot.x - body.x, shot.y - body.y, dx, dy, body.hit_radius + radius)
            if touch is not None and touch <= share and _comes_at(shot, body):
                share, victim = touch, body
    shot.x, shot.y, shot.reach = shot.x + dx * share, shot.y + dy * share, shot.reach - distance
    if wall and not victim and shot.bounces:
        _bounce(world, shot, wall[1])
    elif victim or wall or shot.reach <= 0:
        _land(world, shot, victim, wall[1] if wall else None)
        return False
    return True


def _comes_at(shot: Shot, body: Body) -> bool:
    """A generous hit circle must not catch a shot that is leaving it, as from someone back to back."""
    across, down = direction(shot.angle)
    return (body.x - shot.x) * across + (body.y - shot.y) * down > -body.radius / 2


def _bounce(world: World, shot: Shot, cell: Cell) -> None:
    shot.bounces -= 1
    world.emit(Ricochet(shot.x, shot.y, shot.source, shot.angle))
    strike(world, cell, shot.source, shot.angle)
    shot.angle = (180 - shot.angle if cell[0] != shot.cell[0] else -shot.angle) % 360


def _land(world: World, shot: Shot, victim: Body | None, cell: Cell | None) -> None:
    if blast := PROJECTILES[shot.kind].blast:
        explode(world, shot, blast, shot.damage, shot.source, shot.kind, shot.pull)
    elif victim and (shot.source == "player" or victim.kind in ("player", "innocent")):
        knock = WEAPONS[shot.kind].knock if shot.kind in WEAPONS else 3
        hurt(world, victim, Blow(shot.source, shot.kind, shot.damage, shot.angle, knock))
        if victim.kind != "innocent":
            count_hit(world, shot.pull)
    elif not victim and cell and strike(world, cell, shot.source, shot.angle):
        count_hit(world, shot.pull)
    elif victim or cell:
        world.emit(Ricochet(shot.x, shot.y, shot.source, shot.angle))


def _fall(world: World, zone: Zone) -> bool:
    """One tick of something lobbed. False once it is gone."""
    thing, player = LOBS[zone.kind], world.player
    zone.age += 1
    landed = zone.age - thing.flight
    if landed == 0 and thing.lingers:
        world.emit(Splashed(zone.x, zone.y))
    elif landed == 0:
        explode(world, zone, thing.radius - player.hit_radius, thing.damage, "boss", zone.kind)
    scalding = thing.lingers and landed >= 0 and landed % _SCALDS_EVERY == 0
    if scalding and zone.distance_to(player) < thing.radius:
        hurt(world, player, Blow("boss", zone.kind, thing.damage, zone.bearing_to(player)))
    return landed < thing.lingers
