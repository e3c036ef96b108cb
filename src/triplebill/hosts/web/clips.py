"""Plays a clip a little each frame, for `page/clips.js` to paint and to make a GIF of."""

from collections.abc import Iterator

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import Chunk, DrawCommand
from triplebill.engine.errors import BadInputError
from triplebill.hosts.web.chunks import ChunkTracker
from triplebill.shell.clips import Clip, clip_name, clip_steps

_TICKS_A_FRAME = 2
ClipCall = tuple[str, list[DrawCommand], list[int]] | tuple[str, str]
"""The name of a method of the page's `ClipRecorder`, and its arguments."""


class BrowserGifMaker:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._calls: Iterator[ClipCall | None] = iter(())
        self._name = ""
        self._failure: str | None = None
        """Empty once it has gone well."""

    def begin(self, clip: Clip) -> None:
        self._name, self._calls = clip_name(clip), self._calls_for(clip)

    def work(self) -> ClipCall | None:
        """A frame's share: a few ticks, a piece of scenery, or one picture."""
        return next(self._calls, None)

    def finished(self, failure: str) -> None:
        self._failure, self._calls = failure, iter(())

    def take_result(self) -> str | None:
        failure, self._failure = self._failure, None
        if failure:
            raise BadInputError(f"The clip could not be made: {failure}")
        return None if failure is None else f"in your downloads, as {self._name}"

    def _calls_for(self, clip: Clip) -> Iterator[ClipCall | None]:
        chunks, ticks = ChunkTracker(), 0
        prepared: set[int] = set()
        for commands in clip_steps(self._atlas, clip):
            if commands is not None:
                for chunk in commands:  # A screenful of new scenery at once would stall play.
                    if isinstance(chunk, Chunk) and chunk.key not in prepared:
                        prepared.add(chunk.key)
                        yield "prepare", chunks.trimmed([chunk]), []
                yield "add", chunks.trimmed(commands), chunks.evict()
            elif (ticks := ticks + 1) % _TICKS_A_FRAME == 0:
                yield None
        yield "finish", self._name
