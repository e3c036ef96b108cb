"""The screens that stop play: pause, game over and victory."""

from collections.abc import Sequence

from triplebill.engine.clock import minutes_and_seconds
from triplebill.engine.frame import Frame
from triplebill.engine.marks import INK
from triplebill.engine.widgets import GOLD, GREEN, MUTED, RED, eased, panel
from triplebill.shell.context import Context
from triplebill.shell.dialog import MIDDLE
from triplebill.shell.menu import BACK, Arrangement, Choice, Menu
from triplebill.shell.options import Options
from triplebill.shell.playing import Playing

_QUIET = 0.6
"""Seconds for which fire must be left alone before it chooses anything."""


class Pause:
    def __init__(self, context: Context, playing: Playing, leave: Choice) -> None:
        self.playing = playing
        self._context = context
        self._age = 0.0
        settings = Choice(
            "Settings", lambda: context.cut_to(Options(context, playing.run.game, self, playing.scene))
        )
        rows = [Choice("Resume", self._resume), settings, leave]
        self.menu = Menu(context.devices, context.chime, rows, Arrangement(270, 330, pitch=66))

    def _resume(self) -> None:
        self._context.cut_to(self.playing)

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        if self._context.devices.was_pressed(*BACK, "KeyP", "PadStart"):
            self._resume()
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame = self.playing.scene()
        frame.veil(INK, 0.75)
        frame.text("Paused", 270, 230, 64, GOLD)
        frame.text(f"Seed {self.playing.run.setup.seed}", 270, 530, 20, MUTED)
        self.menu.draw(frame)
        pause = self._context.hint("Esc  or  P", "Start", "Top right")
        listing = self.playing.performance.controls.listing() | {"Pause": pause}
        if self._context.devices.kind == "touch":
            listing["The rest"] = "Tap it on the panel"
        height = 92 + 34 * len(listing)
        with frame.shifted(520 + 80 * (1 - eased(self._age / 0.2)), 350 - height / 2):
            panel(frame, 0, 0, 700, height)
            frame.text("Controls", 350, 38, 28, GOLD)
            for place, (purpose, keys) in enumerate(listing.items()):
                frame.text(purpose, 32, 86 + 34 * place, 20, MUTED, align="left", outlined=False)
                frame.text(keys, 668, 86 + 34 * place, 20, align="right", outlined=False)
        return frame


class Result:
    """A final score and some choices. Whoever is still hammering fire does not choose by accident."""

    def __init__(self, context: Context, playing: Playing, choices: Sequence[Choice]) -> None:
        self._playing = playing
        self._devices = context.devices
        self._age = self._quiet = 0.0
        self.menu = Menu(context.devices, context.chime, choices, Arrangement(MIDDLE, 460, pitch=62))

    def update(self, elapsed: float) -> None:
        self._age += elapsed
        fire = self._playing.performance.controls.keys()["fire"]
        if self._quiet < _QUIET and self._devices.was_pressed(*fire, "Click", "PadA"):
            self._quiet = 0
        else:
            self._quiet += elapsed
            self.menu.update()

    def draw(self) -> Frame:
        run, rank = self._playing.run, self._playing.rank
        billing, won = run.game.billing, run.world.outcome == "won"
        frame = self._playing.performance.stage.blank() if won else self._playing.scene()
        frame.tune("ending" if won else None)
        if won:
            billing.ending[-1].picture(frame, 10 + self._age)
        arrived = eased(self._age / 0.35)
        frame.veil(INK, 0.72 * arrived)
        heading, colour = ("The End", GOLD) if won else (billing.defeat, RED)
        frame.text(heading, MIDDLE, 170 - 80 * (1 - arrived), 68, colour, alpha=arrived)
        frame.text(f"Score {round(run.world.score * eased(self._age)):,}", MIDDLE, 270, 40)
        level = f"{billing.level_word.capitalize()} {run.world.level}"
        facts = [
            level,
            minutes_and_seconds(run.ticks),
            run.setup.difficulty.capitalize(),
            f"Seed {run.setup.seed}",
        ]
        frame.text("  •  ".join(facts), MIDDLE, 325, 22, MUTED)
        if rank:
            praise = "Your best yet!" if rank == 1 else f"Number {rank} of your high scores"
            frame.text(praise, MIDDLE, 380, 26, GREEN)
        self.menu.draw(frame)
        return frame
