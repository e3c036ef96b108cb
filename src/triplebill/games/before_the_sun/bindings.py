"""The default keys, and how each action is done by touch."""

from triplebill.engine.input.bindings import Binding
from triplebill.games.before_the_sun.content.actions import Action

BINDINGS = [
    Binding(Action.UP, ("ArrowUp", "KeyW"), "Walk", title="Walk up", moves=True),
    Binding(Action.LEFT, ("ArrowLeft", "KeyA"), "Walk", title="Walk left", moves=True),
    Binding(Action.DOWN, ("ArrowDown", "KeyS"), "Walk", title="Walk down", moves=True),
    Binding(Action.RIGHT, ("ArrowRight", "KeyD"), "Walk", title="Walk right", moves=True),
    Binding(
        Action.CREEP,
        ("KeyC", "ShiftLeft", "ShiftRight", "PadLT"),
        "Hold to creep",
        touch_gesture="Drag only a little",
    ),
    Binding(
        Action.USE,
        ("KeyE", "Enter", "RightClick", "PadA"),
        "Search, take, hide, peep or leave",
        touch_button="Use",
    ),
    Binding(Action.RUN, ("KeyZ", "KeyV", "PadRT"), "Hold to run", touch_button="Run"),
    Binding(
        Action.FIRE,
        ("Space", "KeyX", "Click", "PadX"),
        "Shove or strike",
        title="Shove or strike",
        touch_button="Hit",
    ),
    Binding(Action.THROW, ("KeyQ", "PadY"), "Throw loot, to make a noise", touch_button="Throw"),
    Binding(Action.DROP, ("KeyG", "PadB"), "Drop loot", touch_button="Drop"),
    Binding(
        Action.NEXT_ITEM,
        ("Tab", "WheelDown", "WheelUp", "PadRB"),
        "Choose what to throw, drop or swap",
        touch_gesture="Tap the sack",
    ),
    Binding(
        Action.TOOL,
        ("KeyF", "PadLB"),
        "Use the tool in hand",
        title="Use the tool",
        touch_gesture="Tap the tool in hand",
    ),
    Binding(Action.NEXT_TOOL, ("KeyR", "PadRight"), "Choose a tool", touch_gesture="Tap the other tools"),
]
