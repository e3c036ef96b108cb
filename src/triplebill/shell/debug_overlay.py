"""The line that `--dev` shows over play."""

from collections import deque

from triplebill.engine.draw.frame import Frame
from triplebill.engine.sim.run import AnyRun


class DebugOverlay:
    def __init__(self) -> None:
        self._frame_times: deque[float] = deque(maxlen=60)

    def draw(self, frame: Frame, run: AnyRun, elapsed: float) -> None:
        self._frame_times.append(elapsed)
        rate = len(self._frame_times) / (sum(self._frame_times) or 1)
        words = f"seed {run.setup.seed}   tick {run.ticks}   {len(frame.commands)} commands   {rate:.0f} fps"
        frame.text(words, 10, 14, 14, align="left")
