"""Players that are programs. They see only an `Observation`."""

from collections.abc import Callable, Mapping
from functools import partial

from triplebill.engine.sim.actions import Actions
from triplebill.games.zombie_wizards.bots.bot import CASUAL, EXPERT, RIFLE, Bot
from triplebill.games.zombie_wizards.bots.observation import Observation
from triplebill.games.zombie_wizards.bots.sweeper import Sweeper

BOTS: Mapping[str, Callable[[int], Callable[[Observation], Actions]]] = {
    "expert": partial(Bot, EXPERT),
    "casual": partial(Bot, CASUAL),
    "rifle": partial(Bot, RIFLE),
    "sweeper": Sweeper,
}
