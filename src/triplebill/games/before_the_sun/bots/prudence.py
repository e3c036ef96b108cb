"""What is worth searching, how softly to tread, and when to go."""

import math

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.bots.habits import Habits
from triplebill.games.before_the_sun.bots.observation import Furniture, Observation
from triplebill.games.before_the_sun.rules.burglar import RATTLES_EVERY, footstep_carries, search_pace
from triplebill.games.before_the_sun.rules.entities import Entity, Gait
from triplebill.games.before_the_sun.rules.furnishings import CHESTS, GHOSTS, GROUND_NAMES
from triplebill.games.before_the_sun.rules.hearing import disturbance
from triplebill.games.before_the_sun.rules.loot import ITEMS, TEA
from triplebill.games.before_the_sun.rules.plan import COLUMNS
from triplebill.games.before_the_sun.rules.sack import to_make_room, worth
from triplebill.games.before_the_sun.rules.temper import ROUSED
from triplebill.games.before_the_sun.rules.world import FULL_HEALTH, HOUSES

_A_QUICK_HOUSE = seconds(100)


def worth_searching(chest: Furniture, seen: Observation, habits: Habits) -> bool:
    row = CHESTS[chest.kind]
    if row.hides and (seen.resident != "asleep" or seen.police):
        return False
    if not habits.weighs_noise:
        return True
    rattles = math.ceil(2 * row.takes / search_pace(seen.kit) / RATTLES_EVERY)
    for foe in seen.foes:
        loudness = 1 - (foe.distance_to(chest) - tiles(1)) / row.carries
        if foe.mood == "asleep" and loudness > 0 and rattles * disturbance(loudness, seen.level) >= ROUSED:
            return False
        if foe.kind in GHOSTS and loudness > 0 and ("poker" not in seen.kit or seen.health == 1):
            return False
    return not chest.alarmed


def worth_taking(loot: Entity, seen: Observation) -> bool:
    if loot.kind == TEA:
        return seen.health < FULL_HEALTH
    return worth(to_make_room(seen.sack, seen.capacity, loot.kind)) < ITEMS[loot.kind].value


def time_to_go(seen: Observation, habits: Habits) -> bool:
    if not seen.sack or not habits.flees:
        return False
    late = seen.time_left < (HOUSES - seen.level + 1) * _A_QUICK_HOUSE
    return (
        late
        or seen.police
        or seen.resident in ("hunting", "stunned")
        or (habits.weighs_noise and seen.health == 1 and seen.resident != "asleep")
    )


def gait_for(now: Observation, seen: Observation, habits: Habits) -> Gait:
    me = now.me
    chased = any(foe.mood in ("hunting", "stunned") and foe.kind not in GHOSTS for foe in seen.foes)
    if chased or not habits.sneaks:
        return "run"
    if any(foe.mood == "hunting" for foe in seen.foes):
        return "walk"
    nearest = min((me.distance_to(foe) for foe in seen.foes), default=math.inf)
    if not habits.weighs_noise:
        return "creep" if nearest < tiles(3) else "walk"
    ground = GROUND_NAMES[now.ground[me.cell[1] * COLUMNS + me.cell[0]]]
    in_earshot = nearest < footstep_carries("walk", ground, now.kit) + tiles(1)
    return "creep" if in_earshot or ground == "creaky-boards" else "walk"
