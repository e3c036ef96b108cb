"""Reading and writing whole files, with failures put in plain words."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from triplebill.engine.errors import BadInputError

MEGABYTE = 1024 * 1024
SIZE_LIMIT = 8 * MEGABYTE


def read_text(path: Path) -> str:
    """The text of a file, whichever byte order mark and line ends its editor gave it."""
    try:
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except OSError as error:
        raise BadInputError(f"{path}: {_reason(error)}") from None
    if len(data) > SIZE_LIMIT:
        raise BadInputError(f"{path}: the file is over the limit of {SIZE_LIMIT // MEGABYTE} MB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, never a part of either."""
    try:
        replace_file(path, data)
    except OSError as error:
        raise BadInputError(f"cannot write {path}: {_reason(error)}") from None


def replace_file(path: Path, data: bytes) -> None:
    """As `write_atomically`, for a caller that handles OSError itself."""
    if path.exists() and not path.is_file():  # A device or a pipe must not be replaced.
        path.write_bytes(data)
        return
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def user_folder() -> Path:
    """Where the player's own files are kept."""
    from platformdirs import user_data_path  # The browser has neither this package nor such a folder.

    return Path(os.environ.get("TRIPLEBILL_HOME") or user_data_path("triplebill", appauthor=False))


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
