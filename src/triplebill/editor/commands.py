"""Every command as one row: its picture, its key, what its tooltip says, and what it does."""

from collections.abc import Callable
from dataclasses import dataclass

from triplebill.editor import questions
from triplebill.editor.desk import Desk
from triplebill.editor.model import tools

Test = Callable[[Desk], object]


@dataclass(frozen=True)
class Command:
    icon: str
    keys: str
    """The first is the one that the tooltip shows."""
    tip: str
    act: Callable[[Desk], None]
    offered: Test = lambda desk: True
    enabled: Test = lambda desk: True
    lit: Test = lambda desk: False


def _tool(icon: str, key: str, tip: str, tool: tools.Tool | None) -> Command:
    return Command(icon, key, tip, lambda desk: desk.use(tool), lit=lambda desk: desk.tool is tool)


def _standalone(desk: Desk) -> bool:
    return not desk.leave


def _selected(desk: Desk) -> bool:
    return bool(desk.bench.selection)


def _leave(desk: Desk) -> None:
    if desk.leave:
        desk.leave()


# fmt: off
GROUPS = [
    [
        Command("new", "Ctrl+N", "New level", questions.new, offered=_standalone),
        Command("open", "Ctrl+O", "Open a level", questions.open_level, offered=_standalone),
        Command("save", "Ctrl+S", "Save", lambda desk: questions.saving(desk).save()),
        Command("save-as", "Ctrl+Shift+S", "Save as: into the game, or as a draft",
                lambda desk: questions.saving(desk).save_as()),
        Command("generate", "G", "Generate a random level", questions.generate,
                offered=lambda desk: desk.kit.generate),
        Command("resize", "Ctrl+R", "Resize", questions.resize, offered=lambda desk: desk.kit.resizes),
    ],
    [
        Command("undo", "Ctrl+Z", "Undo", lambda desk: desk.bench.history.undo(),
                enabled=lambda desk: desk.bench.history.past),
        Command("redo", "Ctrl+Y Ctrl+Shift+Z", "Redo", lambda desk: desk.bench.history.redo(),
                enabled=lambda desk: desk.bench.history.future),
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
        Command("rotate", "T", "Turn the selection, or the thing in hand", lambda desk: desk.bench.turn(),
                offered=lambda desk: desk.kit.turns),
        Command("copy", "Ctrl+C", "Copy the selection", lambda desk: desk.bench.copy(), enabled=_selected),
        Command("paste", "Ctrl+V", "Paste at the pointer", lambda desk: desk.bench.paste(desk.hover),
                enabled=lambda desk: desk.bench.clipboard),
        Command("delete", "Delete Backspace", "Delete the selection", lambda desk: desk.bench.delete(),
                enabled=_selected),
    ],
    [
        Command("zoom-out", "Minus WheelDown", "Zoom out. So does the wheel.", lambda desk: desk.zoom(-1)),
        Command("zoom-in", "Equal Shift+Equal WheelUp", "Zoom in. So does the wheel.",
                lambda desk: desk.zoom(1)),
        Command("fit", "Home", "Fit the map to the window", lambda desk: desk.camera.fit(desk.bench.level)),
    ],
    [
        Command("play", "F5", "Play from the pointer, and come back", Desk.play),
        Command("bot", "F6", "Have a bot play, and see its route and where it is hurt", Desk.send_bot,
                lit=lambda desk: desk.trial),
        Command("resume", "F2", "Play on in the edited room", _leave, offered=lambda desk: desk.leave),
    ],
]
# fmt: on
BY_KEY = {key: command for group in GROUPS for command in group for key in command.keys.split()}
