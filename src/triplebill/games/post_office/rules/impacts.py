"""What a shot does to whatever it meets. Each function returns whether the shot flies on."""

from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import Stuck
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.projectiles import PROJECTILES, Projectile
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.bosses.shield import break_shield
from triplebill.games.post_office.rules.breakage import strike
from triplebill.games.post_office.rules.damage import count_hit, hurt
from triplebill.games.post_office.rules.events import Cause, Ricochet
from triplebill.games.post_office.rules.explosions import explode
from triplebill.games.post_office.rules.footing import get_stuck
from triplebill.games.post_office.rules.mechanics.carts import shove_cart
from triplebill.games.post_office.rules.mechanics.mirrors import bank
from triplebill.games.post_office.rules.perks.gunnery import scatter_bombs
from triplebill.games.post_office.rules.state import Body, Boss, Cart, Enemy, Innocent, Shot, World

_EXPRESS_KNOCKBACK = 6
_MOST_PIERCED = 2


def hit_body(world: World, shot: Shot, body: Body) -> bool:
    """The army's shots stop at its own members and do them no harm, unless a mirror has turned them."""
    spec, attacker = PROJECTILES[shot.kind], shot.attacker
    friendly = body.spec.hostile and attacker.hostile and not shot.banks
    if isinstance(body, Boss) and body.id == attacker.id:
        break_shield(world, body, shot.kind)
    if spec.blast:
        return land(world, shot)
    if friendly or (spec.army_only and isinstance(body, Innocent)):
        return _glance_off(world, shot)
    is_bullet = shot.kind is Projectile.BULLET
    pierces = is_bullet and world.has_perk(attacker, Perk.RECORDED_DELIVERY) and isinstance(body, Enemy)
    blow = _blow_of(world, shot)
    if pierces and isinstance(body, Enemy) and body.shield_is_up:
        blow = blow._replace(force=Force.OTHER)
    if hurt(world, body, blow) and body.spec.hostile:
        count_hit(world, shot.pull)
        if is_bullet and world.has_perk(attacker, Perk.STAPLES):
            get_stuck(world, body, Stuck.PINNED)
    if pierces and len(shot.passed) < _MOST_PIERCED:
        shot.passed += (body.id,)
        return True
    return land(world, shot)


def hit_cart(world: World, shot: Shot, cart: Cart) -> bool:
    if PROJECTILES[shot.kind].army_only:
        return _glance_off(world, shot)
    shove_cart(world, cart, _blow_of(world, shot))
    count_hit(world, shot.pull)
    return land(world, shot)


def hit_wall(world: World, shot: Shot, cell: Cell) -> bool:
    device = world.floor.device_at.get(cell)
    if device and device.kind is Device.MIRROR and shot.kind is not Projectile.BOOMERANG:
        return bank(world, shot, device) or _glance_off(world, shot)
    if PROJECTILES[shot.kind].blast:
        return land(world, shot)
    if not PROJECTILES[shot.kind].army_only and strike(world, cell, _blow_of(world, shot)):
        count_hit(world, shot.pull)
        return land(world, shot)
    if not shot.bounces:
        return _glance_off(world, shot)
    world.emit(Ricochet(shot.x, shot.y, shot.attacker.kind, shot.angle))
    shot.bounces, shot.bounced = shot.bounces - 1, True
    shot.angle = (180 - shot.angle if cell[0] != shot.cell[0] else -shot.angle) % 360
    return True


def land(world: World, shot: Shot) -> bool:
    """The end of its flight: a rocket explodes, and a thrown hammer turns back."""
    if radius := PROJECTILES[shot.kind].blast:
        explode(world, shot, radius, shot.damage, shot.attacker, _cause_of(shot), shot.pull)
        scatter_bombs(world, shot)
    shot.returning = shot.kind is Projectile.BOOMERANG
    return shot.returning


def _glance_off(world: World, shot: Shot) -> bool:
    world.emit(Ricochet(shot.x, shot.y, shot.attacker.kind, shot.angle))
    return land(world, shot)


def _cause_of(shot: Shot) -> Cause:
    if shot.banks:
        return Device.MIRROR
    return Perk.RICOCHET if shot.bounced and shot.attacker.seat is not None else shot.kind


def _blow_of(world: World, shot: Shot) -> Blow:
    express = shot.kind is Projectile.PELLET and world.has_perk(shot.attacker, Perk.EXPRESS)
    knockback = _EXPRESS_KNOCKBACK if express else PROJECTILES[shot.kind].knockback
    force = Force.HAMMER if shot.kind is Projectile.BOOMERANG else Force.SHOT
    return Blow(shot.attacker, _cause_of(shot), shot.damage, shot.angle, knockback, force)
