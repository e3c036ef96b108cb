"""Frames against a simulated display and clock."""

import math
import random

import pytest

from triplebill.hosts.desktop.pacing import Pacer
from triplebill.hosts.desktop.window import first_size


class Machine:
    """Each frame takes 2 to 4 ms, and each sleep is up to 1 ms too long."""

    def __init__(self, display_rate=None):
        self.now, self.slept = 0.0, 0
        self._display_rate = display_rate
        self._rng = random.Random(0)

    def sleep(self, length):
        self.now += length + self._rng.uniform(0, 0.001)
        self.slept += 1

    def frames(self, count, rate, *, vsync, stall=0.0):
        pacer, times = Pacer(rate, vsync=vsync, clock=lambda: self.now, sleep=self.sleep), []
        for number in range(count):
            self.now += self._rng.uniform(0.002, 0.004) + stall * (number == 5)
            if self._display_rate:
                self.now = math.ceil(self.now * self._display_rate) / self._display_rate
            times.append(self.now)
            pacer.wait()
        return times


@pytest.mark.parametrize("rate", [60, 144])
@pytest.mark.parametrize("vsync_was_asked_for", [False, True])
def test_with_no_vsync_frames_come_at_exactly_the_displays_rate(rate, vsync_was_asked_for):
    times = Machine().frames(2020, rate, vsync=vsync_was_asked_for)[20:]
    assert (len(times) - 1) / (times[-1] - times[0]) == pytest.approx(rate, rel=0.001)


@pytest.mark.parametrize("true_rate", [59.94, 60.05])
def test_with_vsync_every_beat_of_the_display_gets_a_frame_even_if_its_rate_was_rounded(true_rate):
    machine = Machine(true_rate)
    times = machine.frames(5000, 60, vsync=True)
    assert round((times[-1] - times[0]) * true_rate) == 4999 and not machine.slept


def test_a_stall_is_not_followed_by_a_rush_of_frames():
    times = Machine().frames(20, 60, vsync=False, stall=1)
    assert times[-1] - times[6] > 12.5 / 60


@pytest.mark.parametrize(
    ("desktop", "remembered", "size"),
    [
        ((1920, 1080), None, (1280, 720)),
        ((3840, 2160), None, (2560, 1440)),
        ((1024, 600), None, (921, 518)),
        ((1920, 1080), (1500, 900), (1500, 900)),
        ((1920, 1080), (2560, 1440), (1280, 720)),
    ],
)
def test_the_window_opens_as_it_was_left_if_that_fits_and_else_to_suit_the_desktop(desktop, remembered, size):
    assert first_size(desktop, remembered) == size
