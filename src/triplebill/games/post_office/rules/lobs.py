"""What is thrown over the furniture, and what it does on landing."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import SIGHT
from triplebill.games.post_office.content.bodies import BODIES, BodyKind
from triplebill.games.post_office.content.projectiles import LOBS, Lob
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import Splashed
from triplebill.games.post_office.rules.explosions import explode
from triplebill.games.post_office.rules.footing import feels_the_floor
from triplebill.games.post_office.rules.state import Attacker, Place, World, Zone, place_of

_SHORT_OF_THE_WALL = 0.95
"""The share of the way to a wall that a throw at it goes."""
_SCALDS_EVERY = seconds(0.4)
_SCALD_KNOCKBACK = 2
_MOST_AT_ONCE = 2


def throw(world: World, thrower: Place, attacker: Attacker, kind: Lob, target: Place) -> None:
    """It clears desks, but falls short of any wall in the way."""
    dx, dy = target.x - thrower.x, target.y - thrower.y
    wall = world.floor.grid.cast(thrower.x, thrower.y, dx, dy, SIGHT)
    share = wall[0] * _SHORT_OF_THE_WALL if wall else 1
    x, y = thrower.x + dx * share, thrower.y + dy * share
    world.floor.zones.append(Zone(x, y, kind=kind, attacker=attacker, thrown_from=place_of(thrower)))


def age_zones(world: World) -> None:
    """Of those that are due to explode in one tick, all but a few wait their turn."""
    if zones := world.floor.zones:
        due = [
            zone for zone in zones if zone.age + 1 == LOBS[zone.kind].flight and not LOBS[zone.kind].lingers
        ]
        for zone in due[_MOST_AT_ONCE:]:
            zone.age -= 1
        world.floor.zones = [zone for zone in zones if _age(world, zone)]


def _age(world: World, zone: Zone) -> bool:
    """One tick of something lobbed. False once it is gone."""
    spec = LOBS[zone.kind]
    zone.age += 1
    since_landing = zone.age - spec.flight
    if since_landing == 0 and spec.lingers:
        world.emit(Splashed(zone.x, zone.y))
    elif since_landing == 0:
        # A player whose middle is outside the marked circle is safe.
        radius = spec.radius - BODIES[BodyKind.PLAYER].hit_radius
        explode(world, zone, radius, spec.damage, zone.attacker, zone.kind)
    if spec.lingers and since_landing >= 0 and since_landing % _SCALDS_EVERY == 0:
        for player in world.players:
            if zone.distance_to(player) < spec.radius and feels_the_floor(player):
                angle = zone.bearing_to(player)
                hurt(
                    world,
                    player,
                    Blow(zone.attacker, zone.kind, spec.damage, angle, _SCALD_KNOCKBACK, Force.OTHER),
                )
    return since_landing < spec.lingers
