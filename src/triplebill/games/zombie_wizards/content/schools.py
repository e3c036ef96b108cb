"""The schools of magic, and what each does to a player's shots."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.missiles import Missile


class School(StrEnum):
    BASIC = "basic"
    ICE = "ice"
    FIRE = "fire"
    MAGIC = "magic"
    DARK = "dark"
    EARTH = "earth"
    WATER = "water"


@dataclass(frozen=True, slots=True)
class SchoolSpec:
    title: str
    action: Action
    bullet: Missile
    twist: str
    """The bullet's, in a few words for the player."""


SCHOOLS: Mapping[School, SchoolSpec] = {
    School.BASIC: SchoolSpec("Basic", Action.SCHOOL_BASIC, Missile.BULLET, "plain shots"),
    School.ICE: SchoolSpec("Ice", Action.SCHOOL_ICE, Missile.ICE_BULLET, "shots slow a wizard's casting"),
    School.FIRE: SchoolSpec("Fire", Action.SCHOOL_FIRE, Missile.FIRE_BULLET, "shots set wizards alight"),
    School.MAGIC: SchoolSpec("Magic", Action.SCHOOL_MAGIC, Missile.MAGIC_BULLET, "shots seek their mark"),
    School.DARK: SchoolSpec("Dark", Action.SCHOOL_DARK, Missile.DARK_BULLET, "hits restore mana"),
    School.EARTH: SchoolSpec(
        "Earth", Action.SCHOOL_EARTH, Missile.EARTH_BULLET, "slow shots shatter shields and walls"
    ),
    School.WATER: SchoolSpec(
        "Water", Action.SCHOOL_WATER, Missile.WATER_BULLET, "shots wash bolts out of the air"
    ),
}


@cache
def schools_with(learnt: tuple[School, ...]) -> tuple[School, ...]:
    """Those that a player who has learnt these can choose, in order. The basic school is always one."""
    return tuple(school for school in School if school in learnt or school is School.BASIC)
