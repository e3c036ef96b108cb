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
    """The tooltip shows the first. A browser keeps some others, such as Ctrl+N, for itself."""
    tip: str
    act: Callable[[EditorState], None]
    offered: Test = lambda state: True
    enabled: Test = lambda state: True
    lit: Test = lambda state: False


def _on_map(state: EditorState) -> bool:
    return state.on_map


def _wired(state: EditorState) -> bool:
    return state.on_map and bool(state.spec.wiring)


def _tool(icon: str, key: str, tip: str, tool: tools.Tool | None, offered: Test = _on_map) -> Command:
    return Command(
        icon, key, tip, lambda state: state.use(tool), offered, lit=lambda state: state.tool is tool
    )


def _standalone(state: EditorState) -> bool:
    return not state.leave


def _selected(state: EditorState) -> bool:
    if state.on_map:
        return state.buffer.has_selection
    return any(card and slot == state.board.selected for slot, card in enumerate(state.board.cards()))


def _has_tiles(state: EditorState) -> bool:
    return bool(state.buffer.area) and state.tool not in tools.PLACING


def _leave(state: EditorState) -> None:
    if state.leave:
        state.leave()


# fmt: off
TOOLS = [
    _tool("select", "V", "Select: drag a thing, or a box around tiles and things. Shift takes only things.",
          tools.select),
    _tool("brush", "B", "Brush: paint tiles and place things. A drag lays a row.", tools.brush),
    _tool("rectangle", "R", "Rectangle: ground, a block of things, or a room of walls. Shift fills it.",
          tools.rectangle),
    _tool("fill", "F", "Fill: spreads as far as the walls.", tools.fill),
    _tool("eraser", "E", "Eraser: rub out things or walls. Shift rubs out the ground.", tools.eraser),
    _tool("picker", "I", "Picker: take what is on the map in hand. So does a right click.", tools.picker),
    _tool("route", "P", "Patrol: click a guard, then each corner. End on the first, for a loop, or with Esc.",
          tools.route, _wired),
    _tool("wire", "W", "Wire: drag from a switch, wave, alarm, job or the boss to what it works or calls.",
          tools.wire, _wired),
    _tool("pan", "H", "Pan: drag the map. So do the middle button, Space and the arrows.", None),
]
GROUPS = [
    [
        Command("back", "PageUp", "Back to what this is a part of", EditorState.go_back,
                offered=lambda state: len(state.document.parts) > 1),
        Command("new", "N Ctrl+N", "New level or campaign", questions.new, offered=_standalone),
        Command("open", "Ctrl+O O", "Open a level or a link", questions.open_level, offered=_standalone),
        Command("save", "Ctrl+S", "Save", lambda state: questions.saving(state).save()),
        Command("save-as", "Ctrl+Shift+S", "Save under another name, or somewhere else",
                lambda state: questions.saving(state).save_as()),
        Command("share", "L", "Share: copy a link, or download a file", questions.share),
    ],
    [
        Command("generate", "G", "Generate a random level", questions.generate,
                offered=lambda state: state.on_map and state.spec.generate),
        Command("resize", "M Ctrl+R", "Resize", questions.resize,
                offered=lambda state: state.on_map and state.spec.resizes),
        Command("undo", "Ctrl+Z", "Undo", EditorState.undo, enabled=lambda state: state.part.history.past),
        Command("redo", "Ctrl+Y Ctrl+Shift+Z", "Redo", EditorState.redo,
                enabled=lambda state: state.part.history.future),
    ],
    TOOLS,
    [
        Command("edit", "Enter", "Edit the selected one. So does a double click.", EditorState.enter,
                offered=lambda state: not state.on_map, enabled=_selected),
        Command("rotate", "T", "Turn the selection, or the thing in hand", EditorState.turn,
                _on_map, enabled=lambda state: state.spec.turns or _has_tiles(state)),
        Command("cut", "Ctrl+X", "Cut the selection", EditorState.cut, _on_map, _selected),
        Command("copy", "Ctrl+C", "Copy the selection", EditorState.copy, _on_map, _selected),
        Command("paste", "Ctrl+V", "Paste at the pointer", EditorState.paste, _on_map,
                enabled=lambda state: state.clipboard),
        Command("delete", "Delete Backspace", "Delete the selection", lambda state: state.part.delete(),
                enabled=_selected),
    ],
    [
        Command("zoom-out", "Minus WheelDown", "Zoom out. So does the wheel.", lambda state: state.zoom(-1),
                _on_map),
        Command("zoom-in", "Equal Shift+Equal WheelUp", "Zoom in. So does the wheel.",
                lambda state: state.zoom(1), _on_map),
        Command("fit", "Home", "Fit the map to the window", EditorState.fit_camera, _on_map),
    ],
    [
        Command("play", "F5", "Play from the pointer, and come back", EditorState.play),
        Command("bot", "F6", "Have a bot play several games, and see its wins and where it is hurt",
                EditorState.toggle_bot_playtest, lit=lambda state: state.bot_playtest),
        Command("resume", "F2", "Play on in the edited room", _leave, offered=lambda state: state.leave),
    ],
]
# fmt: on
BY_KEY = {key: command for group in GROUPS for command in group for key in command.keys.split()}
