"""A layer's tile ids, unpacked from and packed into any of Tiled's tile layer formats."""

import base64
import gzip
import struct
import zlib
from collections.abc import Sequence

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.tiled.schema import Chunk, check_size

BYTES_PER_ID = 4
ZLIB_OR_GZIP = zlib.MAX_WBITS | 32  # Tells zlib to accept either header.


def tile_ids(chunk: Chunk, compression: str) -> Sequence[int]:
    """The chunk's global tile ids, row by row, with their flip flags still on."""
    check_size(chunk.width, chunk.height)
    count = chunk.width * chunk.height
    ids = _unpack(chunk.data, compression, count) if isinstance(chunk.data, str) else chunk.data
    if len(ids) != count:
        raise BadInputError(f"there are {len(ids)} tiles where {chunk.width} x {chunk.height} are stated")
    return ids


def packed(ids: Sequence[int], compression: str) -> str:
    """The ids as base64, under a compression that `tile_ids` has accepted."""
    data = struct.pack(f"<{len(ids)}I", *ids)
    match compression:
        case "zlib":
            data = zlib.compress(data)
        case "gzip":
            data = gzip.compress(data, mtime=0)
        case "zstd":
            import zstandard  # Not at the top, because the browser build goes without it.

            data = zstandard.compress(data)
    return base64.b64encode(data).decode()


def _unpack(text: str, compression: str, count: int) -> Sequence[int]:
    try:
        data = base64.b64decode("".join(text.split()), validate=True)
    except ValueError:
        raise BadInputError("the tile data is not valid base64") from None
    size = count * BYTES_PER_ID
    # One byte more than is stated tells a bomb from a map, without inflating the rest of it.
    match compression:
        case "":
            pass
        case "zlib" | "gzip":
            data = _inflate_zlib(data, size + 1)
        case "zstd":
            data = _inflate_zstd(data, size + 1)
        case _:
            raise BadInputError(f"the compression {compression!r} is not zlib, gzip or zstd")
    if len(data) > size:
        raise BadInputError(f"the tile data inflates past its stated size of {count} tiles")
    return struct.unpack_from(f"<{len(data) // BYTES_PER_ID}I", data)


def _inflate_zlib(data: bytes, limit: int) -> bytes:
    stream = zlib.decompressobj(ZLIB_OR_GZIP)
    try:
        inflated = stream.decompress(data, limit)
    except zlib.error:
        raise BadInputError("the compressed tile data is damaged") from None
    if len(inflated) < limit and not stream.eof:
        raise BadInputError("the compressed tile data is cut short")
    return inflated


def _inflate_zstd(data: bytes, limit: int) -> bytes:
    try:
        import zstandard  # Not at the top, because the browser build goes without it.
    except ImportError:
        raise BadInputError("zstd cannot be read here; set Tiled's Tile Layer Format to CSV") from None
    try:
        return zstandard.ZstdDecompressor().stream_reader(data).read(limit)
    except zstandard.ZstdError:
        raise BadInputError("the compressed tile data is damaged") from None
