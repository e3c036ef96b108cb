"""A swing of the hammer."""

from heapq import nsmallest

from triplebill.engine.space.geometry import ahead, turn_between
from triplebill.engine.space.grid import SHOTS, TILE, block, tiles
from triplebill.games.post_office.content.bodies import WIDEST_HIT, BodyKind
from triplebill.games.post_office.content.devices import CART_RADIUS
from triplebill.games.post_office.content.modes import InnocentMode
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.projectiles import PROJECTILES, Projectile
from triplebill.games.post_office.content.weapons import MeleeSpec
from triplebill.games.post_office.rules.aiming import bent_toward_enemy
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.breakage import cut_tape, strike
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import Fired, Swatted
from triplebill.games.post_office.rules.mechanics.carts import shove_cart
from triplebill.games.post_office.rules.shots import launch, new_shot
from triplebill.games.post_office.rules.state import Innocent, Place, Player, Shot, World, middle_of

_SWATS_BEYOND = 20
"""Pixels past its reach within which a swing still bats a shot away."""
_MOST_HIT = 6
_THROWN = tiles(4)
_RETURNED_DAMAGE, _RETURNED_REACH, _RETURN_STEERS = 50, tiles(12), 30


def hammer_is_away(world: World, player: Player) -> bool:
    return any(
        shot.kind is Projectile.BOOMERANG and shot.attacker.id == player.id for shot in world.floor.shots
    )


def swing(world: World, player: Player, spec: MeleeSpec) -> None:
    world.emit(Fired(player.x, player.y, player.id, player.kind, player.weapon, player.angle))
    blow = Blow(player.as_attacker, player.weapon, spec.damage, player.angle, spec.knockback, Force.HAMMER)
    met = [
        _hit_people(world, player, spec, blow),
        _swat_shots(world, player, spec),
        _hit_things(world, player, spec, blow),
    ]
    if not any(met) and Perk.BOOMERANG in player.perks:
        launch(world, player, Projectile.BOOMERANG, player.angle, spec.damage, _THROWN)


def _within(world: World, player: Player, thing: Place, reach: float, arc: float) -> bool:
    return (
        player.distance_to(thing) <= reach
        and abs(turn_between(player.angle, player.bearing_to(thing))) <= arc
        and world.floor.grid.clear(player.x, player.y, thing.x, thing.y, SHOTS)
    )


def _hit_people(world: World, player: Player, spec: MeleeSpec, blow: Blow) -> bool:
    """Every enemy in the arc. A bystander has to be aimed at, and one who is being led ducks."""
    in_the_arc = (
        npc
        for npc in world.npcs_near(player, spec.reach + WIDEST_HIT)
        if not (isinstance(npc, Innocent) and npc.mode is InnocentMode.FOLLOWING)
        if _within(
            world, player, npc, spec.reach + npc.spec.hit_radius, spec.arc / (1 if npc.spec.hostile else 2)
        )
    )
    hit = nsmallest(_MOST_HIT, in_the_arc, key=player.distance_to)
    for npc in hit:
        hurt(world, npc, blow._replace(angle=player.bearing_to(npc)))
    return bool(hit)


def _swat_shots(world: World, player: Player, spec: MeleeSpec) -> bool:
    """A boss's are too heavy, without the perk that sends shots back."""
    floor, sends_back = world.floor, Perk.RETURN_TO_SENDER in player.perks
    swatted = [
        shot
        for shot in floor.shots
        if shot.attacker.hostile and not PROJECTILES[shot.kind].blast
        if sends_back or shot.attacker.kind is not BodyKind.BOSS
        if _within(world, player, shot, spec.reach + _SWATS_BEYOND, spec.arc)
    ]
    for shot in swatted:
        floor.shots.remove(shot)
        world.emit(Swatted(shot.x, shot.y))
        if sends_back:
            floor.shots.append(_sent_back(world, player, shot))
    return bool(swatted)


def _sent_back(world: World, player: Player, shot: Shot) -> Shot:
    angle = bent_toward_enemy(world, shot, shot.angle + 180, _RETURN_STEERS, _RETURNED_REACH)
    return new_shot(
        world, shot, player.as_attacker, Projectile.RETURNED, angle, _RETURNED_DAMAGE, _RETURNED_REACH
    )


def _hit_things(world: World, player: Player, spec: MeleeSpec, blow: Blow) -> bool:
    """Carts and tape in the arc, and whatever stands straight ahead."""
    reach, (column, row) = spec.reach + CART_RADIUS, player.cell
    carts = [
        cart for cart in world.carts_near(player, reach) if _within(world, player, cart, reach, spec.arc)
    ]
    for cart in carts:
        shove_cart(world, cart, blow)
    swept = (
        cell
        for cell in block(column - 2, row - 2, 5, 5)
        if cell == player.cell or _within(world, player, middle_of(cell), spec.reach + TILE / 2, spec.arc)
    )
    cut = cut_tape(world, swept, player.angle)
    hit = world.floor.grid.cast(player.x, player.y, *ahead(0, 0, player.angle, spec.reach), SHOTS)
    if hit:
        strike(world, hit[1], blow)
    return bool(carts or cut or hit)
