"""The default keys, and how the list of controls describes them."""

from triplebill.engine.input.bindings import Binding
from triplebill.engine.input.wording import ByDevice
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.content.weapons import WEAPONS

_WALK = ByDevice("Walk, and aim with the mouse", pad="Walk, and aim with the right stick", touch="Walk")

BINDINGS = [
    Binding(Action.FORWARD, ("ArrowUp",), "Walk forward and back", title="Walk forward", takes_aim=True),
    Binding(Action.BACK, ("ArrowDown",), "Walk forward and back", title="Walk backward", takes_aim=True),
    Binding(Action.LEFT, ("ArrowLeft",), "Turn", title="Turn left", takes_aim=True),
    Binding(Action.RIGHT, ("ArrowRight",), "Turn", title="Turn right", takes_aim=True),
    Binding(
        Action.STRAFE,
        ("ShiftLeft", "ShiftRight", "KeyZ"),
        "Hold to sidestep, not turn",
        title="Sidestep",
        halves=(("KeyG",), ("Comma",)),
    ),
    Binding(Action.NORTH, ("KeyW",), _WALK, title="Walk up", moves=True, halves=(("KeyW",), ("ArrowUp",))),
    Binding(Action.WEST, ("KeyA",), _WALK, title="Walk left", moves=True, halves=(("KeyA",), ("ArrowLeft",))),
    Binding(
        Action.SOUTH, ("KeyS",), _WALK, title="Walk down", moves=True, halves=(("KeyS",), ("ArrowDown",))
    ),
    Binding(
        Action.EAST, ("KeyD",), _WALK, title="Walk right", moves=True, halves=(("KeyD",), ("ArrowRight",))
    ),
    Binding(
        Action.FIRE,
        ("Space", "KeyX", "Click", "PadRT", "PadA"),
        ByDevice("Fire", touch="Aim and fire"),
        is_trigger=True,
        touch_gesture="Drag on the right",
        halves=(("Space", "KeyF"), ("Period", "Enter", "Numpad0", "Click")),
    ),
    *(
        Binding(
            spec.action,
            (f"Digit{spec.category + 1}",),
            "Choose a weapon",
            touch_gesture="Tap its box",
            halves=((f"Digit{spec.category + 1}",), (f"Digit{(spec.category + 6) % 10}",)),
        )
        for spec in WEAPONS.values()
    ),
    Binding(
        Action.PREVIOUS_WEAPON,
        ("KeyQ", "WheelUp", "PadLB"),
        "Previous and next weapon",
        halves=(("KeyQ",), ("KeyK", "WheelUp")),
    ),
    Binding(
        Action.NEXT_WEAPON,
        ("KeyE", "WheelDown", "PadRB"),
        "Previous and next weapon",
        halves=(("KeyE",), ("KeyL", "WheelDown")),
    ),
    Binding(
        Action.MAP,
        ("KeyM", "Tab", "PadY"),
        ByDevice("Hold for the map", touch="See the whole map"),
        touch_gesture="Hold the small map",
        halves=(("Tab",), ("KeyM",)),
    ),
    Binding(
        Action.CONFIRM,
        ("Enter", "NumpadEnter"),
        "Leave the elevator",
        title="Leave the elevator",
        touch_gesture="Tap anywhere",
    ),
]
