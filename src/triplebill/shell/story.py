"""An opening or an ending: a few pictures with words, which turn by themselves or at a press."""

from collections.abc import Callable, Sequence

from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame, Page
from triplebill.engine.marks import INK, WIDTH
from triplebill.engine.widgets import eased, panel, paragraph, prompt, wrapped
from triplebill.shell.context import Context
from triplebill.shell.menu import BACK, CONFIRM

_HAMMERING = 0.4
"""A press within this many seconds of the last is someone still firing, and turns no page."""
_LETTERS_A_SECOND = 15
_SIZE, _WIDEST = 26, 930


class Story:
    def __init__(
        self, context: Context, game: AnyGame, pages: Sequence[Page], tune: str, then: Callable[[], None]
    ) -> None:
        self._context = context
        self._pack = game.name
        self._pages = pages
        self._tune = tune
        self._then = then
        self._place = 0
        self._age = self._quiet = 0.0

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        devices = self._context.devices
        pressed = devices.was_pressed(*CONFIRM, "Click")
        hammered = pressed and self._quiet < _HAMMERING and not devices.was_pressed("Enter")
        self._quiet = 0 if pressed else self._quiet + elapsed
        read = self._age > 1.5 + len(self._pages[self._place].words) / _LETTERS_A_SECOND
        turned = read or (pressed and not hammered)
        if devices.was_pressed(*BACK) or (turned and self._place == len(self._pages) - 1):
            self._then()
        elif turned:
            self._place += 1
            self._age = 0

    def draw(self) -> Frame:
        frame = Frame(self._context.atlas, self._pack)
        frame.tune(self._tune)
        page = self._pages[self._place]
        page.picture(frame, self._age)
        frame.veil(INK, 1 - self._age / 0.25)
        with frame.shifted(0, 130 * (1 - eased(self._age / 0.3))):
            panel(frame, 140, 598, 1000, 104)
            paragraph(frame, page.words, WIDTH / 2, 650, _SIZE, _even_width(frame, page.words))
        hint = self._context.hint("[Enter] next [Esc] skip", "[A] next [B] skip", "Tap to go on")
        prompt(frame, hint, 1140, 34, 16)
        return frame


def _even_width(frame: Frame, words: str) -> int:
    """The narrowest that takes no more lines, so that no word is left alone on the last."""
    lines = len(wrapped(frame, words, _SIZE, _WIDEST))
    narrowest = min(_WIDEST, int(frame.atlas.width(words, _SIZE) / lines))
    widths = range(narrowest, _WIDEST, 40)
    return next((width for width in widths if len(wrapped(frame, words, _SIZE, width)) == lines), _WIDEST)
