"""What the player is shown of a foe's mind."""

from triplebill.games.before_the_sun.content.foes import ROUSED
from triplebill.games.before_the_sun.content.household import Pastime
from triplebill.games.before_the_sun.content.minds import Activity, Mood, Purpose
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Foe

_AT_EASE = 10
"""A ghost with no more unrest than this is calm."""
_STIRRING = 30
_OWN_BUSINESS = Purpose.BED, Purpose.LEAVE, Purpose.ROUTINE, Purpose.FOOD, Purpose.DASH


def mood_of(foe: Foe) -> Mood:
    match foe.controller:
        case doing.Sleeping():
            return Mood.ASLEEP
        case doing.Haunting() if foe.unrest <= _AT_EASE:
            return Mood.CALM
        case doing.Haunting() if foe.unrest >= ROUSED:
            return Mood.HUNTING
        case None | doing.Stunned():
            return Mood.STUNNED
        case doing.Hunting() | doing.Striking() | doing.Phoning() | doing.Going(purpose=Purpose.TELEPHONE):
            return Mood.HUNTING
    return Mood.CALM if is_at_ease(foe) and not foe.suspicion else Mood.SUSPICIOUS


def is_at_ease(roamer: Foe) -> bool:
    """Whether it is going about its own business, and not looking for Dan."""
    controller = roamer.controller
    if isinstance(controller, doing.Rising):
        controller = controller.then
    if isinstance(controller, doing.Going):
        return controller.purpose in _OWN_BUSINESS
    return isinstance(controller, doing.Sleeping | doing.Busy | doing.Feeding)


def pastime_of(foe: Foe) -> Pastime | None:
    match foe.controller:
        case doing.Feeding():
            return Pastime.FEEDING
        case doing.Sleeping() if not foe.routine:
            return Pastime.SLEEPING
        case doing.Sleeping() | doing.Busy():
            return foe.routine[foe.stop].pastime
    return None


def activity_of(resident: Foe) -> Activity:
    match resident.controller:
        case doing.Sleeping():
            return Activity.STIRRING if resident.unrest > _STIRRING else Activity.ASLEEP
        case doing.Going(purpose=Purpose.TELEPHONE):
            return Activity.GOING_TO_PHONE
        case doing.Phoning():
            return Activity.PHONING
        case doing.Going(purpose=Purpose.BED):
            return Activity.GOING_TO_BED
        case doing.Stunned():
            return Activity.STUNNED
        case doing.Hunting() | doing.Striking():
            return Activity.CHASING
    return Activity.POTTERING if is_at_ease(resident) else Activity.UP
