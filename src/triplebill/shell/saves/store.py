"""Keeps records safely: versioned JSON, with the last good copy to fall back on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, TypeVar

import msgspec

from triplebill.engine.errors import BadInputError
from triplebill.engine.save import DamagedSaveError
from triplebill.shell.saves.storage import Storage

Record = TypeVar("Record")
DAMAGE = (msgspec.MsgspecError, RecursionError, UnicodeError, DamagedSaveError)


@dataclass(frozen=True)
class Codec(Generic[Record]):
    """How one kind of record is read."""

    format: int
    """The one that this version writes."""
    decode: Callable[[int, msgspec.Raw], Record]
    """From the stored format and data. It raises `BadInputError` for a record that is to be left alone."""


def first_format(kind: type[Record]) -> Codec[Record]:
    """For a struct that is stored as it stands, and has never needed a migration."""
    return Codec(1, lambda _, data: msgspec.json.decode(data, type=kind, strict=False))


class _Envelope(msgspec.Struct):
    format: int
    data: msgspec.Raw = msgspec.Raw(b"null")


class SaveStore:
    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._notified: set[str] = set()
        self._off_limits: set[str] = set()
        """Records that cannot be read here and must not be written over."""
        self._last_good: dict[str, str] = {}
        self._unstored: dict[str, str | None] = {}
        """What could not be stored still lasts until the program ends."""

    def names(self) -> list[str]:
        """A record that has only its backup left is among them."""
        files: list[str] = []
        with self._surviving_storage_errors():
            files = self._storage.names()
        stored = [
            file.removesuffix(".json").removesuffix(".backup") for file in files if file.endswith(".json")
        ]
        names = dict.fromkeys([*(name for name in stored if "." not in name), *self._unstored])
        return [name for name in names if self._unstored.get(name, "") is not None]

    def revision(self, name: str) -> str | None:
        """A value that changes whenever any copy of the program changes the record."""
        if name in self._unstored:
            return self._unstored[name]
        with self._surviving_storage_errors():
            return next(filter(None, map(self._storage.read, _files_of(name))), None)
        return None

    def is_taken(self, name: str, codec: Codec[Any]) -> bool:
        return self.load(name, codec) is not None or name in self._off_limits

    def load(self, name: str, codec: Codec[Record]) -> Record | None:
        if name in self._unstored:
            return decoded(text, codec) if (text := self._unstored[name]) else None
        with self._surviving_storage_errors():
            return self._load(name, codec)
        return None

    def save(self, name: str, codec: Codec[Record], record: Any) -> None:
        self._replace(name, codec, msgspec.json.encode({"format": codec.format, "data": record}).decode())

    def forget(self, name: str, codec: Codec[Any]) -> None:
        self._replace(name, codec, None)

    def _replace(self, name: str, codec: Codec[Any], text: str | None) -> None:
        """What is there is read first, so that nothing damaged or newer is replaced or backed up."""
        self._unstored[name] = text
        current, backup = _files_of(name)
        with self._surviving_storage_errors():
            old = self._storage.read(current)
            if old is None or old != self._last_good.get(name):
                self._load(name, codec)
                if name in self._off_limits:
                    return
            if text is None:
                self._storage.remove(backup)
                self._storage.remove(current)
            else:
                if old is not None and old == self._last_good.get(name):
                    self._storage.write(backup, old)
                self._storage.write(current, text)
                self._last_good[name] = text
            del self._unstored[name]

    def _load(self, name: str, codec: Codec[Record]) -> Record | None:
        damaged, record = [], None
        self._off_limits.discard(name)
        for file in _files_of(name):
            if (text := self._storage.read(file)) is None:
                continue
            try:
                record = decoded(text, codec)
            except DAMAGE:
                damaged.append(file)
            except BadInputError as reason:
                self._off_limits.add(name)
                self._notify_once(f"The file {name}.json is left alone: {reason}.")
                return None
            else:
                self._last_good[name] = text
                break
        if damaged:
            instead = "There is no earlier one." if record is None else "The last good one is used."
            self._notify_once(f"The file {name}.json was damaged, and is set aside. {instead}")
            self._set_aside(name, damaged)
        return record

    def _set_aside(self, name: str, files: list[str]) -> None:
        self._off_limits.add(name)
        with self._surviving_storage_errors():
            for file in files:
                taken = self._storage.names()
                choices = (f"{name}.damaged-{number}.json" for number in count(1))
                self._storage.rename(file, next(each for each in choices if each not in taken))
            self._off_limits.remove(name)

    @contextmanager
    def _surviving_storage_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._notify_once(
                f"Progress cannot be saved ({error.strerror or error}). You can play on.", "storage"
            )

    def _notify_once(self, words: str, topic: str = "") -> None:
        if (topic or words) not in self._notified:
            self._notified.add(topic or words)
            self._notify(words)


def _files_of(name: str) -> tuple[str, str]:
    return f"{name}.json", f"{name}.backup.json"


def decoded(text: str, codec: Codec[Record]) -> Record:
    envelope = msgspec.json.decode(text.removeprefix("\ufeff"), type=_Envelope, strict=False)
    if envelope.format > codec.format:
        raise BadInputError("it is from a newer version")
    return codec.decode(envelope.format, envelope.data)
