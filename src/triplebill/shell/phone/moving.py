"""Takes a piece of the picture out, and draws it elsewhere at another size."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import (
    Box,
    Chunk,
    Clip,
    DrawCommand,
    Glow,
    Line,
    Oval,
    Polygon,
    Sprite,
    Text,
)
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.rect import Rect
from triplebill.shell.phone.parts import LEAST_TEXT, WHOLE_PICTURE, Placed

_OVERHANG = 8


def middle_of(text: Text, atlas: Atlas) -> Point:
    return text.x + atlas.width(text.text, text.size) / 2, text.baseline - 0.35 * text.size


def sorted_into(
    pieces: Sequence[Rect], commands: Sequence[DrawCommand], atlas: Atlas
) -> tuple[list[list[DrawCommand]], list[DrawCommand]]:
    """The commands of each piece, and the rest. What is clipped goes wherever its clip does."""
    shares: list[list[DrawCommand]] = [[] for _ in pieces]
    rest: list[DrawCommand] = []
    clipped_in: list[DrawCommand] | None = None
    for command in commands:
        share = clipped_in
        if share is None:
            owners = (own for piece, own in zip(pieces, shares, strict=True) if _is_in(piece, command, atlas))
            share = next(owners, rest)
        if isinstance(command, Clip):
            clipped_in = None if _area_of(command) == WHOLE_PICTURE else share
        share.append(command)
    return shares, rest


def _is_in(piece: Rect, command: DrawCommand, atlas: Atlas) -> bool:
    match command:
        case Box() | Clip():
            fits = command.width <= piece.width + _OVERHANG and command.height <= piece.height + _OVERHANG
            return fits and piece.contains(_area_of(command).centre)
        case Text():
            return piece.contains(middle_of(command, atlas))
        case Sprite() | Oval() | Glow():
            return piece.contains((command.x, command.y))
        case Line() | Polygon():
            return piece.contains(command.points[0])
    return False


def _area_of(command: Box | Clip) -> Rect:
    return Rect(command.x, command.y, command.width, command.height)


def moved(commands: Sequence[DrawCommand], to: Placed, whole: Clip, atlas: Atlas) -> Iterator[DrawCommand]:
    """No text comes out too small to read. Scenery can be moved but not scaled."""
    scale = to.scale
    for it in commands:
        match it:
            case Clip() if _area_of(it) == WHOLE_PICTURE:
                yield whole
            case Clip():
                yield Clip(*to.to_screen(it.x, it.y), it.width * scale, it.height * scale)
            case Box():
                area = *to.to_screen(it.x, it.y), it.width * scale, it.height * scale
                yield Box(*area, it.colour, it.alpha, it.radius * scale, it.edge * scale)
            case Sprite():
                x, y = to.to_screen(it.x, it.y)
                yield replace(it, x=x, y=y, scale=it.scale * scale)
            case Oval():
                radii = it.across * scale, it.down * scale
                yield Oval(*to.to_screen(it.x, it.y), *radii, it.colour, it.alpha, it.edge * scale)
            case Line() | Polygon():
                yield replace(it, points=[to.to_screen(*point) for point in it.points])
            case Text():
                (x, y), size = to.to_screen(*middle_of(it, atlas)), max(LEAST_TEXT, int(it.size * scale))
                yield replace(it, x=x - atlas.width(it.text, size) / 2, baseline=y + 0.35 * size, size=size)
            case Chunk():
                x, y = to.to_screen(it.x, it.y)
                yield replace(it, x=round(x), y=round(y))
