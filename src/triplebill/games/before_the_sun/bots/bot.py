"""A bot's whole turn: answer any danger, or else get on with the next thing worth doing."""

import math
from collections.abc import Sequence

from msgspec.structs import replace

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.delay import Delay
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, ahead, bearing
from triplebill.engine.space.grid import TILE, Cell, centre
from triplebill.games.before_the_sun.bots import risk
from triplebill.games.before_the_sun.bots.navigation import KnownRoom, path_across, side_toward
from triplebill.games.before_the_sun.bots.observation import Observation, Others, Seen, SeenContainer, SeenFoe
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.doorways import SIDES, Side
from triplebill.games.before_the_sun.content.foes import FOES, Blow
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.minds import Mood
from triplebill.games.before_the_sun.content.weapons import (
    MISSILES,
    WEAPONS,
    MissileKind,
    WeaponSpec,
    best_weapon,
)
from triplebill.games.before_the_sun.rules.entities import BODY, MAX_HEALTH

Keys = set[Action]

_COMPASS: tuple[Keys, ...] = (
    {Action.RIGHT},
    {Action.RIGHT, Action.DOWN},
    {Action.DOWN},
    {Action.DOWN, Action.LEFT},
    {Action.LEFT},
    {Action.LEFT, Action.UP},
    {Action.UP},
    {Action.UP, Action.RIGHT},
)
"""The keys for each eighth of a turn."""
_GAIT_KEYS: dict[Gait, Keys] = {Gait.CREEP: {Action.CREEP}, Gait.WALK: set(), Gait.RUN: {Action.RUN}}
_THINKS_EVERY = 3
_REPLANS_EVERY = 45
_SLEEPER_SETTLED, _SLEEPER_STIRS = 25, 60
"""The resident's meter above which a careful bot starts no search, and breaks one off."""

# In pixels.
_AT_THE_DOOR = 20
_CLEAR_OF_CROCKERY = MISSILES[MissileKind.CROCKERY].hurts_within + 16
_CLEAR_OF_A_BLOW = 24
_CLEAR_OF_A_HAZARD = 45
_DODGE = 60
_SAME_GOAL, _STRAIGHT_THERE, _PASSED = 30, 42, 14
_KEEPS_TO_IT = 200
"""How much nearer another thing must be to draw it from the one that it set out for."""


def _keys_toward(dx: float, dy: float) -> Keys:
    return _COMPASS[round(bearing(dx, dy) / 45) % len(_COMPASS)]


def _weapon_for(now: Observation, foe: SeenFoe) -> WeaponSpec:
    return WEAPONS[best_weapon(now.power_ups, foe.kind)]


