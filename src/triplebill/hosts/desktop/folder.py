"""Keeps the player's files in their own folder."""

from pathlib import Path

from triplebill.engine.files import remove_stale_drafts, replace_file, retrying, user_folder


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        return [path.name for path in self._folder.iterdir()] if self._folder.exists() else []

    def read(self, name: str) -> str | None:
        try:
            return retrying(lambda: (self._folder / name).read_text(encoding="utf-8", errors="replace"))
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        replace_file(self._folder / name, text.encode())

    def remove(self, name: str) -> None:
        retrying(lambda: (self._folder / name).unlink(missing_ok=True))

    def rename(self, name: str, new_name: str) -> None:
        retrying(lambda: (self._folder / name).rename(self._folder / new_name))

    def where(self, name: str) -> str:
        return str(self._folder / name)


def open_user_storage() -> FolderStorage:
    remove_stale_drafts(user_folder())
    return FolderStorage(user_folder())
