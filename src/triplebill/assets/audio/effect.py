"""Rendering a sound effect."""

import numpy as np

from triplebill.assets.audio import filters
from triplebill.assets.audio.loudness import amplified, peak_loudness
from triplebill.assets.audio.source import Effect
from triplebill.assets.audio.space import echoed, reverberation
from triplebill.assets.audio.synth import overlay, play
from triplebill.assets.audio.units import Samples, amplitude, frames
from triplebill.engine.errors import BadInputError

LOUDEST = -12  # The peak loudness of an effect whose `level` is 0.
SILENCE = amplitude(-54)  # Of the peak. A tail under this is cut.
DEFAULT_NOTE = 69
LEAD_IN, FADE_IN, FADE_OUT = frames(0.003), frames(0.001), frames(0.015)


def render_effect(effect: Effect, seed: int) -> Samples:
    """Mono samples that start and end in silence."""
    if any(not (layer.length or (layer.decay and not layer.sustain)) for layer in effect.layers):
        raise BadInputError("each layer needs a length, or a decay with no sustain")
    sound = play(effect.layers, DEFAULT_NOTE, held=0, seed=seed)
    if effect.echo:
        sound = echoed(sound, *effect.echo)
    if effect.reverb:
        sound = overlay([(0, sound), (0, effect.reverb * reverberation(sound, effect.room))])
    sound = filters.filtered(sound, lambda _: filters.highpass(25, 0.7))  # Removes any offset.
    sound = _trimmed(sound)
    # Vorbis smears an attack backwards; the lead-in keeps that off the first sample.
    return np.pad(amplified(sound, LOUDEST + effect.level - peak_loudness(sound)), (LEAD_IN, 0))


def _trimmed(sound: Samples) -> Samples:
    audible = np.flatnonzero(np.abs(sound) >= np.abs(sound).max() * SILENCE)
    sound = np.pad(sound, (0, FADE_OUT))[: audible[-1] + FADE_OUT]
    sound[:FADE_IN] *= np.linspace(0, 1, FADE_IN)
    sound[-FADE_OUT:] *= np.linspace(1, 0, FADE_OUT)
    return sound
