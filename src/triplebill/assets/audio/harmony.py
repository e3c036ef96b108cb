"""The names of notes and chords."""

import re
from typing import NamedTuple

from triplebill.engine.errors import BadInputError, unknown

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}

# Semitones above the root.
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "dim": (0, 3, 6),
    "aug": (0, 4, 8),
    "sus": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
    "9": (0, 4, 7, 10, 14),
    "m9": (0, 3, 7, 10, 14),
}


class Chord(NamedTuple):
    root: int  # Semitones above C.
    intervals: tuple[int, ...]

    def voicing(self, low: int) -> list[int]:
        """The chord within the octave from `low` up, which makes each change move as little as it can."""
        # A ninth chord leaves its root to the bass, or three of its notes would lie side by side.
        intervals = self.intervals[-4:]
        return sorted(low + (self.root + interval - low) % 12 for interval in intervals)

    def degree(self, number: int, low: int) -> int:
        """The note of a degree from 1 to 9, counted from the first root at or above `low`."""
        _, third, fifth, seventh = (*self.intervals, 10)[:4]
        return low + (self.root - low) % 12 + (0, 2, third, 5, fifth, 9, seventh, 12, 14)[number - 1]


def note_number(name: str) -> int:
    """The MIDI number of a name such as `c4` (middle C), `f#5` or `bb2`."""
    if not (match := re.fullmatch(r"([a-g])([#b]?)([0-8])", name)):
        raise BadInputError(f"{name!r} is not a note such as c4, f#5 or bb2")
    letter, accidental, octave = match.groups()
    return LETTERS[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) + 1)


def parse_chord(name: str) -> Chord:
    if not (match := re.fullmatch(r"([A-G])([#b]?)(.*)", name)):
        raise BadInputError(f"{name!r} is not a chord such as C, F#m or Bbmaj7")
    letter, accidental, quality = match.groups()
    if quality not in QUALITIES:
        raise BadInputError(unknown("kind of chord", quality, QUALITIES))
    return Chord(LETTERS[letter.lower()] + ACCIDENTALS[accidental], QUALITIES[quality])
