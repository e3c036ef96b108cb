"""Bots that play Post Office with WASD and a mouse, from what is on the screen."""

from collections.abc import Callable, Mapping
from functools import partial

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.bots.bot import Bot
from triplebill.games.post_office.bots.skill import Skill
from triplebill.games.post_office.bots.sprinter import Sprinter

_HUMAN_LAG = seconds(0.25)
EXPERT = Skill(reaction=seconds(0.1), aim_error=1, leads_targets=True, shots_watched=24, sharp_eyed=True)
CASUAL = Skill(reaction=_HUMAN_LAG, aim_error=7, leads_targets=False, shots_watched=2, sharp_eyed=False)
CHEAT = Skill(reaction=_HUMAN_LAG, aim_error=3, leads_targets=True, shots_watched=6, sharp_eyed=True)
"""A practised player, with a player's reactions."""
BOTS: Mapping[str, Callable[[int], Bot]] = {
    "expert": partial(Bot, EXPERT),
    "casual": partial(Bot, CASUAL),
    "sprinter": partial(Sprinter, CHEAT),
}
