"""How a bot keeps out of the way: hiding, running and peeping."""

import math
from collections.abc import Sequence

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.bots import risk
from triplebill.games.before_the_sun.bots.keys import Keys, keys_for_tool
from triplebill.games.before_the_sun.bots.memory import KnownRoom, Memory
from triplebill.games.before_the_sun.bots.navigation import Walker
from triplebill.games.before_the_sun.bots.observation import Keyhole, Observation, SeenFoe
from triplebill.games.before_the_sun.bots.skill import Skill
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.doorways import SIDES, Side, beyond
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.tools import Tool

_PEEPS_FOR, _PEEPS_AT_MOST = seconds(1), seconds(12)
_TOO_NEAR_A_DOOR = tiles(7)
_LIES_LOW_AFTER_A_CHASE, _LIES_LOW_AFTER_A_PASSER_BY = seconds(8), seconds(1.5)
_HIDES_AT_MOST, _BOLD_FOR = seconds(30), seconds(15)
"""Some watchers never leave, so after a time it comes out and takes its chance."""
_STAY_OR_SMELL = FoeKind.GOOSE, FoeKind.DOG


class Caution:
    def __init__(self, skill: Skill, memory: Memory, walker: Walker) -> None:
        self._skill, self._memory, self._walker = skill, memory, walker
        self._lies_low_until = self._bold_until = 0
        self._escape: Side | None = None
        """The door that it is running from a pursuer by."""

    def calm_down(self) -> None:
        self._escape = None

    def hide(self, now: Observation) -> Keys:
        self._memory.still_since = self._walker.tick
        return self._walker.use(now, min(now.hiding_places, key=now.me.distance_to))

    def should_hide(self, now: Observation) -> bool:
        """From anyone who is passing through. Hiding is no use against a dog, or one who stays."""
        foes, ticks = now.others.foes, self._walker.tick
        if not self._skill.is_careful or ticks < self._bold_until:
            return False
        if not now.hiding and any(each.kind is FoeKind.DOG and risk.is_awake_watcher(each) for each in foes):
            return False
        if now.hiding and ticks - self._memory.still_since > _HIDES_AT_MOST:
            self._bold_until = ticks + _BOLD_FOR
            return False
        passers = [each for each in foes if risk.is_awake_watcher(each) and each.kind not in _STAY_OR_SMELL]
        if passers and (now.hiding or self._can_reach_cover(now, passers)):
            self._lies_low_until = max(self._lies_low_until, ticks + _LIES_LOW_AFTER_A_PASSER_BY)
            return True
        return ticks < self._lies_low_until and not self._memory.leaving and (now.hiding or not passers)

    @staticmethod
    def _can_reach_cover(now: Observation, passers: Sequence[SeenFoe]) -> bool:
        cover = min(now.hiding_places, key=now.me.distance_to, default=None)
        settled = all(
            each.pastime in (Pastime.KNITTING, Pastime.EATING, Pastime.GLOATING) for each in passers
        )
        return bool(
            cover
            and not settled
            and all(each.distance_to(cover) > now.me.distance_to(cover) for each in passers)
        )

    def run_away(self, now: Observation, room: KnownRoom) -> Keys:
        pursuer = min(filter(risk.is_pursuer, now.others.foes), key=now.me.distance_to)
        if not FOES[pursuer.kind].is_ghost:
            self._lies_low_until = self._walker.tick + _LIES_LOW_AFTER_A_CHASE
        if FOES[pursuer.kind].likes_sausages and Tool.SAUSAGE in now.tools and not now.others.sausage:
            return keys_for_tool(now, Tool.SAUSAGE)
        if not self._escape:
            room.scares += 1

            def head_start(side: Side) -> float:
                landing = SIDES[side].landing
                return math.dist(pursuer.position, landing) - 1.5 * math.dist(now.me.position, landing)

            self._escape = max(now.doors, key=head_start)
        return self._walker.head_for(now, SIDES[self._escape].landing, then=SIDES[self._escape].door)

    def peep(self, now: Observation, keyhole: Keyhole) -> Keys:
        """It waits for anyone who is awake to move away from the door."""
        peeped, landing = self._walker.tick - self._memory.still_since, SIDES[keyhole.side].far_landing
        watched = any(
            risk.is_awake_watcher(each) and math.dist(each.position, landing) < _TOO_NEAR_A_DOOR
            for each in keyhole.foes
        )
        company = any(map(risk.is_awake_watcher, now.others.foes))
        if not company and (peeped < _PEEPS_FOR or (watched and peeped < _PEEPS_AT_MOST)):
            return set()
        self._memory.peeped.add(beyond(now.place, keyhole.side))
        return {Action.USE}
