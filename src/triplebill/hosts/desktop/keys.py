"""SDL's key positions and mouse buttons, under the names that the engine uses."""

from string import ascii_uppercase

import pygame

KEYS = {
    **{pygame.KSCAN_A + place: f"Key{letter}" for place, letter in enumerate(ascii_uppercase)},
    **{pygame.KSCAN_1 + place: f"Digit{digit}" for place, digit in enumerate("1234567890")},
    **{pygame.KSCAN_F1 + place: f"F{place + 1}" for place in range(12)},
    **{pygame.KSCAN_KP_1 + place: f"Numpad{digit}" for place, digit in enumerate("1234567890")},
    pygame.KSCAN_UP: "ArrowUp",
    pygame.KSCAN_DOWN: "ArrowDown",
    pygame.KSCAN_LEFT: "ArrowLeft",
    pygame.KSCAN_RIGHT: "ArrowRight",
    pygame.KSCAN_SPACE: "Space",
    pygame.KSCAN_RETURN: "Enter",
    pygame.KSCAN_KP_ENTER: "NumpadEnter",
    pygame.KSCAN_ESCAPE: "Escape",
    pygame.KSCAN_TAB: "Tab",
    pygame.KSCAN_BACKSPACE: "Backspace",
    pygame.KSCAN_DELETE: "Delete",
    pygame.KSCAN_HOME: "Home",
    pygame.KSCAN_MINUS: "Minus",
    pygame.KSCAN_EQUALS: "Equal",
    pygame.KSCAN_LEFTBRACKET: "BracketLeft",
    pygame.KSCAN_RIGHTBRACKET: "BracketRight",
    pygame.KSCAN_SEMICOLON: "Semicolon",
    pygame.KSCAN_APOSTROPHE: "Quote",
    pygame.KSCAN_COMMA: "Comma",
    pygame.KSCAN_PERIOD: "Period",
    pygame.KSCAN_SLASH: "Slash",
    pygame.KSCAN_LCTRL: "ControlLeft",
    pygame.KSCAN_RCTRL: "ControlRight",
    pygame.KSCAN_LGUI: "MetaLeft",
    pygame.KSCAN_RGUI: "MetaRight",
    pygame.KSCAN_LALT: "AltLeft",
    pygame.KSCAN_RALT: "AltRight",
    pygame.KSCAN_CAPSLOCK: "CapsLock",
    pygame.KSCAN_GRAVE: "Backquote",
    pygame.KSCAN_BACKSLASH: "Backslash",
    pygame.KSCAN_NONUSBACKSLASH: "IntlBackslash",
    pygame.KSCAN_INSERT: "Insert",
    pygame.KSCAN_END: "End",
    pygame.KSCAN_PAGEUP: "PageUp",
    pygame.KSCAN_PAGEDOWN: "PageDown",
    pygame.KSCAN_KP_PLUS: "NumpadAdd",
    pygame.KSCAN_KP_MINUS: "NumpadSubtract",
    pygame.KSCAN_KP_MULTIPLY: "NumpadMultiply",
    pygame.KSCAN_KP_DIVIDE: "NumpadDivide",
    pygame.KSCAN_KP_PERIOD: "NumpadDecimal",
    pygame.KSCAN_LSHIFT: "ShiftLeft",
    pygame.KSCAN_RSHIFT: "ShiftRight",
}
BUTTONS = {
    pygame.BUTTON_LEFT: "Click",
    pygame.BUTTON_RIGHT: "RightClick",
    pygame.BUTTON_MIDDLE: "MiddleClick",
}


def layout() -> dict[str, str]:
    """The letter on each letter key of the keyboard in use."""
    positions = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    found = ((KEYS.get(positions[ord(letter.lower())], ""), letter) for letter in ascii_uppercase + ",.;'")
    return {key: letter for key, letter in found if key.startswith("Key")}
