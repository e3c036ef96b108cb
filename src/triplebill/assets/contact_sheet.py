"""Lays out every frame of every sprite of a pack, with its name, for judging art."""

from triplebill.engine.draw.atlas import DENSITY, Atlas
from triplebill.engine.draw.commands import Box, Sprite
from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError

_WIDTH = 1600
_GAP = 10
_LABEL = 20
_GROUND = 0x8795A3


def contact_sheet(atlas: Atlas, pack: str, only: str, zoom: int) -> tuple[Frame, tuple[int, int]]:
    """The sheet and its size."""
    frame = Frame(atlas, pack)
    scale = zoom / DENSITY
    x = y = bottom = float(_GAP)
    for name, numbers in atlas.packs[pack].sprites.items():
        pictures = [atlas.pictures[number] for number in numbers]
        if only not in name and only not in pictures[0].page.removeprefix(pack):
            continue
        left, top = min(each.left for each in pictures) * scale, min(each.top for each in pictures) * scale
        across = max(each.left + each.width for each in pictures) * scale - left + 2
        down = max(each.top + each.height for each in pictures) * scale - top
        width = max(across * len(numbers), atlas.width(name, 14))
        if x + width > _WIDTH and x > _GAP:
            x, y = _GAP, bottom
        frame.text(name, x, y + 7, 14, align="left")
        for step, number in enumerate(numbers):
            frame.commands.append(Sprite(number, x - left + step * across, y + _LABEL - top, scale=zoom))
        x, bottom = x + width + _GAP, max(bottom, y + _LABEL + down + _GAP)
    if not frame.commands:
        raise BadInputError(f"{pack} has no sprite or sheet with {only!r} in its name")
    frame.commands.insert(0, Box(0, 0, _WIDTH, bottom, _GROUND))
    return frame, (_WIDTH, round(bottom))
