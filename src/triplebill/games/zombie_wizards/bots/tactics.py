"""What each spell, school and weapon is worth to a bot just now, in points of damage. It takes the best."""

import math
from collections.abc import Callable, Iterable, Mapping

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.geometry import direction, mix
from triplebill.games.zombie_wizards.bots.observation import Observation, SeenFoe, SeenHud
from triplebill.games.zombie_wizards.bots.targeting import lashes_back
from triplebill.games.zombie_wizards.content.arena import UP
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile
from triplebill.games.zombie_wizards.content.player import FULL_HEALTH
from triplebill.games.zombie_wizards.content.reactions import REACTION_TO, REACTIONS
from triplebill.games.zombie_wizards.content.relics import RELICS, Relic
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import points_shown
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.content.wizards import affinity, wizard_health

_STRAIGHT_AHEAD = 30
_WIDE_OF_DARK = 260
_MANA_IS_WORTH = 0.25, 0.75
"""Points for each, when it has all that it can hold and when it has none."""
_A_HIT_IS_WORTH = 4
"""How many points it would deal, to be spared one."""
_BURN_IS_WORTH = 4.5
_HALF_A_WIZARD = 33


class Situation:
    """What the worth of a spell is reckoned from."""

    def __init__(self, seen: Observation, hud: SeenHud, hit_in: float) -> None:
        self.seen, self.hud = seen, hud
        self.foes = [it for it in seen.foes if not (it.is_warded or it.is_frozen or it.is_shadowless)]
        self.ahead = sorted(self.within(_STRAIGHT_AHEAD), key=lambda it: -it.y)
        self.about_to_be_hit = hit_in < math.inf
        self.wounded = 1 - hud.health / points_shown(FULL_HEALTH)
        self.threat = (len(seen.shots) + len(seen.zones)) * (0.5 + 2 * self.wounded)
        """Roughly what a second without the wizards' attacks is worth."""

    def within(self, across: float) -> list[SeenFoe]:
        return [foe for foe in self.foes if abs(foe.x - self.seen.x) < across and foe.y < self.seen.y]

    def in_a_burst(self, radius: float) -> list[SeenFoe]:
        return _around(self.foes, self.ahead[0], radius, radius)[:5] if self.ahead else []

    def casting(self, foes: Iterable[SeenFoe]) -> int:
        return len([foe for foe in foes if foe.casting])

    def if_master(self, school: School, mastered: float, otherwise: float = 0) -> float:
        return mastered if school in self.hud.mastered else otherwise

    def points_left(self, foe: SeenFoe) -> float:
        is_boss = foe.is_lieutenant or foe.school is None
        return 100 if is_boss else foe.health * wizard_health(self.seen.level)

    def dealt(self, foes: Iterable[SeenFoe], points: float) -> float:
        return total(min(points, self.points_left(foe)) for foe in foes)

    def burnt(self, foes: Iterable[SeenFoe]) -> float:
        return self.dealt((foe for foe in foes if Effect.BURNING not in foe.marks), 6)

    def shield(self, points: int) -> float:
        urgency = 1 if self.about_to_be_hit else 0.3 + self.wounded
        return 0 if self.hud.shield else points * _A_HIT_IS_WORTH * urgency


def _voodoo(it: Situation) -> float:
    if Effect.VOODOO in it.seen.effects or not it.ahead:
        return 0
    if all(foe.school is School.DARK for foe in it.foes):
        return 80
    return (len(_around(it.foes, it.ahead[0], 110, 110)) - 1) * it.if_master(School.DARK, 16, 8)


def _hell(it: Situation) -> float:
    small = [
        foe for foe in it.within(it.if_master(School.EARTH, 200, 130)) if not foe.is_lieutenant and foe.school
    ]
    rank = [foe for foe in small if it.ahead and abs(foe.y - it.ahead[0].y) < 20]
    return 0.6 * it.dealt(rank[: round(it.if_master(School.EARTH, 5, 3))], math.inf)


