"""Firing, and the flight of what is fired."""

from triplebill.engine.space.geometry import direction, sweep, turn_toward
from triplebill.engine.space.grid import SHOTS
from triplebill.games.post_office.content.bodies import WIDEST_HIT
from triplebill.games.post_office.content.devices import CART_RADIUS
from triplebill.games.post_office.content.difficulty import DIFFICULTIES
from triplebill.games.post_office.content.modes import InnocentMode
from triplebill.games.post_office.content.projectiles import PROJECTILES, Projectile
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.rules.events import Fired
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.impacts import hit_body, hit_cart, hit_wall, land
from triplebill.games.post_office.rules.perks.gunnery import fly_back, improve, intercept, track
from triplebill.games.post_office.rules.screen import DOWN
from triplebill.games.post_office.rules.state import (
    Attacker,
    Body,
    Cart,
    Innocent,
    Place,
    Player,
    Shot,
    World,
)

_MUZZLE = 12
"""Past the edge of the body."""
_SHORT_OF_THE_WALL = 0.5
_LEAST_ENEMY_REACH = DOWN * 1.5
"""An enemy's gun reaches at least as far as the enemy will fire it from."""
_ENEMY_SPREAD = 2
"""An enemy's pellets fan out this much wider, so that a player can step between them."""
_MOST_SHOTS = 400
"""With more in the air, the oldest fall."""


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
    shot = new_shot(world, shooter, shooter.as_attacker, kind, angle, damage, reach)
    shot.pull = pull
    if isinstance(shooter, Player):
        improve(shot, shooter)
    if _fly(world, shot, shooter.spec.radius + _MUZZLE):
        world.floor.shots.append(shot)


def new_shot(
    world: World, start: Place, attacker: Attacker, kind: Projectile, angle: float, damage: int, reach: float
) -> Shot:
    """It is not yet in the air."""
    spec = PROJECTILES[kind]
    enemy_speed = spec.enemy_speed * DIFFICULTIES[world.difficulty].shot_speed
    world.shots_made += 1
    return Shot(
        start.x,
        start.y,
        id=world.shots_made,
        kind=kind,
        attacker=attacker,
        damage=damage,
        angle=angle % 360,
        speed=enemy_speed if attacker.hostile else spec.player_speed,
        reach=reach,
        bounces=spec.bounces,
    )


def fly_shots(world: World) -> None:
    floor = world.floor
    if not floor.shots:
        return
    for shot in floor.shots:
        if homing := PROJECTILES[shot.kind].homing:
            shot.angle = turn_toward(shot.angle, shot.bearing_to(world.nearest_player(shot)), homing)
        elif shot.kind is Projectile.ROCKET:
            track(world, shot)
    floor.shots = [
        shot
        for shot in floor.shots[-_MOST_SHOTS:]
        if (fly_back(world, shot) if shot.returning else _fly(world, shot, shot.speed))
    ]
    intercept(world)


def _fly(world: World, shot: Shot, distance: float) -> bool:
    """Moves a shot as far as the first thing in its way. False if that is the end of it."""
    across, down = direction(shot.angle)
    dx, dy = across * distance, down * distance
    wall = world.floor.grid.cast(shot.x, shot.y, dx, dy, SHOTS)
    share = max(0.0, wall[0] - _SHORT_OF_THE_WALL / distance) if wall else 1.0
    met: Body | Cart | None = None
    radius = PROJECTILES[shot.kind].radius
    near = distance + radius + WIDEST_HIT
    obstacles: list[Body | Cart] = [*world.bodies_near(shot, near), *world.carts_near(shot, near)]
    for thing in obstacles:
        size = CART_RADIUS if isinstance(thing, Cart) else thing.spec.hit_radius
        touch = sweep(shot.x - thing.x, shot.y - thing.y, dx, dy, size + radius)
        if touch is not None and touch <= share and _can_stop(thing, shot):
            share, met = touch, thing
    shot.x, shot.y, shot.reach = shot.x + dx * share, shot.y + dy * share, shot.reach - distance
    if met:
        return hit_cart(world, shot, met) if isinstance(met, Cart) else hit_body(world, shot, met)
    if wall:
        return hit_wall(world, shot, wall[1])
    return shot.reach > 0 or land(world, shot)


def _can_stop(thing: Body | Cart, shot: Shot) -> bool:
    """Players' shots pass players, and the staff whom they lead. Only a subpoena can hit its sender."""
    if isinstance(thing, Cart):
        return _comes_at(shot, thing, CART_RADIUS)
    on_our_side = isinstance(thing, Player) or (
        isinstance(thing, Innocent) and thing.mode is InnocentMode.FOLLOWING
    )
    if (on_our_side and shot.attacker.seat is not None) or thing.id in shot.passed:
        return False
    if thing.id == shot.attacker.id:
        return shot.kind is Projectile.SUBPOENA and _comes_at(shot, thing, 0)
    return _comes_at(shot, thing, thing.spec.radius)


def _comes_at(shot: Shot, thing: Place, radius: float) -> bool:
    """A generous hit circle must not catch a shot that is leaving it, as from someone back to back."""
    across, down = direction(shot.angle)
    return (thing.x - shot.x) * across + (thing.y - shot.y) * down > -radius / 2
