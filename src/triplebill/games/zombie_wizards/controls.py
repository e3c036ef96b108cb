"""The keys. WASD goes with J, K and L; the arrows go with Z, X, C and V."""

from triplebill.engine.input.bindings import Binding
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS, WEAPONS

BINDINGS = (
    Binding("up", ("KeyW", "ArrowUp"), "Move", moves=True),
    Binding("left", ("KeyA", "ArrowLeft"), "Move", moves=True),
    Binding("down", ("KeyS", "ArrowDown"), "Move", moves=True),
    Binding("right", ("KeyD", "ArrowRight"), "Move", moves=True),
    Binding("fire", ("Space", "KeyX", "Click", "PadRT"), "Fire", is_trigger=True, touch_button="Fire"),
    Binding("dash", ("KeyF", "KeyH", "RightClick", "PadLT"), "Dash", touch_button="Dash"),
    Binding("shield", ("KeyR", "KeyI", "PadA"), "Shield"),
    Binding("potion", ("KeyG", "KeyO", "PadUp"), "Drink a potion"),
    Binding("spell-1", ("KeyJ", "KeyZ", "PadX"), "Cast a spell", touch_button="I"),
    Binding("spell-2", ("KeyK", "KeyC", "PadY"), "Cast a spell", touch_button="II"),
    Binding("spell-3", ("KeyL", "KeyV", "PadB"), "Cast a spell", touch_button="III"),
    Binding("previous-school", ("KeyQ", "WheelUp", "PadLB"), "Change school"),
    Binding("next-school", ("KeyE", "WheelDown", "PadRB"), "Change school"),
    *(Binding(f"school-{name}", (f"Digit{key}",), "Pick a school") for key, name in enumerate(SCHOOLS, 1)),
    Binding("next-weapon", ("KeyT", "Tab", "PadRight"), "Change weapon"),
    Binding("previous-weapon", ("KeyY", "PadLeft"), "Change weapon"),
    *(
        Binding(f"weapon-{name}", (f"Digit{key}",), "Pick a weapon")
        for key, name in zip("890", WEAPONS, strict=True)
    ),
)