def _hydrate(it: Situation) -> float:
    advanced = any(foe.y > 350 and not foe.dives_at for foe in it.foes) and len(it.foes) > 3
    steamed = len([foe for foe in it.foes if Effect.BURNING in foe.marks])
    return 30 * advanced + it.threat + 4 * steamed + it.dealt(it.foes, it.if_master(School.WATER, 7, 1))


_DEFENCES: Mapping[Spell, Callable[[Situation], float]] = {
    Spell.SHIELDING: lambda it: it.shield(10) + it.if_master(School.BASIC, 4) * len(it.seen.shots),
    Spell.ICE_SHIELD: lambda it: (
        it.shield(5) + it.if_master(School.ICE, 4) * len(it.within(150)[:5]) * (not it.hud.shield)
    ),
    Spell.TELEPORT: lambda it: 16 * it.about_to_be_hit + it.if_master(School.MAGIC, 9) * bool(it.ahead),
    Spell.WALL: lambda it: it.threat * it.if_master(School.EARTH, 1.5, 0.9),
    Spell.DECOY: lambda it: 2.2 * it.threat + it.if_master(School.MAGIC, 35),
    Spell.SLIP: lambda it: (
        1.2 * it.threat
        + it.if_master(School.ICE, 8, 3) * it.casting(it.foes)
        + it.if_master(School.ICE, 1) * len(it.foes)
    ),
    Spell.BLINDNESS: lambda it: (1 + it.threat / 4) * min(len(it.foes), it.if_master(School.DARK, 12, 6)),
    Spell.RESURRECT: lambda it: (
        it.seen.has_corpse * min(len(it.foes), 10) * it.if_master(School.DARK, 7, 2.6)
    ),
    Spell.VOODOO: _voodoo,
}
_ATTACKS: Mapping[Spell, Callable[[Situation], float]] = {
    Spell.LASER: lambda it: it.dealt(it.within(it.if_master(School.BASIC, 105, _STRAIGHT_AHEAD)), 12),
    Spell.FREEZE: lambda it: (
        10 * it.casting(caught := it.in_a_burst(130)) + it.dealt(caught, it.if_master(School.ICE, 12, 0.5))
    ),
    Spell.FIREBALL: lambda it: it.burnt(
        it.within(300)[:12] if it.if_master(School.FIRE, 1) else it.in_a_burst(170)
    ),
    Spell.PYRO_SHOT: lambda it: it.dealt(it.within(it.if_master(School.FIRE, 75, 36)), 13),
    Spell.FIREWALL: lambda it: it.if_master(
        School.FIRE, 1.3 * it.burnt(it.within(280)), 1.5 * len(it.within(280)[:7])
    ),
    Spell.GIANT_STAR: lambda it: it.dealt(it.within(76), it.if_master(School.MAGIC, 24, 14)),
    Spell.QUAKE: lambda it: (
        it.dealt(it.foes, 2)
        + 4 * (it.casting(it.seen.foes) + len(it.seen.walls))
        + it.if_master(School.EARTH, 9) * len(it.foes[:5])
    ),
    Spell.HELL: _hell,
    Spell.ATTACK: lambda it: (
        it.dealt([foe for foe in it.ahead[:1] if Effect.FISH not in foe.marks], 14)
        + it.if_master(School.WATER, 8) * len(it.within(120)[1:3])
    ),
    Spell.HYDRATE: _hydrate,
}
_STRIKE_THE_WHOLE_ROOM = Spell.QUAKE, Spell.HYDRATE
_WORTH = {**_DEFENCES, **_ATTACKS}


