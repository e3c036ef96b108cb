"""An opening or an ending: a few pictures with words, which turn by themselves or at a press."""

from collections.abc import Callable, Sequence

from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame, Target
from triplebill.engine.draw.widgets import eased, panel, paragraph, prompt, wrapped
from triplebill.engine.game import AnyGame, Page
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.guards import HammerGuard
from triplebill.shell.menus.keys import BACK, CONFIRM

BACK_BUTTON, SKIP_BUTTON = Rect(0, 0, 200, 80), Rect(1080, 0, 200, 80)
_BACK_LABEL = ByDevice("[Esc] Back", pad="[B] Back", touch="Back")
_SKIP_LABEL = ByDevice("[Tab] Skip", pad="[Start] Skip", touch="Skip")
_NEXT_LABEL = ByDevice("[Enter] Next", pad="[A] Next", touch="Tap to go on")
_SKIP = ("Tab", "PadStart")
_CAPTION = Rect(140, 598, 1000, 104)
_NEXT_BUTTON = Rect(_CAPTION.right - 140, _CAPTION.y - 18, 140, 60)
_LETTERS_A_SECOND = 15
_SIZE, _WIDEST = 26, 930


class Story:
    def __init__(
        self,
        context: ScreenContext,
        game: AnyGame,
        pages: Sequence[Page],
        music: str,
        then: Callable[[], object],
        *,
        back: Callable[[], None] | None = None,
        guard: HammerGuard | None = None,
    ) -> None:
        """With nowhere to go `back` to, the keys that go back skip it."""
        self._context = context
        self._pack = game.name
        self._pages = pages
        self._music = music
        self._then = then
        self._back = back
        self._guard = guard
        self._index = 0
        self._age = 0.0

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._guard and self._guard.blocks(elapsed):
            return
        devices = self._context.devices
        clicked = devices.was_pressed("Click")
        read = self._age > 1.5 + len(self._pages[self._index].words) / _LETTERS_A_SECOND
        if self._back and (devices.was_pressed(*BACK) or (clicked and BACK_BUTTON.contains(devices.pointer))):
            self._context.sounds.play("menu-back")
            self._back()
        elif devices.was_pressed(*_SKIP, *BACK) or (clicked and SKIP_BUTTON.contains(devices.pointer)):
            self._then()
        elif read or clicked or devices.was_pressed(*CONFIRM):
            self._turn_page()

    def _turn_page(self) -> None:
        if self._index == len(self._pages) - 1:
            self._then()
        else:
            self._index, self._age = self._index + 1, 0

    def draw(self) -> Frame:
        frame, phrase = Frame(self._context.atlas, self._pack), self._context.phrase
        frame.play_music(self._music)
        page = self._pages[self._index]
        page.picture(frame, self._age)
        frame.overlay(INK, 1 - self._age / 0.25)
        with frame.shifted(0, 130 * (1 - eased(self._age / 0.3))):
            panel(frame, *_CAPTION)
            paragraph(frame, page.words, *_CAPTION.centre, _SIZE, _even_width(frame, page.words))
            prompt(frame, phrase(_NEXT_LABEL), _CAPTION.right - 70, _CAPTION.y - 6, 14)
        prompt(frame, phrase(_SKIP_LABEL), *SKIP_BUTTON.centre)
        if self._back:
            prompt(frame, phrase(_BACK_LABEL), *BACK_BUTTON.centre)
            frame.targets.append(Target(BACK_BUTTON))
        frame.targets += [
            Target(SKIP_BUTTON),
            Target(_NEXT_BUTTON),
        ]
        return frame


def _even_width(frame: Frame, words: str) -> int:
    """The narrowest that takes no more lines, so that no word is left alone on the last."""
    lines = len(wrapped(frame, words, _SIZE, _WIDEST))
    narrowest = min(_WIDEST, int(frame.atlas.width(words, _SIZE) / lines))
    widths = range(narrowest, _WIDEST, 40)
    return next((width for width in widths if len(wrapped(frame, words, _SIZE, width)) == lines), _WIDEST)
