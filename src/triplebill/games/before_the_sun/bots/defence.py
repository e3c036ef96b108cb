"""What a bot does when something is about to hurt it."""

import math

from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, ahead
from triplebill.games.before_the_sun.bots.keys import COMPASS, Keys, keys_toward
from triplebill.games.before_the_sun.bots.observation import Observation, SeenFoe
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.foes import FOES, Blow
from triplebill.games.before_the_sun.content.minds import Mood
from triplebill.games.before_the_sun.content.weapons import (
    MISSILES,
    WEAPONS,
    MissileKind,
    WeaponSpec,
    best_weapon,
)
from triplebill.games.before_the_sun.rules.entities import BODY

# In pixels.
_CLEAR_OF_CROCKERY = MISSILES[MissileKind.CROCKERY].hurts_within + 16
_CLEAR_OF_A_BLOW = 24
_CLEAR_OF_A_HAZARD = 45
_DODGE = 60


def can_beat(now: Observation, foe: SeenFoe) -> bool:
    return _weapon_for(now, foe).damage_to(foe.kind) > 0


def answer_danger(now: Observation, skill: Skill, rng: Rng) -> Keys:
    me = now.me
    rings = [ring for ring in now.others.crockery if math.dist(ring, me.position) < _CLEAR_OF_CROCKERY]
    if rings and skill.flees:
        return _away_from(now, rings[0])
    threats = [
        foe
        for foe in now.others.foes
        if FOES[foe.kind].blow and (foe.mood is Mood.HUNTING or not skill.flees)
    ]
    for foe in sorted(threats, key=me.distance_to):
        gap, spec = me.distance_to(foe), FOES[foe.kind]
        futile = (foe.steaming and skill.flees) or (foe.mood is Mood.STUNNED and not can_beat(now, foe))
        if not futile and gap < _weapon_for(now, foe).reach:
            error = rng.within(skill.aim_error) if skill.aim_error else 0
            return {Action.FIRE, *keys_toward(foe.x - me.x + error, foe.y - me.y - error)}
        swinging = foe.winding_up and spec.blow is not Blow.CROCKERY
        if skill.flees and swinging and gap < spec.reach + _CLEAR_OF_A_BLOW:
            return _away_from(now, foe.position)
    return set()


def _weapon_for(now: Observation, foe: SeenFoe) -> WeaponSpec:
    return WEAPONS[best_weapon(now.power_ups, foe.kind)]


def _away_from(now: Observation, danger: Point) -> Keys:
    def room_gained(eighth: int) -> float:
        place = now.grid.slide(now.me.x, now.me.y, BODY.radius, *ahead(0, 0, 45 * eighth, _DODGE))
        trapped = any(math.dist(each.position, place) < _CLEAR_OF_A_HAZARD for each in now.hazards)
        return math.dist(place, danger) - (_DODGE if trapped else 0)

    return {Action.RUN, *COMPASS[max(range(len(COMPASS)), key=room_gained)]}
