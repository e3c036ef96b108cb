"""Spares drawing a part of the HUD afresh in each frame."""

from collections.abc import Callable

from triplebill.engine.draw.commands import DrawCommand
from triplebill.engine.draw.frame import Frame, Hotspot


class Redrawn:
    """Repeats what was last drawn, until what it `shows` has changed."""

    def __init__(self) -> None:
        self._shows: object = None
        self._commands: list[DrawCommand] = []
        self._hotspots: list[Hotspot] = []

    def draw(self, frame: Frame, shows: object, afresh: Callable[[], None]) -> None:
        if (frame.origin, shows) == self._shows:
            frame.commands += self._commands
            frame.hotspots += self._hotspots
            return
        commands, hotspots = len(frame.commands), len(frame.hotspots)
        afresh()
        self._shows = frame.origin, shows
        self._commands, self._hotspots = frame.commands[commands:], frame.hotspots[hotspots:]
