"""The Python end of the page. Only strings and numbers cross, so there is no proxy to leak."""

import gc
from collections.abc import Callable
from typing import Any

import msgspec

from triplebill.engine.draw import commands
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import CHUNKS_KEPT, Chunk, DrawCommand, Inset
from triplebill.hosts.web.local_storage import BrowserStorage
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

_NESTING = (Chunk, Inset)


class Bridge:
    def __init__(self, index: str, game: str, storage: Callable[[str], str]) -> None:
        """`game` is what follows the # in the page's address."""
        self.app = App(msgspec.json.decode(index, type=Atlas), BrowserStorage(storage), can_close=False)
        self.app.settings.current.full_screen = False  # A page cannot begin that way.
        if game in GAMES:
            self._open(game)
        self._chunks = ChunkTracker()
        gc.freeze()  # Going through all that has been loaded would stall a frame now and then.

    def constants(self) -> str:
        """The numbers in `commands` that both hosts must agree on."""
        return msgspec.json.encode(
            {name: value for name, value in vars(commands).items() if name.isupper()}
        ).decode()

    def frame(self, elapsed: float, calls: str, repaint: bool) -> str:
        """Takes calls to make on `Devices`, as JSON, and returns the next frame as JSON."""
        devices = self.app.devices
        methods: dict[str, Any] = {
            "press": devices.press,
            "release": devices.release,
            "scroll": devices.scroll,
            "point": devices.point,
            "tilt": devices.tilt,
            "touch": devices.touch,
            "lift": devices.lift,
            "unplug": devices.unplug,
            "blur": devices.blur,
            "full-screen": self.app.set_full_screen,
            "open": self._open,
            "layout": devices.layout.update,
        }
        for name, *arguments in msgspec.json.decode(calls):
            methods[name](*arguments)
        if repaint:
            self._chunks = ChunkTracker()
        try:
            frame = self.app.frame(elapsed)
        except Exception as error:
            raise RuntimeError(self.app.report_crash(error)) from error
        picture = self._chunks.trimmed(frame.commands), self._chunks.evict()
        sound = frame.sounds, frame.music, frame.music_volume
        return msgspec.json.encode([picture, sound, frame.cursor, frame.full_screen]).decode()

    def save(self) -> None:
        self.app.save()

    def _open(self, game: str) -> None:
        """Follows the address's `#game`. One that names no game leads to the launcher."""
        if game in GAMES:
            self.app.show_title(GAMES[game])
        else:
            self.app.show_launcher()


class ChunkTracker:
    """Knows how much of each backdrop chunk the page has, so that nothing is sent twice."""

    def __init__(self) -> None:
        self._sent: dict[int, int] = {}

    def trimmed(self, frame: list[DrawCommand]) -> list[DrawCommand]:
        return [self._unsent_part(command) if isinstance(command, _NESTING) else command for command in frame]

    def evict(self) -> list[int]:
        """The keys that the page is to forget: those longest unseen."""
        keys = list(self._sent)[:-CHUNKS_KEPT]
        for key in keys:
            del self._sent[key]
        return keys

    def _unsent_part(self, command: Chunk | Inset) -> DrawCommand:
        if isinstance(command, Inset):
            return msgspec.structs.replace(command, commands=self.trimmed(command.commands))
        sent = self._sent.pop(command.key, 0)
        self._sent[command.key] = len(command.commands)
        return Chunk(command.key, command.x, command.y, command.commands[sent:])
