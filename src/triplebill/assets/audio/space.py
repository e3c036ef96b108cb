"""Echo and reverberation."""

import math

import numpy as np

from triplebill.assets.audio import filters
from triplebill.assets.audio.oscillator import decay_curve
from triplebill.assets.audio.synth import overlay
from triplebill.assets.audio.units import RATE, Samples, frames

ECHOES = 4
FIRST_REFLECTION = 0.012  # Seconds.


def echoed(sound: Samples, delay: float, feedback: float) -> Samples:
    return overlay([(frames(turn * delay), sound * feedback**turn) for turn in range(ECHOES + 1)])


def reverberation(sound: Samples, room: float, seed: int = 0) -> Samples:
    """What a room that rings for `room` seconds gives back. Two seeds make a left and a right."""
    time = np.arange(frames(room) + 1, dtype=np.float32) / RATE
    noise: Samples = np.random.default_rng(seed).standard_normal(len(time))
    # Walls soak up the treble first, and bass that rings only muddies.
    noise = filters.filtered(
        noise, lambda times: filters.lowpass(6000 * 0.25 ** (times / room), 0.7) * filters.highpass(220, 0.7)
    )
    ring = noise * decay_curve(time, room * 2 / 3) * np.minimum(time / FIRST_REFLECTION, 1)
    # Not `np.linalg.norm`: it wakes BLAS threads, which spin on the cores that other bakes need.
    return _convolve(sound, ring / np.sqrt(np.sum(ring**2)))


def _convolve(sound: Samples, ring: Samples) -> Samples:
    """By overlap-add: many short transforms are quicker than one as long as a tune."""
    size = 1 << (2 * len(ring)).bit_length()
    block = size - len(ring)
    blocks = np.pad(sound, (0, -len(sound) % block)).reshape(-1, block)
    response = filters.transform(ring, size) * math.sqrt(size)
    pieces = filters.transform_back(filters.transform(blocks, size) * response)
    return overlay([(place * block, piece) for place, piece in enumerate(pieces)])[: len(sound) + len(ring)]
