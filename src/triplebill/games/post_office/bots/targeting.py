"""Whom to attack, and with what: whichever removes the most danger for its time, ammunition and risk."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.space.geometry import ahead, sweep, turn_between
from triplebill.engine.space.grid import SHOTS, SIGHT, Grid, tiles
from triplebill.games.post_office.bots.seen import Me, Observation, SeenNpc
from triplebill.games.post_office.bots.skill import Skill
from triplebill.games.post_office.content.bodies import BODIES, RIOT_SHIELD_ARC, BodyKind
from triplebill.games.post_office.content.bosses import HAMMER_WAKES, opening_allowance
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.projectiles import PROJECTILES, Projectile
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.blows import Force
from triplebill.games.post_office.rules.damage import THROUGH_ARMOUR
from triplebill.games.post_office.rules.state import Place

BLAST_BERTH = 20
_ROCKET_BLAST = PROJECTILES[Projectile.ROCKET].blast
_WALKING = BODIES[BodyKind.PLAYER].speed * TICKS_PER_SECOND
_DANGER: Mapping[BodyKind, float] = {
    BodyKind.SOLDIER: 1,
    BodyKind.RIOT_GUARD: 0.9,
    BodyKind.GUARD_DOG: 1.6,
    BodyKind.SUPERVISOR: 0.8,
    BodyKind.DRONE: 0.6,
    BodyKind.SNIPER: 1.8,
    BodyKind.TURRET: 2,
    BodyKind.BOSS: 6,
}
"""Of each, against a soldier's."""
_RAISING_THE_ALARM = 6
_CALM_SHARE = 0.4
_STARTS_A_FIGHT_WITHIN = tiles(8)
_WANDERS: Mapping[BodyKind, float] = {BodyKind.DRONE: 1.6, BodyKind.GUARD_DOG: 1.5, BodyKind.TURRET: 0}
_USUALLY_WANDERS = 0.5
"""Pixels a tick by which a target strays from where it seemed to be going."""
_PAST_A_DOG: Mapping[Weapon, float] = {
    Weapon.HANDGUN: 0.15,
    Weapon.MACHINE_GUN: 0.6,
    Weapon.ROCKET_LAUNCHER: 0.3,
}
"""The share of shots that one does not dodge."""
_BEST_RANGE: Mapping[Weapon, float] = {Weapon.HAMMER: tiles(1.4), Weapon.SHOTGUN: tiles(3)}
_USUAL_RANGE = tiles(6.5)
_A_FULL_LOAD = 24
"""The seconds of fighting that all the rounds a gun can hold are worth, when it is half full."""
_RISK_A_DANGER = 0.35
"""How much more each second costs for each soldier's worth of danger about."""
_UP_CLOSE = 1.6
"""And how much more again for walking up to someone."""
_CHANGING_WEAPON = 1.2
_RADIANS = math.pi / 180


class Attack(NamedTuple):
    at: Place
    weapon: Weapon
    worth: float
    range: float
    """How near it wants to be."""
    stand: Place | None = None
    """Where it must go first, for a trick."""
    wildly: bool = False
    """Whether to hold fire down, in reach or not."""


def danger_of(npc: SeenNpc) -> float:
    danger = _RAISING_THE_ALARM if npc.raising_alarm else _DANGER[npc.kind]
    return danger * _CALM_SHARE if npc.calm and npc.kind is not BodyKind.SUPERVISOR else danger


def health_of(npc: SeenNpc, seen: Observation) -> float:
    """As a player comes to know it. Of a boss, no more than one opening lets through."""
    health = npc.health * BODIES[npc.kind].health_on(seen.danger)
    return min(health, opening_allowance(seen.danger)) if npc.is_boss else health


def price_of(weapon: Weapon, me: Me) -> float:
    """Of one round, in seconds. The fewer are left, the dearer each is."""
    if weapon not in GUNS:
        return 0
    most = GUNS[weapon].max_ammo
    return _A_FULL_LOAD / most * (2.2 - 2 * me.ammo[weapon] / most) / 1.2


def loaded(me: Me) -> list[Weapon]:
    return [weapon for weapon, rounds in me.ammo.items() if rounds or weapon not in GUNS]


def enemies_in_sight(grid: Grid, me: Me, seen: Observation, skill: Skill) -> list[SeenNpc]:
    return [
        npc
        for npc in seen.npcs
        if npc.hostile and (skill.sharp_eyed or not npc.lurking)
        if me.distance_to(npc) < _STARTS_A_FIGHT_WITHIN or not (npc.calm or npc.is_boss)
        if has_line(grid, me, npc, seen)
    ]


def has_line(grid: Grid, me: Me, target: Place, seen: Observation) -> bool:
    """Glass is worth shooting through, and so is an explosive that is far enough away."""
    dx, dy = target.x - me.x, target.y - me.y
    if not (hit := grid.cast(me.x, me.y, dx, dy, SHOTS)) or hit[1] == target.cell:
        return True
    if not grid.clear(me.x, me.y, target.x, target.y, SIGHT):
        return False
    blown_up = any(
        it.cell == hit[1] and me.distance_to(it) > it.radius + BLAST_BERTH for it in seen.explosives
    )
    return blown_up or any(cell == hit[1] for cell, _ in seen.walls)


def risk_among(enemies: Sequence[SeenNpc]) -> float:
    """What a second spent in this fight costs."""
    return 1 + _RISK_A_DANGER * total(min(2.0, danger_of(npc)) for npc in enemies)


