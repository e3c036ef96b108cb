"""Things that the player must be told, whichever screen they are on."""

from triplebill.engine.draw.commands import WIDTH
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, eased, panel, wrapped_tightly

_SIZE = 18


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._age = 0.0

    def post(self, words: str) -> None:
        if words not in self.waiting:
            self.waiting.append(words)

    def draw(self, frame: Frame, elapsed: float) -> None:
        if not self.waiting:
            return
        words = self.waiting[0]
        life = 4 + len(words) / 15
        self._age += elapsed
        lines = wrapped_tightly(frame, words, _SIZE, 1060)[:5]
        height = 22 + 24 * len(lines)
        with frame.shifted(90, (height + 8) * eased(min(self._age, life - self._age) / 0.25) - height):
            panel(frame, 0, 0, WIDTH - 180, height)
            frame.box(0, 0, WIDTH - 180, height, GOLD, radius=14, edge=2)
            for place, line in enumerate(lines):
                frame.text(line, WIDTH / 2 - 90, 23 + 24 * place, _SIZE, WHITE, outlined=False)
        if self._age > life:
            self._age = 0
            del self.waiting[0]
