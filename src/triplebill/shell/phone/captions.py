"""Repeats, in a size that can be read, the sentences that are too small in a shrunken scene."""

import re
from collections.abc import Sequence

from triplebill.engine.draw.commands import INK, DrawCommand, Text
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import wrapped
from triplebill.engine.space.rect import Rect
from triplebill.shell.phone.parts import LEAST_TEXT
from triplebill.shell.phone.reading import Words, legible, lines_of

_SIZE, _PITCH = LEAST_TEXT + 1, 15
_NUMBERS = re.compile(r"[\d,]+")
_A_WORD = re.compile(r"[^\W\d]{3}")


class Captions:
    def __init__(self) -> None:
        self._since: dict[str, int] = {}
        """The frame in which each appeared, whatever numbers it has now."""
        self._frames = 0

    def draw(self, out: Frame, commands: Sequence[DrawCommand], area: Rect) -> None:
        """The newest are first, and there are as many as fit."""
        self._frames += 1
        said = {_NUMBERS.sub("", words.text): words for words in _sentences(out, commands)}
        self._since = {gist: self._since.get(gist, self._frames) for gist in said}
        y = area.y
        for gist in sorted(said, key=lambda gist: -self._since[gist]):
            lines = wrapped(out, said[gist].text, _SIZE, area.width)
            if y + len(lines) * _PITCH > area.bottom and y > area.y:
                return
            for line in lines:
                out.text(line, area.centre[0], y + _PITCH / 2, _SIZE, said[gist].colour, outlined=False)
                y += _PITCH
            y += 2


def _sentences(out: Frame, commands: Sequence[DrawCommand]) -> list[Words]:
    """Words belong together if they were drawn one after another, and are near each other.

    Notes in dark ink, which stay on the screen, come after hints and news.
    """
    groups: list[list[Text]] = []
    for text in legible(commands, out.atlas):
        last = groups[-1][-1] if groups else None
        if last and last.size == text.size and abs(text.baseline - last.baseline) < 1.4 * text.size:
            groups[-1].append(text)
        else:
            groups.append([text])
    groups.sort(key=lambda group: {text.colour for text in group} & {INK, WHITE} == {INK})
    lines = (words for group in groups for words in lines_of(group, out.atlas))
    return [words for words in lines if " " in words.text and _A_WORD.search(words.text)]