def spell_for(situation: Situation, *, may_attack: bool) -> Spell | None:
    """The one that is worth most above what its mana is worth, if any is."""
    seen, hud = situation.seen, situation.hud
    dark = [foe for foe in seen.foes if lashes_back(seen, foe)]
    donny_exposed = any(foe.school is None and not foe.is_warded for foe in seen.foes)
    may_attack = may_attack and not donny_exposed and all(abs(it.x - seen.x) > _WIDE_OF_DARK for it in dark)
    price = 0 if hud.next_is_free else mix(*_MANA_IS_WORTH, 1 - hud.mana / hud.max_mana)
    best, most = None, 0.0
    for spell, worth in (_WORTH if may_attack else _DEFENCES).items():
        spec = SPELLS[spell]
        ready = (
            spec.school in hud.learnt and (hud.mana >= spec.mana or not price) and spell not in hud.cooling
        )
        backfires = (dark and spell in _STRIKE_THE_WHOLE_ROOM) or (
            (dark or donny_exposed)
            and spec.school in hud.mastered
            and spell in (Spell.TELEPORT, Spell.ICE_SHIELD)
        )
        if ready and not backfires and (gain := worth(situation) - price * spec.mana) > most:
            best, most = spell, gain
    return best


def school_for(seen: Observation, hud: SeenHud, target: SeenFoe, *, knows_reactions: bool) -> School:
    def worth(school: School) -> float:
        bullet = MISSILES[SCHOOLS[school].bullet]
        multiple = affinity(target.school, school, hud.relics) if target.school else 1
        points = bullet.damage * multiple + bullet.drains * _MANA_IS_WORTH[0]
        if multiple >= 1 and Effect.BURNING in bullet.effects and Effect.BURNING not in target.marks:
            points += _BURN_IS_WORTH
        if knows_reactions:
            points += _reaction_worth(seen, target, school)
        if target.school is School.MAGIC and not target.is_lieutenant:
            return points * (1.3 if bullet.homing else bullet.speed / MISSILES[Missile.BULLET].speed)
        return points * (0.75 + 0.25 * bullet.speed / MISSILES[Missile.BULLET].speed)

    if seen.donny and target.school is None:  # A shot that bends or dawdles might find Donny.
        return max((it for it in hud.schools if it not in (School.MAGIC, School.EARTH)), key=worth)
    return max(hud.schools, key=worth)


def _reaction_worth(seen: Observation, target: SeenFoe, school: School) -> float:
    """A third of its damage: he can react only so often, and nothing shows when he will again."""
    for mark in sorted(target.marks):
        if reaction := REACTION_TO.get((mark, school)):
            spec = REACTIONS[reaction]
            others = [it for it in _around(seen.foes, target, *spec.reach) if it is not target]
            if any(lashes_back(seen, foe) for foe in others):
                return -math.inf
            reached = len([foe for foe in others if mark in foe.marks or not spec.only_marked])
            return (
                spec.damage + reached * (spec.splash + len(spec.effects)) + spec.mana * _MANA_IS_WORTH[0]
            ) / 3
    return 0


def weapon_for(seen: Observation, hud: SeenHud) -> Weapon:
    """By the damage a second that each would do from where it stands."""
    wary = any(lashes_back(seen, foe) or (foe.school is None and not foe.is_warded) for foe in seen.foes)

    def worth(weapon: Weapon) -> float:
        spec = WEAPONS[weapon]
        spread = 0.4 if Relic.CHOKE in hud.relics else 1
        hits = total(min(spec.pierces + 1, _in_line(seen, turn * spread)) for turn in spec.fan)
        helped = any(RELICS[relic].needs is weapon for relic in hud.relics) or (
            weapon is Weapon.RIFLE and Relic.TRIDENT in hud.relics
        )
        return max(1, hits) * spec.power / spec.reload * (1.3 if helped else 1)

    return Weapon.RIFLE if wary else max(hud.weapons, key=worth)


def _in_line(seen: Observation, turn: float) -> int:
    across, down = direction(UP + turn)
    return len(
        [
            foe
            for foe in seen.foes
            if abs(seen.x + (foe.y - seen.y) * across / down - foe.x)
            < _HALF_A_WIZARD * (1 + 0.6 * foe.is_lieutenant)
        ]
    )


def _around(foes: list[SeenFoe], centre: SeenFoe, across: float, down: float) -> list[SeenFoe]:
    return [foe for foe in foes if abs(foe.x - centre.x) < across and abs(foe.y - centre.y) < down]
