"""A medal is a picture from its game, on a disc."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import WELL, icon

_DISC_SIZE = 64
_FACE_SHARE = 0.6


def draw_medal(frame: Frame, face: str, x: float, y: float, size: float, *, is_won: bool = True) -> None:
    """One that is yet to be won has no rim or ribbon, and is faint."""
    if is_won:
        frame.sprite("medal", x, y, scale=size / _DISC_SIZE)
    else:
        frame.circle(x, y, size * 0.45, WELL)
    if face in frame.pack.sprites:  # A toast may outlast its game's screens.
        icon(frame, face, x, y, size * _FACE_SHARE, alpha=1 if is_won else 0.4)
