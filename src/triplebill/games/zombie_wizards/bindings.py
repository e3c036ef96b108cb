"""The keys. WASD goes with J, K and L; the arrows go with Z, X, C and V."""

from triplebill.engine.input.bindings import Binding
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.schools import SCHOOLS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS

BINDINGS = (
    Binding(Action.UP, ("KeyW", "ArrowUp"), "Move", moves=True),
    Binding(Action.LEFT, ("KeyA", "ArrowLeft"), "Move", moves=True),
    Binding(Action.DOWN, ("KeyS", "ArrowDown"), "Move", moves=True),
    Binding(Action.RIGHT, ("KeyD", "ArrowRight"), "Move", moves=True),
    Binding(Action.FIRE, ("Space", "KeyX", "Click", "PadRT"), "Fire", is_trigger=True, touch_button="Fire"),
    Binding(Action.DASH, ("KeyF", "KeyH", "RightClick", "PadLT"), "Dash", touch_button="Dash"),
    Binding(Action.SHIELD, ("KeyR", "KeyI", "PadA"), "Shield", touch_gesture="Tap the shield below"),
    Binding(Action.POTION, ("KeyG", "KeyO", "PadUp"), "Drink a potion", touch_gesture="Tap the potion below"),
    Binding(Action.SPELL_1, ("KeyJ", "KeyZ", "PadX"), "Cast a spell", touch_button="I"),
    Binding(Action.SPELL_2, ("KeyK", "KeyC", "PadY"), "Cast a spell", touch_button="II"),
    Binding(Action.SPELL_3, ("KeyL", "KeyV", "PadB"), "Cast a spell", touch_button="III"),
    Binding(
        Action.WHEEL,
        ("KeyU", "KeyB", "PadLB"),
        "Wheel of schools (hold)",
        touch_gesture="Hold the school below",
    ),
    Binding(Action.BOOK, ("KeyM", "PadDown"), "Spell book", touch_gesture="Tap the book below"),
    Binding(Action.PREVIOUS_SCHOOL, ("KeyQ", "WheelUp"), "Change school"),
    Binding(Action.NEXT_SCHOOL, ("KeyE", "WheelDown", "PadRB"), "Change school"),
    *(
        Binding(school.action, (f"Digit{key}",), "Pick a school", touch_gesture="Tap it on the wheel")
        for key, school in enumerate(SCHOOLS.values(), 1)
    ),
    Binding(
        Action.NEXT_WEAPON, ("KeyT", "Tab", "PadRight"), "Change weapon", touch_gesture="Tap the weapon below"
    ),
    Binding(Action.PREVIOUS_WEAPON, ("KeyY", "PadLeft"), "Change weapon"),
    *(
        Binding(weapon.action, (f"Digit{key}",), "Pick a weapon")
        for key, weapon in zip("890", WEAPONS.values(), strict=True)
    ),
)
