"""A bot's whole turn: look, choose a fight or a place to go, step, aim and fire."""

from dataclasses import dataclass

from triplebill.engine.sim.actions import NOTHING, Actions, aim_at
from triplebill.engine.sim.delay import Delay
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, bearing, capped, direction
from triplebill.games.post_office.bots import targeting
from triplebill.games.post_office.bots.dodging import choose_step, threats_to
from triplebill.games.post_office.bots.navigation import Navigator
from triplebill.games.post_office.bots.observation import Me, Observation, SeenNpc
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon

_THINKS_EVERY = 3
_CONFIRM = Actions(frozenset({Action.CONFIRM}))
_FASTEST_TARGET = 2
"""Pixels a tick. Whoever moves faster is being knocked back, and is not worth leading."""
_AIM_ERROR_KEPT = 0.7
_DETOUR_IN_A_FIGHT = 8
"""The steps that it will go for a pickup while a boss cannot be hurt."""


@dataclass(frozen=True)
class Skill:
    reaction: int
    """How many ticks old its picture of everyone else is."""
    aim_error: float
    """Degrees that its aim strays by."""
    leads_targets: bool
    shots_watched: int


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed + 1)
        self._delay = Delay[Observation](skill.reaction)
        self._a_tick_before = Delay[Observation](1)
        self._navigator = Navigator()
        self._level = 0
        self._ticks = 0
        self._aim_error = 0.0
        self._doing = NOTHING

    def __call__(self, now: Observation) -> Actions:
        self._ticks += 1
        if now.in_elevator:
            return _CONFIRM if self._ticks % 2 else NOTHING
        if now.level != self._level:
            self._level, self._navigator = now.level, Navigator()
            self._delay.clear()
            self._a_tick_before.clear()
        seen = self._delay.push(now)
        before = self._a_tick_before.push(seen)
        if self._ticks % _THINKS_EVERY == 0:
            self._navigator.update(now, self._ticks)
            self._doing = self._think(now, seen, before)
        return self._doing

    def _think(self, now: Observation, seen: Observation, before: Observation) -> Actions:
        """It always knows where it stands `now`, but acts on everyone else as they were `seen`."""
        me, navigator, grid = now.me, self._navigator, self._navigator.memory.grid
        held: set[str] = set()
        if enemies := targeting.enemies_in_sight(grid, me, seen):
            target = enemies[0]
            weapon = targeting.choose_weapon(grid, me, enemies, seen)
            angle = self._aim(me, target, weapon, before)
            if me.weapon != weapon and not target.shielded:
                held |= {WEAPONS[weapon].action} - self._doing.held
            if targeting.should_fire(me, weapon, target, angle, seen):
                held.add(Action.FIRE)
            wish = self._keep_distance(me, target, targeting.fighting_distance(weapon, target))
            if target.shielded and not target.signature:
                wish = navigator.to_a_pickup(me, within=_DETOUR_IN_A_FIGHT) or wish
        else:
            wish = navigator.to_a_pickup(me) or navigator.onward(now, seen)
            angle = bearing(*wish)
        threats = threats_to(me, seen, self._skill.shots_watched)
        return Actions(choose_step(grid, me, wish, threats) | held, aim=aim_at(angle))

    def _aim(self, me: Me, target: SeenNpc, weapon: Weapon, before: Observation) -> float:
        x, y = target.x, target.y
        was = next((each for each in before.npcs if each.id == target.id), None)
        if was and self._skill.leads_targets and weapon in GUNS:
            flight = me.distance_to(target) / PROJECTILES[GUNS[weapon].projectile].player_speed
            dx, dy = capped(x - was.x, y - was.y, _FASTEST_TARGET)
            x, y = x + dx * flight, y + dy * flight
        self._aim_error = self._aim_error * _AIM_ERROR_KEPT + self._rng.within(self._skill.aim_error)
        return bearing(x - me.x, y - me.y) + self._aim_error

    def _keep_distance(self, me: Me, target: SeenNpc, wanted: float) -> Point | None:
        gap = me.distance_to(target)
        if gap > wanted + 12:
            return self._navigator.toward(me, target.cell)
        return direction(target.bearing_to(me)) if gap < wanted * 0.6 else None
