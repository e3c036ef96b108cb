"""Bots that play Post Office with WASD and a mouse, from what is on the screen."""

from functools import partial

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.bots.bot import Bot, Skill

EXPERT = Skill(reaction=0, aim_error=0, leads_targets=True, shots_watched=24)
CASUAL = Skill(reaction=seconds(0.25), aim_error=7, leads_targets=False, shots_watched=2)
BOTS = {"expert": partial(Bot, EXPERT), "casual": partial(Bot, CASUAL)}
