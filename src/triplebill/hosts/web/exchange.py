"""Files and the clipboard in a browser, through `page/exchange.js`."""

import base64
from collections.abc import Callable, Sequence

import msgspec

from triplebill.shell.exchange import Arrival, ArrivedFile, ArrivedText


class BrowserExchange:
    def __init__(self, call: Callable[[str], None], site: str) -> None:
        """`call` takes a method's name and arguments as JSON."""
        self.site = site
        self._call = call
        self._arrivals: list[Arrival] = []

    def give_file(self, name: str, data: bytes) -> str:
        self._ask("download", name, data)
        return f"in your downloads, as {name}"

    def ask_for_file(self) -> None:
        self._ask("choose")

    def copy(self, text: str) -> None:
        self._ask("copy", text)

    def ask_for_paste(self) -> None:
        self._ask("paste")

    def ask_for_lasting_storage(self) -> None:
        self._ask("persist")

    def take_arrivals(self) -> Sequence[Arrival]:
        taken, self._arrivals = self._arrivals, []
        return taken

    def file_arrived(self, name: str, encoded: str) -> None:
        self._arrivals.append(ArrivedFile(name, base64.b64decode(encoded)))

    def text_arrived(self, text: str) -> None:
        self._arrivals.append(ArrivedText(text))

    def _ask(self, *call: str | bytes) -> None:
        """Bytes cross as base64."""
        self._call(msgspec.json.encode(call).decode())
