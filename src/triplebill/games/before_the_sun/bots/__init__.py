"""Bots that burgle with a player's keys, from what is on the screen."""

from functools import partial

from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.bots.bot import Bot
from triplebill.games.before_the_sun.bots.skill import Skill

EXPERT = Skill(reaction=0, weighs_noise=True, sneaks=True, flees=True)
CASUAL = Skill(reaction=seconds(0.25), weighs_noise=False, sneaks=True, flees=True, aim_error=40)
RECKLESS = Skill(reaction=0, weighs_noise=False, sneaks=False, flees=False, aim_error=40)
BOTS = {"expert": partial(Bot, EXPERT), "casual": partial(Bot, CASUAL), "reckless": partial(Bot, RECKLESS)}
