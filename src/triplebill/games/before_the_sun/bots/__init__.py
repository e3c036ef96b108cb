"""Bots that burgle with a player's keys, from what is on the screen."""

from functools import partial

from triplebill.engine.sim.clock import seconds
from triplebill.games.before_the_sun.bots.bot import Bot
from triplebill.games.before_the_sun.bots.skill import Skill

EXPERT = Skill(is_careful=True)
CASUAL = Skill(reaction=seconds(0.25), aim_error=40)
RECKLESS = Skill(sneaks=False, flees=False, aim_error=40)
SKIMMER = Skill(is_careful=True, is_greedy=False)
BOTS = {
    "expert": partial(Bot, EXPERT),
    "casual": partial(Bot, CASUAL),
    "reckless": partial(Bot, RECKLESS),
    "skimmer": partial(Bot, SKIMMER),
}
