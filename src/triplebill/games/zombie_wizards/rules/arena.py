"""Where things are in every room, in pixels. A body's place is the middle of its chest."""

from triplebill.engine.sim.clock import TICKS_PER_SECOND

LEFT, RIGHT = 84, 1196
MIDDLE = 640
BACK, FRONT = 104, 622
BACK_ROW = 122
COVER = 420
GROUND = 452
"""The player's ground begins here. A wizard whose feet cross it has won."""
FOOTHOLD = 482
"""The furthest forward that the player may stand during a fight."""
START = MIDDLE, 580
NOOK = 340, 940
"""A side room is narrower than a chamber."""
DOORS = 440, 840
UP, DOWN = 270, 90


def per_second(pixels: float) -> float:
    """A speed, in pixels a tick."""
    return pixels / TICKS_PER_SECOND