def _can_beat(now: Observation, foe: SeenFoe) -> bool:
    return _weapon_for(now, foe).damage_to(foe.kind) > 0


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed + 1)
        self._delay = Delay[Others](skill.reaction)
        self._rooms: dict[Cell, KnownRoom] = {}
        self._leaving = False
        self._goal: Point | None = None
        self._path: list[Cell] = []
        self._ticks = self._planned = 0
        self._actions = Actions()

    def __call__(self, now: Observation) -> Actions:
        """It knows where it stands at once, but everyone else only as they were a reaction time ago."""
        self._ticks += 1
        others = self._delay.push(now.others)
        if now.door_ahead is not None:
            self._rooms, self._leaving, self._goal = {}, False, None
            self._actions = Actions(frozenset(self._along_the_street(now.door_ahead)))
        elif now.between_rooms:
            self._goal, self._actions = None, Actions()
        elif self._ticks % _THINKS_EVERY == 0:
            now = replace(now, others=others)
            keys = self._answer_danger(now) or self._work(now)
            # Use must be let go before it can be pressed again.
            self._actions = Actions(frozenset(keys - (self._actions.held & {Action.USE})))
        return self._actions

    @staticmethod
    def _along_the_street(door_ahead: float) -> Keys:
        if abs(door_ahead) < _AT_THE_DOOR:
            return {Action.UP}
        return {Action.RUN, Action.RIGHT if door_ahead > 0 else Action.LEFT}

    def _answer_danger(self, now: Observation) -> Keys:
        me, skill = now.me, self._skill
        rings = [ring for ring in now.others.crockery if math.dist(ring, me.position) < _CLEAR_OF_CROCKERY]
        if rings and skill.flees:
            return self._away_from(now, rings[0])
        threats = [foe for foe in now.others.foes if foe.mood is Mood.HUNTING or not skill.flees]
        for foe in sorted(threats, key=me.distance_to):
            gap, spec = me.distance_to(foe), FOES[foe.kind]
            futile = (foe.steaming and skill.flees) or (foe.mood is Mood.STUNNED and not _can_beat(now, foe))
            if not futile and gap < _weapon_for(now, foe).reach:
                error = self._rng.within(skill.aim_error) if skill.aim_error else 0
                return {Action.FIRE, *_keys_toward(foe.x - me.x + error, foe.y - me.y - error)}
            swinging = foe.winding_up and spec.blow is not Blow.CROCKERY
            if skill.flees and swinging and gap < spec.reach + _CLEAR_OF_A_BLOW:
                return self._away_from(now, foe.position)
        return set()

    def _away_from(self, now: Observation, danger: Point) -> Keys:
        def room_gained(eighth: int) -> float:
            place = now.grid.slide(now.me.x, now.me.y, BODY.radius, *ahead(0, 0, 45 * eighth, _DODGE))
            trapped = any(math.dist(each.position, place) < _CLEAR_OF_A_HAZARD for each in now.hazards)
            return math.dist(place, danger) - (_DODGE if trapped else 0)

        self._goal = None
        return {Action.RUN, *_COMPASS[max(range(len(_COMPASS)), key=room_gained)]}

    def _work(self, now: Observation) -> Keys:
        skill, others = self._skill, now.others
        self._leaving = bool(now.sack) and (self._leaving or risk.time_to_go(now, skill))
        if now.hiding:
            return {Action.USE}
        if now.searching:
            stirring = not risk.resident_is_up(others) and others.resident_unrest > _SLEEPER_STIRS
            return {Action.DOWN} if self._leaving or (stirring and skill.weighs_noise) else set()
        containers, onward = self._survey(now)
        if prey := [foe for foe in others.foes if not skill.flees and _can_beat(now, foe)]:
            return self._head_for(now, prey[0].position)
        if not self._leaving:
            wanted: list[Seen] = [each for each in now.loot if risk.worth_taking(each, now)]
            if things := (wanted + now.drinks if now.health < MAX_HEALTH else wanted) or containers:
                return self._fetch(now, things)
            if onward:
                return self._go_through(now, onward)
        return self._leave(now)

    def _survey(self, now: Observation) -> tuple[list[SeenContainer], Side | None]:
        """What to search in this room, and the door that leads to more."""
        rooms = self._rooms
        containers = [each for each in now.unsearched if risk.worth_searching(each, now, self._skill)]
        rooms[now.place] = KnownRoom(now.doors, bool(now.exits), bool(containers))
        onward = side_toward(rooms, now.place, lambda at: at not in rooms or rooms[at].has_more)
        if containers or onward or now.sack:
            return containers, onward
        # Nothing safe is left, and the sack is empty.
        if self._goal is None and now.doors:
            return now.unsearched, self._rng.pick(now.doors)
        return now.unsearched, next(
            (side for side, spec in SIDES.items() if spec.landing == self._goal), None
        )

    def _fetch(self, now: Observation, things: Sequence[Seen]) -> Keys:
        def effort(thing: Seen) -> float:
            set_out_for = self._goal == (thing.x, thing.y + TILE)
            return now.me.distance_to(thing) - (_KEEPS_TO_IT if set_out_for else 0)

        thing = min(things, key=effort)
        is_container = isinstance(thing, SeenContainer)
        if now.prompt != thing.position:
            front = (thing.x, thing.y + TILE) if is_container else thing.position
            return self._head_for(now, front, then=thing.position)
        unsettled = _SLEEPER_SETTLED < now.others.resident_unrest < 100
        return set() if is_container and unsettled and self._skill.weighs_noise else {Action.USE}

    def _leave(self, now: Observation) -> Keys:
        self._leaving = True
        if now.exits:
            way_out = now.exits[0].position
            return {Action.USE} if now.prompt == way_out else self._head_for(now, way_out)
        rooms = self._rooms
        onward = side_toward(rooms, now.place, lambda at: at in rooms and rooms[at].has_exit)
        return self._go_through(now, onward or now.doors[0])

    def _go_through(self, now: Observation, side: Side) -> Keys:
        return self._head_for(now, SIDES[side].landing, then=SIDES[side].door)

    def _head_for(self, now: Observation, goal: Point, then: Point | None = None) -> Keys:
        me = now.me
        new_goal = self._goal is None or math.dist(goal, self._goal) > _SAME_GOAL
        if new_goal or self._ticks - self._planned > _REPLANS_EVERY:
            self._goal, self._planned = goal, self._ticks
            self._path = (
                [] if math.dist(me.position, goal) < _STRAIGHT_THERE else path_across(now, goal, self._skill)
            )
        while self._path and math.dist(me.position, centre(self._path[0])) < _PASSED:
            del self._path[0]
        x, y = centre(self._path[0]) if self._path else then or goal
        return _keys_toward(x - me.x, y - me.y) | _GAIT_KEYS[risk.gait_for(now, self._skill)]
