"""What the TOML sources may say. Times are in seconds, pitches in hertz and gains in decibels."""

import re
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_text

Positive = Annotated[float, Meta(gt=0)]
Seconds = Annotated[float, Meta(ge=0, le=30)]
Fraction = Annotated[float, Meta(ge=0, le=1)]

# A frequency or a note's name, or several of them to glide through.
Sweep = Positive | str | Annotated[list[Positive | str], Meta(min_length=1)]
Wave = Literal["sine", "triangle", "saw", "square", "noise", "crackle"]

T = TypeVar("T")


class Layer(Struct, forbid_unknown_fields=True):
    """One oscillator, through a filter, under an envelope."""

    wave: Wave = "sine"
    pitch: Sweep | None = None  # Without one, the layer plays the note it is given.
    ratio: Positive = 1
    glide: Positive | None = None  # How long the sweeps take, if not the whole sound.
    width: Fraction = 0.5
    partials: list[tuple[Positive, float, Positive]] = []  # Ratio, amplitude, decay.
    fm: tuple[Positive, float, Positive] | None = None  # Ratio, index, decay.
    detune: float = 0  # Cents.
    vibrato: tuple[Positive, float] | None = None  # Rate, semitones.
    tremolo: tuple[Positive, Fraction] | None = None  # Rate, depth.

    lowpass: Sweep | None = None
    highpass: Sweep | None = None
    resonance: Positive = 0.7
    formants: list[Sweep] = []
    drive: float = 0

    length: Seconds | None = None  # Without one, the layer lasts as long as its note.
    attack: Positive = 0.002
    decay: Positive | None = None
    sustain: Fraction = 0
    release: Positive = 0.02
    gain: float = 0

    at: Seconds = 0
    run: Annotated[list[float], Meta(min_length=1)] = msgspec.field(default_factory=lambda: [0.0])
    every: Seconds = 0.08
    fade: float = 0


Instrument = Annotated[list[Layer], Meta(min_length=1)]


class Effect(Struct, forbid_unknown_fields=True):
    level: Annotated[float, Meta(le=0)]
    layers: Instrument
    echo: tuple[Positive, Fraction] | None = None  # Delay, feedback.
    reverb: Fraction = 0
    room: Positive = 0.6


class Part(Struct, forbid_unknown_fields=True):
    """One player in a tune."""

    instrument: str
    gain: float = 0
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0
    reverb: Fraction = 0.15
    echo: tuple[Positive, Fraction] | None = None  # Delay in steps, feedback.
    gate: Positive = 0.9  # The share of its written length for which a note is held.
    low: str = "g3"  # Chords and their roots are voiced in the octave from here up.


class Tune(Struct, forbid_unknown_fields=True):
    tempo: Positive  # Beats a minute.
    order: str
    parts: dict[str, Part]
    sections: dict[str, dict[str, str]]
    beats: Annotated[int, Meta(ge=1)] = 4  # In a bar.
    steps: Annotated[int, Meta(ge=1)] = 4  # In a beat.
    swing: Fraction = 0  # How late every second step is, in steps.
    room: Positive = 1.2
    instruments: dict[str, Instrument] = {}

    @property
    def step_seconds(self) -> float:
        return 60 / self.tempo / self.steps


def load(path: Path, shape: type[T]) -> T:
    text = read_text(path)
    try:
        return msgspec.toml.decode(text, type=shape)
    except msgspec.DecodeError as error:
        raise BadInputError(f"{path}: {_with_entry_named(str(error), text, shape)}") from None


def _with_entry_named(words: str, text: str, shape: type) -> str:
    """msgspec calls any entry of a table `[...]`, so each is tried alone."""
    if place := re.search(r"`\$\.?(\w*)\[\.\.\.\]", words):
        whole, table = msgspec.toml.decode(text), place[1]
        for name, entry in (whole[table] if table else whole).items():
            try:
                msgspec.convert(whole | {table: {name: entry}} if table else {name: entry}, shape)
            except msgspec.ValidationError as error:
                if str(error) == words:
                    return words.replace("[...]", f".{name}", 1)
    return words
