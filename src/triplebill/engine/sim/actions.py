"""All that a player does in one tick. Keys, bots and scripts all come down to this."""

from msgspec import Struct

from triplebill.engine.space.geometry import Point, capped

FULL_TILT = 100
AIM_STEPS_PER_DEGREE = 10
FULL_TURN = 360 * AIM_STEPS_PER_DEGREE


class Actions(Struct, frozen=True):
    held: frozenset[str] = frozenset()
    move: tuple[int, int] = (0, 0)
    """A stick's tilt to the right and downward, each up to `FULL_TILT`."""
    aim: int | None = None
    """Where a pointer or a stick aims, in tenths of a degree, if one is in use."""
    assisted: bool = False
    """Whether the player would like help with their aim."""
    retry: bool = False
    """Asks for a lost level to be set up again. The rest of the tick is then played on it."""

    def axis(self, less: str, more: str) -> int:
        return (more in self.held) - (less in self.held)

    def heading(self, left: str, right: str, up: str, down: str) -> Point:
        """The way that the stick and four buttons push, no longer than 1: diagonals are no faster."""
        dx = self.axis(left, right) + self.move[0] / FULL_TILT
        dy = self.axis(up, down) + self.move[1] / FULL_TILT
        return capped(dx, dy)


def aim_at(degrees: float) -> int:
    return round(degrees * AIM_STEPS_PER_DEGREE) % FULL_TURN


Inputs = tuple[Actions, ...]
"""One tick's actions, by seat."""
NOTHING = Actions()
RETRY = Actions(retry=True)
