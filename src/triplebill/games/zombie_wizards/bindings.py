"""The keys. WASD goes with J, K and L; the arrows go with Z, X, C and V.

Two at one keyboard have WASD and the letters beside it, and the arrows and the letters beside them.
"""

from triplebill.engine.input.bindings import Binding
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS

# fmt: off
BINDINGS = (
    Binding(Action.UP, ("KeyW", "ArrowUp"), "Move", title="Move up", moves=True,
            halves=(("KeyW",), ("ArrowUp",))),
    Binding(Action.LEFT, ("KeyA", "ArrowLeft"), "Move", title="Move left", moves=True,
            halves=(("KeyA",), ("ArrowLeft",))),
    Binding(Action.DOWN, ("KeyS", "ArrowDown"), "Move", title="Move down", moves=True,
            halves=(("KeyS",), ("ArrowDown",))),
    Binding(Action.RIGHT, ("KeyD", "ArrowRight"), "Move", title="Move right", moves=True,
            halves=(("KeyD",), ("ArrowRight",))),
    Binding(Action.FIRE, ("Space", "KeyX", "Click", "PadRT"), "Fire", is_trigger=True, touch_button="Fire",
            halves=(("Space", "KeyX"), ("Period", "Enter", "Numpad0", "Click"))),
    Binding(Action.DASH, ("KeyF", "KeyH", "RightClick", "PadLT"), "Dash", touch_button="Dash",
            halves=(("KeyF",), ("KeyH", "Comma", "RightClick"))),
    Binding(Action.SHIELD, ("KeyR", "KeyI", "PadA"), "Shield", touch_gesture="Tap the shield below",
            halves=(("KeyR",), ("KeyI",))),
    Binding(Action.POTION, ("KeyG", "KeyO", "PadUp"), "Drink a potion", touch_gesture="Tap the potion below",
            halves=(("KeyG",), ("KeyO",))),
    Binding(Action.SPELL_1, ("KeyJ", "KeyZ", "PadX"), "Cast a spell", touch_button="I",
            halves=(("KeyC",), ("KeyJ",))),
    Binding(Action.SPELL_2, ("KeyK", "KeyC", "PadY"), "Cast a spell", touch_button="II",
            halves=(("KeyV",), ("KeyK",))),
    Binding(Action.SPELL_3, ("KeyL", "KeyV", "PadB"), "Cast a spell", touch_button="III",
            halves=(("KeyB",), ("KeyL",))),
    Binding(Action.WHEEL, ("KeyU", "KeyB", "PadLB"), "Wheel of schools (hold)", title="Wheel of schools",
            touch_gesture="Hold the school below", halves=(("KeyT",), ("KeyU",))),
    Binding(Action.BOOK, ("KeyM", "PadDown"), "Spell book", title="Spell book",
            touch_gesture="Tap the book below", halves=(("KeyZ",), ("KeyM",))),
    Binding(Action.PREVIOUS_SCHOOL, ("KeyQ", "WheelUp"), "Change school",
            halves=(("KeyQ",), ("Digit8", "WheelUp"))),
    Binding(Action.NEXT_SCHOOL, ("KeyE", "WheelDown", "PadRB"), "Change school",
            halves=(("KeyE",), ("Digit9", "WheelDown"))),
    *(
        Binding(school.action, (f"Digit{key}",), "Pick a school", title=f"{school.title} school",
                touch_gesture="Tap it on the wheel")
        for key, school in enumerate(SCHOOLS.values(), 1)
    ),
    Binding(Action.NEXT_WEAPON, ("KeyT", "Tab", "PadRight"), "Change weapon",
            touch_gesture="Tap the weapon below", halves=(("Tab",), ("KeyN",))),
    Binding(Action.PREVIOUS_WEAPON, ("KeyY", "PadLeft"), "Change weapon"),
    *(
        Binding(weapon.action, (f"Digit{key}",), "Pick a weapon", title=weapon.title)
        for key, weapon in zip("890", WEAPONS.values(), strict=True)
    ),
)
# fmt: on
