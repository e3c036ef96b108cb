"""Whom to shoot, with what, and whether it is safe to."""

from triplebill.engine.space.geometry import ahead, sweep
from triplebill.engine.space.grid import SHOTS, SIGHT, Grid, tiles
from triplebill.games.post_office.bots.observation import Me, Observation, SeenNpc
from triplebill.games.post_office.content.projectiles import PROJECTILES, Projectile
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon

_ENGAGES_WITHIN = tiles(8)
_ROCKET_BLAST = PROJECTILES[Projectile.ROCKET].blast
_BLAST_BERTH = 20
_SHORT_OF_BULLETS = 60
_USUAL_DISTANCE, _WAITING_DISTANCE = tiles(6), tiles(5)
_CLOSER_WITH = {Weapon.HAMMER: tiles(1.3), Weapon.SHOTGUN: tiles(3)}


def enemies_in_sight(grid: Grid, me: Me, seen: Observation) -> list[SeenNpc]:
    """The most pressing first: a boss with its shield down, the nearest soldier, a shielded boss."""
    enemies = [
        npc
        for npc in seen.npcs
        if npc.hostile and me.distance_to(npc) < _ENGAGES_WITHIN and _has_line(grid, me, npc, seen)
    ]
    return sorted(enemies, key=lambda npc: (npc.shielded, not npc.is_boss, me.distance_to(npc)))


def _has_line(grid: Grid, me: Me, target: SeenNpc, seen: Observation) -> bool:
    """Glass is worth shooting through, and so is an explosive that is far enough away."""
    if not grid.clear(me.x, me.y, target.x, target.y, SIGHT):
        return False
    hit = grid.cast(me.x, me.y, target.x - me.x, target.y - me.y, SHOTS)
    return not hit or not any(
        each.cell == hit[1] and me.distance_to(each) < each.radius + _BLAST_BERTH for each in seen.explosives
    )


def choose_weapon(grid: Grid, me: Me, enemies: list[SeenNpc], seen: Observation) -> Weapon:
    target = enemies[0]
    gap, is_boss, blast = me.distance_to(target), target.is_boss, _ROCKET_BLAST + _BLAST_BERTH
    near_target = [npc for npc in seen.npcs if npc.distance_to(target) < blast]
    rocket_is_safe = (
        gap > blast + tiles(1)
        and all(npc.hostile for npc in near_target)
        and all(ally.distance_to(target) > blast for ally in seen.allies)
        and grid.clear(me.x, me.y, target.x, target.y, SHOTS)
    )
    hammer_range = tiles(3 if me.ammo[Weapon.HANDGUN] < _SHORT_OF_BULLETS else 1.7)
    preferences = [
        (Weapon.HAMMER, gap < hammer_range and len(enemies) == 1 and not is_boss),
        (Weapon.ROCKET_LAUNCHER, rocket_is_safe and (is_boss or len(near_target) > 2)),
        (Weapon.SHOTGUN, gap < tiles(3.6)),
        (Weapon.MACHINE_GUN, is_boss or len(enemies) > 2),
        (Weapon.HANDGUN, True),
        (Weapon.MACHINE_GUN, True),
        (Weapon.SHOTGUN, True),
    ]
    usable = (
        weapon for weapon, suits in preferences if suits and (weapon not in GUNS or me.ammo.get(weapon))
    )
    return next(usable, Weapon.HAMMER)


def fighting_distance(weapon: Weapon, target: SeenNpc) -> float:
    return _WAITING_DISTANCE if target.shielded else _CLOSER_WITH.get(weapon, _USUAL_DISTANCE)


def should_fire(me: Me, weapon: Weapon, target: SeenNpc, angle: float, seen: Observation) -> bool:
    """Not while a bystander is near the line of fire."""
    gap = me.distance_to(target)
    if target.shielded or me.weapon != weapon or gap > WEAPONS[weapon].reach + 16:
        return False
    dx, dy = ahead(0, 0, angle, gap + 30)
    berth = 20 + (2 * GUNS[weapon].spread if weapon in GUNS else 0)
    return all(
        sweep(me.x - npc.x, me.y - npc.y, dx, dy, min(berth, me.distance_to(npc) * 0.7)) is None
        for npc in seen.npcs
        if not npc.hostile
    )
