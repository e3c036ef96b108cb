"""How each house is decorated. A room has the same plan in any house, and takes that house's colours."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Decor:
    style: str
    """Names its walls, floors, dado, frieze and keepsake in the atlas."""
    wall_top: int
    wall_rim: int
    carpet_trim: int
    dark: int
    """The colour of its unlit parts."""


DECORS: Mapping[int, Decor] = {
    1: Decor(style="cottage", wall_top=0x3A2630, wall_rim=0xC89C84, carpet_trim=0xF2E0C0, dark=0x887CAC),
    2: Decor(style="laburnums", wall_top=0x2E2E1C, wall_rim=0xB0A048, carpet_trim=0xE8CC58, dark=0x807EA4),
    3: Decor(style="highland", wall_top=0x162C28, wall_rim=0x4C8C6C, carpet_trim=0xC79A4A, dark=0x747EA8),
    4: Decor(style="french", wall_top=0x1E2848, wall_rim=0x98B8E4, carpet_trim=0xECEEF8, dark=0x747CB0),
    5: Decor(style="vicarage", wall_top=0x231C38, wall_rim=0x7C68A8, carpet_trim=0xA098B8, dark=0x7C7CB0),
    6: Decor(style="manor", wall_top=0x34141C, wall_rim=0xB88830, carpet_trim=0xE0B040, dark=0x8478A4),
}
"""By the number of the house."""
EDITORS_DECOR = DECORS[3]
"""That of the house in which a room is played alone."""
