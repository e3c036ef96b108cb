"""The Python end of the page. Only strings and numbers cross, so there is no proxy to leak."""

import gc
from collections.abc import Callable
from functools import cached_property
from typing import Any

import msgspec

from triplebill.engine.draw import commands
from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.input.devices import RUMBLES_FOR
from triplebill.engine.links import find_link
from triplebill.engine.space.rect import Rect
from triplebill.hosts.web.chunks import ChunkTracker
from triplebill.hosts.web.clips import BrowserGifMaker
from triplebill.hosts.web.exchange import BrowserExchange
from triplebill.hosts.web.local_storage import BrowserStorage
from triplebill.shell import clips
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.exchange import ARRIVAL_LIMIT
from triplebill.shell.phone.parts import Screen
from triplebill.shell.phone.phone import Phone


class Bridge:
    def __init__(
        self,
        index: str,
        site: str,
        storage: Callable[[str], str],
        exchange: Callable[[str], None],
        editing: bool = False,
    ) -> None:
        self._exchange = BrowserExchange(exchange, site)
        atlas = msgspec.json.decode(index, type=Atlas)
        atlas.awaited.update(atlas.packs)
        self._gif_maker = BrowserGifMaker(atlas)
        self.app = App(
            atlas, BrowserStorage(storage), self._exchange, gif_maker=self._gif_maker, can_close=False
        )
        self.app.settings.current.full_screen = False  # A page cannot begin that way.
        self._editing = editing
        if editing:  # Only the editor's page has fetched it.
            from triplebill.editor.builder import open_builder
            from triplebill.editor.files.browser import BrowserStore

            open_builder(self.app, BrowserStore(BrowserStorage(storage)))
        self._chunks = ChunkTracker()
        self.phone: Phone | None = None
        gc.freeze()  # Going through all that has been loaded would stall a frame now and then.

    def constants(self) -> str:
        """The numbers that both hosts must agree on."""
        drawing = {name: value for name, value in vars(commands).items() if name.isupper()}
        clip = {name: value for name, value in vars(clips).items() if name.startswith("CLIP_")}
        return msgspec.json.encode(
            drawing | clip | {"ARRIVAL_LIMIT": ARRIVAL_LIMIT, "RUMBLES_FOR": RUMBLES_FOR}
        ).decode()

    def packs(self) -> str:
        """In the launcher's order."""
        return msgspec.json.encode([*GAMES]).decode()

    def frame(self, elapsed: float, calls: str, repaint: bool) -> str:
        """Takes calls to make on `Devices`, as JSON, and returns the next frame as JSON."""
        for name, *arguments in msgspec.json.decode(calls):
            self._methods[name](*arguments)
        if repaint:
            self._chunks = ChunkTracker()
        try:
            frame, clip = self.app.frame(elapsed), self._gif_maker.work()
            frame = self.phone.laid_out(frame) if self.phone else frame
        except Exception as error:
            raise RuntimeError(self.app.report_crash(error)) from error
        self._chunks.note_layout(frame.commands)
        picture = self._chunks.trimmed(frame.commands), self._chunks.evict()
        sound = frame.sounds, frame.music, frame.music_volume
        rumbles = self.app.devices.take_rumbles()
        return msgspec.json.encode(
            [picture, sound, frame.cursor, frame.full_screen, clip, frame.rest, rumbles]
        ).decode()

    @cached_property
    def _methods(self) -> dict[str, Any]:
        devices = self.app.devices
        return {
            "press": devices.press,
            "release": devices.release,
            "scroll": devices.scroll,
            "point": devices.point,
            "tilt": devices.tilt,
            "touch": lambda *finger: (self.phone or devices).touch(*finger),
            "lift": lambda finger: (self.phone or devices).lift(finger),
            "phone": self._be_a_phone,
            "unplug": devices.unplug,
            "describe": devices.describe,
            "blur": devices.blur,
            "focus": devices.set_focus,
            "art": self.app.atlas.awaited.discard,
            "full-screen": self.app.set_full_screen,
            "type": self._type,
            "open": self._open,
            "file": self._exchange.file_arrived,
            "text": self._exchange.text_arrived,
            "clip": self._gif_maker.finished,
            "layout": devices.layout.update,
        }

    def _be_a_phone(self, size: tuple[int, int] | None, safe: tuple[int, int, int, int]) -> None:
        """With no size, it is one no longer."""
        self.phone = Phone(self.app, Screen(*size, Rect(*safe))) if size else None
        devices = self.app.devices
        devices.is_a_phone, devices.kind = bool(size), "touch" if size else devices.kind
        devices.fingers.clear()

    def save(self) -> None:
        self.app.save()

    def _type(self, text: str) -> None:
        self.app.devices.typed += text

    def _open(self, fragment: str) -> None:
        """Follows what comes after the address's `#`. What is no game and no link leads to the launcher."""
        if find_link(f"#{fragment}"):
            self._exchange.text_arrived(f"#{fragment}")
        elif self._editing:
            return
        elif fragment in GAMES:
            self.app.show_title(GAMES[fragment])
        else:
            self.app.show_launcher()
