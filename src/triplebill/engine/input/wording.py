"""The one place that picks the words for the device in the player's hands."""

from dataclasses import dataclass
from typing import Literal

from triplebill.engine.input.pad_names import Make, with_buttons_of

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


def worded_for(style: InputStyle, words: Words, make: Make = Make.XBOX) -> str:
    if isinstance(words, str):
        return words
    worded: str = getattr(words, style) or words.keyboard
    return with_buttons_of(make, worded) if style == "pad" else worded
