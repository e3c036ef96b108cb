"""The toolbar along the top, and the status line along the bottom."""

from functools import partial

from triplebill.editor.commands import GROUPS
from triplebill.editor.desk import Desk
from triplebill.editor.kits.kit import label
from triplebill.editor.ui.buttons import Button, shortened, write
from triplebill.editor.ui.layout import STATUS, Area
from triplebill.engine.frame import Frame
from triplebill.engine.grid import cell_at
from triplebill.engine.widgets import GOLD, MUTED, RED

_SIDE, _GAP, _BETWEEN_GROUPS = 42, 4, 24
_KEY_LABELS = {"Minus": "-", "Equal": "+"}


def toolbar(desk: Desk) -> list[Button]:
    buttons, x = [], 8
    for group in GROUPS:
        for command in [each for each in group if each.offered(desk)]:
            key = command.keys.split()[0]
            button = Button(
                Area(x, 5, _SIDE, _SIDE),
                partial(command.act, desk),
                icon=command.icon,
                tip=command.tip,
                key=_KEY_LABELS.get(key, key),
                lit=bool(command.lit(desk)),
                enabled=bool(command.enabled(desk)),
            )
            buttons.append(button)
            x += _SIDE + _GAP
        x += _BETWEEN_GROUPS
    return buttons


def draw_status(frame: Frame, desk: Desk) -> None:
    if desk.notice:
        words, colour = desk.notice, GOLD
    elif desk.recovery.failure:
        words, colour = f"No recovery copy is being kept, so save often: {desk.recovery.failure}", RED
    else:
        tip = next(each.tip for group in GROUPS for each in group if each.lit(desk))
        words, colour = f"{tip}   In hand: {label(desk.bench.item).lower()}", MUTED
    write(frame, shortened(frame.atlas, words, STATUS.width - 190), 10, STATUS.middle[1], colour)
    place = f"{cell_at(*desk.pointer)}   " if desk.hover else ""
    write(frame, f"{place}{desk.camera.scale:.0%}", STATUS.width - 10, STATUS.middle[1], MUTED, "right")
