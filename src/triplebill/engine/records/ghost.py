"""A player's way through a level. It holds places, not inputs, so it outlasts any change of rules."""

import math
import struct
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from triplebill.engine.save import require
from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import turn_between

POSE_EVERY = 10
"""Ticks. Stored paths depend on it."""
MOST_POSES = seconds(15 * 60) // POSE_EVERY
_PACKED = struct.Struct("<4i")
_JUMP = 200
"""Pixels between two poses. Any further was a teleport or a new life, and is not glided across."""


class GhostPose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    room: int = 0
    """For a level that has several."""
    is_moving: bool = False
    """It is worked out from the path, and not stored."""


def pose_at(path: Sequence[GhostPose], ticks: float) -> GhostPose | None:
    """None once the ghost has finished."""
    index, share = divmod(ticks / POSE_EVERY, 1)
    if index + 1 >= len(path):
        return None
    last, coming = path[int(index)], path[int(index) + 1]
    dx, dy = coming.x - last.x, coming.y - last.y
    if coming.room != last.room or math.hypot(dx, dy) > _JUMP:
        return last
    angle = last.angle + turn_between(last.angle, coming.angle) * share
    return GhostPose(last.x + dx * share, last.y + dy * share, angle, last.room, bool(dx or dy))


def pack_path(path: Sequence[GhostPose]) -> bytes:
    """Each pose is stored as its change from the last, which compresses to a few bytes."""
    rows = [(0, 0, 0, 0), *(tuple(map(round, pose[:4])) for pose in path)]
    changes = (_PACKED.pack(*(new - old for old, new in zip(*pair, strict=True))) for pair in pairwise(rows))
    return zlib.compress(b"".join(changes), 9)


def unpack_path(packed: bytes) -> list[GhostPose]:
    """Raises `DamagedSaveError`."""
    inflater = zlib.decompressobj()
    try:
        changes = inflater.decompress(packed, (MOST_POSES + 1) * _PACKED.size)
    except zlib.error:
        changes = b""
    require(changes and inflater.eof and len(changes) % _PACKED.size == 0, "the ghost's path")
    columns = map(accumulate, zip(*_PACKED.iter_unpack(changes), strict=True))
    return [GhostPose(x, y, angle, room) for x, y, angle, room in zip(*columns, strict=True)]
