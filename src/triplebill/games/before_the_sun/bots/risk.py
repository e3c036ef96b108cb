"""What is worth searching, who would hear it, how softly to tread, and when to go."""

import math

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.bots.memory import Memory
from triplebill.games.before_the_sun.bots.observation import (
    Observation,
    Others,
    SeenContainer,
    SeenFoe,
    SeenLoot,
)
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.furniture import CONTAINERS
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.minds import Activity, Mood
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.prizes import GUARDS, Guard
from triplebill.games.before_the_sun.content.street import HOUSES, MINUTES_OF_NIGHT
from triplebill.games.before_the_sun.content.tiles import GROUNDS
from triplebill.games.before_the_sun.content.tools import SALT_RADIUS
from triplebill.games.before_the_sun.rules.cover import DROWNED
from triplebill.games.before_the_sun.rules.hearing import disturbance, stirs
from triplebill.games.before_the_sun.rules.player import footstep_carries
from triplebill.games.before_the_sun.rules.sack import bulk, gainful_swap
from triplebill.games.before_the_sun.rules.searching import RATTLES_EVERY

_IN_BED = (None, Activity.ASLEEP, Activity.STIRRING)
_ON_TO_HIM = (Activity.CHASING, Activity.GOING_TO_PHONE, Activity.PHONING, Activity.STUNNED)
_CREEPS_WITHIN = tiles(3)
"""Of anyone, for a bot that does not work out who would hear."""
_CLOSE = tiles(2)
_STANDS_OFF = tiles(1)
"""From the furniture that it searches."""
_WAKES_AT = 88
"""On a sleeper's meter, with a margin."""
_LOOKS_BAD = 55
_ALL_IT_WILL_WAIT_OUT = 160
"""The most that a whole search may add to a meter, unless it is for the prize."""
_UNSEEN_SLEEPER = 30
"""What it supposes that one rattle adds to the meter of a resident who is in another room."""
_HURRIES_AFTER, _OVERSTAYS_FOR_THE_PRIZE = 0.35, 1.25
_TO_SPARE, _AFTER_SUNRISE = 25, 10  # Minutes of the HUD's clock.
_BRAVES_THE_POLICE_FROM, _BRAVES_A_BLOW_FROM = 4, 5  # Houses.
_DEEP_FIND = 1.8
"""What it supposes that furniture holds, against the same by the way in."""


def is_awake_watcher(foe: SeenFoe) -> bool:
    blind = foe.mood in (Mood.ASLEEP, Mood.STUNNED) or foe.pastime is Pastime.FEEDING
    return FOES[foe.kind].sight > 0 and not blind


def is_pursuer(foe: SeenFoe) -> bool:
    """One who is seeing stars soon will be again."""
    return foe.mood in (Mood.HUNTING, Mood.STUNNED)


def is_chased(now: Observation, skill: Skill) -> bool:
    """A bot that is not careful minds a ghost only when it is close."""
    return skill.flees and any(
        is_pursuer(each)
        and (skill.is_careful or not FOES[each.kind].is_ghost or now.me.distance_to(each) < _CLOSE)
        for each in now.others.foes
    )


def house_is_roused(others: Others) -> bool:
    return others.police or others.resident in _ON_TO_HIM


def has_the_prize(now: Observation) -> bool:
    return any(ITEMS[item].is_prize for item in now.sack)


def can_open(prize: SeenContainer, now: Observation) -> bool:
    """Without forcing it, or setting off its alarm."""
    answered = [
        guard for guard, spec in GUARDS.items() if spec.clue in now.clues_found or spec.tool in now.tools
    ]
    return prize.locked_by in (None, *answered) and (not prize.alarmed or Guard.WIRE in answered)


def might_gain(container: SeenContainer, now: Observation) -> bool:
    """Whether it is likely to hold more than the sack would have to give up."""
    if bulk(now.sack) < now.capacity:
        return True
    hope = HOUSES[now.level].typical_pounds * CONTAINERS[container.kind].richness * _DEEP_FIND
    return hope > min(ITEMS[item].pounds / ITEMS[item].bulk for item in now.sack)


def loudness_to(foe: SeenFoe, container: SeenContainer, now: Observation) -> float:
    """Of a search, by the dots that are shown beside the furniture."""
    carries = container.carries * (DROWNED if now.others.covered else 1)
    return 1 - (foe.distance_to(container) - _STANDS_OFF) / carries


def ghost_would_hear(container: SeenContainer, now: Observation) -> bool:
    if any(math.dist(ring, container.front) < SALT_RADIUS - _STANDS_OFF for ring in now.salt):
        return False
    return any(FOES[foe.kind].is_ghost and loudness_to(foe, container, now) > 0 for foe in now.others.foes)


