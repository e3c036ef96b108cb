"""The foyer: a cabinet for each game, with a bot playing it."""

import math
from collections.abc import Callable, Sequence

from triplebill.engine.draw.atlas import SHARED_PACK, Atlas
from triplebill.engine.draw.commands import CENTRE_X, HEIGHT, WIDTH, DrawCommand, Inset
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, approach, paragraph, prompt
from triplebill.engine.game import AnyGame
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.wording import ByDevice
from triplebill.engine.sim.clock import FixedTimestep
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import clamp
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.keys import BACK, CONFIRM, LEFT, RIGHT
from triplebill.shell.session import GameSession

_CABINET = Rect(-190, 150, 380, 490)
_DEMO = Rect(-160, 100, 320, 180)
"""From the top middle of its cabinet."""
_PITCH = 410
_CROWDED_PITCH = 385
"""With more games than fit, the next cabinet peeps in at the edge."""
_FIT = 3
_HINT = ByDevice(
    "[Left Right] choose [Enter] play", pad="[L-stick] choose [A] play", touch="Tap a cabinet to play"
)
_QUIT_HINT = ByDevice(" [Esc] quit", pad=" [B] quit", touch=" ")


class Demo:
    """A game that its demo bot plays over and over."""

    def __init__(self, atlas: Atlas, game: AnyGame) -> None:
        self._atlas = atlas
        self._game = game
        self._timestep = FixedTimestep()
        self._begin(seed=1)

    def _begin(self, seed: int) -> None:
        run = Run(self._game, Setup(seed, mode=self._game.default_mode))
        self._session = GameSession(self._atlas, Devices(), run)
        self._bot = run.bot(self._game.demo_bot)

    def update(self, elapsed: float) -> None:
        run = self._session.run
        for _ in range(self._timestep.ticks_in(elapsed)):
            self._session.tick(next(self._bot))
        if run.over:
            self._begin(run.setup.seed + 1)

    def commands(self) -> list[DrawCommand]:
        return self._session.draw(self._timestep.blend).commands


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
        self._demos: list[Demo | None] = []
        self._age = 0.0
        self._pitch = _PITCH if len(games) <= _FIT else _CROWDED_PITCH
        self._scroll = self._wanted_scroll()

    def update(self, elapsed: float) -> None:
        if self._age:  # The foyer shows first, and then the cabinets light up one a frame.
            self._start_a_demo()
        self._age += elapsed
        for demo in filter(None, self._demos):
            demo.update(elapsed)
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
        prompt(frame, phrase(_HINT) + (phrase(_QUIT_HINT) if self._close else ""), CENTRE_X, HEIGHT - 30, 18)
        return frame

    def _start_a_demo(self) -> None:
        """If a game's levels are at fault, its cabinet stays dark, and the app says why."""
        if (index := len(self._demos)) < len(self._games):
            self._demos.append(None)
            self._demos[index] = Demo(self._context.atlas, self._games[index])

    def _draw_cabinet(self, frame: Frame, index: int) -> None:
        info, chosen, area = self._games[index].info, index == self.index, self.area_of(index)
        with frame.shifted(area.centre[0], area.y - chosen * (8 + 3 * math.sin(self._age * 4))):
            if chosen:
                frame.glow(0, 220, 300, info.colour, 0.7)
            frame.sprite("cabinet-paint", 0, 0, fill=info.colour)
            frame.sprite("arcade-cabinet", 0, 0, phase=self._age * chosen)
            size = int(min(36, 310 / frame.atlas.width(info.title.upper(), 1)))
            frame.text(info.title.upper(), 0, 44, size, info.colour)
            if index < len(self._demos) and (demo := self._demos[index]):
                frame.commands.append(Inset(demo.commands(), *map(int, _DEMO.moved(*frame.origin))))
            paragraph(frame, info.tagline, 0, 424, 18, 270)

    def area_of(self, index: int) -> Rect:
        return _CABINET.moved(CENTRE_X + index * self._pitch - self._scroll, 0)

    def _wanted_scroll(self) -> float:
        """How far along the row the middle of the screen is."""
        last = len(self._games) - 1
        return self._pitch * (last / 2 if last < _FIT else clamp(self.index, 1, last - 1))
