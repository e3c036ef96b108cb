"""How a bot robs a house: what it goes for, in what order, and its way out."""

import math
from collections.abc import Sequence

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.bots import risk
from triplebill.games.before_the_sun.bots.defence import can_beat
from triplebill.games.before_the_sun.bots.keys import COMPASS, Keys, keys_for_tool
from triplebill.games.before_the_sun.bots.memory import KnownRoom, Memory
from triplebill.games.before_the_sun.bots.navigation import Walker
from triplebill.games.before_the_sun.bots.observation import Observation, Seen, SeenContainer, SeenFoe
from triplebill.games.before_the_sun.bots.skill import LOOKS_EVERY, Skill
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.doorways import SIDES, Side, beyond
from triplebill.games.before_the_sun.content.foes import FOES, FoeKind
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.minds import Mood
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules.entities import MAX_HEALTH
from triplebill.games.before_the_sun.rules.throwing import lands_at

_WAITS_FOR_THE_PRIZE, _THROWS_EVERY = seconds(30), seconds(16)

# In pixels.
_THROWS_FROM, _SALTS_WITHIN = tiles(4.5), tiles(1.4)
_SMELT_WITHIN, _FELT_WITHIN = tiles(3.5), tiles(2.5)
"""By a sleeping dog, and by a ghost, with a margin."""
_KEEPS_TO_IT = 200
"""How much nearer another thing must be to draw it from the one that it set out for."""


