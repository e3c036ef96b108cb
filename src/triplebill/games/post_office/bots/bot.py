"""A bot's whole turn: look, choose a fight or a place to go, step, aim and fire."""

import math
from collections import Counter
from typing import NamedTuple

from triplebill.engine.sim.actions import AIM_STEPS_PER_DEGREE, NOTHING, Actions, aim_at
from triplebill.engine.sim.delay import Delay
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, bearing, capped, direction
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.bots import targeting
from triplebill.games.post_office.bots.choosing import best_perk
from triplebill.games.post_office.bots.dodging import choose_step, threats_to
from triplebill.games.post_office.bots.navigation import Course, Navigator
from triplebill.games.post_office.bots.patience import Patience
from triplebill.games.post_office.bots.seen import Me, Observation, Partner, SeenNpc
from triplebill.games.post_office.bots.skill import LOOKS_EVERY, Skill
from triplebill.games.post_office.bots.targeting import Attack
from triplebill.games.post_office.bots.tricks import tricks_for
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.projectiles import PROJECTILES
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS, Weapon
from triplebill.games.post_office.rules.perks.choosing import MARKS
from triplebill.games.post_office.rules.state import Place

_FASTEST_TARGET = 3.2
"""Pixels a tick. Whoever moves faster is being knocked back, and is not worth leading."""
_AIM_ERROR_KEPT = 0.7
_DETOUR_IN_A_FIGHT = 8
"""The steps that it will go for a pickup while a boss cannot be hurt."""
_WAITS_AT = tiles(5)
"""From a shielded boss."""
_FOLLOWS_AT, _LEFT_BEHIND, _HELPS_FROM = tiles(1.5), tiles(9), tiles(1)
"""From a partner."""
_KEEPS_ITS_TARGET = 1.25
_NOT_WORTH_IT = 0.02
"""It walks on by rather than make an attack that is worth less than this."""


