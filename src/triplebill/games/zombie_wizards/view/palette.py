"""The colours that the view shares with the art."""

from triplebill.games.zombie_wizards.content.schools import School

SCHOOL_COLOURS = {
    School.BASIC: 0xFFD23F,
    School.ICE: 0x8FE3FF,
    School.FIRE: 0xFF8A3D,
    School.MAGIC: 0xFF8FD8,
    School.DARK: 0xC58AFF,
    School.EARTH: 0xE0B074,
    School.WATER: 0x47E6D6,
}
FORBIDDEN = 0xA8FF6A
"""The grandmaster's own magic."""
DANGER = 0xFF3348
"""Whatever glows or is outlined in this will hurt the player."""
MANA = 0xB565FF
TORCHLIGHT = 0xFFB060
NIGHT = 0x0B0814
FIGURE_SCALE = 1.25
"""Of wizards and players, against their art."""


def shaded(colour: int, by: float) -> int:
    """The colour, so many times as bright."""
    red, green, blue = (min(255, round((colour >> shift & 255) * by)) for shift in (16, 8, 0))
    return red << 16 | green << 8 | blue