class Robbery:
    def __init__(self, skill: Skill, memory: Memory, walker: Walker, rng: Rng) -> None:
        self._skill, self._memory, self._walker, self._rng = skill, memory, walker, rng
        self._thrown_at = -_THROWS_EVERY

    def work(self, now: Observation, room: KnownRoom) -> Keys:
        skill, memory = self._skill, self._memory
        if prey := [foe for foe in now.others.foes if not skill.flees and can_beat(now, foe)]:
            return self._walker.head_for(now, prey[0].position)
        things = [] if room.is_given_up and now.sack else self._wanted(now, room)
        room.has_more = bool(things)
        if hurries := risk.is_behind_time(now, memory):
            things = [each for each in things if not isinstance(each, SeenContainer) or each.holds_prize]
        if things:
            return self._fetch(now, things)
        if room.prize and self._is_ripe(room, now) and not room.is_given_up:
            return self._get_at(room.prize, now, room)

        def has_more(other: KnownRoom | None) -> bool:
            if other and other.has_tea and now.health < MAX_HEALTH and not other.is_given_up:
                return True
            return not other or (
                not other.is_given_up and ((other.has_more and not hurries) or self._is_ripe(other, now))
            )

        if onward := memory.side_toward(now.place, has_more):
            return self._go_through(now, onward)
        if now.sack and hurries:
            memory.is_resigned = True
            return set()
        if now.sack:
            return self.leave(now)
        # Nothing safe is left, and the sack is empty.
        if now.unsearched:
            return self._fetch(now, now.unsearched, come_what_may=True)
        set_out_by = next((side for side in now.doors if SIDES[side].landing == self._walker.goal), None)
        return (
            self._go_through(now, set_out_by or self._rng.pick(now.doors)) if now.doors else self.leave(now)
        )

    def _wanted(self, now: Observation, room: KnownRoom) -> Sequence[Seen]:
        """What there is to fetch in this room: the prize first, and furniture last."""
        skill, foes = self._skill, now.others.foes
        loose: list[Seen] = [*now.clues] if skill.is_greedy and not risk.has_the_prize(now) else []
        loose += [each for each in now.loot if risk.worth_taking(each, now)]
        loose += now.drinks if now.health < MAX_HEALTH else []
        if skill.is_careful:
            loose = [each for each in loose if not any(_is_guarded(each, foe) for foe in foes)]
        furniture = [each for each in now.unsearched if self._would_search(each, now, room)]
        if skill.is_careful and furniture:
            parrots = [each for each in foes if each.kind is FoeKind.PARROT and each.mood is not Mood.ASLEEP]
            loose += parrots
        return [each for each in furniture if each.holds_prize and not loose] or loose or furniture

    def _would_search(self, container: SeenContainer, now: Observation, room: KnownRoom) -> bool:
        if container.holds_prize and not self._is_ripe(room, now):
            return False
        if not self._skill.is_careful:
            return True
        if not container.holds_prize:
            alarmed = container.alarmed and Tool.WIRE_CUTTERS not in now.tools
            if alarmed or not risk.might_gain(container, now):
                return False
        if self._tool_for(container, now):
            return True
        return not (risk.ghost_would_hear(container, now) or risk.living_would_hear(container, now))

    def _is_ripe(self, room: KnownRoom, now: Observation) -> bool:
        """Whether it is time to try for a room's prize. Force is for when the house has no other answer."""
        return bool(
            room.prize
            and (risk.can_open(room.prize, now) or self._memory.is_explored or not self._skill.flees)
        )

    @staticmethod
    def _tool_for(container: SeenContainer, now: Observation) -> Tool | None:
        """One that would make a search safe. Salt is kept for the prize."""
        foes = now.others.foes
        if any(FOES[foe.kind].sight and _is_guarded(container, foe) for foe in foes):
            return None
        haunted, heard = risk.ghost_would_hear(container, now), risk.living_would_hear(container, now)
        if haunted and not heard and container.holds_prize and Tool.SALT in now.tools:
            return Tool.SALT
        oil_helps = (haunted or heard) and not any(_is_guarded(container, foe) for foe in foes)
        return Tool.OIL_CAN if oil_helps and Tool.OIL_CAN in now.tools and not container.oiled else None

    def _get_at(self, prize: SeenContainer, now: Observation, room: KnownRoom) -> Keys:
        """It draws off whoever is by the prize, and waits. In the end, if it is fit, it takes its chance."""
        room.waited += LOOKS_EVERY
        if room.waited > _WAITS_FOR_THE_PRIZE and now.health == 1:
            room.give_up()
        elif room.waited > _WAITS_FOR_THE_PRIZE:
            return self._walker.use(now, prize)
        guards = [each for each in now.others.foes if FOES[each.kind].likes_sausages and FOES[each.kind].blow]
        if guards and Tool.SAUSAGE in now.tools and not now.others.sausage:
            return keys_for_tool(now, Tool.SAUSAGE)
        may_throw = self._walker.tick > self._thrown_at + _THROWS_EVERY and not all(
            ITEMS[each].is_prize for each in now.sack
        )
        if not may_throw or now.others.sausage:
            return set()
        if now.me.distance_to(prize) > _THROWS_FROM:
            return self._walker.head_for(now, prize.front)

        def distance_drawn(eighth: int) -> float:
            return math.dist(prize.position, lands_at(now.grid, *now.me.position, 45 * eighth))

        self._thrown_at = self._walker.tick
        return {Action.THROW, Action.CREEP, *COMPASS[max(range(len(COMPASS)), key=distance_drawn)]}

    def is_too_loud(self, now: Observation, container: SeenContainer) -> bool:
        if not self._skill.is_careful:
            return self._skill.flees and risk.she_is_stirring(now)
        return bool(now.sack) and risk.would_wake_someone(container, now, rattles=1)

    def _fetch(self, now: Observation, things: Sequence[Seen], *, come_what_may: bool = False) -> Keys:
        def effort(thing: Seen) -> float:
            return now.me.distance_to(thing) - (_KEEPS_TO_IT if self._walker.goal == thing.front else 0)

        thing = min(things, key=effort)
        if isinstance(thing, SeenContainer) and self._skill.is_careful and not come_what_may:
            tool, at_it = self._tool_for(thing, now), now.prompt == thing.position
            if tool and (
                at_it or (tool is Tool.SALT and math.dist(now.me.position, thing.front) < _SALTS_WITHIN)
            ):
                return keys_for_tool(now, tool)
            if at_it and risk.would_wake_someone(thing, now, rattles=2):
                return set()
        elif (
            isinstance(thing, SeenContainer) and now.prompt == thing.position and self.is_too_loud(now, thing)
        ):
            return set()
        return self._walker.use(now, thing)

    def leave(self, now: Observation) -> Keys:
        """By a way out that is not locked, if it knows of one."""
        self._memory.leaving = True
        if unlocked := [each for each in now.exits if not each.locked]:
            return self._walker.use(now, unlocked[0])
        onward = self._memory.side_toward(
            now.place, lambda room: room and any(not each.locked for each in room.exits)
        )
        if now.exits and (risk.house_is_roused(now.others) or not onward):
            return self._walker.use(now, now.exits[0])
        return self._go_through(now, onward or now.doors[0])

    def _go_through(self, now: Observation, side: Side) -> Keys:
        """A careful bot peeps into a room that it does not know, or in which it hears someone about."""
        memory, ahead_of_it = self._memory, beyond(now.place, side)
        memory.peeped &= {ahead_of_it}
        unsure = ahead_of_it not in memory.rooms or any(
            mood is not Mood.ASLEEP and FOES[kind].sight for kind, mood in now.heard
        )
        at_leisure = self._skill.is_careful and not any(each.mood is Mood.HUNTING for each in now.others.foes)
        if unsure and at_leisure and ahead_of_it not in memory.peeped and now.prompt == SIDES[side].door:
            self._memory.still_since = self._walker.tick
            return {Action.USE}
        return self._walker.head_for(now, SIDES[side].landing, then=SIDES[side].door)


def _is_guarded(thing: Seen, foe: SeenFoe) -> bool:
    """Whether a foe is so near to a thing that Dan could not stand there."""
    if risk.is_awake_watcher(foe):
        return foe.distance_to(thing) < FOES[foe.kind].sight
    if foe.kind is FoeKind.DOG and foe.pastime is not Pastime.FEEDING:
        return foe.distance_to(thing) < _SMELT_WITHIN
    return FOES[foe.kind].is_ghost and foe.distance_to(thing) < _FELT_WITHIN
