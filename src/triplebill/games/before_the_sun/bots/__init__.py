"""Bots that burgle with a player's keys, from what is on the screen."""

from functools import partial

from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.bots.bot import Bot
from triplebill.games.before_the_sun.bots.habits import Habits

EXPERT = Habits(reaction=0, weighs_noise=True, sneaks=True, flees=True)
CASUAL = Habits(reaction=seconds(0.25), weighs_noise=False, sneaks=True, flees=True)
RECKLESS = Habits(reaction=0, weighs_noise=False, sneaks=False, flees=False)
BOTS = {"expert": partial(Bot, EXPERT), "casual": partial(Bot, CASUAL), "reckless": partial(Bot, RECKLESS)}
