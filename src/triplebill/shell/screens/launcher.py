"""The foyer: a cabinet for each game, with a bot playing it."""

import math
from collections.abc import Callable, Sequence

from triplebill.engine.draw.atlas import SHARED_PACK
from triplebill.engine.draw.commands import CENTRE_X, HEIGHT, WIDTH, Inset
from triplebill.engine.draw.frame import Frame, Target
from triplebill.engine.draw.widgets import GOLD, PANEL, approach, blended, paragraph, prompt
from triplebill.engine.game import AnyGame
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.demos import Demos
from triplebill.shell.menus.keys import BACK, CONFIRM, LEFT, RIGHT

_CABINET = Rect(-190, 150, 380, 490)
_DEMO = Rect(-160, 100, 320, 180)
"""From the top middle of its cabinet."""
_PITCH = 410
_CROWDED_PITCH = 385
"""With more games than fit, the next cabinet peeps in at the edge."""
_FIT = 3
_UNLIT = 0.45
_HINT = ByDevice(
    "[Left Right] choose [Enter] play", pad="[L-stick] choose [A] play", touch="Tap a cabinet to play"
)
_QUIT_HINT = ByDevice(" [Esc] quit", pad=" [B] quit", touch=" ")


class Launcher:
    def __init__(
        self,
        context: ScreenContext,
        games: Sequence[AnyGame],
        choose: Callable[[AnyGame], None],
        close: Callable[[], None] | None,
    ) -> None:
        self.index = 0
        self._context = context
        self._games = games
        self._choose = choose
        self._close = close
        self.demos = Demos(context.atlas, games)
        self._age = 0.0
        self._pitch = _PITCH if len(games) <= _FIT else _CROWDED_PITCH
        self._scroll = self._wanted_scroll()

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._context.devices.focused:
            self.demos.update(elapsed, self.index)
        devices, sounds, before = self._context.devices, self._context.sounds, self.index
        pointed = next(
            (at for at in range(len(self._games)) if self.area_of(at).contains(devices.pointer)), None
        )
        clicked = devices.was_pressed("Click") and pointed is not None
        if pointed is not None and (clicked or devices.pointer_moved):
            self.index = pointed
        step = devices.was_pressed(*RIGHT) - devices.was_pressed(*LEFT)
        self.index = (self.index + step) % len(self._games)
        self._scroll = approach(self._scroll, self._wanted_scroll())
        if clicked or devices.was_pressed(*CONFIRM):
            sounds.play("menu-choose")
            self._choose(self._games[self.index])
        elif self._close and devices.was_pressed(*BACK):
            self._close()
        elif self.index != before:
            sounds.play("menu-move")

    def draw(self) -> Frame:
        frame, phrase = Frame(self._context.atlas, SHARED_PACK), self._context.phrase
        frame.play_music("foyer")
        for x in range(0, WIDTH, 160):
            frame.sprite("foyer", x, 0)
        frame.glow(CENTRE_X, 66, 300, 0x7A4A20)
        frame.sprite("marquee", CENTRE_X, 68, phase=self._age * 0.8)
        frame.text("TRIPLE BILL", CENTRE_X, 68, 58, GOLD)
        for index in range(len(self._games)):
            self._draw_cabinet(frame, index)
            frame.targets.append(Target(self.area_of(index)))
        prompt(frame, phrase(_HINT) + (phrase(_QUIT_HINT) if self._close else ""), CENTRE_X, HEIGHT - 30, 18)
        return frame

    def _draw_cabinet(self, frame: Frame, index: int) -> None:
        info, chosen, area = self._games[index].info, index == self.index, self.area_of(index)
        with frame.shifted(area.centre[0], area.y - chosen * (8 + 3 * math.sin(self._age * 4))):
            if chosen:
                frame.glow(0, 220, 300, info.colour, 0.7)
            frame.sprite("cabinet-paint", 0, 0, fill=blended(info.colour, PANEL, 0 if chosen else _UNLIT))
            frame.sprite("arcade-cabinet", 0, 0, phase=self._age * chosen)
            size = int(min(36, 310 / frame.atlas.width(info.title.upper(), 1)))
            frame.text(info.title.upper(), 0, 44, size, info.colour)
            if demo := self.demos.started.get(index):
                x, y, width, height = map(int, _DEMO.moved(*frame.origin))
                frame.commands.append(Inset(demo.picture, x, y, width, height, key=index))
            paragraph(frame, info.tagline, 0, 424, 18, 210)

    def area_of(self, index: int) -> Rect:
        return _CABINET.moved(CENTRE_X + index * self._pitch - self._scroll, 0)

    def _wanted_scroll(self) -> float:
        """How far along the row the middle of the screen is."""
        last = len(self._games) - 1
        return self._pitch * (last / 2 if last < _FIT else clamp(self.index, 1, last - 1))
