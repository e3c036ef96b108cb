"""The toolbar along the top, and the status line along the bottom."""

from functools import partial

from triplebill.editor.commands import GROUPS
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import Button, shortened, write
from triplebill.editor.ui.layout import STATUS
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED
from triplebill.engine.levels.spec import label
from triplebill.engine.space.grid import cell_at
from triplebill.engine.space.rect import Rect

_SIDE, _GAP, _BETWEEN_GROUPS = 42, 4, 24
_KEY_LABELS = {"Minus": "-", "Equal": "+"}


def toolbar(state: EditorState) -> list[Button]:
    buttons, x = [], 8
    for group in GROUPS:
        for command in [each for each in group if each.offered(state)]:
            key = command.keys.split()[0]
            button = Button(
                Rect(x, 5, _SIDE, _SIDE),
                partial(command.act, state),
                icon=command.icon,
                tip=command.tip,
                key=_KEY_LABELS.get(key, key),
                lit=bool(command.lit(state)),
                enabled=bool(command.enabled(state)),
            )
            buttons.append(button)
            x += _SIDE + _GAP
        x += _BETWEEN_GROUPS
    return buttons


def draw_status(frame: Frame, state: EditorState) -> None:
    if state.notice:
        words, colour = state.notice, GOLD
    elif state.recovery.failure:
        words, colour = f"No recovery copy is being kept, so save often: {state.recovery.failure}", RED
    else:
        tip = next(each.tip for group in GROUPS for each in group if each.lit(state))
        words, colour = f"{tip}   In hand: {label(state.buffer.item).lower()}", MUTED
    write(frame, shortened(frame.atlas, words, STATUS.width - 190), 10, STATUS.centre[1], colour)
    place = f"{cell_at(*state.pointer)}   " if state.hover else ""
    write(frame, f"{place}{state.camera.scale:.0%}", STATUS.width - 10, STATUS.centre[1], MUTED, "right")
