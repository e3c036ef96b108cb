"""The buttons. Their ids are public: scripts name them."""

from enum import StrEnum
from functools import lru_cache


class Action(StrEnum):
    UP = "up"
    LEFT = "left"
    DOWN = "down"
    RIGHT = "right"
    FIRE = "fire"
    DASH = "dash"
    SHIELD = "shield"
    POTION = "potion"
    SPELL_1 = "spell-1"
    SPELL_2 = "spell-2"
    SPELL_3 = "spell-3"
    WHEEL = "wheel"
    BOOK = "book"
    PREVIOUS_SCHOOL = "previous-school"
    NEXT_SCHOOL = "next-school"
    SCHOOL_BASIC = "school-basic"
    SCHOOL_ICE = "school-ice"
    SCHOOL_FIRE = "school-fire"
    SCHOOL_MAGIC = "school-magic"
    SCHOOL_DARK = "school-dark"
    SCHOOL_EARTH = "school-earth"
    SCHOOL_WATER = "school-water"
    NEXT_WEAPON = "next-weapon"
    PREVIOUS_WEAPON = "previous-weapon"
    WEAPON_RIFLE = "weapon-rifle"
    WEAPON_SCATTERGUN = "weapon-scattergun"
    WEAPON_CROSSBOW = "weapon-crossbow"


DIRECTIONS = Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN
SPELL_BUTTONS = Action.SPELL_1, Action.SPELL_2, Action.SPELL_3


@lru_cache
def actions_in(held: frozenset[str]) -> tuple[Action, ...]:
    """Sorted, because the order of a set is not the same on every machine."""
    return tuple(sorted(action for action in Action if action in held))
