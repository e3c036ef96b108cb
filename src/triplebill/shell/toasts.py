"""Good news, such as a medal, in a corner of whichever screen is showing. It interrupts nothing."""

from dataclasses import dataclass

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, SMALLEST_TEXT, eased, panel, wrapped_tightly
from triplebill.shell.medal_drawing import draw_medal

_MARGIN, _BELOW_THE_HUD = 10, 96
_WORDS_X, _WORDS_WIDTH, _LINE, _TITLE_SIZE = 72, 206, 18, 19
_SLIDES_FOR = 0.25
_SEEN_THROUGH = 0.7
"""Over play, where it must not hide a shot."""


@dataclass(frozen=True)
class Toast:
    title: str
    words: str
    sprite: str
    sound: str = ""
    lasts: float = 3.5
    """Seconds."""
    is_medal: bool = False


class Toasts:
    def __init__(self) -> None:
        self.waiting: list[Toast] = []
        self._age = 0.0

    def post(self, toast: Toast) -> None:
        if toast not in self.waiting:
            self.waiting.append(toast)

    def draw(self, frame: Frame, elapsed: float, *, over_play: bool) -> None:
        """Over play, the very corner is the HUD's. Elsewhere it is the place that hides least."""
        if not self.waiting:
            return
        toast = self.waiting[0]
        if toast.sound and elapsed and not self._age:
            frame.sound(toast.sound)
        self._age += elapsed
        shown = eased(min(self._age, toast.lasts - self._age) / _SLIDES_FOR)
        width = _WORDS_X + max(_WORDS_WIDTH, frame.atlas.width(toast.title, _TITLE_SIZE)) + _MARGIN
        with frame.shifted((_MARGIN + width) * shown - width, _BELOW_THE_HUD if over_play else _MARGIN):
            _draw_toast(frame, toast, width, _SEEN_THROUGH if over_play else 1)
        if self._age > toast.lasts:
            self._age = 0
            del self.waiting[0]


def _draw_toast(frame: Frame, toast: Toast, width: float, alpha: float) -> None:
    lines = wrapped_tightly(frame, toast.words, SMALLEST_TEXT, width - _WORDS_X - _MARGIN)
    height = 46 + _LINE * len(lines)
    panel(frame, 0, 0, width, height, alpha=alpha)
    if toast.is_medal:
        draw_medal(frame, toast.sprite, _WORDS_X / 2, height / 2, 52)
    else:
        frame.sprite(toast.sprite, _WORDS_X / 2, height / 2)
    frame.text(toast.title, _WORDS_X, 21, _TITLE_SIZE, GOLD, align="left", outlined=False)
    for place, line in enumerate(lines):
        frame.text(line, _WORDS_X, 44 + _LINE * place, SMALLEST_TEXT, WHITE, align="left", outlined=False)
