"""One way of playing, at three levels of skill."""

import math
from collections import deque
from dataclasses import dataclass

from msgspec.structs import replace

from triplebill.engine.sim.actions import FULL_TILT, Actions
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, capped, clamp
from triplebill.games.zombie_wizards.bots.footwork import safest
from triplebill.games.zombie_wizards.bots.observation import Danger, Figure, Hud, Observation
from triplebill.games.zombie_wizards.bots.tactics import school_for, spell_for
from triplebill.games.zombie_wizards.rules.arena import BACK, DOORS, FOOTHOLD, FRONT, LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS, WEAPONS
from triplebill.games.zombie_wizards.rules.arrival import MIRROR
from triplebill.games.zombie_wizards.rules.hero import SPEED
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS, spells_of
from triplebill.games.zombie_wizards.rules.wizards import BOLT

_HOME = 575
_A_JUMP = 30
"""A wizard who has moved this far between two looks has teleported."""
_ORB_IN_REACH = 400
"""How far down the room an orb must have fallen to be worth going for."""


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


EXPERT = Skill(lag=0, thinks_every=4, blur=0, foresight=70, spell_gap=20)
CASUAL = Skill(lag=15, thinks_every=10, blur=30, foresight=45, spell_gap=300)
RIFLE = Skill(lag=0, thinks_every=4, blur=0, foresight=70, spell_gap=0, resourceful=False)


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed)
        self._sights: deque[Observation] = deque(maxlen=skill.lag + 1)
        self._ticks = self._next_spell = 0
        self._heading_for: Point = (MIDDLE, _HOME)
        self._firing = False
        self._last_seen: dict[int, float] = {}
        self._drift: dict[int, float] = {}
        self._last_x = 0.0

    def __call__(self, now: Observation) -> Actions:
        """It always knows where it stands. All else it knows late."""
        self._sights.append(now)
        self._ticks += 1
        held: list[str] = []
        if self._ticks % self._skill.thinks_every == 0:
            held = self._think(replace(self._sights[0], x=now.x, y=now.y))
        dx, dy = self._heading_for[0] - now.x, self._heading_for[1] - now.y
        if "slipping" in now.effects and len(self._sights) == 1:
            dx -= 14 * (now.x - self._last_x)  # Brakes early on ice.
        self._last_x = now.x
        across, down = capped(dx / SPEED / 1.6, dy / SPEED / 1.6)
        tilt = round(across * FULL_TILT), round(down * FULL_TILT)
        if self._firing:
            held.append("fire")
        return Actions(frozenset(held), tilt)

    def _think(self, seen: Observation) -> list[str]:
        self._track(seen)
        target = self._target(seen)
        goal, self._firing = self._fight(seen, target) if seen.scene == "fight" else self._walk_on(seen)
        dangers = [self._judged(seen, danger) for danger in seen.dangers]
        self._heading_for, hit_in = safest((seen.x, seen.y), goal, dangers, 22, penned=seen.scene == "fight")
        held = ["dash"] if hit_in < 7 or "fish" in seen.effects else []
        if seen.hud and self._skill.resourceful:
            held += self._use_kit(seen, seen.hud, target, hit_in)
        return held

    def _track(self, seen: Observation) -> None:
        """Works out how fast each wizard is going, from where he was."""
        moved = {foe.id: foe.x - self._last_seen.get(foe.id, foe.x) for foe in seen.foes}
        walked = {who: gap for who, gap in moved.items() if abs(gap) < _A_JUMP}
        self._drift = {who: gap / self._skill.thinks_every for who, gap in walked.items()}
        self._last_seen = {foe.id: foe.x for foe in seen.foes}

    def _judged(self, seen: Observation, danger: Danger) -> Danger:
        """A danger as the bot reckons it: a little out of place, and harmless once it meets a mirror."""
        ends = min(danger.ends, self._skill.foresight * (2 if danger.kind == "wave" else 1))
        if danger.kind == "dark-bolt" and danger.dy > 0:
            for x, y in seen.mirrors:
                arrives = (y - 18 - danger.y) / danger.dy
                if arrives > 0 and abs(danger.x + danger.dx * arrives - x) < MIRROR - 2:
                    ends = min(ends, arrives)
        return replace(danger, x=danger.x + Rng(danger.id).within(self._skill.blur), ends=ends)

    def _target(self, seen: Observation) -> Figure | None:
        foes = [foe for foe in seen.foes if not (foe.warded or foe.frozen)]
        if not self._skill.blur:
            foes = [foe for foe in foes if not foe.shadowless]
        if self._skill.resourceful and "voodoo" not in seen.effects:
            foes = [foe for foe in foes if foe.school != "dark"]
        return min(foes, key=lambda foe: abs(foe.x - seen.x) - 1.2 * foe.y + foe.health, default=None)

    def _fight(self, seen: Observation, target: Figure | None) -> tuple[Point, bool]:
        """Where to stand, and whether to fire."""
        resourceful = self._skill.resourceful
        if resourceful and (errand := self._errand(seen)):
            return errand, self._line_is_safe(seen) and (seen.orb is not None or target is not None)
        if target is None:
            return self._behind_a_mirror(seen), False
        aim = self._lead(seen, target) + self._rng.within(self._skill.blur)
        if seen.donny and target.school == "forbidden":
            aim += 42 if seen.donny[0] < target.x else -42
        lined_up = any(abs(self._lead(seen, foe) - seen.x) < 70 for foe in seen.foes)
        return (clamp(aim, LEFT, RIGHT), _HOME), lined_up and (not resourceful or self._line_is_safe(seen))

    def _errand(self, seen: Observation) -> Point | None:
        if seen.orb and seen.orb[1] > _ORB_IN_REACH:
            return seen.orb[0], _HOME - 30
        wanted = [(x, y) for kind, x, y in seen.loot if kind in ("potion", "charge") and y > FOOTHOLD]
        return min(wanted, key=lambda at: abs(at[0] - seen.x), default=None)

    def _lead(self, seen: Observation, foe: Figure) -> float:
        speed = SCHOOLS[seen.hud.school if seen.hud else "basic"].bullet.speed
        return foe.x + self._drift.get(foe.id, 0) * (self._skill.lag + (seen.y - foe.y) / speed + 3)

    def _line_is_safe(self, seen: Observation) -> bool:
        """Whether a shot from here would spare Donny, and bring no backlash."""
        if seen.orb and abs(seen.orb[0] - seen.x) < 20 and seen.orb[1] > _ORB_IN_REACH:
            return True
        if "darkness" in seen.effects or "blind" in seen.effects:
            return False
        for foe in seen.foes:
            lashes_back = foe.school == "dark" and "voodoo" not in seen.effects
            if lashes_back and abs(self._lead(seen, foe) - seen.x) < 40:
                return any(it.y > foe.y and abs(self._lead(seen, it) - seen.x) < 18 for it in seen.foes)
            if foe.school == "forbidden" and not foe.warded and seen.donny:
                gap = seen.donny[0] + self._lead(seen, foe) - foe.x - seen.x
                return abs(gap) > 62 and gap * (self._heading_for[0] - seen.x) <= 12 * abs(gap)
        return True

    def _behind_a_mirror(self, seen: Observation) -> Point:
        """In line with whoever is aiming, behind the mirror that is most nearly under him."""
        if not seen.mirrors or not seen.foes:
            return seen.x, _HOME
        foe = min(seen.foes, key=lambda it: (it.casting != BOLT, abs(it.x - seen.x)))
        x, y = min(seen.mirrors, key=lambda at: abs(at[0] - foe.x) + 0.6 * abs(at[0] - seen.x))
        return clamp(x + (x - foe.x) * (FOOTHOLD - y) / max(60, y - foe.y), LEFT, RIGHT), FOOTHOLD

    def _walk_on(self, seen: Observation) -> tuple[Point, bool]:
        if seen.orb and self._skill.resourceful:
            return (seen.orb[0], _HOME), abs(seen.orb[0] - seen.x) < 24
        if seen.scene == "cleared":
            hurt = seen.hud is not None and seen.hud.health < 22
            armed = seen.hud is not None and len(seen.hud.weapons) == len(WEAPONS)
            liking = ["shrine", "hoard", "chest"] if hurt or armed else ["chest", "shrine", "hoard"]
            return (DOORS[seen.doors.index(min(seen.doors, key=liking.index))], BACK), False
        wanted = [(x, y) for kind, x, y in seen.loot if kind != "coin"]
        nearest = min(wanted, key=lambda at: math.hypot(at[0] - seen.x, FRONT - at[1]), default=None)
        return nearest or (MIDDLE, BACK), False

    def _use_kit(self, seen: Observation, hud: Hud, target: Figure | None, hit_in: float) -> list[str]:
        if self._skill.lag and self._ticks % (3 * self._skill.thinks_every):
            return []  # It waits to see what its last press did.
        if seen.scene != "fight":
            return []
        held = ["potion"] if hud.potions and hud.health <= 15 and "mending" not in seen.effects else []
        if hit_in < 12 and hud.charges and not hud.shield:
            held.append("shield")
        spell = spell_for(seen, hud, may_attack=self._firing) if self._ticks >= self._next_spell else None
        if spell:
            school = SPELLS[spell].school
            self._next_spell = self._ticks + self._skill.spell_gap
            return [*held, f"school-{school}", f"spell-{spells_of(school).index(spell) + 1}"]
        crowded = len(seen.foes) > 9 and all(foe.school != "dark" for foe in seen.foes)
        weapon = "scattergun" if crowded and "scattergun" in hud.weapons else "rifle"
        held.append(f"weapon-{weapon}")
        if target:
            held.append(f"school-{school_for(target, hud)}")
        return held
