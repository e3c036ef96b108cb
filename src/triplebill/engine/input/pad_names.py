"""What is printed on each make of pad. Buttons are bound by place, and named as on an Xbox pad."""

import re
from collections.abc import Mapping
from enum import Enum

CROSS, CIRCLE = "\N{MULTIPLICATION X}", "\N{WHITE CIRCLE}"
SQUARE, TRIANGLE = "\N{WHITE SQUARE}", "\N{WHITE UP-POINTING TRIANGLE}"
_CAP = re.compile(r"\[([^\]]*)\]")


class Make(Enum):
    XBOX = "xbox"
    PLAYSTATION = "playstation"
    NINTENDO = "nintendo"


_XBOX = "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"
_PRINTED: Mapping[Make, Mapping[str, str]] = {
    make: dict(zip(_XBOX, names, strict=True))
    for make, names in {
        Make.XBOX: _XBOX,
        Make.PLAYSTATION: (CROSS, CIRCLE, SQUARE, TRIANGLE, "L1", "R1", "L2", "R2", "Share", "Options"),
        Make.NINTENDO: ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "-", "+"),
    }.items()
}
_SIGNS = {
    Make.XBOX: re.compile(r"\b045e\b|xbox"),
    Make.PLAYSTATION: re.compile(r"\b0?54c\b|playstation|dualshock|dualsense|\bps[345]\b"),
    Make.NINTENDO: re.compile(r"\b0?57e\b|nintendo|joy-con|switch pro"),
}
"""Each maker's USB number, and the words in its pads' names."""


def make_of(description: str) -> Make:
    """From whatever a host knows of a pad. Most others copy the Xbox's."""
    return next((make for make, signs in _SIGNS.items() if signs.search(description.lower())), Make.XBOX)


def printed_on(make: Make, name: str) -> str:
    return _PRINTED[make].get(name, name)


def with_buttons_of(make: Make, words: str) -> str:
    """Renames the buttons in [brackets]."""
    return _CAP.sub(lambda cap: f"[{' '.join(printed_on(make, name) for name in cap[1].split())}]", words)
