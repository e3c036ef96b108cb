"""Why a foe does what it does, and what the player is shown of it."""

from enum import StrEnum


class Purpose(StrEnum):
    """Why a roamer is going somewhere."""

    INVESTIGATE = "investigate"
    SWEEP = "sweep"
    TELEPHONE = "telephone"
    BED = "bed"
    LEAVE = "leave"
    ROUTINE = "routine"
    LAMP = "lamp"
    SCENT = "scent"
    FOOD = "food"
    DASH = "dash"
    """An animal's, after something or away from it."""


class Mood(StrEnum):
    """What the sign over a foe's head says."""

    ASLEEP = "asleep"
    CALM = "calm"
    SUSPICIOUS = "suspicious"
    HUNTING = "hunting"
    STUNNED = "stunned"


class Activity(StrEnum):
    """What the HUD says of Mrs Battersby, wherever in the house she is."""

    ASLEEP = "asleep"
    STIRRING = "stirring"
    POTTERING = "pottering"
    UP = "up"
    CHASING = "chasing"
    GOING_TO_PHONE = "going-to-phone"
    PHONING = "phoning"
    GOING_TO_BED = "going-to-bed"
    STUNNED = "stunned"


class Waking(StrEnum):
    """What gets a sleeper up, besides a noise."""

    SUNRISE = "sunrise"
    HUNGER = "hunger"
    PRIDE = "pride"
    BUMP = "bump"


class Summons(StrEnum):
    """What brings the police."""

    TELEPHONE = "telephone"
    ALARM = "alarm"
    SUNRISE = "sunrise"


class Giveaway(StrEnum):
    """How a foe came to know where Dan was."""

    LIGHT = "light"
    CLOSE = "close"
    """He was in the dark, but in the bright part of a cone of sight."""
    BUMP = "bump"
    SCENT = "scent"
    NOISE = "noise"
    BLOW = "blow"