def attacks_on(
    grid: Grid, me: Me, enemies: Sequence[SeenNpc], seen: Observation, skill: Skill
) -> Iterator[Attack]:
    risk = risk_among(enemies)
    for target in enemies:
        for weapon in () if target.is_boss and target.shielded else loaded(me):
            if attack := _weigh(grid, me, target, weapon, seen, skill, risk):
                yield attack


def _weigh(
    grid: Grid, me: Me, target: SeenNpc, weapon: Weapon, seen: Observation, skill: Skill, risk: float
) -> Attack | None:
    spec, gap, removed = WEAPONS[weapon], me.distance_to(target), danger_of(target)
    wanted = _BEST_RANGE.get(weapon, _USUAL_RANGE)
    fired_from = min(gap, wanted if weapon in _BEST_RANGE else spec.reach - tiles(1))
    damage = _expected_damage(me, target, weapon, fired_from, skill)
    if weapon is Weapon.ROCKET_LAUNCHER:
        if not _rocket_is_safe(grid, me, target, seen):
            return None
        beside = (
            npc for npc in seen.npcs if npc is not target and npc.distance_to(target) < _ROCKET_BLAST * 0.8
        )
        removed += total(danger_of(npc) * 0.7 for npc in beside if npc.hostile and not npc.is_boss)
    if not damage:
        return None
    walk = (gap - fired_from) / _WALKING
    if walk and not grid.walkable(me.x, me.y, target.x, target.y, 1):
        walk = 2 * walk + 1
    attacks = max(1.0, health_of(target, seen) / damage)
    if target.is_boss and weapon is Weapon.HAMMER:
        removed /= HAMMER_WAKES
    if attacks > me.ammo[weapon] > 0:
        removed *= me.ammo[weapon] / attacks
    time = walk * _UP_CLOSE + (attacks - 0.5) * spec.reload / TICKS_PER_SECOND + 0.2
    cost = (time * risk + attacks * price_of(weapon, me)) * (1 if weapon is me.weapon else _CHANGING_WEAPON)
    return Attack(target, weapon, removed / cost, wanted)


def _expected_damage(me: Me, target: SeenNpc, weapon: Weapon, gap: float, skill: Skill) -> float:
    """Of one swing, or one pull of the trigger."""
    spec, size = WEAPONS[weapon], BODIES[target.kind].hit_radius
    if weapon not in GUNS:
        return spec.damage * (
            THROUGH_ARMOUR[Force.HAMMER] if target.armoured else 0.4 if target.kind is BodyKind.DRONE else 1
        )
    gun, shot = GUNS[weapon], PROJECTILES[GUNS[weapon].projectile]
    faces_me = abs(turn_between(target.angle, target.bearing_to(me))) <= RIOT_SHIELD_ARC + 5
    pierces = shot.blast or (weapon is Weapon.HANDGUN and Perk.RECORDED_DELIVERY in me.perks)
    if target.shielded and faces_me and not pierces:
        return 0
    wanders = 0 if target.rooted or target.calm else _WANDERS.get(target.kind, _USUALLY_WANDERS)
    misses_by = gap * (skill.aim_error + gun.spread * 0.8) * _RADIANS + wanders * (
        gap / shot.player_speed + skill.reaction
    )
    hits = min(1, (size + shot.radius + shot.blast / 3) / (misses_by or 1))
    if target.kind is BodyKind.GUARD_DOG and not (target.rooted or target.calm):
        hits *= _PAST_A_DOG.get(weapon, 1)
    return (
        gun.damage
        * gun.pellets
        * hits
        * (THROUGH_ARMOUR[Force.SHOT] if target.armoured and not shot.blast else 1)
    )


def _rocket_is_safe(grid: Grid, me: Me, target: SeenNpc, seen: Observation) -> bool:
    blast = _ROCKET_BLAST + BLAST_BERTH
    return (
        me.distance_to(target) > blast + tiles(1)
        and is_clear_of_friends(target, blast, seen)
        and all(
            _is_beside_the_line(me, target, npc, 30)
            for npc in seen.npcs
            if me.distance_to(npc) < blast + tiles(1)
        )
        and all(
            grid.clear(me.x, me.y, *ahead(target.x, target.y, me.bearing_to(target) + turn, 14), SHOTS)
            for turn in (-90, 90)
        )
    )


def is_clear_of_friends(place: Place, radius: float, seen: Observation) -> bool:
    friends = [*filter(None, [seen.partner]), *(npc for npc in seen.npcs if not npc.hostile)]
    return all(place.distance_to(friend) > radius for friend in friends)


def should_fire(me: Me, attack: Attack, angle: float, seen: Observation) -> bool:
    """Not while a bystander is near the line of fire."""
    weapon, gap = attack.weapon, me.distance_to(attack.at)
    reach = WEAPONS[weapon].reach + 16 if weapon is not Weapon.SHOTGUN else attack.range + tiles(1)
    if me.weapon != weapon or attack.wildly:
        return me.weapon == weapon
    if gap > reach or attack.stand:
        return False
    end = Place(*ahead(me.x, me.y, angle, gap + 30))
    berth = 20 + (2 * GUNS[weapon].spread if weapon in GUNS else 0)
    staff = (npc for npc in seen.npcs if not (npc.hostile or npc.following))
    return all(_is_beside_the_line(me, end, npc, min(berth, me.distance_to(npc) * 0.7)) for npc in staff)


def _is_beside_the_line(me: Me, end: Place, npc: SeenNpc, berth: float) -> bool:
    return sweep(me.x - npc.x, me.y - npc.y, end.x - me.x, end.y - me.y, berth) is None
