"""A swing of the hammer."""

from triplebill.engine.space.geometry import ahead, turn_between
from triplebill.engine.space.grid import SHOTS
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.weapons import MeleeSpec
from triplebill.games.post_office.rules.damage import Blow, hurt
from triplebill.games.post_office.rules.events import Fired, Swatted
from triplebill.games.post_office.rules.explosions import strike
from triplebill.games.post_office.rules.state import Place, Player, World

_SWATS_BEYOND = 20
"""Pixels past its reach within which a swing still bats a shot away."""


def swing(world: World, player: Player, spec: MeleeSpec) -> None:
    """Hits every enemy in the arc, and bats shots out of the air. A bystander has to be aimed at."""
    floor, attacker = world.floor, player.as_attacker

    def within(thing: Place, reach: float, arc: float) -> bool:
        return (
            player.distance_to(thing) <= reach
            and abs(turn_between(player.angle, player.bearing_to(thing))) <= arc
            and floor.grid.clear(player.x, player.y, thing.x, thing.y, SHOTS)
        )

    world.emit(Fired(player.x, player.y, player.id, player.kind, player.weapon, player.angle))
    for body in floor.npcs:
        if within(body, spec.reach + body.spec.hit_radius, spec.arc if body.spec.hostile else spec.arc / 2):
            hurt(
                world,
                body,
                Blow(attacker, player.weapon, spec.damage, player.bearing_to(body), spec.knockback),
            )
    for shot in list(floor.shots):
        swattable = shot.attacker.seat is None and not PROJECTILES[shot.kind].blast
        if swattable and within(shot, spec.reach + _SWATS_BEYOND, spec.arc):
            floor.shots.remove(shot)
            world.emit(Swatted(shot.x, shot.y))
    if hit := floor.grid.cast(player.x, player.y, *ahead(0, 0, player.angle, spec.reach), SHOTS):
        strike(world, hit[1], attacker, player.angle)
