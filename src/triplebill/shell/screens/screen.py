"""What the app asks of a screen."""

from typing import Protocol, runtime_checkable

from triplebill.engine.draw.frame import Frame


class Screen(Protocol):
    def update(self, elapsed: float) -> None:
        """Acts on the player's input and on some seconds passing."""

    def draw(self) -> Frame: ...


@runtime_checkable
class ShowsStoredData(Protocol):
    def refresh(self) -> None:
        """Called as the screen is shown, and when data has been brought in."""


@runtime_checkable
class AsksBeforeClosing(Protocol):
    def may_close(self) -> bool:
        """If not, the screen asks the player, and sets `App.closed` itself should they agree."""
