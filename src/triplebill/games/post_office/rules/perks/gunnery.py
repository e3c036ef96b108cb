"""Perks that change how a shot flies."""

from triplebill.engine.space.geometry import ahead, turn_toward
from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.projectiles import PROJECTILES, Lob, Projectile
from triplebill.games.post_office.rules.aiming import enemy_in_line
from triplebill.games.post_office.rules.events import PerkUsed
from triplebill.games.post_office.rules.lobs import throw
from triplebill.games.post_office.rules.state import Place, Player, Shot, World

_BULLETS = Projectile.BULLET, Projectile.TRACER
_SUSTAINED = 3
"""Shots in a row, from which machine-gun fire shoots down the enemy's."""
_INTERCEPTS_WITHIN = 26
_TRACKS_ARC, _TRACKS_WITHIN, _TRACKING_TURN = 60, tiles(8), 4
_BOMBS_AT, _BOMBS_FLY = (-55, 0, 55), tiles(2.4)
"""Degrees from the rocket's line, and how far on."""


def improve(shot: Shot, player: Player) -> None:
    if shot.kind in _BULLETS and Perk.RICOCHET in player.perks:
        shot.bounces += 1
    sustained = shot.kind is Projectile.TRACER and player.heat >= _SUSTAINED
    shot.intercepts = sustained and Perk.JUNK_MAIL in player.perks


def track(world: World, rocket: Shot) -> None:
    if not world.has_perk(rocket.attacker, Perk.TRACKED_PARCEL):
        return
    if enemy := enemy_in_line(world, rocket, rocket.angle, _TRACKS_ARC, _TRACKS_WITHIN):
        rocket.angle = turn_toward(rocket.angle, rocket.bearing_to(enemy), _TRACKING_TURN)


def scatter_bombs(world: World, rocket: Shot) -> None:
    if world.has_perk(rocket.attacker, Perk.CLUSTER_POST):
        for turn in _BOMBS_AT:
            target = Place(*ahead(rocket.x, rocket.y, rocket.angle + turn, _BOMBS_FLY))
            throw(world, rocket, rocket.attacker, Lob.BOMBLET, target)


def intercept(world: World) -> None:
    """A round goes on after it has shot something down. Rockets are too big to be."""
    floor = world.floor
    for tracer in [shot for shot in floor.shots if shot.intercepts]:
        for shot in [each for each in floor.shots if tracer.distance_to(each) < _INTERCEPTS_WITHIN]:
            if shot.attacker.hostile and not PROJECTILES[shot.kind].blast:
                floor.shots.remove(shot)
                world.emit(PerkUsed(shot.x, shot.y, Perk.JUNK_MAIL))


def fly_back(world: World, hammer: Shot) -> bool:
    """False once it is back in its thrower's hand, as it is at once if a wall is in the way."""
    thrower = world.players[hammer.attacker.seat or 0]
    hammer.angle = hammer.bearing_to(thrower)
    x, y = ahead(hammer.x, hammer.y, hammer.angle, hammer.speed)
    if hammer.distance_to(thrower) < 2 * hammer.speed or not world.floor.grid.clear(
        hammer.x, hammer.y, x, y, SHOTS
    ):
        return False
    hammer.x, hammer.y = x, y
    return True
