"""The toolbar along the top, and the status line along the bottom."""

from functools import partial

from triplebill.editor.commands import GROUPS
from triplebill.editor.state import EditorState
from triplebill.editor.ui.buttons import Button, shortened, write
from triplebill.editor.ui.layout import STATUS
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import GOLD, MUTED, RED
from triplebill.engine.space.grid import cell_at
from triplebill.engine.space.rect import Rect

_SIDE, _GAP, _BETWEEN_GROUPS = 38, 3, 12
_KEY_LABELS = {"Minus": "-", "Equal": "+"}


def toolbar(state: EditorState) -> list[Button]:
    buttons, x = [], 8
    for group in GROUPS:
        offered = [each for each in group if each.offered(state)]
        for command in offered:
            key = command.keys.split()[0]
            button = Button(
                Rect(x, 7, _SIDE, _SIDE),
                partial(command.act, state),
                icon=command.icon,
                tip=command.tip,
                key=_KEY_LABELS.get(key, key),
                lit=bool(command.lit(state)),
                enabled=bool(command.enabled(state)),
            )
            buttons.append(button)
            x += _SIDE + _GAP
        x += _BETWEEN_GROUPS if offered else 0
    return buttons


def draw_status(frame: Frame, state: EditorState, hint: str) -> None:
    if state.notice:
        words, colour = state.notice, GOLD
    elif failure := state.document.store.copy_failure:
        words, colour = f"No recovery copy is being kept, so save often: {failure}", RED
    else:
        words, colour = hint, MUTED
    write(frame, shortened(frame.atlas, words, STATUS.width - 150), 10, STATUS.centre[1], colour)
    if state.on_map:
        place = f"{cell_at(*state.pointer)}   " if state.hover else ""
        write(frame, f"{place}{state.camera.scale:.0%}", STATUS.width - 10, STATUS.centre[1], MUTED, "right")
