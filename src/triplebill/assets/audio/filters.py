"""Filters, applied to short overlapping spectra so that a sweep needs no loop over samples."""

from collections.abc import Callable

import numpy as np

from triplebill.assets.audio.units import RATE, Samples

HOP = 512
# Its square overlaps to exactly one.
WINDOW = np.sin(np.pi * (np.arange(2 * HOP, dtype=np.float32) + 0.5) / (2 * HOP))
BINS: Samples = np.maximum(np.fft.rfftfreq(2 * HOP, 1 / RATE), 1).astype(np.float32)  # Hertz.
FORMANT_SHARPNESS = 5


def transform(rows: Samples, size: int) -> np.ndarray:
    """The spectrum of each row. Under its default `norm`, numpy leaves single precision and is slower."""
    padded = np.zeros((*rows.shape[:-1], size), np.float32)  # Its own padding is slower too.
    padded[..., : rows.shape[-1]] = rows
    return np.fft.rfft(padded, norm="ortho")


def transform_back(rows: np.ndarray) -> Samples:
    return np.fft.irfft(rows, norm="ortho")


def spectra(wave: Samples) -> np.ndarray:
    """A row for every `HOP` samples, centred on them."""
    hops = np.pad(wave, (HOP, HOP + -len(wave) % HOP)).reshape(-1, HOP)
    return transform(np.hstack([hops[:-1], hops[1:]]) * WINDOW, 2 * HOP)


def filtered(wave: Samples, response: Callable[[Samples], Samples]) -> Samples:
    """`response` takes a column of times, and gives the gain of each of `BINS` at each."""
    rows = spectra(wave)
    times = np.arange(len(rows), dtype=np.float32)[:, None] * (HOP / RATE)
    pieces = transform_back(rows * response(times)) * WINDOW
    joined: Samples = pieces[:-1, HOP:] + pieces[1:, :HOP]
    return joined.ravel()[: len(wave)]


def lowpass(cutoff: Samples | float, resonance: float) -> Samples:
    return _two_pole(BINS / cutoff, resonance)


def highpass(cutoff: Samples | float, resonance: float) -> Samples:
    return _two_pole(cutoff / BINS, resonance)


def formant(centre: Samples) -> Samples:
    """One resonance of a throat or a hollow body."""
    ratio = BINS / centre
    return ratio / FORMANT_SHARPNESS * _two_pole(ratio, FORMANT_SHARPNESS)


def _two_pole(ratio: Samples, resonance: float) -> Samples:
    squared = ratio * ratio
    return 1 / np.sqrt((1 - squared) ** 2 + squared / resonance**2)
