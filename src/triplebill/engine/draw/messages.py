"""The lines of news in a corner of the screen."""

from dataclasses import dataclass

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.seats import seat_marker
from triplebill.engine.draw.widgets import eased
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.space.rect import Rect

_MARKER, _SIZE, _PITCH, _PADDING = 26, 20, 30, 10


@dataclass
class _Message:
    words: str
    colour: int
    seat: int | None
    age: int = 0


class Messages:
    """A few short-lived lines, the newest at the bottom."""

    LIFE = seconds(2.6)

    def __init__(self) -> None:
        self._messages: list[_Message] = []

    def post(self, words: str, colour: int = WHITE, seat: int | None = None) -> None:
        """With a seat, it is marked as being for that one of two players."""
        others = [message for message in self._messages if (message.words, message.seat) != (words, seat)]
        self._messages = [*others[-3:], _Message(words, colour, seat)]

    def update(self) -> None:
        for message in self._messages:
            message.age += 1
        self._messages = [message for message in self._messages if message.age < self.LIFE]

    def draw(self, frame: Frame, x: float, bottom: float) -> None:
        for place, message in enumerate(reversed(self._messages)):
            slide = (1 - eased(message.age / seconds(0.2))) * 60
            alpha = min(1, (self.LIFE - message.age) / TICKS_PER_SECOND * 3)
            left, y = x - slide, bottom - place * _PITCH
            if message.seat is not None:
                seat_marker(frame, message.seat, left + _MARKER / 2, y, _MARKER, alpha=alpha)
                left += _MARKER + 6
            pill = Rect(
                left, y - _PITCH / 2 + 1, frame.atlas.width(message.words, _SIZE) + 2 * _PADDING, _PITCH - 2
            )
            frame.box(*pill, INK, alpha=0.85 * alpha, radius=pill.height / 2)
            frame.text(
                message.words,
                left + _PADDING,
                y,
                _SIZE,
                message.colour,
                align="left",
                alpha=alpha,
                outlined=False,
            )
