"""The zip that a campaign travels in. It is read in memory, within limits, and never put on a disk."""

import io
import stat
import zipfile
import zlib
from collections.abc import Mapping

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.files import MEGABYTE, SIZE_LIMIT
from triplebill.engine.levels.campaign import FILE_LIMIT
from triplebill.engine.levels.tiled.links import path_inside

TOTAL_LIMIT = 32 * MEGABYTE
_ENTRY_MARK = b"PK\x01\x02"
_MOST_ENTRIES = 5 * FILE_LIMIT
"""Folders included. They are counted before any is listed."""
_TOO_MANY = f"the campaign is over the limit of {FILE_LIMIT} files"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    RuntimeError,
    ValueError,
    OverflowError,
)


def is_archive(name: str, start: bytes) -> bool:
    return name.lower().endswith(".zip") or start.startswith(b"PK\x03\x04")


def read_archive(data: bytes) -> dict[str, bytes]:
    """Its files by path, without hidden ones and those that macOS adds."""
    if len(data) > TOTAL_LIMIT:
        raise BadInputError(f"the campaign is over the limit of {TOTAL_LIMIT // MEGABYTE} MB")
    if data.count(_ENTRY_MARK) > _MOST_ENTRIES:
        raise BadInputError(_TOO_MANY)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _DAMAGE:
        raise BadInputError("this is not a whole zip file: it may have been cut off") from None
    files = {}
    for name, entry in _checked(archive.infolist()).items():
        try:
            with archive.open(entry) as file:
                files[name] = file.read(entry.file_size + 1)  # Asked for all, it would inflate any amount.
        except _DAMAGE:
            raise BadInputError(f"{name}: it is damaged, locked, or larger than it claims") from None
    return {
        name: data
        for name, data in files.items()
        if not any(part.startswith((".", "__MACOSX")) for part in name.split("/"))
    }


def write_archive(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes. What could not be read again is refused."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
        _checked(archive.infolist())
    return packed.getvalue()


def _checked(entries: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    found: dict[str, zipfile.ZipInfo] = {}
    size = 0
    for entry in entries:
        name, size = path_inside(entry.orig_filename), size + entry.file_size
        if entry.orig_filename.endswith(("/", "\\")):
            continue
        with blamed_on(name[:200]):
            if stat.S_ISLNK(entry.external_attr >> 16):
                raise BadInputError("it is a symbolic link, which could lead outside the campaign")
            if entry.file_size > SIZE_LIMIT:
                raise BadInputError(f"the file is over the limit of {SIZE_LIMIT // MEGABYTE} MB")
            if size > TOTAL_LIMIT:
                raise BadInputError(f"it takes the campaign over the limit of {TOTAL_LIMIT // MEGABYTE} MB")
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInputError("it is compressed in an unusual way: zip it again with Deflate")
            if found.setdefault(name, entry) is not entry:
                raise BadInputError("two files have this name")
    if len(found) > FILE_LIMIT:
        raise BadInputError(_TOO_MANY)
    return found
