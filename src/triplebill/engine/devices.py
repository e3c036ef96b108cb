"""The keyboard and the mouse, as a host reports them.

Keys are named by position, as the web's `KeyboardEvent.code` names them: `KeyW` is the key above
`KeyS` on every layout. The mouse adds `Click`, `RightClick`, `MiddleClick`, `WheelUp` and `WheelDown`.
"""

from triplebill.engine.geometry import Point

_LABELS = {
    "ShiftLeft": "Shift",
    "ShiftRight": "Shift",
    "Escape": "Esc",
    "NumpadEnter": "Enter",
    "RightClick": "Right click",
    "WheelUp": "Wheel",
    "WheelDown": "Wheel",
}


class Devices:
    def __init__(self) -> None:
        self.held: set[str] = set()
        self.pointer: Point = (0, 0)
        self.layout: dict[str, str] = {}
        """What is printed on the letter keys of this keyboard."""
        # Since the last frame:
        self.pressed: list[str] = []
        self.typed = ""
        self.pointer_moved = False
        self.lost_focus = False

    def press(self, key: str) -> None:
        self.held.add(key)
        self.pressed.append(key)

    def release(self, key: str) -> None:
        self.held.discard(key)

    def tap(self, key: str) -> None:
        self.pressed.append(key)

    def point(self, x: float, y: float) -> None:
        self.pointer_moved |= (x, y) != self.pointer
        self.pointer = (x, y)

    def blur(self) -> None:
        """Another window has the keyboard, so no release will be heard."""
        self.held.clear()
        self.lost_focus = True

    def was_pressed(self, *keys: str) -> bool:
        return any(key in self.pressed for key in keys)

    def end_frame(self) -> None:
        self.pressed.clear()
        self.typed = ""
        self.pointer_moved = self.lost_focus = False

    def label(self, key: str) -> str:
        if key in self.layout:
            return self.layout[key].upper()
        return _LABELS.get(key) or key.removeprefix("Key").removeprefix("Digit").removeprefix("Arrow")
