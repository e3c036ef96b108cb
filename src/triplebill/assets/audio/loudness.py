"""Measuring loudness roughly as an ear does, and bringing a sound to a level without clipping it."""

import numpy as np

from triplebill.assets.audio import filters
from triplebill.assets.audio.units import Samples, amplitude, frames

# Vorbis overshoots on sharp sounds, so the ceiling stays well under full scale.
KNEE, CEILING = 0.5, 0.75
MOMENT = 0.1  # Seconds over which the ear adds up a short sound.

# The power heard at each frequency: little of the deep bass, and 4 dB more of the treble.
EAR = filters.highpass(70, 0.5) ** 2 * (1 + 1.5 * filters.highpass(1500, 0.7) ** 2)


def mean_loudness(sound: Samples) -> float:
    """In decibels of full scale, over the whole of a mono sound."""
    return _decibels(_powers(sound).mean())


def peak_loudness(sound: Samples) -> float:
    """In decibels of full scale, over the loudest moment of a mono sound."""
    span = round(frames(MOMENT) / filters.HOP)
    return _decibels(np.convolve(_powers(sound), np.ones(span) / span).max())


def amplified(sound: Samples, decibels: float) -> Samples:
    """Peaks past the knee bend towards the ceiling and never reach it."""
    louder = sound * amplitude(decibels)
    over = np.abs(louder) > KNEE
    peaks, room = louder[over], CEILING - KNEE
    louder[over] = np.sign(peaks) * (KNEE + room * np.tanh((np.abs(peaks) - KNEE) / room))
    return louder


def _powers(sound: Samples) -> Samples:
    powers: Samples = (np.abs(filters.spectra(sound)) ** 2 * EAR).sum(axis=1) * 2 / filters.HOP
    return powers


def _decibels(power: float | np.floating) -> float:
    return float(10 * np.log10(power + 1e-12))
