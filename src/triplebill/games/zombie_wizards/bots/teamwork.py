"""What a bot does about a partner, who may be a person."""

from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.bots.observation import Observation, SeenFoe
from triplebill.games.zombie_wizards.content.arena import BACK, MIDDLE
from triplebill.games.zombie_wizards.content.dungeon import door_places, doorway_at

_HELPS_WITH = 6
"""The least health that it will share."""
_ELBOW_ROOM = 200
_BESIDE, _BEHIND = 80, 40


def rescue(seen: Observation) -> Point | None:
    """Where a partner lies whom it can afford to help."""
    partner = seen.partner
    if partner and partner.is_down and seen.hud and seen.hud.health >= _HELPS_WITH:
        return partner.x, partner.y
    return None


def crowding(seen: Observation, foe: SeenFoe) -> float:
    """How much it would rather not shoot at a wizard who is its partner's, in pixels of walking."""
    if not seen.partner or seen.partner.is_down:
        return 0
    theirs = abs(foe.x - seen.partner.x)
    return max(0, _ELBOW_ROOM - theirs) if (theirs, 1 - seen.seat) < (abs(foe.x - seen.x), seen.seat) else 0


def following(seen: Observation) -> Point | None:
    """The second player leaves the choice of door to the first. Either joins one who is waiting in a door."""
    if not (partner := seen.partner):
        return None
    doors = len(seen.doors)
    if (door := doorway_at(partner.x, partner.y, doors)) is not None:
        return door_places(doors)[door], BACK
    if not seen.seat:
        return None
    return partner.x + (_BESIDE if partner.x < MIDDLE else -_BESIDE), partner.y + _BEHIND
