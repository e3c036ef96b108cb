"""The units of sound, and conversions between them."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100  # Samples a second.

Samples = NDArray[np.floating]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def hertz(note: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))
