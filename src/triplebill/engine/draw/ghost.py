"""How the ghost of a player's best run looks, in every game."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import SMALLEST_TEXT

_PALE = 0xC9F3FF


def draw_ghost(
    frame: Frame,
    sprite: str,
    x: float,
    y: float,
    height: float,
    *,
    phase: float = 0,
    angle: float = 0,
    scale: float = 1,
    stretch: float = 1,
) -> None:
    """It is labelled, `height` above its place, so that it is not taken for anyone in the game."""
    for fill, alpha in ((None, 0.4), (_PALE, 0.35)):
        frame.sprite(
            sprite, x, y, phase=phase, angle=angle, scale=scale, stretch=stretch, fill=fill, alpha=alpha
        )
    frame.text("Your best", x, y - height, SMALLEST_TEXT, _PALE, alpha=0.8)
