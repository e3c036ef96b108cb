"""The keys of menus. They cannot be rebound, so there is always a way to choose and to go back."""

CONFIRM = ("Enter", "NumpadEnter", "Space", "PadA", "PadStart")
BACK = ("Escape", "PadB")
UP = ("ArrowUp", "KeyW", "PadUp", "StickUp")
DOWN = ("ArrowDown", "KeyS", "PadDown", "StickDown")
LEFT = ("ArrowLeft", "KeyA", "PadLeft", "StickLeft")
RIGHT = ("ArrowRight", "KeyD", "PadRight", "StickRight")
