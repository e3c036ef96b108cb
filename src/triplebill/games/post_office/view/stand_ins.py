"""Borrowed pictures, for kinds that have none of their own yet."""

from triplebill.engine.draw.frame import Frame


def or_else(frame: Frame, sprite: str, borrowed: str) -> str:
    return sprite if sprite in frame.pack.sprites else borrowed
