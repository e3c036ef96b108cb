"""Playing one note on an instrument: each layer's wave, filtered, shaped and added to the rest."""

from collections.abc import Sequence
from functools import partial, reduce

import numpy as np

from triplebill.assets.audio import filters
from triplebill.assets.audio.harmony import note_number
from triplebill.assets.audio.oscillator import decay_curve, oscillate
from triplebill.assets.audio.source import Layer, Sweep
from triplebill.assets.audio.units import RATE, Samples, amplitude, frames, hertz


def play(layers: Sequence[Layer], note: float, held: float, seed: int = 0) -> Samples:
    """The sound of a MIDI `note` held for `held` seconds, to the end of its release.

    With `held` at 0, a layer that has no length of its own lasts for its decay.
    """
    rng = np.random.default_rng(seed)
    voices = []
    for layer in layers:
        for turn, semitones in enumerate(layer.run):
            start, level = frames(layer.at + turn * layer.every), amplitude(layer.gain - turn * layer.fade)
            voices.append((start, _voice(layer, note, semitones, held, rng) * level))
    return overlay(voices)


def overlay(sounds: Sequence[tuple[int, Samples]]) -> Samples:
    """The sum of sounds, each from its own starting frame."""
    total = np.zeros(max(start + len(sound) for start, sound in sounds), np.float32)
    for start, sound in sounds:
        total[start : start + len(sound)] += sound
    return total


def _voice(layer: Layer, note: float, semitones: float, held: float, rng: np.random.Generator) -> Samples:
    held = layer.length or held or layer.decay or 0
    time = np.arange(max(frames(held + layer.release), 1), dtype=np.float32) / RATE
    glide = layer.glide or held + layer.release
    pitch = _sweep(layer.pitch or hertz(note), time / glide) * layer.ratio * 2 ** (semitones / 12)
    wave: Samples = oscillate(layer, pitch, time, rng).astype(np.float32, copy=False)
    if layer.lowpass or layer.highpass or layer.formants:
        wave = filters.filtered(wave, partial(_response, layer, glide))
    if layer.drive:
        wave = np.tanh(layer.drive * _at_unit_power(wave))
    # Every wave is brought to the same power, so that `gain` means the same whatever the filter took.
    return _at_unit_power(wave) * _envelope(layer, time, held)


def _at_unit_power(wave: Samples) -> Samples:
    return wave / max(float(np.sqrt(np.mean(wave**2))), 1e-9)


def _sweep(sweep: Sweep, progress: Samples) -> Samples:
    """The frequency at each `progress` from 0 to 1, moving evenly in pitch through the stops."""
    written = sweep if isinstance(sweep, list) else [sweep]
    stops = [hertz(note_number(stop)) if isinstance(stop, str) else stop for stop in written]
    if len(stops) == 1:
        return np.full(progress.shape, float(stops[0]))
    return np.exp(np.interp(progress, np.linspace(0, 1, len(stops)), np.log(stops)))


def _response(layer: Layer, glide: float, times: Samples) -> Samples:
    def swept(sweep: Sweep) -> Samples:
        moments = times if isinstance(sweep, list) else times[:1]  # One row serves a filter that is still.
        return _sweep(sweep, moments / glide).astype(np.float32)

    gains: Samples = np.ones(1, np.float32)
    if layer.formants:
        gains = reduce(np.add, [filters.formant(swept(each)) for each in layer.formants])
    if layer.lowpass:
        gains = gains * filters.lowpass(swept(layer.lowpass), layer.resonance)
    if layer.highpass:
        gains = gains * filters.highpass(swept(layer.highpass), layer.resonance)
    return gains


def _envelope(layer: Layer, time: Samples, held: float) -> Samples:
    rising = np.minimum(time / layer.attack, 1)
    released = np.clip(1 - (time - held) / layer.release, 0, 1)
    level: Samples = rising * released**2
    if layer.decay:
        falling = decay_curve(np.maximum(time - layer.attack, 0), layer.decay)
        level = level * (layer.sustain + (1 - layer.sustain) * falling)
    if layer.tremolo:
        rate, depth = layer.tremolo
        level = level * (1 - depth * np.sin(np.pi * rate * time) ** 2)
    return level
