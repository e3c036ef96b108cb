"""The lines of news, which keep off the people in the room and the signs for the way out."""

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.messages import Messages
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view.pickings import sign_of

_LOW, _HIGH = Rect(52, 486, 560, 100), Rect(52, 130, 560, 100)
"""They are written upward from the bottom left of one of these."""
_CLEARANCE, _HALF_A_BODY = 32, 55


class News:
    def __init__(self) -> None:
        self._messages = Messages()
        self._place, self._ticks_left = _LOW, 0

    def post(self, words: str, colour: int = WHITE) -> None:
        self._messages.post(words, colour)
        self._ticks_left = Messages.LIFE

    def update(self, world: World) -> None:
        """Lines that are showing move only for a better place, so that they stay put to be read."""
        self._messages.update()
        if not (self._ticks_left and world.indoors):
            self._place = _LOW
        self._ticks_left = max(0, self._ticks_left - 1)
        if self._ticks_left and world.indoors and any(hidden := _hidden_by(self._place, world)):
            other = _HIGH if self._place is _LOW else _LOW
            if _hidden_by(other, world) < hidden:
                self._place = other

    def draw(self, frame: Frame, world: World) -> None:
        area, signs = self._place.grown(_CLEARANCE), map(sign_of, world.room.exits)
        above = (y - _CLEARANCE for x, y in signs if self._place is _LOW and area.contains((x, y)))
        self._messages.draw(frame, self._place.x, min(above, default=self._place.bottom))


def _hidden_by(place: Rect, world: World) -> tuple[bool, bool]:
    """Whether Dan would be, and whether anyone else would."""
    area, dan = place.grown(_HALF_A_BODY).moved(0, _HALF_A_BODY), world.dan
    return area.contains((dan.x, dan.y)), any(area.contains((foe.x, foe.y)) for foe in world.foes_here)
