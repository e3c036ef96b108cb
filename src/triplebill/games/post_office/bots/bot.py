"""A bot's whole turn: look, choose a fight or an errand, step, aim and fire."""

from collections import deque
from dataclasses import dataclass

from triplebill.engine.sim.actions import Actions, aim_at
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, bearing, capped, direction
from triplebill.engine.space.grid import Cell, centre
from triplebill.engine.space.paths import next_turn, route
from triplebill.games.post_office.bots import gunnery
from triplebill.games.post_office.bots.errands import CLEARANCE, Memory
from triplebill.games.post_office.bots.footwork import Threats, choose_step, is_incoming
from triplebill.games.post_office.bots.observation import Figure, Item, Observation, Self
from triplebill.games.post_office.rules.weapons import HAMMER, PROJECTILES, Weapon

_THINKS_EVERY = 3
_REPLANS_EVERY = 30


@dataclass(frozen=True)
class Skill:
    reaction: int
    """How many ticks old its picture of everyone else is."""
    wobble: float
    """Degrees that its aim strays by."""
    leads_targets: bool
    shots_watched: int


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed + 1)
        self._sights: deque[Observation] = deque(maxlen=skill.reaction + 2)
        self._memory = Memory(level=0)
        self._ticks = 0
        self._errand: Item | None = None
        self._way: list[Cell] = []
        self._planned = 0
        self._stray = 0.0
        self._doing = Actions()

    def __call__(self, now: Observation) -> Actions:
        self._ticks += 1
        if now.in_elevator:
            return Actions(frozenset({"confirm"})) if self._ticks % 2 else Actions()
        if now.level != self._memory.level:
            self._memory, self._errand = Memory(now.level), None
            self._sights.clear()
        self._sights.append(now)
        if self._ticks % _THINKS_EVERY == 0:
            self._memory.note(now)
            self._doing = self._think(now, self._sights[min(1, len(self._sights) - 1)])
        return self._doing

    def _think(self, now: Observation, seen: Observation) -> Actions:
        """It always knows where it stands `now`, but acts on everyone else as they were `seen`."""
        me, grid = now.me, self._memory.grid
        held: set[str] = set()
        if enemies := gunnery.enemies_in_sight(grid, me, seen):
            target = enemies[0]
            weapon = gunnery.choose_weapon(grid, me, enemies, seen)
            angle = self._aim(me, target, weapon)
            if me.weapon != weapon.name and not target.shielded:
                held |= {f"weapon-{weapon.category + 1}"} - self._doing.held
            if gunnery.should_fire(me, weapon, target, angle, seen):
                held.add("fire")
            wish = self._keep_distance(me, target, gunnery.fighting_distance(weapon, target))
            if target.shielded and not target.signature:
                wish = self._run_errand(me, within=8) or wish
        else:
            wish = self._run_errand(me) or self._press_on(now, seen)
            angle = bearing(*wish)
        missiles = sorted((each for each in seen.missiles if is_incoming(me, each)), key=me.distance_to)
        announcing = [each for each in seen.people if each.signature in ("charge", "laser")]
        threats = Threats(missiles[: self._skill.shots_watched], seen.hazards, announcing)
        return Actions(choose_step(grid, me, wish, threats) | held, aim=aim_at(angle))

    def _aim(self, me: Self, target: Figure, weapon: Weapon) -> float:
        x, y = target.x, target.y
        before = next((each for each in self._sights[0].people if each.id == target.id), None)
        if before and self._skill.leads_targets and weapon is not HAMMER:
            flight = me.distance_to(target) / PROJECTILES[weapon.name].player_speed
            dx, dy = capped(x - before.x, y - before.y, 2)
            x, y = x + dx * flight, y + dy * flight
        self._stray = self._stray * 0.7 + self._rng.within(self._skill.wobble)
        return bearing(x - me.x, y - me.y) + self._stray

    def _keep_distance(self, me: Self, target: Figure, wanted: float) -> Point | None:
        gap = me.distance_to(target)
        if gap > wanted + 12:
            return self._toward(me, target.cell)
        return direction(target.bearing_to(me)) if gap < wanted * 0.6 else None

    def _run_errand(self, me: Self, within: int = 99) -> Point | None:
        if self._errand and not self._memory.still_wants(self._errand, me):
            self._errand, self._planned = None, 0
        if self._ticks - self._planned >= _REPLANS_EVERY:
            self._planned = self._ticks
            # An errand once begun is finished, or the bot would dither between two.
            if self._errand:
                self._way = route(self._memory.grid, me.cell, self._errand.cell)
            if not self._errand or self._way[-1:] != [self._errand.cell]:
                self._errand, self._way = self._memory.errand(me) or (None, [])
        if not self._errand or len(self._way) > within:
            return None
        turn = next_turn(self._memory.grid, me.x, me.y, CLEARANCE, self._way)
        x, y = turn or (self._errand.x, self._errand.y)
        return direction(bearing(x - me.x, y - me.y))

    def _press_on(self, now: Observation, seen: Observation) -> Point:
        """Follows the map, and at the end of it goes looking for a boss who is hiding."""
        me = now.me
        boss = next((each for each in seen.people if each.kind == "boss"), None)
        if boss and len(now.way) < 4:
            return self._toward(me, boss.cell)
        x, y = self._memory.farthest_in_line(me, now.way or [me.cell])
        return direction(bearing(x - me.x, y - me.y))

    def _toward(self, me: Self, goal: Cell) -> Point:
        x, y = centre(goal)
        if not self._memory.grid.walkable(me.x, me.y, x, y, CLEARANCE):
            way = route(self._memory.grid, me.cell, goal, effort=150)
            x, y = self._memory.farthest_in_line(me, way or [goal])
        return direction(bearing(x - me.x, y - me.y))
