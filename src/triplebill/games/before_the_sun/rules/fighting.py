"""Dan's attacks, and everything that flies across a room."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.engine.space.geometry import Point, ahead, turn_between
from triplebill.engine.space.grid import SIGHT, Grid, tiles
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Entity, Foe
from triplebill.games.before_the_sun.rules.events import Attacked, Dazed
from triplebill.games.before_the_sun.rules.furnishings import GHOSTS
from triplebill.games.before_the_sun.rules.harm import hurt_dan
from triplebill.games.before_the_sun.rules.hearing import make_noise
from triplebill.games.before_the_sun.rules.loot import CATAPULT, COSH, ITEMS, POKER, SHOVE, Weapon
from triplebill.games.before_the_sun.rules.sack import put_down
from triplebill.games.before_the_sun.rules.temper import ROUSED
from triplebill.games.before_the_sun.rules.walking import move
from triplebill.games.before_the_sun.rules.world import World

CROCKERY_SCATTERS = tiles(1.1)
STEADY = seconds(2.5)
_BETWEEN_BLOWS = seconds(0.6)
_FIGHT_CARRIES = tiles(18)
_CLATTER_CARRIES = tiles(16)
_CROCKERY_CARRIES = tiles(12)
_PEBBLE_CARRIES = tiles(7)
_SCUFFLE_CARRIES = tiles(4)
_PEBBLE_SPEED = 14
_SWING, _AIM = 110, 35


def attack(world: World) -> None:
    """Dan uses whatever he has that suits whoever is nearest."""
    dan = world.dan
    dan.rest = _BETWEEN_BLOWS
    for foe in sorted(world.foes_here, key=dan.distance_to):
        weapon = best_weapon(dan.kit, foe.kind)
        if _within(world, foe, weapon.reach, _SWING):
            dan.facing = dan.bearing_to(foe)
            world.emit(Attacked(dan.id, dan.kind, weapon.name))
            _hit(world, foe, weapon, dan.facing)
            return
    if CATAPULT.name in dan.kit:
        _shoot_pebble(world)
        weapon = CATAPULT
    else:
        weapon = best_weapon(dan.kit, against="")
    world.emit(Attacked(dan.id, dan.kind, weapon.name))
    make_noise(world, dan.room, dan, dan.kind, "scuffle", _SCUFFLE_CARRIES)


def _shoot_pebble(world: World) -> None:
    dan = world.dan
    aimed = [foe for foe in world.foes_here if _within(world, foe, CATAPULT.reach, _AIM)]
    angle = dan.bearing_to(min(aimed, key=dan.distance_to)) if aimed else dan.facing
    flight = doing.Flying(*ahead(0, 0, angle, _PEBBLE_SPEED), 0, round(CATAPULT.reach / _PEBBLE_SPEED))
    world.house.missiles.append(Entity(kind="pebble", sprite="pebble", x=dan.x, y=dan.y, controller=flight))


def best_weapon(kit: list[str], against: str) -> Weapon:
    preferred = (POKER, COSH) if against in GHOSTS else (COSH, POKER)
    return next((weapon for weapon in preferred if weapon.name in kit), SHOVE)


def _within(world: World, foe: Foe, reach: float, arc: float) -> bool:
    dan = world.dan
    return (
        dan.distance_to(foe) <= reach
        and abs(turn_between(dan.facing, dan.bearing_to(foe))) <= arc
        and world.room.shell.clear(dan.x, dan.y, foe.x, foe.y)
    )


def _hit(world: World, foe: Foe, weapon: Weapon, angle: float) -> None:
    dan, is_ghost = world.dan, foe.kind in GHOSTS
    if damage := weapon.damage_to(foe.kind):
        foe.health = max(0, foe.health - damage)
        world.emit(
            Damage(
                foe.x, foe.y, who=foe.id, source=dan.kind, target=foe.kind, amount=damage, cause=weapon.name
            )
        )
    move(grid_for(world, foe), foe, angle, 8 if foe.steady else 26)
    foe.way = []
    if not foe.health:
        foe.controller = None
        world.house.ghosts = [ghost for ghost in world.house.ghosts if ghost.health]
        world.emit(Dazed(foe.id, foe.kind, foe.x, foe.y, for_good=True))
    elif not foe.steady:
        foe.unrest, foe.alarmed, foe.steady = ROUSED, foe.kind == "resident", weapon.stuns + STEADY
        vengeance = doing.Haunting(dan.x, dan.y) if is_ghost else doing.Hunting(dan.room, dan.x, dan.y)
        foe.controller = doing.Stunned(weapon.stuns, vengeance)
        world.emit(Dazed(foe.id, foe.kind, foe.x, foe.y, for_good=False))
    make_noise(world, dan.room, foe if weapon is CATAPULT else dan, dan.kind, "fight", _FIGHT_CARRIES)


def grid_for(world: World, foe: Foe) -> Grid:
    room = world.house.rooms[foe.room]
    return room.shell if foe.kind == "drifter" else room.grid


def fly(world: World, missile: Entity, flight: doing.Flying) -> None:
    """Loot stops at furniture, so that it can be fetched. A pebble stops at whoever it meets."""
    flight.ticks += 1
    x, y, grid = missile.x + flight.dx, missile.y + flight.dy, world.room.grid
    struck = None
    if missile.kind == "pebble":
        struck = next((foe for foe in world.foes_here if missile.distance_to(foe) < 26), None)
        stopped = struck is not None or not grid.clear(missile.x, missile.y, x, y, SIGHT)
    else:
        stopped = missile.hitbox is not None and not grid.fits(x, y, 12)
    if not stopped:
        missile.x, missile.y = x, y
    if struck:
        _hit(world, struck, CATAPULT, world.dan.bearing_to(struck))
    if stopped or flight.ticks >= flight.lasts:
        land(world, missile, quietly=struck is not None)


def land(world: World, missile: Entity, *, quietly: bool = False) -> None:
    dan = world.dan
    world.house.missiles = [other for other in world.house.missiles if other is not missile]
    if missile.kind in ITEMS:
        put_down(world, missile.kind, missile)
    if quietly:
        return
    if missile.kind == "crockery":
        make_noise(world, dan.room, missile, "poltergeist", "crockery", _CROCKERY_CARRIES)
        if missile.distance_to(dan) < CROCKERY_SCATTERS:
            hurt_dan(world, "poltergeist", "crockery", missile)
    else:
        carries = _CLATTER_CARRIES if missile.kind in ITEMS else _PEBBLE_CARRIES
        make_noise(world, dan.room, missile, dan.kind, "clatter", carries)


def landing_of(missile: Entity, flight: doing.Flying) -> Point:
    left = flight.lasts - flight.ticks
    return missile.x + flight.dx * left, missile.y + flight.dy * left
