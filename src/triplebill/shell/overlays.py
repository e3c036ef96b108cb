"""The screens that stop play: pause, game over and victory."""

from collections.abc import Sequence

from triplebill.engine.clock import minutes_and_seconds
from triplebill.engine.devices import Devices
from triplebill.engine.frame import Frame
from triplebill.engine.marks import INK, WIDTH
from triplebill.engine.widgets import GOLD, MUTED, RED, eased, panel
from triplebill.shell.menu import CONFIRM, Chime, Choice, Menu
from triplebill.shell.playing import PAUSE, Playing

_MIDDLE = WIDTH / 2
_QUIET = 0.6


class Pause:
    def __init__(self, playing: Playing, devices: Devices, chime: Chime, choices: Sequence[Choice]) -> None:
        """The first choice resumes."""
        self._playing = playing
        self._devices = devices
        self._age = 0.0
        self.menu = Menu(devices, chime, choices, 270, 350)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._devices.was_pressed(*PAUSE):
            self.menu.rows[0].act()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self._playing.scene()
        frame.veil(INK, 0.72)
        frame.text("Paused", 270, 250, 64, GOLD)
        self.menu.draw(frame)
        listing = self._playing.performance.controls.listing() | {"Pause": "Esc  or  P"}
        height = 92 + 34 * len(listing)
        with frame.shifted(520 + 80 * (1 - eased(self._age / 0.2)), 350 - height / 2):
            panel(frame, 0, 0, 680, height)
            frame.text("Controls", 340, 38, 28, GOLD)
            for place, (purpose, keys) in enumerate(listing.items()):
                frame.text(purpose, 32, 86 + 34 * place, 20, MUTED, align="left", outlined=False)
                frame.text(keys, 648, 86 + 34 * place, 20, align="right", outlined=False)
        return frame


class _Result:
    """A final score and some choices. Whoever is still hammering fire does not choose by accident."""

    def __init__(self, playing: Playing, devices: Devices, chime: Chime, choices: Sequence[Choice]) -> None:
        self._playing = playing
        self._devices = devices
        self._age = self._quiet = 0.0
        self.menu = Menu(devices, chime, choices, _MIDDLE, 430)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._quiet < _QUIET and self._devices.was_pressed("Space", "Click"):
            self._quiet = 0
        else:
            self._quiet += elapsed
            self.menu.update(CONFIRM)

    def _draw_result(self, frame: Frame, heading: str, colour: int) -> None:
        run = self._playing.run
        arrived = eased(self._age / 0.35)
        frame.veil(INK, 0.72 * arrived)
        frame.text(heading, _MIDDLE, 190 - 80 * (1 - arrived), 68, colour, alpha=arrived)
        frame.text(f"Score {round(run.world.score * eased(self._age)):,}", _MIDDLE, 290, 40)
        level = f"{run.game.billing.level_word.capitalize()} {run.world.level}"
        facts = [
            level,
            minutes_and_seconds(run.ticks),
            run.setup.difficulty.capitalize(),
            f"Seed {run.setup.seed}",
        ]
        frame.text("  •  ".join(facts), _MIDDLE, 345, 22, MUTED)
        self.menu.draw(frame)


class GameOver(_Result):
    def draw(self) -> Frame:
        frame = self._playing.scene()
        frame.tune(None)
        self._draw_result(frame, self._playing.run.game.billing.defeat, RED)
        return frame


class Victory(_Result):
    def draw(self) -> Frame:
        frame = self._playing.performance.stage.blank()
        frame.tune("ending")
        self._playing.run.game.billing.ending[-1].picture(frame, 10 + self._age)
        self._draw_result(frame, "The End", GOLD)
        return frame