class Intent(NamedTuple):
    heading: Point | None
    attack: Attack | None = None
    watching: Place | None = None


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed + 1)
        self._delay = Delay[Observation](skill.reaction // LOOKS_EVERY)
        self._a_look_before = Delay[Observation](1)
        self._navigator = Navigator()
        self._patience = Patience(self._rng)
        self._level = 0
        self._ticks = 0
        self._aim_error = 0.0
        self._target: int | None = None
        self._used: Counter[Weapon] = Counter()
        self._doing = NOTHING

    def __call__(self, now: Observation) -> Actions:
        self._ticks += LOOKS_EVERY
        if now.in_elevator:
            marking = [MARKS[best_perk(now.offered, self._used)]] if now.offered else []
            pressing = Action.CONFIRM not in self._doing.held
            self._doing = Actions(frozenset([*marking, Action.CONFIRM])) if pressing else NOTHING
            return self._doing
        if now.level != self._level:
            self._level, self._navigator, self._patience = now.level, Navigator(), Patience(self._rng)
            self._delay.clear()
            self._a_look_before.clear()
        seen = self._delay.push(now)
        before = self._a_look_before.push(seen)
        self._navigator.update(now, self._ticks)
        self._doing = self._act(self._with_partner(self._decide(now, seen), now, seen), now.me, seen, before)
        return self._doing

    def _decide(self, now: Observation, seen: Observation) -> Intent:
        """It always knows where it stands `now`, but acts on everyone else as they were `seen`."""
        me, navigator, skill = now.me, self._navigator, self._skill
        grid = navigator.memory.grid
        enemies = targeting.enemies_in_sight(grid, me, seen, skill)
        options = [
            *targeting.attacks_on(grid, me, enemies, seen, skill),
            *tricks_for(grid, me, enemies, seen, skill),
        ]
        if attack := self._best_of(options):
            return self._close_in(me, attack)
        if boss := next((npc for npc in enemies if npc.is_boss), None):
            errand = navigator.on_an_errand(now, _DETOUR_IN_A_FIGHT, supplies_only=True)
            return Intent(
                errand.heading if errand else self._keep_distance(me, boss, _WAITS_AT), watching=boss
            )
        if now.partner and now.partner.leads:
            return self._keep_up(now, now.partner)
        fighting = any(npc.is_boss and not npc.calm for npc in seen.npcs)
        errand = (
            navigator.on_an_errand(now, _DETOUR_IN_A_FIGHT, supplies_only=True)
            if fighting
            else navigator.on_an_errand(now)
        )
        return self._follow(me, errand or navigator.onward(now, seen))

    def _keep_up(self, now: Observation, leader: Partner) -> Intent:
        me, navigator = now.me, self._navigator
        if errand := navigator.on_an_errand(now, _DETOUR_IN_A_FIGHT, supplies_only=True):
            return self._follow(me, errand)
        if me.distance_to(leader) < _FOLLOWS_AT:
            return Intent(None)
        return self._follow(me, Course(navigator.toward(me, leader.cell)))

    def _with_partner(self, intent: Intent, now: Observation, seen: Observation) -> Intent:
        """It goes on shooting, but walks to a partner who has fallen or is leaving it behind."""
        me, partner = now.me, seen.partner
        if not partner:
            return intent
        gap = me.distance_to(partner)
        if gap > (_HELPS_FROM if partner.down else _LEFT_BEHIND if partner.leads else math.inf):
            return intent._replace(heading=self._navigator.toward(me, partner.cell))
        return intent._replace(heading=None) if partner.down else intent

    def _best_of(self, options: list[Attack]) -> Attack | None:
        def worth(attack: Attack) -> float:
            is_the_same = isinstance(attack.at, SeenNpc) and attack.at.id == self._target
            return attack.worth * (_KEEPS_ITS_TARGET if is_the_same else 1)

        wanted = (it for it in options if it.worth > _NOT_WORTH_IT and self._patience.allows(it, self._ticks))
        best = max(wanted, key=worth, default=None)
        self._target = best.at.id if best and isinstance(best.at, SeenNpc) else None
        if best:
            self._patience.note(best, self._ticks)
        return best

    def _close_in(self, me: Me, attack: Attack) -> Intent:
        if attack.stand:
            return Intent(self._navigator.toward(me, attack.stand.cell), attack)
        if isinstance(attack.at, SeenNpc) or me.distance_to(attack.at) > attack.range:
            return Intent(self._keep_distance(me, attack.at, attack.range), attack)
        return Intent(None, attack)

    def _follow(self, me: Me, course: Course) -> Intent:
        if course.in_the_way:
            return Intent(course.heading, Attack(course.in_the_way, Weapon.HAMMER, 0, 0))
        return Intent(self._patience.unstuck(me, course.heading, self._ticks))

    def _act(self, intent: Intent, me: Me, seen: Observation, before: Observation) -> Actions:
        threats = threats_to(me, seen, self._skill.shots_watched)
        held = set(choose_step(self._navigator.memory.grid, me, intent.heading, threats))
        if attack := intent.attack:
            angle = self._aim(me, attack, before)
            if me.weapon != attack.weapon:
                held |= {WEAPONS[attack.weapon].action} - self._doing.held
            if targeting.should_fire(me, attack, angle, seen):
                held.add(Action.FIRE)
                self._used[attack.weapon] += 1
        elif intent.watching:
            angle = me.bearing_to(intent.watching)
        else:
            angle = (
                bearing(*intent.heading) if intent.heading else (self._doing.aim or 0) / AIM_STEPS_PER_DEGREE
            )
        return Actions(frozenset(held), aim=aim_at(angle))

    def _aim(self, me: Me, attack: Attack, before: Observation) -> float:
        target, weapon = attack.at, attack.weapon
        x, y = target.x, target.y
        was = next(
            (each for each in before.npcs if isinstance(target, SeenNpc) and each.id == target.id), None
        )
        if was and self._skill.leads_targets and weapon in GUNS:
            flight = me.distance_to(target) / PROJECTILES[GUNS[weapon].projectile].player_speed
            dx, dy = capped((x - was.x) / LOOKS_EVERY, (y - was.y) / LOOKS_EVERY, _FASTEST_TARGET)
            x, y = x + dx * flight, y + dy * flight
        self._aim_error = self._aim_error * _AIM_ERROR_KEPT + self._rng.within(self._skill.aim_error)
        return bearing(x - me.x, y - me.y) + self._aim_error

    def _keep_distance(self, me: Me, target: Place, wanted: float) -> Point | None:
        gap = me.distance_to(target)
        if gap > wanted + 12:
            return self._navigator.toward(me, target.cell)
        return direction(target.bearing_to(me)) if gap < wanted * 0.6 else None
