"""Whom to shoot, with what, and whether it is safe to."""

from triplebill.engine.space.geometry import ahead, sweep
from triplebill.engine.space.grid import SHOTS, SIGHT, Grid, tiles
from triplebill.games.post_office.bots.observation import Figure, Observation, Self
from triplebill.games.post_office.rules.weapons import (
    HAMMER,
    HANDGUN,
    MACHINE_GUN,
    PROJECTILES,
    ROCKET_LAUNCHER,
    SHOTGUN,
    Weapon,
)
from triplebill.games.post_office.rules.wreckage import PROP_BLAST

_ENGAGES_WITHIN = tiles(8)
_ROCKET_BLAST = PROJECTILES[ROCKET_LAUNCHER.name].blast


def enemies_in_sight(grid: Grid, me: Self, seen: Observation) -> list[Figure]:
    """The most pressing first: a boss with its shield down, the nearest soldier, a shielded boss."""
    enemies = [
        each
        for each in seen.people
        if each.kind != "innocent"
        and me.distance_to(each) < _ENGAGES_WITHIN
        and _has_line(grid, me, each, seen)
    ]
    return sorted(enemies, key=lambda each: (each.shielded, each.kind != "boss", me.distance_to(each)))


def _has_line(grid: Grid, me: Self, target: Figure, seen: Observation) -> bool:
    """Glass is worth shooting through, and so is an explosive that is far enough away."""
    if not grid.clear(me.x, me.y, target.x, target.y, SIGHT):
        return False
    hit = grid.cast(me.x, me.y, target.x - me.x, target.y - me.y, SHOTS)
    return not hit or not any(
        each.cell == hit[1] and me.distance_to(each) < PROP_BLAST + 20 for each in seen.explosives
    )


def choose_weapon(grid: Grid, me: Self, enemies: list[Figure], seen: Observation) -> Weapon:
    target = enemies[0]
    gap, is_boss = me.distance_to(target), target.kind == "boss"
    near_target = [each for each in seen.people if each.distance_to(target) < _ROCKET_BLAST + 20]
    rocket_is_safe = (
        gap > _ROCKET_BLAST + 60
        and all(each.kind != "innocent" for each in near_target)
        and grid.clear(me.x, me.y, target.x, target.y, SHOTS)
    )
    preferences = [
        (HAMMER, gap < tiles(3 if me.ammo[HANDGUN.name] < 60 else 1.7) and len(enemies) == 1 and not is_boss),
        (ROCKET_LAUNCHER, rocket_is_safe and (is_boss or len(near_target) > 2)),
        (SHOTGUN, gap < tiles(3.6)),
        (MACHINE_GUN, is_boss or len(enemies) > 2),
        (HANDGUN, True),
        (MACHINE_GUN, True),
        (SHOTGUN, True),
    ]
    usable = (
        weapon for weapon, suits in preferences if suits and (weapon is HAMMER or me.ammo.get(weapon.name))
    )
    return next(usable, HAMMER)


def fighting_distance(weapon: Weapon, target: Figure) -> float:
    if target.shielded:
        return tiles(5)
    return {HAMMER.name: tiles(1.3), SHOTGUN.name: tiles(3)}.get(weapon.name, tiles(6))


def should_fire(me: Self, weapon: Weapon, target: Figure, angle: float, seen: Observation) -> bool:
    gap = me.distance_to(target)
    if target.shielded or me.weapon != weapon.name or gap > weapon.reach + 16:
        return False
    dx, dy = ahead(0, 0, angle, gap + 30)
    berth = 20 + weapon.spread * 2
    return all(
        sweep(me.x - each.x, me.y - each.y, dx, dy, min(berth, me.distance_to(each) * 0.7)) is None
        for each in seen.people
        if each.kind == "innocent"
    )
