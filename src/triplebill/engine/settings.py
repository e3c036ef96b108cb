"""What the player has chosen. This is stored as it stands, so a field is only ever added, with a default."""

from typing import Annotated

from msgspec import Meta, Struct

Percent = Annotated[int, Meta(ge=0, le=100)]
Side = Annotated[int, Meta(ge=1, le=32768)]


class Settings(Struct):
    music: Percent = 80
    effects: Percent = 100
    full_screen: bool = False
    screen_shake: bool = True
    reduced_flashing: bool = False
    speed: Annotated[int, Meta(ge=50, le=100)] = 100
    toggle_fire: bool = False
    aim_assist: bool = True
    bindings: dict[str, dict[str, list[str]]] = {}
    """For each game and seat, as `KeyMap` names them, the keys of each action that has been rebound."""
    rumble: bool = True
    window: tuple[Side, Side] | None = None
    """The size that it was left at, on the desktop."""
