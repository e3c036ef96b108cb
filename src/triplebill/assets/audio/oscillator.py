"""The raw wave of a layer, before its filter and envelope."""

import math

import numpy as np

from triplebill.assets.audio.source import Layer
from triplebill.assets.audio.units import RATE, Samples

HIGHEST = 0.45 * RATE  # A partial above this would fold back as a wrong note.
FAINTEST = -30  # A floor on a decay's exponent, since arithmetic on denormal numbers is slow.


def oscillate(layer: Layer, pitch: Samples, time: Samples, rng: np.random.Generator) -> Samples:
    """`pitch` is the frequency at each of the moments in `time`."""
    if layer.wave == "noise":
        return rng.standard_normal(len(time))
    if layer.wave == "crackle":  # Sparks at random moments, `pitch` of them a second.
        return (rng.random(len(time)) < pitch / RATE) * rng.uniform(-1, 1, len(time))
    if layer.vibrato:
        rate, semitones = layer.vibrato
        pitch = pitch * np.exp2(semitones / 12 * _sine(rate * time))
    wave = _tone(layer, pitch, time, start=0)
    if layer.detune:
        for cents in (-layer.detune, layer.detune):
            wave = wave + 0.6 * _tone(layer, pitch * 2 ** (cents / 1200), time, start=rng.random())
    return wave


def decay_curve(time: Samples, decay: float) -> Samples:
    """A level that falls by 40 dB every `decay` seconds."""
    level: Samples = np.exp(np.maximum(time * (math.log(0.01) / decay), FAINTEST))
    return level


def _tone(layer: Layer, pitch: Samples, time: Samples, start: float) -> Samples:
    stride = pitch / RATE
    phase: Samples = start + np.cumsum(stride)  # In cycles.
    if layer.fm:
        ratio, index, decay = layer.fm
        phase = phase + index / (2 * np.pi) * decay_curve(time, decay) * _sine(ratio * phase)
    match layer.wave:
        case "saw":
            return _saw(phase, stride)
        case "square":
            return _saw(phase, stride) - _saw(phase + layer.width, stride)
        case "triangle":
            return _triangle(phase)
    wave = _sine(phase)
    for ratio, level, decay in layer.partials:
        if ratio * pitch.max() < HIGHEST:
            wave = wave + level * decay_curve(time, decay) * _sine(ratio * phase)
    return wave


def _within_cycle(phase: Samples) -> Samples:
    """Single precision is several times as fast, and exact enough within one cycle."""
    return (phase - np.floor(phase)).astype(np.float32)


def _sine(phase: Samples) -> Samples:
    wave: Samples = np.sin(2 * np.pi * _within_cycle(phase))
    return wave


def _triangle(phase: Samples) -> Samples:
    wave: Samples = np.abs(4 * _within_cycle(phase - 0.25) - 2) - 1
    return wave


def _saw(phase: Samples, stride: Samples) -> Samples:
    """A ramp whose jump is rounded over a sample each way (polyBLEP), since a sharp one aliases."""
    place = _within_cycle(phase)
    stride = stride.astype(np.float32)
    after, before = np.maximum(1 - place / stride, 0), np.maximum(1 - (1 - place) / stride, 0)
    # It falls, to be in phase with a sine: a rising ramp would cancel one layered with it.
    wave: Samples = 1 - 2 * place - after**2 + before**2
    return wave
