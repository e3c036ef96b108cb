"""What a mind can be doing. Each mode has one function, in a table beside that mind's rules."""

from enum import StrEnum


class EnemyMode(StrEnum):
    GUARDING = "guarding"
    STARTLED = "startled"
    CHASING = "chasing"
    AIMING = "aiming"
    SEARCHING = "searching"
    LOOKING = "looking"
    REELING = "reeling"


class InnocentMode(StrEnum):
    WORKING = "working"
    FLEEING = "fleeing"
    COWERING = "cowering"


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


UNAWARE = EnemyMode.GUARDING, EnemyMode.LOOKING
"""An enemy in one of these can be crept up on, and is drawn by a noise."""
UNSHIELDED = BossMode.RELOADING, BossMode.WINDED
