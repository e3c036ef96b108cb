"""Files and the clipboard, on the desktop."""

import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path
from queue import SimpleQueue

import platformdirs
import pygame

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import read_bytes, user_folder, write_atomically
from triplebill.shell.exchange import ARRIVAL_LIMIT, Arrival, ArrivedFile, ArrivedText, site_address

_CHOOSER = """
import os, sys, tkinter, tkinter.filedialog
tkinter.Tk().withdraw()
sys.stdout.buffer.write(os.fsencode(tkinter.filedialog.askopenfilename(initialdir=sys.argv[1]) or ""))
"""
"""SDL has no file chooser. Tk's needs a main thread, so it has a process of its own."""
_COMMAND_KEYS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_NO_CHOOSER = "This Python has no file chooser (Tk). Drop the file on this window instead."


class DesktopExchange:
    def __init__(self) -> None:
        self.site = site_address()
        self._waiting: SimpleQueue[Path | ArrivedText | BadInputError] = SimpleQueue()
        self._chooser: threading.Thread | None = None

    def give_file(self, name: str, data: bytes) -> str:
        first = _downloads() / name
        paths = chain([first], (first.with_stem(f"{first.stem}-{number}") for number in count(2)))
        write_atomically(path := next(path for path in paths if not os.path.lexists(path)), data)
        return f"in {path}"

    def ask_for_file(self) -> None:
        if not (self._chooser and self._chooser.is_alive()):
            self._chooser = threading.Thread(target=self._choose, daemon=True)
            self._chooser.start()

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            raise BadInputError(f"The clipboard cannot be used: {error}") from None

    def ask_for_paste(self) -> None:
        self._waiting.put(ArrivedText(pygame.scrap.get_text() if pygame.scrap.has_text() else ""))

    def ask_for_lasting_storage(self) -> None:
        """Files last already."""

    def take_arrivals(self) -> Sequence[Arrival]:
        """One at a time, so that a file that cannot be read takes no other with it."""
        match None if self._waiting.empty() else self._waiting.get():
            case Path() as path:
                return [ArrivedFile(path.name, read_bytes(path, ARRIVAL_LIMIT + 1), path)]
            case ArrivedText() as text:
                return [text]
            case BadInputError() as error:
                raise error
        return []

    def handle(self, event: pygame.Event) -> None:
        """Takes note of a drop, or of Ctrl+V."""
        if event.type == pygame.DROPFILE:
            self._waiting.put(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self._waiting.put(ArrivedText(event.text))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v and event.mod & _COMMAND_KEYS:
            self.ask_for_paste()

    def _choose(self) -> None:
        command = [sys.executable, "-I", "-c", _CHOOSER, str(_downloads())]
        try:
            if chosen := subprocess.run(command, capture_output=True, check=True).stdout:
                self._waiting.put(Path(os.fsdecode(chosen)))
        except (OSError, subprocess.CalledProcessError):
            self._waiting.put(BadInputError(_NO_CHOOSER))


def _downloads() -> Path:
    """Whoever sets `TRIPLEBILL_HOME` wants all that the games write to be there."""
    usual = platformdirs.user_downloads_path()
    return user_folder() / "downloads" if os.environ.get("TRIPLEBILL_HOME") or not usual.is_dir() else usual
