"""Keeps the player's files in the browser, through `page/storage.js`."""

from collections.abc import Callable
from typing import Any

import msgspec


class BrowserStorage:
    def __init__(self, call: Callable[[str], str]) -> None:
        """`call` takes a method's name and arguments as JSON, and returns [result, failure] as JSON."""
        self._call = call

    def names(self) -> list[str]:
        return list(self._ask("names"))

    def read(self, name: str) -> str | None:
        text: str | None = self._ask("read", name)
        return text

    def write(self, name: str, text: str) -> None:
        self._ask("write", name, text)

    def remove(self, name: str) -> None:
        self._ask("remove", name)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.read(name) or "")
        self.remove(name)

    def where(self, name: str) -> str:
        return f"this browser's local storage, as triplebill:{name}"

    def _ask(self, *call: str) -> Any:
        result, failure = msgspec.json.decode(self._call(msgspec.json.encode(call).decode()))
        if failure:
            raise OSError(failure)
        return result
