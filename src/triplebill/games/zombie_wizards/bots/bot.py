"""One way of playing, at three levels of skill."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from triplebill.engine.sim.actions import FULL_TILT, Actions
from triplebill.engine.sim.delay import Delay
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, capped, clamp
from triplebill.games.zombie_wizards.bots.choosing import Chooser
from triplebill.games.zombie_wizards.bots.dodging import cross_blades, dash_away, safest
from triplebill.games.zombie_wizards.bots.observation import Observation, SeenFoe, SeenHud
from triplebill.games.zombie_wizards.bots.risk import RiskEstimator
from triplebill.games.zombie_wizards.bots.tactics import Situation, school_for, spell_for, weapon_for
from triplebill.games.zombie_wizards.bots.targeting import ORB_IN_REACH, Aim, lashes_back
from triplebill.games.zombie_wizards.bots.teamwork import crowding, following, rescue
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.arena import (
    BACK,
    FOOTHOLD,
    GROUND,
    LEFT,
    MIDDLE,
    RIGHT,
)
from triplebill.games.zombie_wizards.content.dungeon import door_places
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.pickups import ORB_RADIUS, Pickup
from triplebill.games.zombie_wizards.content.player import MAX_CHARGES, MAX_POTIONS, SPEED
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.content.weapons import WEAPONS

_HOME = 575
_UNDER_THE_ORB = _HOME - 30
_FULL_TILT_BEYOND = 1.6 * SPEED
_BRAKES_ON_ICE = 14
"""Ticks of its own sliding that it allows for."""
_WIDE_OF_DONNY = 42
_DASHES_WITHIN, _SHIELDS_WITHIN = 7, 12
"""Ticks before a hit that it cannot dodge."""
_DRINKS_AT = 15
_AT_A_PEDESTAL = 20
_BAT_LEAD, _BAT_IS_WORTH_A_WALK_OF = 85, 220
_WORTH_FETCHING = Pickup.POTION, Pickup.CHARGE, Pickup.PURSE, Pickup.CHEST, Pickup.SHRINE, Pickup.PAW_PRINT

_NEARER_IS_WORTH, _WEAKER_IS_WORTH = 1.2, 40
"""In pixels of walking: for each pixel that a target has come down the room, and for an empty health bar."""


@dataclass(frozen=True)
class Skill:
    lag: int
    """Ticks between something showing and the bot knowing of it."""
    thinks_every: int
    blur: float
    """The most pixels by which it misjudges a wizard or a shot."""
    foresight: int
    """How many ticks ahead it sees a hit coming."""
    spell_gap: int
    """Ticks between its spells."""
    resourceful: bool = True
    """Whether it does anything but dodge and shoot wizards."""
    knows_reactions: bool = False
    rearms_every: int = 0
    """Ticks between one choice of weapon and school and the next. A spell leaves it in its own school."""


EXPERT = Skill(lag=6, thinks_every=4, blur=0, foresight=70, spell_gap=20, knows_reactions=True)
CASUAL = Skill(lag=15, thinks_every=10, blur=30, foresight=45, spell_gap=300, rearms_every=180)
RIFLE = Skill(lag=0, thinks_every=4, blur=0, foresight=70, spell_gap=0, resourceful=False)


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed)
        self._delay: Delay[Observation] = Delay(skill.lag)
        self._aim = Aim(skill.lag, skill.thinks_every)
        self._risks = RiskEstimator(skill.foresight, skill.blur)
        self._chooser = Chooser(seed)
        self._ticks = self._next_spell_at = self._rearms_at = 0
        self._heading_for: Point = (MIDDLE, _HOME)
        self._firing = False
        self._last_x = 0.0

    def __call__(self, now: Observation) -> Actions:
        """It always knows where it stands. All else it knows late."""
        seen = self._delay.push(now)
        self._ticks += 1
        held: list[Action] = []
        if self._ticks % self._skill.thinks_every == 0:
            held = self._think(replace(seen, x=now.x, y=now.y))
        if self._firing:
            held.append(Action.FIRE)
        return Actions(frozenset(held), self._steer(now))

    def _steer(self, now: Observation) -> tuple[int, int]:
        dx, dy = self._heading_for[0] - now.x, self._heading_for[1] - now.y
        if now.effects and not self._skill.blur and Effect.SLIPPING in now.effects:
            dx -= _BRAKES_ON_ICE * (now.x - self._last_x)
        self._last_x = now.x
        across, down = capped(dx / _FULL_TILT_BEYOND, dy / _FULL_TILT_BEYOND)
        return round(across * FULL_TILT), round(down * FULL_TILT)

    def _think(self, seen: Observation) -> list[Action]:
        self._aim.update(seen)
        target, fighting = self._target(seen), seen.scene is Scene.FIGHT
        goal, self._firing = self._fight(seen, target) if fighting else self._walk_on(seen)
        risks = self._risks.risks(seen, self._ticks)
        self._heading_for, hit_in = safest((seen.x, seen.y), goal, risks, in_a_fight=fighting)
        held = [Action.DASH] if hit_in < _DASHES_WITHIN else []
        if seen.side_room is SideRoom.TRAP_RUN and seen.zones:
            self._heading_for, held = cross_blades((seen.x, seen.y), goal, risks, self._skill.lag), []
        if not held and Effect.FISH in seen.effects:
            held, self._heading_for = [Action.DASH], dash_away((seen.x, seen.y), risks)
        if fighting and seen.hud and self._skill.resourceful:
            held += self._use_inventory(seen, seen.hud, target, hit_in)
        return held

    def _target(self, seen: Observation) -> SeenFoe | None:
        foes = [
            foe for foe in seen.foes if not (foe.is_warded or foe.is_frozen or foe.dives_at or foe.y > GROUND)
        ]
        if not self._skill.blur:
            foes = [foe for foe in foes if not foe.is_shadowless]
        if self._skill.resourceful:
            foes = [foe for foe in foes if not lashes_back(seen, foe)]
        return min(
            foes,
            key=lambda foe: (
                abs(foe.x - seen.x)
                - _NEARER_IS_WORTH * foe.y
                + _WEAKER_IS_WORTH * foe.health
                + crowding(seen, foe)
            ),
            default=None,
        )

    def _fight(self, seen: Observation, target: SeenFoe | None) -> tuple[Point, bool]:
        """Where to stand, and whether to fire."""
        resourceful = self._skill.resourceful
        may_fire = not resourceful or self._aim.is_safe(seen, self._heading_for[0])
        if resourceful and (fallen := rescue(seen)):
            return fallen, may_fire and self._aim.is_lined_up(seen)
        if resourceful and seen.bat and may_fire and not any(lashes_back(seen, foe) for foe in seen.foes):
            x = seen.bat[0] + _BAT_LEAD * seen.bat[1]
            if abs(x - seen.x) < _BAT_IS_WORTH_A_WALK_OF and LEFT < x < RIGHT:
                return (x, _HOME), True
        if resourceful and (errand := _errand(seen)):
            return errand, may_fire and (seen.orb is not None or target is not None)
        if target is None:
            return _behind_a_mirror(seen), False
        x = self._aim.lead(seen, target) + self._rng.within(self._skill.blur)
        if seen.donny and target.school is None:
            x += _WIDE_OF_DONNY if seen.donny[0] < target.x else -_WIDE_OF_DONNY
        return (clamp(x, LEFT, RIGHT), _HOME), may_fire and self._aim.is_lined_up(seen)

    def _walk_on(self, seen: Observation) -> tuple[Point, bool]:
        if seen.orb and self._skill.resourceful:
            return (seen.orb[0], _HOME), abs(seen.orb[0] - seen.x) < ORB_RADIUS
        wanted = [(x, y) for pickup, x, y in seen.loot if pickup in _WORTH_FETCHING]
        if wanted and seen.scene is Scene.SIDE_ROOM:
            return min(wanted, key=lambda at: math.hypot(at[0] - seen.x, at[1] - seen.y)), False
        if not seen.hud:
            return (seen.x, seen.y), False
        if self._skill.resourceful and (offer := self._chooser.offer(seen, seen.hud)):
            is_there = math.hypot(offer.x - seen.x, offer.y - seen.y) < _AT_A_PEDESTAL
            return (offer.x, offer.y), is_there and not self._firing
        way_on = following(seen) or (door_places(len(seen.doors))[self._chooser.door(seen, seen.hud)], BACK)
        return way_on, False

    def _use_inventory(
        self, seen: Observation, hud: SeenHud, target: SeenFoe | None, hit_in: float
    ) -> list[Action]:
        if self._skill.lag and self._ticks % (3 * self._skill.thinks_every):
            return []  # It waits to see what its last press did.
        held = []
        if hud.potions and hud.health <= _DRINKS_AT and Effect.MENDING not in seen.effects:
            held.append(Action.POTION)
        if hit_in < _SHIELDS_WITHIN and hud.charges and not hud.shield:
            held.append(Action.SHIELD)
        spell = None
        if self._ticks >= self._next_spell_at:
            spell = spell_for(Situation(seen, hud, hit_in), may_attack=self._firing)
        if spell and (school := SPELLS[spell].school):
            self._next_spell_at = self._ticks + self._skill.spell_gap
            return [*held, SCHOOLS[school].action, SPELL_BUTTONS[spells_of(school).index(spell)]]
        if self._ticks < self._rearms_at:
            return held
        self._rearms_at = self._ticks + self._skill.rearms_every
        held.append(WEAPONS[weapon_for(seen, hud)].action)
        if target:
            school = school_for(seen, hud, target, knows_reactions=self._skill.knows_reactions)
            held.append(SCHOOLS[school].action)
        return held


def _errand(seen: Observation) -> Point | None:
    if seen.orb and seen.orb[1] > ORB_IN_REACH:
        return seen.orb[0], _UNDER_THE_ORB
    if not seen.hud:
        return None
    has_room = {Pickup.POTION: seen.hud.potions < MAX_POTIONS, Pickup.CHARGE: seen.hud.charges < MAX_CHARGES}
    wanted = [(x, y) for pickup, x, y in seen.loot if has_room.get(pickup) and y > FOOTHOLD]
    return min(wanted, key=lambda at: abs(at[0] - seen.x), default=None)


def _behind_a_mirror(seen: Observation) -> Point:
    """In line with whoever is aiming, behind the mirror that is most nearly under him."""
    if not seen.mirrors or not seen.foes:
        return seen.x, _HOME
    foe = min(seen.foes, key=lambda it: (not it.is_aiming, abs(it.x - seen.x)))
    x, y = min(seen.mirrors, key=lambda at: abs(at[0] - foe.x) + 0.6 * abs(at[0] - seen.x))
    return clamp(x + (x - foe.x) * (FOOTHOLD - y) / max(60, y - foe.y), LEFT, RIGHT), FOOTHOLD
