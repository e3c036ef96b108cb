"""What the app asks of a screen."""

from typing import Protocol

from triplebill.engine.frame import Frame


class Screen(Protocol):
    def update(self, elapsed: float) -> None:
        """Acts on the player's input and on some seconds passing."""

    def draw(self) -> Frame: ...
