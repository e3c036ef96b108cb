"""The buttons. Their values are the names that scripts and settings use."""

from enum import StrEnum


class Action(StrEnum):
    FORWARD = "forward"
    BACK = "back"
    LEFT = "left"
    RIGHT = "right"
    STRAFE = "strafe"
    NORTH = "north"
    WEST = "west"
    SOUTH = "south"
    EAST = "east"
    FIRE = "fire"
    WEAPON_1 = "weapon-1"
    WEAPON_2 = "weapon-2"
    WEAPON_3 = "weapon-3"
    WEAPON_4 = "weapon-4"
    WEAPON_5 = "weapon-5"
    PREVIOUS_WEAPON = "previous-weapon"
    NEXT_WEAPON = "next-weapon"
    MAP = "map"
    CONFIRM = "confirm"


COMPASS = Action.WEST, Action.EAST, Action.NORTH, Action.SOUTH
"""In the order that `Actions.heading` takes them."""
