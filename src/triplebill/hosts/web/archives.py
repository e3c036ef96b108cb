"""Files in memory, to and from archives that come out the same each time."""

import io
import json
import lzma
import tarfile
import zipfile

Files = dict[str, bytes]
"""By path."""


def zipped(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def from_npm(package: bytes, *names: str) -> Files:
    with tarfile.open(fileobj=io.BytesIO(package)) as tar:
        return {name: member.read() for name in names if (member := tar.extractfile(f"package/{name}"))}


def bundled(files: Files) -> bytes:
    """A line of JSON with each file's size, and then the files, packed as one by xz: half a zip's size."""
    names = sorted(files)
    listing = json.dumps({name: len(files[name]) for name in names}).encode()
    return lzma.compress(b"".join([listing, b"\n", *(files[name] for name in names)]), preset=6)
