"""The end of a try at practice."""

from triplebill.engine.draw.commands import CENTRE_X
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED, panel, paragraph
from triplebill.engine.sim.clock import stopwatch
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.dimming import dim
from triplebill.shell.menus.menu import MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.practice import Practice
from triplebill.shell.recorder import Clearance
from triplebill.shell.screens.after_play import AfterPlay
from triplebill.shell.screens.playing import Playing
from triplebill.shell.screens.replay import watch_rows

_PANEL = Rect(250, 30, 780, 310)
_MENU = MenuLayout(CENTRE_X, 394, width=480, pitch=64)
_DIMMED = 0.96
"""The game may have a card of its own behind this one."""


class PracticeResult(AfterPlay):
    def __init__(self, context: ScreenContext, playing: Playing, practice: Practice) -> None:
        super().__init__(context, playing)
        self._clearance = playing.recorder.last_clearance if practice.is_one_level else None
        again = Button("Try again", lambda: context.practise(practice))
        self.offer([again, *watch_rows(context, playing, self)], practice.leave, _MENU)

    def draw(self) -> Frame:
        frame, run = self._playing.scene(), self._playing.run
        dim(frame, _DIMMED)
        panel(frame, *_PANEL)
        frame.text("Practice", CENTRE_X, 70, 24, MUTED)
        if self._clearance:
            self._draw_clearance(frame, self._clearance)
        else:
            heading, colour = (
                (run.game.info.defeat, RED) if run.world.outcome == "lost" else ("The End", GOLD)
            )
            frame.text(heading, CENTRE_X, 140, 60, colour)
            paragraph(frame, self._playing.recorder.recap.ending, CENTRE_X, 250, 24, 700)
        self.menu.draw(frame)
        return frame

    def _draw_clearance(self, frame: Frame, clearance: Clearance) -> None:
        split, best = clearance
        level = f"{spoken(self._playing.run.game.info.level_word)} {split.level}"
        frame.text(f"{level} cleared", CENTRE_X, 140, 60, GOLD)
        frame.text(f"{stopwatch(split.ticks)}  •  Grade {split.grade}", CENTRE_X, 226, 44)
        if best:
            betters = {"time": split.ticks < best.ticks, "grade": split.grade.rank < best.grade.rank}
            new = " and ".join(name for name, is_better in betters.items() if is_better)
            was = f"{stopwatch(best.ticks)}, grade {best.grade}"
            words = f"A new best {new}! It was {was}" if new else f"Your best is {was}"
            frame.text(words, CENTRE_X, 296, 26, GREEN if new else MUTED)
        else:
            frame.text("Now see if you can beat that", CENTRE_X, 296, 26, MUTED)
