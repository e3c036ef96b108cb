"""A game for two waits here while one of them has no pad."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.seats import SEAT_COLOURS, seat_marker
from triplebill.engine.input.seating import Holder, Unowned
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dimming import dim
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button
from triplebill.shell.screens.playing import Playing

_MENU = MenuLayout(CENTRE_X, 440, width=440, pitch=66)


class VacantSeat:
    def __init__(
        self, context: ScreenContext, playing: Playing, seat: int, taken: Callable[[], None], leave: Button
    ) -> None:
        self._context = context
        self._playing = playing
        self._seat = seat
        self._taken = taken
        keyboard = Button("Use the keyboard", partial(self._give, context.devices.keyboard))
        bot = Button("Let a bot play", partial(self._give, Unowned.BOT))
        self.menu = Menu(context, [keyboard, bot, leave], _MENU)

    def update(self, elapsed: float) -> None:
        seating = self._playing.session.seating
        pads = (pad for pad in self._context.devices.pads.values() if pad not in seating.holders)
        if pad := next((pad for pad in pads if any(key.startswith("Pad") for key in pad.pressed)), None):
            self._context.sounds.play("menu-choose")
            self._give(pad)
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self._playing.scene()
        dim(frame)
        seat_marker(frame, self._seat, CENTRE_X, 160, 72)
        frame.text(f"Player {self._seat + 1} has no pad", CENTRE_X, 250, 56, SEAT_COLOURS[self._seat])
        frame.text("Plug one in and press any button on it", CENTRE_X, 330, 28)
        self.menu.draw(frame)
        return frame

    def _give(self, holder: Holder) -> None:
        self._playing.session.give_seat(self._seat, holder)
        self._taken()
