"""Rendering a tune as a stereo loop."""

from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from triplebill.assets.audio.loudness import amplified, mean_loudness
from triplebill.assets.audio.score import Note, read_notation
from triplebill.assets.audio.source import Instrument, Part, Tune
from triplebill.assets.audio.space import echoed, reverberation
from triplebill.assets.audio.synth import play
from triplebill.assets.audio.units import Samples, amplitude, frames
from triplebill.engine.errors import BadInputError, unknown

LOUDNESS = -20  # Of every tune, which leaves the effects room to stand out.
LOOSENESS = 0.08  # How much the force of one note differs from the next.
SEAM = frames(0.003)


def render_tune(tune: Tune, stock: Mapping[str, Instrument]) -> Samples:
    """A row for each frame. Whatever rings past the end comes round to the start."""
    score = read_notation(tune)
    length = frames(score.steps * tune.step_seconds)
    instruments = {**stock, **tune.instruments}
    mix, send = np.zeros((2, length), np.float32), np.zeros(length, np.float32)
    for name, part in tune.parts.items():
        if part.instrument not in instruments:
            raise BadInputError(unknown("instrument", part.instrument, instruments))
        track = mix_parts(tune, part, instruments[part.instrument], score.parts[name], length)
        angle = (part.pan + 1) * np.pi / 4
        mix[0] += track * float(np.cos(angle))
        mix[1] += track * float(np.sin(angle))
        send += track * part.reverb
    for side, channel in enumerate(mix):
        _add_looping(channel, 0, reverberation(send, tune.room, seed=side))
    # Vorbis codes the two ends apart, so they meet without a step only where both are at zero.
    mix[:, :SEAM] *= np.linspace(0, 1, SEAM) ** 2
    mix[:, -SEAM:] *= np.linspace(1, 0, SEAM) ** 2
    return amplified(mix, LOUDNESS - mean_loudness(mix.mean(axis=0))).T


def mix_parts(tune: Tune, part: Part, instrument: Instrument, notes: Sequence[Note], length: int) -> Samples:
    """One part's mono track, `length` frames long."""

    @cache
    def sound(pitch: int, steps: int) -> Samples:
        dry = play(instrument, pitch, steps * tune.step_seconds * part.gate, seed=pitch)
        return echoed(dry, part.echo[0] * tune.step_seconds, part.echo[1]) if part.echo else dry

    is_drum = all(layer.pitch or layer.wave == "noise" for layer in instrument)
    rng = np.random.default_rng(len(notes))
    track = np.zeros(length, np.float32)
    for note in notes:
        pitches = [0] if is_drum else note.pitches
        start = frames((note.step + note.step % 2 * tune.swing) * tune.step_seconds)
        force = note.force * rng.uniform(1 - LOOSENESS, 1 + LOOSENESS) / len(pitches) ** 0.5
        for pitch in pitches:
            _add_looping(track, start, sound(pitch, note.steps) * (force * amplitude(part.gain)))
    return track


def _add_looping(track: Samples, start: int, sound: Samples) -> None:
    while len(sound):
        fits = sound[: len(track) - start]
        track[start : start + len(fits)] += fits
        start, sound = 0, sound[len(fits) :]
