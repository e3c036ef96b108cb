"""Perks that act by themselves, on what has just happened."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import bearing
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.bodies import WIDEST_BODY, BodyKind
from triplebill.games.post_office.content.modes import InnocentMode
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import GivesAmmo, pickup_that
from triplebill.games.post_office.content.projectiles import Lob, Projectile
from triplebill.games.post_office.content.weapons import GUNS, Weapon
from triplebill.games.post_office.rules.aiming import enemy_in_line
from triplebill.games.post_office.rules.blows import Blow, Force
from triplebill.games.post_office.rules.damage import hurt
from triplebill.games.post_office.rules.events import Arced, PerkUsed
from triplebill.games.post_office.rules.explosions import caught_in
from triplebill.games.post_office.rules.lobs import throw
from triplebill.games.post_office.rules.movement import obstacles_for
from triplebill.games.post_office.rules.shots import new_shot
from triplebill.games.post_office.rules.state import (
    Attacker,
    Body,
    Enemy,
    Innocent,
    Item,
    Place,
    Player,
    World,
)

SHOCK_RADIUS = tiles(4)
_SHOCK_DAMAGE, _SHOCK_KNOCKBACK = 80, 12
_SHEETS, _SHEET_DAMAGE, _SHEETS_FLY = 8, 20, tiles(3.2)
_ARC_DAMAGE, _ARCS_WITHIN, _ARC_KNOCKBACK = 45, tiles(4.5), 2
_SLAM_DAMAGE, _SLAMS_FROM = 45, 2
"""And the pixels a tick that it takes."""
_MUG_DAMAGE, _MUGS_FLY, _MUG_EVERY = 25, tiles(7), seconds(1.6)
_CROWDED_AIR, _MOST_PARCELS = 64, 12
"""With more shots or lobs than these, no more are added."""
_LEAVE_NO_PARCEL = BodyKind.SOLDIER, BodyKind.DRONE


def on_defeat(world: World, enemy: Enemy) -> None:
    attacker = enemy.struck_by
    if not attacker or attacker.seat is None:
        return
    player = world.players[attacker.seat]
    if Perk.PAPER_CUTS in player.perks and len(world.floor.shots) < _CROWDED_AIR:
        _burst_into_paper(world, enemy, attacker)
    if Perk.CHAIN_LETTER in player.perks:
        _arc_on(world, enemy, attacker)
    if (
        Perk.MAIL_BOMB in player.perks
        and enemy.kind not in _LEAVE_NO_PARCEL
        and len(world.floor.zones) < _MOST_PARCELS
    ):
        throw(world, enemy, attacker, Lob.MAIL_BOMB, enemy)
    if Perk.LOST_PROPERTY in player.perks and attacker.weapon is Weapon.HAMMER and not enemy.spec.flies:
        guns = [gun for gun in GUNS if gun in player.weapons]
        emptiest = min(guns, key=lambda gun: player.ammo[gun] / GUNS[gun].max_ammo)
        world.floor.items.append(Item(enemy.x, enemy.y, kind=pickup_that(GivesAmmo(emptiest))))
        world.emit(PerkUsed(enemy.x, enemy.y, Perk.LOST_PROPERTY))


def pop_bubble_wrap(world: World, player: Player) -> None:
    """The shock wave harms only the army, and clears its shots out of the air."""
    popped, player.popped = player.popped, False
    if not (popped and Perk.BUBBLE_WRAP in player.perks):
        return
    world.emit(PerkUsed(player.x, player.y, Perk.BUBBLE_WRAP))
    for body in caught_in(world, player, SHOCK_RADIUS):
        if body.spec.hostile:
            angle = player.bearing_to(body)
            hurt(
                world,
                body,
                Blow(player.unarmed, Perk.BUBBLE_WRAP, _SHOCK_DAMAGE, angle, _SHOCK_KNOCKBACK, Force.OTHER),
            )
    floor = world.floor
    floor.shots = [
        shot for shot in floor.shots if not shot.attacker.hostile or player.distance_to(shot) > SHOCK_RADIUS
    ]


def slam(world: World, enemy: Enemy) -> None:
    """Hurts one who has been flung, and is about to meet a wall or a colleague."""
    enemy.flung = math.hypot(enemy.push_x, enemy.push_y) >= _SLAMS_FROM
    if not (enemy.flung and enemy.struck_by and world.has_perk(enemy.struck_by, Perk.FRAGILE)):
        return
    there, radius = Place(enemy.x + enemy.push_x, enemy.y + enemy.push_y), enemy.spec.radius
    met: list[Body] = [
        other
        for other in world.npcs_near(there, radius + WIDEST_BODY)
        if other.spec.hostile and other is not enemy
        if there.distance_to(other) < min(enemy.distance_to(other), radius + other.spec.radius + 4)
    ]
    if met or not obstacles_for(world, enemy).fits(there.x, there.y, radius - 1):
        world.emit(PerkUsed(enemy.x, enemy.y, Perk.FRAGILE))
        blow = Blow(
            enemy.struck_by, Perk.FRAGILE, _SLAM_DAMAGE, bearing(enemy.push_x, enemy.push_y), 0, Force.OTHER
        )
        enemy.push_x = enemy.push_y = 0
        for body in (enemy, *met[:1]):
            hurt(world, body, blow)


def throw_a_mug(world: World, innocent: Innocent) -> None:
    if (world.floor.tally.ticks + 13 * innocent.id) % _MUG_EVERY or innocent.mode is InnocentMode.WORKING:
        return
    rep = next((player for player in world.players if Perk.UNION_REP in player.perks), None)
    if rep and (enemy := enemy_in_line(world, innocent, innocent.angle, 180, _MUGS_FLY)):
        angle = innocent.angle = innocent.bearing_to(enemy)
        mug = new_shot(world, innocent, rep.unarmed, Projectile.MUG, angle, _MUG_DAMAGE, _MUGS_FLY)
        mug.passed = (innocent.id,)
        world.floor.shots.append(mug)
        world.emit(PerkUsed(innocent.x, innocent.y, Perk.UNION_REP))


def _burst_into_paper(world: World, enemy: Enemy, attacker: Attacker) -> None:
    turn = world.rng.uniform(0, 360)
    world.floor.shots += [
        new_shot(
            world, enemy, attacker, Projectile.PAPER, turn + sheet * 360 / _SHEETS, _SHEET_DAMAGE, _SHEETS_FLY
        )
        for sheet in range(_SHEETS)
    ]


def _arc_on(world: World, enemy: Enemy, attacker: Attacker) -> None:
    if other := next((body for body in caught_in(world, enemy, _ARCS_WITHIN) if body.spec.hostile), None):
        world.emit(Arced(enemy.x, enemy.y, other.x, other.y))
        angle = enemy.bearing_to(other)
        hurt(world, other, Blow(attacker, Perk.CHAIN_LETTER, _ARC_DAMAGE, angle, _ARC_KNOCKBACK, Force.OTHER))
