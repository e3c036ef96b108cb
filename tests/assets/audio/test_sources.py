"""What the source format means, shown on sources a few lines long."""

import io

import numpy as np
import pytest
import soundfile

from triplebill.assets.audio.bake import STOCK_INSTRUMENTS, bake_sounds
from triplebill.assets.audio.score import Note, read_notation
from triplebill.assets.audio.source import Instrument, Layer, Part, Tune, load
from triplebill.assets.audio.synth import play
from triplebill.assets.audio.units import RATE
from triplebill.engine.errors import BadInputError

A4 = 69
JINGLE = """
tempo = 240
order = "a"
parts.lead = { instrument = "bell" }
sections.a = { chords = "C", lead = "r:14 c5:2" }
"""
BANG = 'bang = { level = 0, reverb = 0.2, layers = [{ wave = "noise", decay = 0.2 }] }'


def notes(line, chords="C"):
    tune = Tune(120, "a", {"p": Part("flute", low="c4")}, {"a": {"chords": chords, "p": line}}, beats=1)
    return read_notation(tune).parts["p"]


def bake(folder, name, text):
    (folder / name).write_text(text)
    (ogg,) = bake_sounds(folder / name).values()
    return soundfile.read(io.BytesIO(ogg))[0]


def spectrum(sound):
    """The strength of each whole number of hertz."""
    return np.abs(np.fft.rfft(sound * np.hanning(len(sound)), RATE))


def test_a_length_lasts_until_the_next_and_a_tie_crosses_the_bar():
    assert notes("c4:1 r e4+g4:2 | -...", "C C") == [Note(0, 1, [60], 1), Note(2, 3, [64, 67], 1)]


def test_a_short_line_repeats_and_its_degrees_follow_the_chords():
    assert [note.pitches for note in notes("1.3.", "C Dm")] == [[60], [64], [62], [65]]


def test_a_strike_plays_the_chord_of_its_half_bar():
    assert notes("x-o.", "C,F") == [Note(0, 2, [60, 64, 67], 1), Note(2, 1, [60, 65, 69], 0.45)]


@pytest.mark.parametrize("wave", ["sine", "triangle", "saw", "square"])
def test_every_wave_is_in_tune(wave):
    assert spectrum(play([Layer(wave)], A4, 0.5)).argmax() == 440


@pytest.mark.parametrize("wave", ["triangle", "saw", "square"])
def test_a_sine_under_another_wave_adds_to_its_fundamental(wave):
    alone, layered = play([Layer(wave)], A4, 0.5), play([Layer(wave), Layer("sine")], A4, 0.5)
    assert spectrum(layered)[440] > 1.9 * spectrum(alone)[440]


def test_a_closing_filter_dulls_a_sound_as_it_goes():
    early, late = np.array_split(play([Layer("noise", lowpass=[8000, 200])], A4, 0.5), 2)
    assert spectrum(early)[4000:].sum() > 10 * spectrum(late)[4000:].sum()


def test_every_stock_instrument_sounds_and_dies_away():
    for name, layers in load(STOCK_INSTRUMENTS, dict[str, Instrument]).items():
        sound = play(layers, A4, 0.3)
        assert np.abs(sound).max() > 0.5 and abs(sound[-1]) < 0.001, name


def test_the_last_note_of_a_tune_rings_into_its_start(tmp_path):
    sound = bake(tmp_path, "jingle.toml", JINGLE)
    assert len(sound) == RATE and np.abs(sound[: RATE // 10]).max() > 0.05


@pytest.mark.parametrize(
    ("name", "text"), [("jingle.toml", JINGLE), ("effects.toml", BANG)], ids=["tune", "effect"]
)
def test_baking_twice_gives_the_same_samples(tmp_path, name, text):
    assert np.array_equal(bake(tmp_path, name, text), bake(tmp_path, name, text))


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        ("r:14", "r:13", "section 'a', part 'lead': bar 1 has 15 steps, not 16"),
        ("c5", "h5", "'h5' is not a note"),
        ('"C"', '"Cmaj"', "the nearest is 'maj7'"),
        ("bell", "bel", "the nearest is 'bell'"),
        ('"a"', '"a b"', "unknown section 'b'"),
        ("chords", 'like = "a", chords', "like itself"),
        ("tempo", "speed", "unknown field `speed`"),
    ],
)
def test_a_slip_in_a_tune_is_named(tmp_path, right, wrong, words):
    with pytest.raises(BadInputError, match=f"jingle.toml: .*{words}"):
        bake(tmp_path, "jingle.toml", JINGLE.replace(right, wrong))


def test_the_entry_that_lacks_a_field_is_named(tmp_path):
    with pytest.raises(BadInputError, match=r"`level` - at `\$\.thud`"):
        bake(tmp_path, "effects.toml", f"{BANG}\nthud = {{ layers = [{{ decay = 0.2 }}] }}")
    with pytest.raises(BadInputError, match=r"`instrument` - at `\$\.parts\.bass`"):
        bake(tmp_path, "jingle.toml", f"{JINGLE}parts.bass = {{}}")


def test_an_effect_that_never_ends_is_named(tmp_path):
    with pytest.raises(BadInputError, match="bang: each layer needs a length"):
        bake(tmp_path, "effects.toml", BANG.replace(", decay = 0.2", ""))
