"""The player's settings, shared with any other copy of the program that is running."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from triplebill.engine.settings import Settings
from triplebill.shell.saves.store import SaveStore, first_format

SETTINGS_NAME, SETTINGS_CODEC = "settings", first_format(Settings)


class StoredSettings:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self.current = store.load(SETTINGS_NAME, SETTINGS_CODEC) or Settings()
        """Always the same object, so that whoever holds it sees each change."""

    def reload(self) -> Settings:
        """Takes up another copy's changes, except that its going full screen does not move this window."""
        stored = self._store.load(SETTINGS_NAME, SETTINGS_CODEC) or replace(self.current)
        for field in Settings.__struct_fields__:
            if field != "full_screen":
                setattr(self.current, field, getattr(stored, field))
        return stored

    def set(self, field: str, value: object) -> None:
        with self.changing() as settings:
            setattr(settings, field, value)
        setattr(self.current, field, value)

    @contextmanager
    def changing(self) -> Iterator[Settings]:
        """A change is made to what is stored now, so that it undoes none from another copy."""
        settings = self.reload()
        yield settings
        self._store.save(SETTINGS_NAME, SETTINGS_CODEC, settings)
        self.reload()
