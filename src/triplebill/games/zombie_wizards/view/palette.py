"""The colours that the view shares with the art."""

SCHOOL = {
    "basic": 0xFFD23F,
    "ice": 0x8FE3FF,
    "fire": 0xFF8A3D,
    "magic": 0xFF8FD8,
    "dark": 0xC58AFF,
    "earth": 0xE0B074,
    "water": 0x47E6D6,
    "forbidden": 0xA8FF6A,
}
DANGER = 0xFF3348
"""Whatever glows or is outlined in this will hurt the player."""
MANA = 0xB565FF
TORCHLIGHT = 0xFFB060
NIGHT = 0x0B0814


def shaded(colour: int, by: float) -> int:
    """The colour, so many times as bright."""
    red, green, blue = (min(255, round((colour >> shift & 255) * by)) for shift in (16, 8, 0))
    return red << 16 | green << 8 | blue
