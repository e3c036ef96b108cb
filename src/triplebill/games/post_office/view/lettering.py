"""Fits words of any length, such as a level file's, into the room that there is."""

from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import SMALLEST_TEXT, wrapped


def size_to_fit(frame: Frame, words: str, width: float, largest: int) -> int:
    return max(SMALLEST_TEXT, int(min(largest, width / max(1, frame.atlas.width(words, 1)))))


def shortened(frame: Frame, words: str, size: int, width: float) -> str:
    if frame.atlas.width(words, size) <= width:
        return words
    room = width - frame.atlas.width("...", size)
    for count, letter in enumerate(words):
        room -= frame.atlas.width(letter, size)
        if room < 0:
            return words[:count].rstrip() + "..."
    return words


def in_lines(frame: Frame, words: str, size: int, width: float, most: int) -> list[str]:
    lines = wrapped(frame, words, size, width)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])]
    return [shortened(frame, line, size, width) for line in lines if line]
