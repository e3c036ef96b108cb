"""Sends the page each part of a backdrop just once."""

import msgspec

from triplebill.engine.draw.commands import CHUNKS_KEPT, Chunk, DrawCommand, Inset


class ChunkTracker:
    """Knows how much of each backdrop chunk the page has, so that nothing is sent twice."""

    def __init__(self) -> None:
        self._sent: dict[int, int] = {}
        self._layout: set[tuple[int, int]] = set()
        self._insets: dict[int, list[DrawCommand]] = {}

    def trimmed(self, frame: list[DrawCommand]) -> list[DrawCommand]:
        return [self._unsent_part(it) if type(it) is Chunk or type(it) is Inset else it for it in frame]

    def note_layout(self, frame: list[DrawCommand]) -> None:
        """The page paints each inset apart, so one that is new or resized has none of what was sent."""
        layout = {(command.key, command.width) for command in frame if type(command) is Inset}
        if layout != self._layout:
            self._layout, self._insets = layout, {}
            self._sent = dict.fromkeys(self._sent, 0)

    def evict(self) -> list[int]:
        """The keys that the page is to forget: those longest unseen."""
        keys = list(self._sent)[:-CHUNKS_KEPT]
        for key in keys:
            del self._sent[key]
        return keys

    def _unsent_part(self, command: Chunk | Inset) -> DrawCommand:
        if isinstance(command, Inset):
            has_it, self._insets[command.key] = self._insets.get(command.key), command.commands
            news = [] if has_it is command.commands else self.trimmed(command.commands)
            return msgspec.structs.replace(command, commands=news)
        sent = self._sent.pop(command.key, 0)
        self._sent[command.key] = len(command.commands)
        return Chunk(command.key, command.x, command.y, command.commands[sent:])
