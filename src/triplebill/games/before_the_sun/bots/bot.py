"""A bot's whole turn: answer any danger, or else get on with the next thing worth doing."""

import math
from collections import deque

from triplebill.engine.actions import Actions
from triplebill.engine.chance import Chance
from triplebill.engine.geometry import Point, ahead, bearing
from triplebill.engine.grid import TILE, Cell, centre
from triplebill.games.before_the_sun.bots import prudence
from triplebill.games.before_the_sun.bots.habits import Habits
from triplebill.games.before_the_sun.bots.observation import Observation, Sighting
from triplebill.games.before_the_sun.bots.routes import Recollection, side_toward, way_across
from triplebill.games.before_the_sun.rules.fighting import CROCKERY_SCATTERS, best_weapon
from triplebill.games.before_the_sun.rules.furnishings import GHOSTS
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.temper import TEMPERS

_KEYS = ["right", "right down", "down", "down left", "left", "left up", "up", "up right"]
_THINKS_EVERY = 3
_REPLANS_EVERY = 45
_SLEEPER_STIRS = 60


def _keys_toward(dx: float, dy: float) -> set[str]:
    return set(_KEYS[round(bearing(dx, dy) / 45) % 8].split())


class Bot:
    def __init__(self, habits: Habits, seed: int) -> None:
        self._habits = habits
        self._chance = Chance(seed + 1)
        self._sights: deque[Observation] = deque(maxlen=habits.reaction + 1)
        self._rooms: dict[Cell, Recollection] = {}
        self._leaving = False
        self._goal: Point | None = None
        self._way: list[Cell] = []
        self._ticks = self._planned = 0
        self._doing = Actions()

    def __call__(self, now: Observation) -> Actions:
        self._ticks += 1
        if now.door_x is not None or now.between_rooms:
            self._sights.clear()
            self._goal = None
            self._doing = Actions(frozenset(self._on_the_street(now)))
        else:
            self._sights.append(now)
            if self._ticks % _THINKS_EVERY == 0:
                seen = self._sights[0]
                keys = self._answer_danger(now, seen) or self._work(now, seen)
                self._doing = Actions(frozenset(keys - (self._doing.held & {"use"})))
        return self._doing

    def _on_the_street(self, now: Observation) -> set[str]:
        if now.door_x is None:
            return set()
        self._rooms, self._leaving = {}, False
        gap = now.door_x - now.me.x
        return {"up"} if abs(gap) < 20 else {"run", "right" if gap > 0 else "left"}

    def _answer_danger(self, now: Observation, seen: Observation) -> set[str]:
        me, habits = now.me, self._habits
        near = sorted(
            (foe for foe in seen.foes if foe.mood == "hunting" or not habits.flees), key=me.distance_to
        )
        marks = [mark for mark in seen.marks if math.dist(mark, (me.x, me.y)) < CROCKERY_SCATTERS + 16]
        if marks and habits.flees:
            return self._away_from(now, *marks[0])
        for foe in near:
            gap, weapon = me.distance_to(foe), best_weapon(now.kit, foe.kind)
            stops_it = not foe.steady
            if (
                gap < weapon.reach
                and (stops_it or not habits.flees)
                and (foe.mood != "stunned" or self._can_beat(now, foe))
            ):
                stray = 0 if habits.weighs_noise else self._chance.within(40)
                return {"fire", *_keys_toward(foe.x - me.x + stray, foe.y - me.y - stray)}
            if (
                habits.flees
                and foe.striking
                and foe.kind != "poltergeist"
                and gap < TEMPERS[foe.kind].reach + 24
            ):
                return self._away_from(now, foe.x, foe.y)
        return set()

    @staticmethod
    def _can_beat(now: Observation, foe: Sighting) -> bool:
        weapon = best_weapon(now.kit, foe.kind)
        return (
            foe.kind != "resident"
            and (weapon.against_ghosts if foe.kind in GHOSTS else weapon.against_police) > 0
        )

    def _away_from(self, now: Observation, x: float, y: float) -> set[str]:
        def room_gained(way: int) -> float:
            place = now.grid.slide(now.me.x, now.me.y, 15, *ahead(0, 0, 45 * way, 60))
            trap = any(math.dist((each.x, each.y), place) < 45 for each in now.hazards)
            return math.dist(place, (x, y)) - 60 * trap

        self._goal = None
        return {"run", *_KEYS[max(range(8), key=room_gained)].split()}

    def _work(self, now: Observation, seen: Observation) -> set[str]:
        me, habits = now.me, self._habits
        self._leaving = bool(now.sack) and (self._leaving or prudence.time_to_go(seen, habits))
        stirring = habits.weighs_noise and now.resident == "asleep" and now.resident_unrest > _SLEEPER_STIRS
        if now.hiding:
            return {"use"}
        if now.searching:
            return {"down"} if self._leaving or stirring else set()
        chests = [chest for chest in now.unsearched if prudence.worth_searching(chest, now, habits)]
        self._rooms[now.place] = Recollection(now.doors, bool(now.exits), bool(chests))
        onward = side_toward(
            self._rooms, now.place, lambda at: at not in self._rooms or self._rooms[at].has_more
        )
        if not (chests or onward or now.sack):  # Nothing safe is left, and the sack is empty.
            chests = now.unsearched
            onward = (
                self._chance.pick(now.doors) if self._goal is None and now.doors else self._side_of_goal()
            )
        prey = [foe for foe in seen.foes if not habits.flees and self._can_beat(now, foe)]
        loot = [each for each in now.loot if prudence.worth_taking(each, now)]
        wanted = [] if self._leaving else loot or chests
        if prey:
            return self._head_for(now, seen, (prey[0].x, prey[0].y))
        if wanted:
            # Having set out for one, it keeps to it.
            thing = min(
                wanted, key=lambda each: me.distance_to(each) - 200 * (self._goal == (each.x, each.y + TILE))
            )
            if now.prompt == (thing.x, thing.y):
                return (
                    set()
                    if thing in chests and habits.weighs_noise and 25 < now.resident_unrest < 100
                    else {"use"}
                )
            return self._head_for(
                now, seen, (thing.x, thing.y + TILE * (thing in chests)), then=(thing.x, thing.y)
            )
        if self._leaving or not onward:
            self._leaving = True
            if now.exits:
                way = now.exits[0]
                return {"use"} if now.prompt == (way.x, way.y) else self._head_for(now, seen, (way.x, way.y))
            onward = side_toward(
                self._rooms, now.place, lambda at: at in self._rooms and self._rooms[at].has_exit
            )
        side = SIDES[onward or now.doors[0]]
        return self._head_for(now, seen, side.landing, then=side.door)

    def _side_of_goal(self) -> str | None:
        return next((name for name, side in SIDES.items() if side.landing == self._goal), None)

    def _head_for(
        self, now: Observation, seen: Observation, goal: Point, then: Point | None = None
    ) -> set[str]:
        me = now.me
        if (
            self._goal is None
            or math.dist(goal, self._goal) > 30
            or self._ticks - self._planned > _REPLANS_EVERY
        ):
            self._goal, self._planned = goal, self._ticks
            self._way = [] if math.dist((me.x, me.y), goal) < 42 else way_across(now, goal, self._habits)
        while self._way and math.dist((me.x, me.y), centre(self._way[0])) < 14:
            del self._way[0]
        x, y = centre(self._way[0]) if self._way else then or goal
        return _keys_toward(x - me.x, y - me.y) | ({prudence.gait_for(now, seen, self._habits)} - {"walk"})
