"""Reading and writing whole files, with failures put in plain words."""

import codecs
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from triplebill.engine.errors import BadInputError

MEGABYTE = 1024 * 1024
SIZE_LIMIT = 8 * MEGABYTE
Result = TypeVar("Result")
_SYSTEM_STREAMS = re.compile("/dev/(std|fd/)|/proc/")
"""They can be links to a real file that the shell still has open."""
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)  # Seconds.
_LONGEST_WRITE = 60  # Seconds.
_read_logs: list[list[Path]] = []


@contextmanager
def logging_reads() -> Iterator[list[Path]]:
    """Lists every file that is read inside."""
    log: list[Path] = []
    _read_logs.append(log)
    try:
        yield log
    finally:
        _read_logs.pop()


def read_text(path: Path) -> str:
    data = read_bytes(path, SIZE_LIMIT + 1)
    if len(data) > SIZE_LIMIT:
        raise BadInputError(f"{path}: the file is over the limit of {SIZE_LIMIT // MEGABYTE} MB")
    return decoded_text(data)


def read_bytes(path: Path, most: int) -> bytes:
    for log in _read_logs:
        log.append(path)
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise BadInputError(f"{path}: {_reason(error)}") from None


def decoded_text(data: bytes) -> str:
    """Whichever byte order mark and line ends its editor gave it."""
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
    """As `write_atomically`, for a caller that handles OSError itself. A link is written through."""
    if _SYSTEM_STREAMS.match(str(path)) or (path.exists() and not path.is_file()):
        with path.open("ab") as stream:  # A device or a pipe must not be replaced.
            stream.write(data)
        return
    path = Path(os.path.realpath(path))
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        remove_stale_drafts(path.parent)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        retrying(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def retrying(act: Callable[[], Result]) -> Result:
    """Windows refuses to touch a file while another program, such as a virus scanner, has it open."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def remove_stale_drafts(folder: Path) -> None:
    """Those left by a program that was killed in the middle of `replace_file`."""
    with suppress(OSError):
        for draft in folder.glob(".*.part"):
            if (pid := re.fullmatch(r"\..+\.([0-9]{1,9})\.part", draft.name)) and _abandoned(
                draft, int(pid[1])
            ):
                draft.unlink()


def _abandoned(draft: Path, pid: int) -> bool:
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True
    return time.time() - draft.stat().st_mtime > _LONGEST_WRITE


def user_folder() -> Path:
    """Where the player's own files are kept."""
    from platformdirs import user_data_path  # The browser has neither this package nor such a folder.

    return Path(os.environ.get("TRIPLEBILL_HOME") or user_data_path("triplebill", appauthor=False))


def _reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
