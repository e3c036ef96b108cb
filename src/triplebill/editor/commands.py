"""Every command as one row: its picture, its key, what its tooltip says, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.editor import questions
from triplebill.editor.model import tools
from triplebill.editor.state import EditorState

Test = Callable[[EditorState], object]


@dataclass(frozen=True)
class Command:
    icon: str
    keys: str
    """The first is the one that the tooltip shows."""
    tip: str
    act: Callable[[EditorState], None]
    offered: Test = lambda state: True
    enabled: Test = lambda state: True
    lit: Test = lambda state: False


def _tool(icon: str, key: str, tip: str, tool: tools.Tool | None) -> Command:
    return Command(icon, key, tip, lambda state: state.use(tool), lit=lambda state: state.tool is tool)


def _standalone(state: EditorState) -> bool:
    return not state.leave


def _selected(state: EditorState) -> bool:
    return bool(state.buffer.selection)


def _leave(state: EditorState) -> None:
    if state.leave:
        state.leave()


# fmt: off
GROUPS = [
    [
        Command("new", "Ctrl+N", "New level", questions.new, offered=_standalone),
        Command("open", "Ctrl+O", "Open a level", questions.open_level, offered=_standalone),
        Command("save", "Ctrl+S", "Save", lambda state: questions.saving(state).save()),
        Command("save-as", "Ctrl+Shift+S", "Save as: into the game, or as a draft",
                lambda state: questions.saving(state).save_as()),
        Command("generate", "G", "Generate a random level", questions.generate,
                offered=lambda state: state.spec.generate),
        Command("resize", "Ctrl+R", "Resize", questions.resize, offered=lambda state: state.spec.resizes),
    ],
    [
        Command("undo", "Ctrl+Z", "Undo", lambda state: state.buffer.history.undo(),
                enabled=lambda state: state.buffer.history.past),
        Command("redo", "Ctrl+Y Ctrl+Shift+Z", "Redo", lambda state: state.buffer.history.redo(),
                enabled=lambda state: state.buffer.history.future),
    ],
    [
        _tool("select", "V", "Select: drag a thing, or a box around some. Shift adds.", tools.select),
        _tool("brush", "B", "Brush: paint tiles and place things.", tools.brush),
        _tool("rectangle", "R", "Rectangle: ground, or a room of walls. Shift fills it.", tools.rectangle),
        _tool("fill", "F", "Fill: spreads as far as the walls.", tools.fill),
        _tool("eraser", "E", "Eraser: rub out things or walls. Shift rubs out the ground.", tools.eraser),
        _tool("picker", "I", "Picker: take what is on the map in hand. So does a right click.", tools.picker),
        _tool("pan", "H", "Pan: drag the map. So do the middle button, Space and the arrows.", None),
    ],
    [
        Command("rotate", "T", "Turn the selection, or the thing in hand", lambda state: state.buffer.turn(),
                offered=lambda state: state.spec.turns),
        Command("copy", "Ctrl+C", "Copy the selection", lambda state: state.buffer.copy(), enabled=_selected),
        Command("paste", "Ctrl+V", "Paste at the pointer", lambda state: state.buffer.paste(state.hover),
                enabled=lambda state: state.buffer.clipboard),
        Command("delete", "Delete Backspace", "Delete the selection", lambda state: state.buffer.delete(),
                enabled=_selected),
    ],
    [
        Command("zoom-out", "Minus WheelDown", "Zoom out. So does the wheel.", lambda state: state.zoom(-1)),
        Command("zoom-in", "Equal Shift+Equal WheelUp", "Zoom in. So does the wheel.",
                lambda state: state.zoom(1)),
        Command("fit", "Home", "Fit the map to the window", EditorState.fit_camera),
    ],
    [
        Command("play", "F5", "Play from the pointer, and come back", EditorState.play),
        Command("bot", "F6", "Have a bot play, and see its route and where it is hurt",
                EditorState.toggle_bot_playtest,
                lit=lambda state: state.bot_playtest),
        Command("resume", "F2", "Play on in the edited room", _leave, offered=lambda state: state.leave),
    ],
]
# fmt: on
BY_KEY = {key: command for group in GROUPS for command in group for key in command.keys.split()}
