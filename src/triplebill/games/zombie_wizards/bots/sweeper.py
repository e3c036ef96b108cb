"""The cheap trick: walk from side to side with fire held."""

from triplebill.engine.sim.actions import Actions
from triplebill.games.zombie_wizards.bots.bot import RIFLE, Bot
from triplebill.games.zombie_wizards.bots.observation import Observation
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.rooms import Scene

_TURNS_WITHIN = 60
"""Of a wall."""


class Sweeper:
    def __init__(self, seed: int) -> None:
        self._way = Action.LEFT
        self._between_fights = Bot(RIFLE, seed)

    def __call__(self, seen: Observation) -> Actions:
        if seen.scene is not Scene.FIGHT:
            return self._between_fights(seen)
        if not LEFT + _TURNS_WITHIN < seen.x < RIGHT - _TURNS_WITHIN:
            self._way = Action.RIGHT if seen.x < MIDDLE else Action.LEFT
        return Actions(frozenset({self._way, Action.FIRE}))
