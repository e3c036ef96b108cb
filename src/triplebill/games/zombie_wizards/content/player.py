"""What a player can do, and how much they can carry."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.zombie_wizards.content.units import THIRDS, per_second

FULL_HEALTH = 30 * THIRDS
STARTING_MANA = 100
MANA_A_TICK = 5 / seconds(1)
MAX_POTIONS = 3
MAX_CHARGES = 2
MAX_COINS = 999
POTION_POINTS = 10
POTION_MENDS_FOR = seconds(5)

HELPS_WITHIN = 70
HELPED_UP_IN = seconds(1.2)
LEAST_TO_SHARE = 2 * THIRDS
"""The health that it takes to help a partner up."""

SPEED = per_second(310)
GRIP, GRIP_ON_ICE = 0.55, 0.045
"""The share of the way from their speed to the one that they want that they get each tick."""
DASH_SPEED = per_second(860)
DASH_LASTS = seconds(0.18)
DASH_EVERY = seconds(0.9)
