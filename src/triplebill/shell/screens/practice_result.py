"""The end of a try at practice."""

from triplebill.engine.draw.commands import CENTRE_X, INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, RED, panel, paragraph
from triplebill.engine.input.bindings import SAVE_CLIP
from triplebill.engine.sim.clock import stopwatch
from triplebill.engine.space.rect import Rect
from triplebill.shell.context import ScreenContext
from triplebill.shell.menus.guards import HammerGuard
from triplebill.shell.menus.keys import BACK
from triplebill.shell.menus.menu import Menu, MenuLayout
from triplebill.shell.menus.rows import Button, spoken
from triplebill.shell.practice import Practice
from triplebill.shell.recorder import Clearance
from triplebill.shell.screens.playing import Playing
from triplebill.shell.screens.replay import watch_rows

_PANEL = Rect(250, 30, 780, 310)
_MENU = MenuLayout(CENTRE_X, 394, width=480, pitch=64)


class PracticeResult:
    def __init__(self, context: ScreenContext, playing: Playing, practice: Practice) -> None:
        self._context = context
        self._playing = playing
        self._leave = practice.leave
        self._clearance = playing.recorder.last_clearance if practice.is_one_level else None
        self._guard = HammerGuard(context.devices, playing.confirm_keys)
        again = Button("Try again", lambda: context.practise(practice))
        self.menu = Menu(context, [again, *watch_rows(context, playing, self), practice.leave], _MENU)

    def update(self, elapsed: float) -> None:
        if self._guard.blocks(elapsed):
            return
        if self._context.devices.was_pressed(*BACK):
            self._context.sounds.play("menu-back")
            self._leave.act()
        elif self._context.devices.was_pressed(*SAVE_CLIP):
            self._context.clips.save(self._playing.session)
        else:
            self.menu.update()

    def draw(self) -> Frame:
        frame, run = self._playing.scene(), self._playing.run
        frame.overlay(INK, 0.75)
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
