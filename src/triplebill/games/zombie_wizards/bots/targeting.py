"""Where a bot expects a wizard to be when its shot gets there, and whether it dare fire."""

from triplebill.games.zombie_wizards.bots.observation import Observation, SeenFoe
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School

ORB_IN_REACH = 400
"""How far down the room an orb must have fallen to be worth going for."""
_A_TELEPORT = 30
"""A wizard who has moved this far between two looks did not walk."""
_TRIGGER_TICKS = 3
_SURE_HIT, _POSSIBLE_HIT, _LINED_UP = 18, 40, 70
_ORB_HIT = 20
_CLEAR_OF_DONNY = 62
_SMALL_STEP = 12


class Aim:
    def __init__(self, lag: int, looks_every: int) -> None:
        self._lag = lag
        self._looks_every = looks_every
        self._last_x: dict[int, float] = {}
        self._speeds: dict[int, float] = {}

    def update(self, seen: Observation) -> None:
        """Works out how fast each wizard is going, from where he was at the last look."""
        moved = {foe.id: foe.x - self._last_x.get(foe.id, foe.x) for foe in seen.foes}
        self._speeds = {who: gap / self._looks_every for who, gap in moved.items() if abs(gap) < _A_TELEPORT}
        self._last_x = {foe.id: foe.x for foe in seen.foes}

    def lead(self, seen: Observation, foe: SeenFoe) -> float:
        speed = MISSILES[SCHOOLS[seen.hud.school if seen.hud else School.BASIC].bullet].speed
        return foe.x + self._speeds.get(foe.id, 0) * (self._lag + (seen.y - foe.y) / speed + _TRIGGER_TICKS)

    def is_lined_up(self, seen: Observation) -> bool:
        return any(self._misses_by(seen, foe) < _LINED_UP for foe in seen.foes)

    def is_safe(self, seen: Observation, heading_for: float) -> bool:
        """Whether a shot from here would spare Donny, and bring no backlash."""
        if seen.orb and abs(seen.orb[0] - seen.x) < _ORB_HIT and seen.orb[1] > ORB_IN_REACH:
            return True
        if seen.is_dark:
            return False
        for foe in seen.foes:
            if lashes_back(seen, foe) and self._misses_by(seen, foe) < _POSSIBLE_HIT:
                return any(it.y > foe.y and self._misses_by(seen, it) < _SURE_HIT for it in seen.foes)
            if foe.school is None and not foe.is_warded and seen.donny:
                gap = seen.donny[0] + self.lead(seen, foe) - foe.x - seen.x
                return abs(gap) > _CLEAR_OF_DONNY and gap * (heading_for - seen.x) <= _SMALL_STEP * abs(gap)
        return True

    def _misses_by(self, seen: Observation, foe: SeenFoe) -> float:
        return abs(self.lead(seen, foe) - seen.x)


def lashes_back(seen: Observation, foe: SeenFoe) -> bool:
    return foe.school is School.DARK and Effect.VOODOO not in seen.effects
