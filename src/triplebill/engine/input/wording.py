"""The one place that picks the words for the device in the player's hands."""

from dataclasses import dataclass
from typing import Literal

InputStyle = Literal["keyboard", "mouse", "pad", "touch", "half"]


@dataclass(frozen=True)
class ByDevice:
    """One thing said in several ways. A device with no words of its own gets the keyboard's."""

    keyboard: str
    mouse: str = ""
    pad: str = ""
    touch: str = ""
    half: str = ""
    """For one of two players at a keyboard."""


Words = str | ByDevice


def worded_for(style: InputStyle, words: Words) -> str:
    return words if isinstance(words, str) else getattr(words, style) or words.keyboard
