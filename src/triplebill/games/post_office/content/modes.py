"""What a mind can be doing. Each mode has one function, in a table beside that mind's rules."""

from enum import StrEnum


class EnemyMode(StrEnum):
    GUARDING = "guarding"
    """Standing, or on patrol."""
    LURKING = "lurking"
    STARTLED = "startled"
    CHASING = "chasing"
    AIMING = "aiming"
    """The tell before any attack, and a supervisor's pull at the alarm."""
    ATTACKING = "attacking"
    """A bash, a pounce, a dart or a turret's burst."""
    SEARCHING = "searching"
    LOOKING = "looking"
    REELING = "reeling"
    ANSWERING = "answering"
    """A telephone."""
    RUNNING = "running"
    """For an alarm."""
    FLEEING = "fleeing"
    SWITCHED_OFF = "switched-off"


class InnocentMode(StrEnum):
    WORKING = "working"
    FLEEING = "fleeing"
    COWERING = "cowering"
    FOLLOWING = "following"


class BossMode(StrEnum):
    WAITING = "waiting"
    GREETING = "greeting"
    ADVANCING = "advancing"
    AIMING = "aiming"
    FIRING = "firing"
    RELOADING = "reloading"
    WARNING = "warning"
    ATTACKING = "attacking"
    WINDED = "winded"
    HIDING = "hiding"
    BROKEN = "broken"
    """Its shield is, by a trick."""
    RALLYING = "rallying"
    """As its second phase begins."""
    SHOVING = "shoving"
    """The tell before it throws off whoever is hugging it."""
    ANSWERING = "answering"


class Stuck(StrEnum):
    """Why someone cannot walk."""

    FALLEN = "fallen"
    TANGLED = "tangled"
    PINNED = "pinned"


UNAWARE = EnemyMode.GUARDING, EnemyMode.LOOKING
"""An enemy in one of these can be crept up on, and is drawn by a noise."""
UNSHIELDED = BossMode.RELOADING, BossMode.WINDED, BossMode.BROKEN
HELPLESS = Stuck.FALLEN, Stuck.TANGLED
"""An enemy who is one of these can do nothing at all."""