def living_would_hear(container: SeenContainer, now: Observation) -> bool:
    """Someone who is awake, or who would be long before the search was over."""
    rattles = CONTAINERS[container.kind].takes / RATTLES_EVERY / (2 if PowerUp.GLOVES in now.power_ups else 1)
    for foe in now.others.foes:
        if is_awake_watcher(foe) and foe.distance_to(container) < max(
            container.carries, FOES[foe.kind].sight
        ):
            return True
        each = _stirring(foe, container, now)
        if each >= _WAKES_AT or (each * rattles > _ALL_IT_WILL_WAIT_OUT and not container.holds_prize):
            return True
    return False


def would_wake_someone(container: SeenContainer, now: Observation, rattles: int) -> bool:
    """If it rattled so many more times. Someone whose meter is empty is worth one rattle, come what may."""
    others = now.others
    meters = [(foe.meter, _stirring(foe, container, now)) for foe in others.foes if foe.mood is Mood.ASLEEP]
    if others.resident in _IN_BED and all(foe.kind is not FoeKind.RESIDENT for foe in others.foes):
        meters.append((others.resident_unrest, _UNSEEN_SLEEPER))
    return any(meter and each and meter + each * rattles >= _WAKES_AT for meter, each in meters)


def she_is_stirring(now: Observation) -> bool:
    """All that a bot who is not careful goes by."""
    return now.others.resident is Activity.STIRRING and now.others.resident_unrest > _LOOKS_BAD


def _stirring(foe: SeenFoe, container: SeenContainer, now: Observation) -> float:
    """What one rattle would add to a sleeper's meter."""
    loudness = loudness_to(foe, container, now)
    if foe.mood is not Mood.ASLEEP or not foe.pastime or not FOES[foe.kind].sight or loudness <= 0:
        return 0
    return disturbance(loudness, now.level, now.heat) * stirs(foe.kind, foe.pastime)


def worth_taking(loot: SeenLoot, now: Observation) -> bool:
    return gainful_swap(tuple(now.sack), now.capacity, loot.kind) is not None


def time_spent(now: Observation, memory: Memory) -> float:
    """Against this house's fair share of what was left of the night."""
    rooms_left = total(spec.rooms for number, spec in HOUSES.items() if number >= now.level)
    minutes_left = max(_AFTER_SUNRISE, MINUTES_OF_NIGHT - _TO_SPARE - memory.came_at)
    return (now.minute - memory.came_at) * rooms_left / (minutes_left * HOUSES[now.level].rooms)


def is_behind_time(now: Observation, memory: Memory) -> bool:
    """Whether the lesser furniture must wait until it has the prize."""
    given_up = memory.is_resigned or any(room.prize and room.is_given_up for room in memory.rooms.values())
    return (
        bool(now.sack) and not (has_the_prize(now) or given_up) and time_spent(now, memory) > _HURRIES_AFTER
    )


def time_to_go(now: Observation, skill: Skill, memory: Memory) -> bool:
    """It stays through a scare, while it has the prize to stay for and the police have not yet hurt it."""
    if not now.sack or not skill.flees:
        return False
    if not skill.is_greedy or time_spent(now, memory) > (
        1 if has_the_prize(now) else _OVERSTAYS_FOR_THE_PRIZE
    ):
        return True
    if not skill.is_careful and _loses_its_nerve(now, memory):
        return True
    constable_on_him = any(each.kind is FoeKind.POLICE and is_pursuer(each) for each in now.others.foes)
    if constable_on_him and (has_the_prize(now) or now.health < memory.best_health):
        return True
    if now.health == 1 and any(is_pursuer(each) and not FOES[each.kind].is_ghost for each in now.others.foes):
        return True
    has_had_enough = has_the_prize(now) or now.health == 1
    return has_had_enough and (now.others.police_due or now.others.resident in _ON_TO_HIM)


def _loses_its_nerve(now: Observation, memory: Memory) -> bool:
    """The richer the house, the more a bot that is not careful will put up with."""
    police_are_in = now.others.police and not now.others.police_due
    was_hurt = now.health < memory.best_health
    return (police_are_in and now.level < _BRAVES_THE_POLICE_FROM) or (
        was_hurt and now.level < _BRAVES_A_BLOW_FROM
    )


def gait_for(now: Observation, skill: Skill) -> Gait:
    me, foes = now.me, now.others.foes
    if any(map(is_pursuer, foes)) or not skill.sneaks:
        return Gait.RUN
    nearest = min((me.distance_to(foe) for foe in foes if _listens(foe)), default=math.inf)
    if not skill.is_careful:
        return Gait.CREEP if nearest < _CREEPS_WITHIN else Gait.WALK
    ground = now.ground_at(me.cell)
    in_earshot = nearest < footstep_carries(Gait.WALK, ground, now.power_ups) + tiles(1)
    return Gait.CREEP if in_earshot or GROUNDS[ground].is_loud else Gait.WALK


def _listens(foe: SeenFoe) -> bool:
    return foe.kind is not FoeKind.CAT and foe.pastime is not Pastime.FEEDING
