"""What is worth searching, how softly to tread, and when to go."""

import math

from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.bots.observation import Observation, Others, SeenContainer, SeenLoot
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.foes import FOES, ROUSED
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.minds import Activity, Mood
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.street import LAST_HOUSE, MINUTES_OF_NIGHT
from triplebill.games.before_the_sun.content.tiles import GROUNDS
from triplebill.games.before_the_sun.rules.hearing import disturbance
from triplebill.games.before_the_sun.rules.player import (
    footstep_carries,
)
from triplebill.games.before_the_sun.rules.sack import gainful_swap
from triplebill.games.before_the_sun.rules.searching import RATTLES_EVERY

_A_QUICK_HOUSE = 23  # Minutes of the HUD's clock.
_IN_BED = (None, Activity.ASLEEP, Activity.STIRRING)
_ON_TO_HIM = (Activity.CHASING, Activity.GOING_TO_PHONE, Activity.PHONING, Activity.STUNNED)
_CREEPS_WITHIN = tiles(3)
"""Of anyone, for a bot that does not work out who would hear."""


def resident_is_up(others: Others) -> bool:
    return others.resident not in _IN_BED


def worth_searching(container: SeenContainer, now: Observation, skill: Skill) -> bool:
    spec, others = CONTAINERS[container.kind], now.others
    if spec.hides and (resident_is_up(others) or others.police):
        return False
    if not skill.weighs_noise:
        return True
    rattles = math.ceil(spec.takes / (2 if PowerUp.GLOVES in now.power_ups else 1) / RATTLES_EVERY)
    for foe in others.foes:
        loudness = 1 - (foe.distance_to(container) - tiles(1)) / spec.carries
        if loudness <= 0:
            continue
        if foe.mood is Mood.ASLEEP and rattles * disturbance(loudness, now.level, 0) >= ROUSED:
            return False
        if FOES[foe.kind].is_ghost and (PowerUp.POKER not in now.power_ups or now.health == 1):
            return False
    return not container.alarmed


def worth_taking(loot: SeenLoot, now: Observation) -> bool:
    return gainful_swap(tuple(now.sack), now.capacity, loot.kind) is not None


def time_to_go(now: Observation, skill: Skill) -> bool:
    if not now.sack or not skill.flees:
        return False
    others = now.others
    late = MINUTES_OF_NIGHT - now.minute < (LAST_HOUSE - now.level + 1) * _A_QUICK_HOUSE
    return (
        late
        or others.police
        or others.resident in _ON_TO_HIM
        or (skill.weighs_noise and now.health == 1 and resident_is_up(others))
    )


def gait_for(now: Observation, skill: Skill) -> Gait:
    me, foes = now.me, now.others.foes
    chased = any(foe.mood in (Mood.HUNTING, Mood.STUNNED) and not FOES[foe.kind].is_ghost for foe in foes)
    if chased or not skill.sneaks:
        return Gait.RUN
    if any(foe.mood is Mood.HUNTING for foe in foes):
        return Gait.WALK
    nearest = min((me.distance_to(foe) for foe in foes), default=math.inf)
    if not skill.weighs_noise:
        return Gait.CREEP if nearest < _CREEPS_WITHIN else Gait.WALK
    ground = now.ground_at(me.cell)
    in_earshot = nearest < footstep_carries(Gait.WALK, ground, now.power_ups) + tiles(1)
    return Gait.CREEP if in_earshot or GROUNDS[ground].is_loud else Gait.WALK
