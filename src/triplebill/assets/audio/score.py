"""Reading a tune's pattern notation into the notes that each part plays."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from triplebill.assets.audio.harmony import Chord, note_number, parse_chord
from triplebill.assets.audio.source import Tune
from triplebill.engine.errors import BadInputError, blamed_on, unknown

GRID = re.compile(r"[Xxo1-9.\-]+")
WRITTEN = re.compile(r"([^:]+)(?::([1-9][0-9]*))?")
REST, TIE = ".", "-"
DEGREES = frozenset("123456789")
STRIKES = {"X": 1.3, "x": 1.0, "o": 0.45}  # How hard each plays the whole chord, or the drum.


class Token(NamedTuple):
    """One symbol of a line, and the steps that it lasts."""

    symbol: str
    steps: int


class Note(NamedTuple):
    step: int
    steps: int
    pitches: list[int]
    force: float


class Notation(NamedTuple):
    steps: int
    parts: dict[str, list[Note]]


def read_notation(tune: Tune) -> Notation:
    bar = tune.beats * tune.steps
    parts: dict[str, list[Note]] = {name: [] for name in tune.parts}
    start = 0
    for title in tune.order.split():
        lines = _section(tune, title)
        harmony = _harmony(lines.pop("chords", ""), bar)
        if not harmony:
            raise BadInputError(f"section {title!r} has no chords")
        for name, line in lines.items():
            if name not in parts:
                raise BadInputError(unknown("part", name, parts))
            with blamed_on(f"section {title!r}, part {name!r}"):
                notes = _notes(_tokens(line, bar), harmony, note_number(tune.parts[name].low))
                parts[name] += [note._replace(step=start + note.step) for note in notes]
        start += len(harmony)
    if not any(parts.values()):
        raise BadInputError("the tune has no notes")
    return Notation(start, parts)


def _section(tune: Tune, title: str, heirs: tuple[str, ...] = ()) -> dict[str, str]:
    """A section's lines, over those of the section that it is `like`."""
    if title not in tune.sections:
        raise BadInputError(unknown("section", title, tune.sections))
    if title in heirs:
        raise BadInputError(f"section {title!r} is like itself")
    lines = dict(tune.sections[title])
    if "like" not in lines:
        return lines
    return _section(tune, lines.pop("like"), (*heirs, title)) | lines


def _harmony(line: str, bar: int) -> list[Chord]:
    """The chord at each step. A word is a bar, which chords joined by commas share equally."""
    bars = [[parse_chord(name) for name in word.split(",")] for word in line.split()]
    return [chords[step * len(chords) // bar] for chords in bars for step in range(bar)]


def _tokens(line: str, bar: int) -> list[Token]:
    tokens: list[Token] = []
    length = 1
    for number, text in enumerate(filter(str.strip, re.split(r"[|\n]", line)), 1):
        written: list[Token] = []
        for word in text.split():
            if GRID.fullmatch(word):
                written += [Token(symbol, 1) for symbol in word]
            elif match := WRITTEN.fullmatch(word):
                length = int(match[2] or length)
                written.append(Token(REST if match[1] == "r" else match[1], length))
            else:
                raise BadInputError(f"cannot read {word!r} in bar {number}")
        if (total := sum(token.steps for token in written)) != bar:
            raise BadInputError(f"bar {number} has {total} steps, not {bar}")
        for token in written:
            if token.symbol == TIE and tokens:
                tokens[-1] = Token(tokens[-1].symbol, tokens[-1].steps + token.steps)
            else:
                tokens.append(token)
    return tokens


def _notes(tokens: list[Token], harmony: list[Chord], low: int) -> Iterator[Note]:
    """Plays the tokens round and round for as long as the harmony lasts."""
    step = 0
    for symbol, steps in cycle(tokens):
        if step >= len(harmony):
            return
        if symbol in STRIKES:
            yield Note(step, steps, harmony[step].voicing(low), STRIKES[symbol])
        elif symbol in DEGREES:
            yield Note(step, steps, [harmony[step].degree(int(symbol), low)], 1)
        elif symbol != REST:
            yield Note(step, steps, [note_number(name) for name in symbol.split("+")], 1)
        step += steps
