"""Players that are programs. They see only an `Observation`."""

from functools import partial

from triplebill.games.zombie_wizards.bots.bot import CASUAL, EXPERT, RIFLE, Bot

BOTS = {"expert": partial(Bot, EXPERT), "casual": partial(Bot, CASUAL), "rifle": partial(Bot, RIFLE)}
