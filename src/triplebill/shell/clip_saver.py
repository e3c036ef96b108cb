"""The button that saves a clip, and what the player is told about it."""

from triplebill.shell.clips import GifMaker, clip_of
from triplebill.shell.session import GameSession
from triplebill.shell.toasts import Toast, Toasts

_SPRITE = "camera"


class ClipSaver:
    def __init__(self, maker: GifMaker, toasts: Toasts) -> None:
        self._maker = maker
        self._toasts = toasts
        self._is_busy = False

    def save(self, session: GameSession) -> None:
        if self._is_busy:
            self._toasts.post(Toast("One clip at a time", "The last is still being made.", _SPRITE))
            return
        softened = session.controls.settings.reduced_flashing
        self._maker.begin(clip_of(session.run, session.context.costume, reduced_flashing=softened))
        self._is_busy = True
        self._toasts.post(Toast("Saving the last 15 seconds", "You can play on.", _SPRITE, sound="shutter"))

    def update(self) -> None:
        if self._is_busy:
            self._is_busy = False  # If it has failed, that is the end of it.
            if where := self._maker.take_result():
                self._toasts.post(Toast("Clip saved", f"It is {where}", _SPRITE, lasts=7))
            else:
                self._is_busy = True
