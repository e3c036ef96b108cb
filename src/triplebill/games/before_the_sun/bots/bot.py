"""A bot's whole turn: answer any danger, or else lie low, or else get on with the robbery."""

from msgspec.structs import replace

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.delay import Delay
from triplebill.engine.sim.rng import Rng
from triplebill.games.before_the_sun.bots import risk
from triplebill.games.before_the_sun.bots.caution import Caution
from triplebill.games.before_the_sun.bots.defence import answer_danger
from triplebill.games.before_the_sun.bots.keys import TAPPED, Keys
from triplebill.games.before_the_sun.bots.memory import KnownRoom, Memory
from triplebill.games.before_the_sun.bots.navigation import Walker
from triplebill.games.before_the_sun.bots.observation import Observation, Others
from triplebill.games.before_the_sun.bots.robbery import Robbery
from triplebill.games.before_the_sun.bots.shopping import along_the_street
from triplebill.games.before_the_sun.bots.skill import LOOKS_EVERY, Skill
from triplebill.games.before_the_sun.content.actions import Action

_KEEPS_RUNNING = seconds(8)


class Bot:
    def __init__(self, skill: Skill, seed: int) -> None:
        self._skill = skill
        self._rng = Rng(seed + 1)
        self._delay = Delay[Others](skill.reaction // LOOKS_EVERY)
        self._burglar: _Burglar | None = None
        self._actions = Actions()

    def __call__(self, now: Observation) -> Actions:
        """It knows where it stands at once, but everyone else only as they were a reaction time ago."""
        now = replace(now, others=self._delay.push(now.others))
        if now.street:
            self._burglar, keys = None, along_the_street(now, now.street, self._skill)
        else:
            self._burglar = self._burglar or _Burglar(self._skill, self._rng, came_at=now.minute)
            keys = self._burglar.think(now)
        self._actions = Actions(frozenset(keys - (self._actions.held & TAPPED)))
        return self._actions


class _Burglar:
    """A bot for as long as it is in one house."""

    def __init__(self, skill: Skill, rng: Rng, came_at: int) -> None:
        self._skill, self._rng = skill, rng
        self._memory, self._walker = Memory(came_at), Walker(skill)
        self._caution = Caution(skill, self._memory, self._walker)
        self._robbery = Robbery(skill, self._memory, self._walker, rng)

    def think(self, now: Observation) -> Keys:
        memory, walker, caution = self._memory, self._walker, self._caution
        walker.tick += LOOKS_EVERY
        if now.between_rooms:
            walker.goal = None
            caution.calm_down()
            return set()
        room = memory.note(now)
        memory.leaving = bool(now.sack) and (memory.leaving or risk.time_to_go(now, self._skill, memory))
        if now.hiding and not now.found_out:
            return set() if caution.should_hide(now) else {Action.USE}
        if keys := answer_danger(now, self._skill, self._rng):
            walker.goal = None
            return keys
        if now.hiding:
            return {Action.USE}
        return caution.peep(now, now.keyhole) if now.keyhole else self._carry_on(now, room)

    def _carry_on(self, now: Observation, room: KnownRoom) -> Keys:
        leaving, caution, robbery = self._memory.leaving, self._caution, self._robbery
        chased = risk.is_chased(now, self._skill)
        hides = not chased and caution.should_hide(now)
        if chased and leaving:
            self._walker.runs_until = self._walker.tick + _KEEPS_RUNNING
        if search := now.searching:
            breaks_off = (
                chased or hides or (leaving and not search.holds_prize) or robbery.is_too_loud(now, search)
            )
            return {Action.DOWN} if breaks_off else set()
        if chased and now.doors and not leaving:
            return caution.run_away(now, room)
        caution.calm_down()
        if hides and now.hiding_places:
            return caution.hide(now)
        return robbery.leave(now) if leaving else robbery.work(now, room)
