"""Darkening a picture, so that a menu stands out in front of it."""

from triplebill.engine.draw.frame import Frame

_SHADE = 0x0E0B18
"""Well below a panel's colour, even over a bright sky."""


def dim(frame: Frame, share: float = 0.88) -> None:
    frame.overlay(_SHADE, share)
