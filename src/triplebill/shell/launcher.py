"""The foyer: a cabinet for each game, with a bot playing it."""

import math
from collections.abc import Callable, Sequence

from triplebill.engine.atlas import SHARED_PACK, Atlas
from triplebill.engine.clock import Pacer
from triplebill.engine.devices import Devices
from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.marks import HEIGHT, WIDTH, Inset, Mark
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.engine.widgets import GOLD, paragraph, prompt
from triplebill.shell.context import Context
from triplebill.shell.menu import BACK, CONFIRM, LEFT, RIGHT
from triplebill.shell.performance import Performance

_PITCH = 410
_SCREEN = 320, 180
_TOP, _FLOOR = 150, 590


class Demo:
    """A game that the expert bot plays over and over."""

    def __init__(self, atlas: Atlas, game: AnyGame) -> None:
        self._atlas = atlas
        self._game = game
        self._pacer = Pacer()
        self._begin(seed=1)

    def _begin(self, seed: int) -> None:
        self._show = Performance(self._atlas, Devices(), Run(self._game, Setup(seed)))
        self._bot = self._show.run.bot("expert")

    def update(self, elapsed: float) -> None:
        run = self._show.run
        for _ in range(self._pacer.ticks_in(elapsed)):
            self._show.tick(next(self._bot))
        if run.over:
            self._begin(run.setup.seed + 1)

    def marks(self) -> list[Mark]:
        return self._show.draw(self._pacer.blend).marks


class Launcher:
    def __init__(
        self,
        context: Context,
        games: Sequence[AnyGame],
        choose: Callable[[AnyGame], None],
        close: Callable[[], None] | None,
    ) -> None:
        self._context = context
        self._atlas, self._devices, self._chime = context.atlas, context.devices, context.chime
        self._games = games
        self._choose = choose
        self._close = close
        self._demos: list[Demo | None] = []
        self._age = 0.0
        self.place = 0

    def update(self, elapsed: float) -> None:
        if self._age:  # The foyer shows first, and then the cabinets light up one a frame.
            self._light_a_cabinet()
        self._age += elapsed
        for demo in filter(None, self._demos):
            demo.update(elapsed)
        devices, before = self._devices, self.place
        pointed = self._cabinet_at(*devices.pointer)
        clicked = devices.was_pressed("Click") and pointed is not None
        if pointed is not None and (clicked or devices.pointer_moved):
            self.place = pointed
        step = devices.was_pressed(*RIGHT) - devices.was_pressed(*LEFT)
        self.place = (self.place + step) % len(self._games)
        if clicked or devices.was_pressed(*CONFIRM):
            self._chime.ring("menu-choose")
            self._choose(self._games[self.place])
        elif self._close and devices.was_pressed(*BACK):
            self._close()
        elif self.place != before:
            self._chime.ring("menu-move")

    def _light_a_cabinet(self) -> None:
        """If a game's levels are at fault, its cabinet stays dark, and the app says why."""
        if (place := len(self._demos)) < len(self._games):
            self._demos.append(None)
            self._demos[place] = Demo(self._atlas, self._games[place])

    def draw(self) -> Frame:
        frame = Frame(self._atlas, SHARED_PACK)
        frame.tune("foyer")
        for x in range(0, WIDTH, 160):
            frame.sprite("foyer", x, 0)
        frame.glow(WIDTH / 2, 66, 300, 0x7A4A20)
        frame.sprite("marquee", WIDTH / 2, 68, phase=self._age * 0.8)
        frame.text("TRIPLE BILL", WIDTH / 2, 68, 58, GOLD)
        for place in range(len(self._games)):
            self._draw_cabinet(frame, place)
        keyboard, pad = "[Left Right] choose [Enter] play", "[L-stick] choose [A] play"
        if self._close:
            keyboard, pad = f"{keyboard} [Esc] quit", f"{pad} [B] quit"
        keys = self._context.hint(keyboard, pad, "Tap a cabinet to play")
        prompt(frame, keys, WIDTH / 2, HEIGHT - 30, 18)
        return frame

    def _draw_cabinet(self, frame: Frame, place: int) -> None:
        billing, chosen = self._games[place].billing, place == self.place
        with frame.shifted(self._middle_of(place), _TOP - chosen * (8 + 3 * math.sin(self._age * 4))):
            if chosen:
                frame.glow(0, 220, 300, billing.colour, 0.7)
            frame.sprite("cabinet-paint", 0, 0, fill=billing.colour)
            frame.sprite("cabinet", 0, 0, phase=self._age * chosen)
            size = int(min(36, 310 / self._atlas.width(billing.title.upper(), 1)))
            frame.text(billing.title.upper(), 0, 44, size, billing.colour)
            x, y = frame.origin
            if place < len(self._demos) and (demo := self._demos[place]):
                frame.marks.append(Inset(demo.marks(), int(x) - _SCREEN[0] // 2, int(y) + 100, *_SCREEN))
            paragraph(frame, billing.tagline, 0, 424, 18, 270)

    def _middle_of(self, place: int) -> float:
        return WIDTH / 2 + (place - (len(self._games) - 1) / 2) * _PITCH

    def _cabinet_at(self, x: float, y: float) -> int | None:
        near = (place for place in range(len(self._games)) if abs(x - self._middle_of(place)) < 190)
        return next(near, None) if _TOP < y < _FLOOR + 50 else None
