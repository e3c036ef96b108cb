"""Keeps records safely: versioned JSON, with the last good copy to fall back on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

import msgspec

from triplebill.shell.storage import Storage

FORMAT = 1
T = TypeVar("T")


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class _NewerError(Exception):
    pass


class Keeper:
    def __init__(self, storage: Storage, tell: Callable[[str], None]) -> None:
        self.storage = storage
        self._tell = tell
        self._told: set[str] = set()
        self._stuck: set[str] = set()
        """Damaged files that could not be set aside."""
        self._unkept: dict[str, str | None] = {}
        """What could not be stored still lasts until the program ends."""

    def names(self) -> list[str]:
        found: list[str] = []
        with self._coping():
            found = self.storage.names()
        kept = [
            name.removesuffix(".json") for name in found if name.endswith(".json") and name.count(".") == 1
        ]
        forgotten = [name for name, text in self._unkept.items() if text is None]
        return [name for name in dict.fromkeys([*kept, *self._unkept]) if name not in forgotten]

    def load(self, name: str, kind: type[T]) -> T | None:
        if name in self._unkept:
            return _opened(text, kind) if (text := self._unkept[name]) else None
        with self._sparing_newer(name), self._coping():
            return self._load(name, kind)
        return None

    def save(self, name: str, record: Any) -> None:
        text = msgspec.json.encode({"format": FORMAT, "data": record}).decode()
        self._replace(name, type(record), text)

    def forget(self, name: str, kind: type) -> None:
        self._replace(name, kind, None)

    def _replace(self, name: str, kind: type, text: str | None) -> None:
        """What is there is read first, so that nothing damaged or newer is ever written over."""
        self._unkept[name] = text
        with self._sparing_newer(name), self._coping():
            current, backup = f"{name}.json", f"{name}.backup.json"
            was_good = self._load(name, kind) is not None
            if current in self._stuck:
                return
            if text is None:
                self.storage.remove(backup)
                self.storage.remove(current)
            else:
                if was_good and (old := self.storage.read(current)):
                    self.storage.write(backup, old)
                self.storage.write(current, text)
            del self._unkept[name]

    def _load(self, name: str, kind: type[T]) -> T | None:
        damaged, record = [], None
        for file in (f"{name}.json", f"{name}.backup.json"):
            if (text := self.storage.read(file)) is not None:
                try:
                    record = _opened(text, kind)
                    break
                except (msgspec.MsgspecError, RecursionError, UnicodeError):
                    damaged.append(file)
        if damaged:
            instead = "The last good one is used." if record else "There is no earlier one."
            self._tell_once(f"The file {name}.json was damaged, and is set aside. {instead}")
            self._stuck.add(f"{name}.json")
            with self._coping():
                for file in damaged:
                    taken = self.storage.names()
                    aside = (f"{name}.damaged-{number}.json" for number in count(1))
                    self.storage.rename(file, next(each for each in aside if each not in taken))
                self._stuck.remove(f"{name}.json")
        return record

    @contextmanager
    def _sparing_newer(self, name: str) -> Iterator[None]:
        try:
            yield
        except _NewerError:
            self._tell_once(f"The file {name}.json is from a newer version, and is left alone.")

    @contextmanager
    def _coping(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if "storage" not in self._told:
                self._told.add("storage")
                self._tell(f"Progress cannot be saved ({error.strerror or error}). You can play on.")

    def _tell_once(self, words: str) -> None:
        if words not in self._told:
            self._told.add(words)
            self._tell(words)


def _opened(text: str, kind: type[T]) -> T:
    envelope = msgspec.json.decode(text.removeprefix("\ufeff"), type=_Envelope, strict=False)
    if envelope.format > FORMAT:
        raise _NewerError
    return msgspec.json.decode(envelope.data, type=kind, strict=False)
