"""A bot's whole turn: answer any danger, or else get on with the next thing worth doing."""

import math
from collections import deque
from collections.abc import Sequence

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, ahead, bearing
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.before_the_sun.bots import prudence
from triplebill.games.before_the_sun.bots.habits import Habits
from triplebill.games.before_the_sun.bots.observation import Furniture, Observation, Sighting
from triplebill.games.before_the_sun.bots.routes import Recollection, side_toward, way_across
from triplebill.games.before_the_sun.rules.entities import Entity
from triplebill.games.before_the_sun.rules.fighting import CROCKERY_SCATTERS, best_weapon
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.temper import ROUSED, TEMPERS

_KEYS = ["right", "right down", "down", "down left", "left", "left up", "up", "up right"]
_THINKS_EVERY = 3
_REPLANS_EVERY = 45
_SLEEPER_SETTLED, _SLEEPER_STIRS = 25, 60
"""The resident's unrest above which a careful bot starts no search, and breaks one off."""
_KEEPS_TO_IT = 200
"""How much nearer another thing must be to draw it from the one that it set out for."""


def _keys_toward(dx: float, dy: float) -> set[str]:
    return set(_KEYS[round(bearing(dx, dy) / 45) % 8].split())


def _can_beat(now: Observation, foe: Sighting) -> bool:
    return best_weapon(now.kit, foe.kind).damage_to(foe.kind) > 0


class Bot:
    def __init__(self, habits: Habits, seed: int) -> None:
        self._habits = habits
        self._rng = Rng(seed + 1)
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
        threats = [foe for foe in seen.foes if foe.mood == "hunting" or not habits.flees]
        marks = [mark for mark in seen.marks if math.dist(mark, (me.x, me.y)) < CROCKERY_SCATTERS + 16]
        if marks and habits.flees:
            return self._away_from(now, *marks[0])
        for foe in sorted(threats, key=me.distance_to):
            gap = me.distance_to(foe)
            futile = (foe.steady and habits.flees) or (foe.mood == "stunned" and not _can_beat(now, foe))
            if not futile and gap < best_weapon(now.kit, foe.kind).reach:
                stray = 0 if habits.weighs_noise else self._rng.within(40)
                return {"fire", *_keys_toward(foe.x - me.x + stray, foe.y - me.y - stray)}
            swinging = foe.striking and foe.kind != "poltergeist"
            if habits.flees and swinging and gap < TEMPERS[foe.kind].reach + 24:
                return self._away_from(now, foe.x, foe.y)
        return set()

    def _away_from(self, now: Observation, x: float, y: float) -> set[str]:
        def room_gained(way: int) -> float:
            place = now.grid.slide(now.me.x, now.me.y, 15, *ahead(0, 0, 45 * way, 60))
            trap = any(math.dist((each.x, each.y), place) < 45 for each in now.hazards)
            return math.dist(place, (x, y)) - (60 if trap else 0)

        self._goal = None
        return {"run", *_KEYS[max(range(8), key=room_gained)].split()}

    def _work(self, now: Observation, seen: Observation) -> set[str]:
        habits = self._habits
        self._leaving = bool(now.sack) and (self._leaving or prudence.time_to_go(seen, habits))
        if now.hiding:
            return {"use"}
        if now.searching:
            stirring = now.resident == "asleep" and now.resident_unrest > _SLEEPER_STIRS
            return {"down"} if self._leaving or (stirring and habits.weighs_noise) else set()
        chests, onward = self._survey(now)
        prey = [foe for foe in seen.foes if not habits.flees and _can_beat(now, foe)]
        if prey:
            return self._head_for(now, seen, (prey[0].x, prey[0].y))
        if not self._leaving:
            if loot := [each for each in now.loot if prudence.worth_taking(each, now)]:
                return self._fetch(now, seen, loot, chests=False)
            if chests:
                return self._fetch(now, seen, chests, chests=True)
            if onward:
                return self._go_through(now, seen, onward)
        return self._leave(now, seen)

    def _survey(self, now: Observation) -> tuple[list[Furniture], str | None]:
        """What to search in this room, and the door that leads to more."""
        rooms = self._rooms
        chests = [chest for chest in now.unsearched if prudence.worth_searching(chest, now, self._habits)]
        rooms[now.place] = Recollection(now.doors, bool(now.exits), bool(chests))
        onward = side_toward(rooms, now.place, lambda at: at not in rooms or rooms[at].has_more)
        if chests or onward or now.sack:
            return chests, onward
        # Nothing safe is left, and the sack is empty.
        if self._goal is None and now.doors:
            return now.unsearched, self._rng.pick(now.doors)
        return now.unsearched, self._side_of_goal()

    def _fetch(
        self, now: Observation, seen: Observation, things: Sequence[Entity], *, chests: bool
    ) -> set[str]:
        def effort(thing: Entity) -> float:
            set_out_for = self._goal == (thing.x, thing.y + TILE)
            return now.me.distance_to(thing) - (_KEEPS_TO_IT if set_out_for else 0)

        thing = min(things, key=effort)
        place = thing.x, thing.y
        if now.prompt != place:
            return self._head_for(now, seen, (thing.x, thing.y + TILE) if chests else place, then=place)
        unsettled = _SLEEPER_SETTLED < now.resident_unrest < ROUSED
        return set() if chests and unsettled and self._habits.weighs_noise else {"use"}

    def _leave(self, now: Observation, seen: Observation) -> set[str]:
        self._leaving = True
        if now.exits:
            way_out = now.exits[0].x, now.exits[0].y
            return {"use"} if now.prompt == way_out else self._head_for(now, seen, way_out)
        rooms = self._rooms
        onward = side_toward(rooms, now.place, lambda at: at in rooms and rooms[at].has_exit)
        return self._go_through(now, seen, onward or now.doors[0])

    def _go_through(self, now: Observation, seen: Observation, side: str) -> set[str]:
        return self._head_for(now, seen, SIDES[side].landing, then=SIDES[side].door)

    def _side_of_goal(self) -> str | None:
        return next((name for name, side in SIDES.items() if side.landing == self._goal), None)

    def _head_for(
        self, now: Observation, seen: Observation, goal: Point, then: Point | None = None
    ) -> set[str]:
        me = now.me
        new_goal = self._goal is None or math.dist(goal, self._goal) > 30
        if new_goal or self._ticks - self._planned > _REPLANS_EVERY:
            self._goal, self._planned = goal, self._ticks
            self._way = [] if math.dist((me.x, me.y), goal) < 42 else way_across(now, goal, self._habits)
        while self._way and math.dist((me.x, me.y), centre(self._way[0])) < 14:
            del self._way[0]
        x, y = centre(self._way[0]) if self._way else then or goal
        return _keys_toward(x - me.x, y - me.y) | ({prudence.gait_for(now, seen, self._habits)} - {"walk"})
