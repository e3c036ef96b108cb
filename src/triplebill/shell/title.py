"""A game's title screen."""

from collections.abc import Callable

from triplebill.engine.atlas import Atlas
from triplebill.engine.devices import Devices
from triplebill.engine.frame import Frame
from triplebill.engine.game import AnyGame, Setup
from triplebill.engine.marks import INK, WIDTH
from triplebill.engine.terms import DIFFICULTIES
from triplebill.engine.widgets import eased
from triplebill.shell.menu import BACK, Chime, Choice, Dial, Menu


class Title:
    def __init__(
        self,
        atlas: Atlas,
        devices: Devices,
        chime: Chime,
        game: AnyGame,
        begin: Callable[[Setup], None],
        leave: Callable[[], None],
    ) -> None:
        self._atlas = atlas
        self._devices = devices
        self._chime = chime
        self._game = game
        self._leave = leave
        self._age = 0.0
        difficulty = Dial("Difficulty", DIFFICULTIES, DIFFICULTIES.index("normal"))
        mode = Dial("Mode", game.modes)

        def play() -> None:
            begin(Setup(difficulty=DIFFICULTIES[difficulty.place], mode=game.modes[mode.place]))

        dials = [difficulty, mode] if len(game.modes) > 1 else [difficulty]
        self.menu = Menu(
            devices, chime, [Choice("Play", play), *dials, Choice("Launcher", leave)], WIDTH / 2, 470
        )

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._devices.was_pressed(*BACK):
            self._chime.ring("menu-back")
            self._leave()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = Frame(self._atlas, self._game.name)
        frame.tune("title")
        billing = self._game.billing
        billing.poster(frame, self._age)
        name = billing.title.upper()
        size = int(min(104, 1100 / self._atlas.width(name, 1)))
        with frame.shifted(0, -160 * (1 - eased(self._age / 0.5))):
            frame.text(name, WIDTH / 2, 98, size, INK)
            frame.text(name, WIDTH / 2, 90, size, billing.colour)
            frame.text(billing.tagline, WIDTH / 2, 172, 26)
        self.menu.draw(frame)
        return frame
