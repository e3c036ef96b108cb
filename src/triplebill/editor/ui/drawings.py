"""A game draws at its own scale, around (0, 0). These take such a drawing and scale, turn and place it."""

import math
from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from triplebill.engine.draw.atlas import DENSITY, Atlas
from triplebill.engine.draw.commands import Box, DrawCommand, Oval, Sprite
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.grid import TILE

Piece = Sprite | Box | Oval
"""The commands that tiles and things are drawn with."""


def drawing(atlas: Atlas, pack: str, draw: Callable[[Frame], None]) -> list[Piece]:
    frame = Frame(atlas, pack)
    draw(frame)
    return [command for command in frame.commands if isinstance(command, Piece)]


def scaled(pieces: Iterable[Piece], scale: float, angle: float = 0, alpha: float = 1) -> Iterator[Piece]:
    """Only sprites turn."""
    for piece in pieces:
        x, y, faded = piece.x * scale, piece.y * scale, piece.alpha * alpha
        match piece:
            case Sprite():
                yield replace(
                    piece, x=x, y=y, scale=piece.scale * scale, angle=piece.angle + angle, alpha=faded
                )
            case Oval():
                yield Oval(
                    x, y, max(1, piece.across * scale), max(1, piece.down * scale), piece.colour, faded
                )
            case Box():
                # Edges are snapped to the pixels of a tile, so that boxes that met still meet.
                half = TILE / 2 * scale
                left, top = _snapped(x, half), _snapped(y, half)
                width = _snapped(x + piece.width * scale, half) - left
                height = _snapped(y + piece.height * scale, half) - top
                if width and height:
                    edge = math.ceil(piece.edge * scale)
                    yield Box(left, top, width, height, piece.colour, faded, piece.radius * scale, edge)


def placed(pieces: Iterable[Piece], x: float, y: float) -> list[DrawCommand]:
    return [replace(piece, x=piece.x + x, y=piece.y + y) for piece in pieces]


def fitted(atlas: Atlas, pieces: list[Piece], side: float) -> list[Piece]:
    """Centred, and shrunk if need be, to fit in a square."""
    lefts, tops, rights, bottoms = zip(*(_bounds(atlas, piece) for piece in pieces), strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    centred = (replace(each, x=each.x - (left + right) / 2, y=each.y - (top + bottom) / 2) for each in pieces)
    return list(scaled(centred, min(1, side / max(right - left, bottom - top))))


def _snapped(position: float, half: float) -> float:
    return math.floor(position + half + 0.5) - half


def _bounds(atlas: Atlas, piece: Piece) -> tuple[float, float, float, float]:
    match piece:
        case Box():
            return piece.x, piece.y, piece.x + piece.width, piece.y + piece.height
        case Oval():
            return piece.x - piece.across, piece.y - piece.down, piece.x + piece.across, piece.y + piece.down
        case Sprite():
            picture, scale = atlas.pictures[piece.picture], piece.scale / DENSITY
            turn = complex(math.cos(math.radians(piece.angle)), math.sin(math.radians(piece.angle))) * scale
            corners = [
                complex(piece.x, piece.y) + complex(picture.left + across, picture.top + down) * turn
                for across in (0, picture.width)
                for down in (0, picture.height)
            ]
            xs, ys = [corner.real for corner in corners], [corner.imag for corner in corners]
            return min(xs), min(ys), max(xs), max(ys)
