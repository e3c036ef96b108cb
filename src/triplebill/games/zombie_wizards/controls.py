"""The keys. WASD goes with J, K and L; the arrows go with Z, X, C and V."""

from triplebill.engine.controls import Binding
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS, WEAPONS

BINDINGS = (
    Binding("up", ("KeyW", "ArrowUp"), "Move"),
    Binding("left", ("KeyA", "ArrowLeft"), "Move"),
    Binding("down", ("KeyS", "ArrowDown"), "Move"),
    Binding("right", ("KeyD", "ArrowRight"), "Move"),
    Binding("fire", ("Space", "KeyX", "Click"), "Fire"),
    Binding("dash", ("KeyF", "KeyH", "RightClick"), "Dash"),
    Binding("shield", ("KeyR", "KeyI"), "Shield"),
    Binding("potion", ("KeyG", "KeyO"), "Drink a potion"),
    Binding("spell-1", ("KeyJ", "KeyZ"), "Cast a spell"),
    Binding("spell-2", ("KeyK", "KeyC"), "Cast a spell"),
    Binding("spell-3", ("KeyL", "KeyV"), "Cast a spell"),
    Binding("previous-school", ("KeyQ", "WheelUp"), "Change school"),
    Binding("next-school", ("KeyE", "WheelDown"), "Change school"),
    *(Binding(f"school-{name}", (f"Digit{key}",), "Pick a school") for key, name in enumerate(SCHOOLS, 1)),
    Binding("next-weapon", ("KeyT", "Tab"), "Change weapon"),
    Binding("previous-weapon", ("KeyY",), "Change weapon"),
    *(
        Binding(f"weapon-{name}", (f"Digit{key}",), "Pick a weapon")
        for key, name in zip("890", WEAPONS, strict=True)
    ),
)
