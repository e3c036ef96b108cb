"""From the shots and red marks on the screen to a guess at where it will hurt to stand, and when."""

import math

from msgspec import Struct

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, capped
from triplebill.games.zombie_wizards.bots.observation import Observation, SeenFoe, SeenShot, SeenZone
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, BlockKind
from triplebill.games.zombie_wizards.content.manoeuvres import DIVE_SPEED
from triplebill.games.zombie_wizards.content.missiles import MISSILES
from triplebill.games.zombie_wizards.content.units import per_second
from triplebill.games.zombie_wizards.content.zones import ZoneKind

# Rules of thumb, in place of the timers that a player cannot see.
_WARNING_LASTS = seconds(0.7)
_ANY_MOMENT = seconds(0.25)
"""How soon a warning is taken to end once it has been up for that long."""
_LEFT_BY_THIRDS_FILLED = seconds(0.9), seconds(0.5), seconds(0.15)
_WAVE_SPEED = per_second(200)
_BURST_EARLY, _BURST_LATE = 4, 2
_BURST_RING_INSET = 12
_MIRROR_REACH = BLOCKS[BlockKind.MIRROR].half_width - 2
_MIRROR_FACE = 18
_DIVER = 20
"""His half width."""


class Risk(Struct, gc=False):
    """A moving rectangle that is expected to hurt from `starts` ticks from now until `ends`."""

    x: float
    y: float
    half_width: float
    half_height: float
    dx: float
    dy: float
    starts: float
    ends: float


class RiskEstimator:
    def __init__(self, foresight: int, blur: float) -> None:
        self._foresight = foresight
        self._blur = blur
        self._noticed_at: dict[int, int] = {}

    def risks(self, seen: Observation, now: int) -> list[Risk]:
        """`now` is by the bot's own clock."""
        divers = [foe for foe in seen.foes if foe.dives_at]
        watched = [*(zone.id for zone in seen.zones), *(foe.id for foe in divers)]
        self._noticed_at = {who: self._noticed_at.get(who, now) for who in watched}
        risks = [risk for shot in seen.shots for risk in self._of_shot(shot, seen.mirrors)]
        risks += [risk for foe in divers for risk in self._of_diver(foe, now - self._noticed_at[foe.id])]
        return risks + [self._of_zone(zone, now - self._noticed_at[zone.id]) for zone in seen.zones]

    def _of_diver(self, foe: SeenFoe, watched_for: int) -> list[Risk]:
        """He is expected down his lane, and its end is no place to be until he has been."""
        assert foe.dives_at
        (x, y), starts = foe.dives_at, 0 if foe.is_swooping else max(0, _WARNING_LASTS - watched_for)
        dx, dy = capped(x - foe.x, y - foe.y, DIVE_SPEED)
        arrives = starts + math.hypot(x - foe.x, y - foe.y) / DIVE_SPEED
        if arrives > 1.5 * self._foresight:
            return []
        left = self._misjudged(foe.id, foe.x)
        return [
            Risk(left - dx * starts, foe.y - dy * starts, _DIVER, _DIVER, dx, dy, starts, arrives),
            Risk(x, y, _DIVER, _DIVER, 0, 0, arrives, arrives + _ANY_MOMENT),
        ]

    def _misjudged(self, who: int, x: float) -> float:
        """By the same amount at every look."""
        return x + Rng(who).within(self._blur)

    def _of_shot(self, shot: SeenShot, mirrors: list[Point]) -> list[Risk]:
        spec, ends = MISSILES[shot.missile], float(self._foresight)
        risks = []
        if shot.lands_at:
            x, y = shot.lands_at
            lands = math.hypot(x - shot.x, y - shot.y) / math.hypot(shot.dx, shot.dy)
            if spec.burst:
                size, until = spec.burst - _BURST_RING_INSET, min(ends, lands + _BURST_LATE)
                risks.append(
                    Risk(self._misjudged(shot.id, x), y, size, size, 0, 0, lands - _BURST_EARLY, until)
                )
            ends = min(ends, lands)
        if spec.cursed:
            ends = min(ends, _meets_a_mirror_in(shot, mirrors))
        x = self._misjudged(shot.id, shot.x)
        return [Risk(x, shot.y, spec.radius, spec.radius, shot.dx, shot.dy, 0, ends), *risks]

    def _of_zone(self, zone: SeenZone, watched_for: int) -> Risk:
        starts, dy, ends = 0, zone.dy, self._foresight
        if zone.thirds_filled is not None:
            starts = _LEFT_BY_THIRDS_FILLED[zone.thirds_filled]
        elif zone.is_warning:
            starts = max(_ANY_MOMENT, _WARNING_LASTS - watched_for)
        if zone.kind is ZoneKind.WIZARD_WAVE:  # Its gap may be a long walk away.
            dy, ends = dy or _WAVE_SPEED, 2 * ends
        x, y = self._misjudged(zone.id, zone.x), zone.y - dy * starts
        return Risk(x, y, zone.half_width, zone.half_height, zone.dx, dy, starts, ends)


def _meets_a_mirror_in(shot: SeenShot, mirrors: list[Point]) -> float:
    arrivals = [((y - _MIRROR_FACE - shot.y) / shot.dy, x) for x, y in mirrors if shot.dy > 0]
    hits = [ticks for ticks, x in arrivals if ticks > 0 and abs(shot.x + shot.dx * ticks - x) < _MIRROR_REACH]
    return min(hits, default=math.inf)
