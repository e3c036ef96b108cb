"""The schools of magic, and what each does to a player's shots."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.missiles import Missile

MAX_MASTERED = 2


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
    first_met: int
    """The level whose orb first holds it."""
    mastery: tuple[str, ...]
    """What mastering it makes of each of its spells."""


# fmt: off
SCHOOLS: Mapping[School, SchoolSpec] = {
    School.BASIC: SchoolSpec(
        "Basic", Action.SCHOOL_BASIC, Missile.BULLET, "plain shots", 1,
        ("three beams abreast", "turns every bolt in the air on the wizards")),
    School.ICE: SchoolSpec(
        "Ice", Action.SCHOOL_ICE, Missile.ICE_BULLET, "shots slow a wizard's casting", 2,
        ("the ice bursts as it thaws, for 10", "chills them all, and trips their spells",
         "throws a fan of seven icicles")),
    School.FIRE: SchoolSpec(
        "Fire", Action.SCHOOL_FIRE, Missile.FIRE_BULLET, "shots set wizards alight", 3,
        ("three at once", "three times as wide", "rolls up the room, through the formation")),
    School.MAGIC: SchoolSpec(
        "Magic", Action.SCHOOL_MAGIC, Missile.MAGIC_BULLET, "shots seek their mark", 4,
        ("looses four seeking shots as you go", "bounces back for a second pass", "your double shoots too")),
    School.DARK: SchoolSpec(
        "Dark", Action.SCHOOL_DARK, Missile.DARK_BULLET, "hits restore mana", 5,
        ("lasts twice as long", "silences and curses every row", "raises three at once")),
    School.EARTH: SchoolSpec(
        "Earth", Action.SCHOOL_EARTH, Missile.EARTH_BULLET, "slow shots shatter shields and walls", 7,
        ("three walls abreast", "brings the roof down on five wizards", "twice as wide, and swallows five")),
    School.WATER: SchoolSpec(
        "Water", Action.SCHOOL_WATER, Missile.WATER_BULLET, "shots wash bolts out of the air", 8,
        ("a shoal of three", "batters all whom it reaches, for 7")),
}
# fmt: on


@cache
def schools_with(learnt: tuple[School, ...]) -> tuple[School, ...]:
    """Those that a player who has learnt these can choose, in order. The basic school is always one."""
    return tuple(school for school in School if school in learnt or school is School.BASIC)
