"""Measurements of every sound that ships, taken after it is encoded and decoded."""

import io
from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

import triplebill
from triplebill.assets.audio.bake import bake_sounds
from triplebill.assets.audio.effect import LOUDEST
from triplebill.assets.audio.loudness import mean_loudness, peak_loudness
from triplebill.assets.audio.score import read_notation
from triplebill.assets.audio.source import Effect, Tune, load
from triplebill.assets.audio.tune import LOUDNESS
from triplebill.assets.audio.units import RATE, frames, hertz

SOURCES = sorted(Path(triplebill.__file__).parent.glob("**/sounds/*.toml"))
EFFECTS = [source for source in SOURCES if source.stem == "effects"]
TUNES = [source for source in SOURCES if source.stem != "effects"]
MIDDLE_C = 60


def label(source):
    return f"{source.parents[1].name}/{source.stem}"


each_tune = pytest.mark.parametrize("source", TUNES, ids=label)
each_effects_file = pytest.mark.parametrize("source", EFFECTS, ids=label)


@cache
def decoded(source):
    return {
        name: soundfile.read(io.BytesIO(ogg), dtype="float32")[0] for name, ogg in bake_sounds(source).items()
    }


def stands_out(sound, pitch):
    """Whether the spectrum is stronger at a note than a semitone to either side."""
    windowed, time = sound * np.hanning(len(sound)), np.arange(len(sound)) / RATE
    below, at, above = (abs(windowed @ np.exp(-2j * np.pi * hertz(pitch + by) * time)) for by in (-1, 0, 1))
    return at > max(below, above)


def test_there_are_sounds_to_measure():
    assert EFFECTS and TUNES


@each_effects_file
def test_effects_are_mono_leave_headroom_and_do_not_click(source):
    for name, sound in decoded(source).items():
        assert sound.ndim == 1, name
        assert np.abs(sound).max() < 0.9, name
        assert max(abs(sound[0]), abs(sound[-1])) < 0.005, name
        assert abs(sound.mean()) < 0.005, name


@each_effects_file
def test_effects_are_as_loud_as_their_levels_say(source):
    for name, effect in load(source, dict[str, Effect]).items():
        assert peak_loudness(decoded(source)[name]) == pytest.approx(LOUDEST + effect.level, abs=1.5), name


@each_tune
def test_a_tune_is_a_long_stereo_loop_with_no_clipping_or_seam(source):
    tune, sound = load(source, Tune), decoded(source)[source.stem]
    assert sound.shape == (frames(read_notation(tune).steps * tune.step_seconds), 2)
    assert len(sound) >= 40 * RATE
    assert np.abs(sound).max() < 0.95
    assert np.abs(sound[0] - sound[-1]).max() < 0.02


@each_tune
def test_a_tune_is_as_loud_as_the_others_throughout(source):
    sound = decoded(source)[source.stem].mean(axis=1)
    assert mean_loudness(sound) == pytest.approx(LOUDNESS, abs=1)
    for stretch in np.array_split(sound, 8):
        assert mean_loudness(stretch) == pytest.approx(LOUDNESS, abs=5)


@each_tune
def test_the_spectrum_of_a_tune_shows_its_written_melody(source):
    tune, sound = load(source, Tune), decoded(source)[source.stem].mean(axis=1)
    heard = [
        stands_out(sound[frames(note.step * tune.step_seconds) :][: frames(0.15)], note.pitches[0])
        for notes in read_notation(tune).parts.values()
        for note in notes
        if len(note.pitches) == 1 and note.pitches[0] >= MIDDLE_C and note.steps * tune.step_seconds >= 0.15
    ]
    assert len(heard) >= 20
    assert np.mean(heard) > 0.9
