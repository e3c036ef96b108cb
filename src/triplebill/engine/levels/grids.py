"""The file of a level that is made of rooms: JSON that lays their names on a grid."""

import json
from typing import Any

import msgspec

from triplebill.engine.errors import BadInputError
from triplebill.engine.levels.campaign import FILE_LIMIT, RoomGrid
from triplebill.engine.levels.tiled.schema import check_parts


def is_grid(text: str) -> bool:
    """Told without parsing it."""
    return text.lstrip().startswith("{") and '"rooms"' in text and '"layers"' not in text


def decode_grid(text: str) -> RoomGrid:
    """Without its own rooms, which are files beside it."""
    check_parts(text.count(",") + text.count("["), "the file")
    try:
        fields = msgspec.json.decode(text, type=dict[str, Any])
        rows = msgspec.convert(fields.get("rooms"), list[list[str | None]])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise BadInputError(f"this is not a house: {error}") from None
    named = (
        ((x, y), (name or "").strip().lower()) for y, row in enumerate(rows) for x, name in enumerate(row)
    )
    places = tuple((place, name) for place, name in named if name)
    if len(places) > FILE_LIMIT:
        raise BadInputError(f"{len(places):,} rooms are over the limit of {FILE_LIMIT}")
    return RoomGrid({name: it for name, it in fields.items() if isinstance(it, str | int | float)}, places)


def encode_grid(grid: RoomGrid) -> bytes:
    """A row of rooms to a line."""
    names = dict(grid.places)
    width, height = (max((place[axis] + 1 for place in names), default=0) for axis in (0, 1))
    rows = (_json([names.get((x, y)) for x in range(width)]) for y in range(height))
    lines = [f"  {_json(name)}: {_json(value)}" for name, value in grid.properties.items()]
    lines.append('  "rooms": [\n' + ",\n".join(f"    {row}" for row in rows) + "\n  ]")
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
