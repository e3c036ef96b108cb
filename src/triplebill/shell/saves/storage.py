"""What a host provides for keeping small files."""

from collections.abc import Mapping
from typing import Protocol


class Storage(Protocol):
    """Every method raises OSError, with a reason in plain words, if the storage cannot be used."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None:
        """Leaves the old text or the new, never a part of either."""

    def remove(self, name: str) -> None: ...

    def rename(self, name: str, new_name: str) -> None: ...

    def where(self, name: str) -> str:
        """Where a player would find it."""


class MemoryStorage:
    """Keeps nothing past the end of the program."""

    def __init__(self, files: Mapping[str, str] | None = None) -> None:
        self.files = dict(files or {})

    def names(self) -> list[str]:
        return list(self.files)

    def read(self, name: str) -> str | None:
        return self.files.get(name)

    def write(self, name: str, text: str) -> None:
        self.files[name] = text

    def remove(self, name: str) -> None:
        self.files.pop(name, None)

    def rename(self, name: str, new_name: str) -> None:
        self.files[new_name] = self.files.pop(name)

    def where(self, name: str) -> str:
        return name
