"""Where the editor keeps levels: `disk.py` on the desktop, and `browser.py` on the site."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

from triplebill.engine.levels.campaign import Work
from triplebill.engine.levels.tiled import Original
from triplebill.shell.campaigns.reading import Opened


class LevelStore(Protocol):
    """A method that fails raises `BadInputError`."""

    has_folders: bool
    """Whether there is anywhere to save but among the drafts: the game data, or any path."""
    copy_failure: str
    """Why the last recovery copy could not be written, if it could not."""

    @property
    def drafts_folder(self) -> Path: ...

    def drafts(self) -> list[Path]: ...

    def open(self, path: Path) -> Opened: ...

    def save(self, path: Path, work: Work, originals: Mapping[str, Original]) -> None:
        """Leaves each file old or new, never a part of either."""

    def delete(self, path: Path) -> None: ...

    def fingerprints(self, path: Path, work: Work, originals: Mapping[str, Original]) -> dict[Path, str]:
        """Of whatever is now in the places that a save would write to."""

    def where(self, path: Path) -> str:
        """In words that follow "Saved"."""

    def keep_copy(self, name: str, copy: object | None) -> None:
        """Of unsaved work, as JSON. None removes it. It raises nothing."""

    def copies(self) -> dict[str, bytes]: ...
