"""The chambers that a game goes down through, and the side rooms that branch between them."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from triplebill.games.zombie_wizards.content.arena import BACK, DOORS, MIDDLE
from triplebill.games.zombie_wizards.content.chambers import Chamber
from triplebill.games.zombie_wizards.content.dealing import catacomb, stream
from triplebill.games.zombie_wizards.content.lieutenants import lieutenant_below
from triplebill.games.zombie_wizards.content.rooms import SideRoom

_DOORWAY_HALF_WIDTH, _DOORWAY_DEPTH = 50, 6
LAST_LEVEL = 10
"""Of the campaign."""
DEEPEST = 1_000_000
"""Of the Catacombs, for `--level` and for a save."""

Passage = tuple[tuple[SideRoom, ...], ...]
"""Tiers of side rooms. A player goes through one room of each tier."""

_ANY = tuple(room for room in SideRoom if room is not SideRoom.DUEL)


class Content(Struct, frozen=True):
    chambers: dict[int, Chamber]
    """By level, in order."""
    catacombs_seed: int | None = None
    """If there is one, chambers are dealt from it without end, and none is stored."""

    def has(self, level: int) -> bool:
        return level in self.chambers if self.catacombs_seed is None else 1 <= level <= DEEPEST

    def chamber(self, level: int) -> Chamber:
        return self.chambers[level] if self.catacombs_seed is None else catacomb(self.catacombs_seed, level)

    def below(self, level: int) -> int | None:
        """The next level, unless this is the last."""
        if self.catacombs_seed is not None:
            return level + 1 if level < DEEPEST else None
        if self.chambers[level].has_grandmaster:
            return None
        return next((number for number in self.chambers if number > level), None)


@lru_cache(maxsize=32)
def passage_below(seed: int, level: int) -> Passage:
    """The first is one choice, with a weapon in it. Any other has a shrine somewhere, on one branch only."""
    rng = stream(seed, level, 2)
    if level == 1:
        return (tuple(rng.shuffled([SideRoom.CHEST, rng.pick((SideRoom.TRACE, SideRoom.HOARD))])),)
    others = rng.shuffled([room for room in _ANY if room is not SideRoom.SHRINE])
    if lieutenant_below(level):
        return tuple(rng.shuffled([SideRoom.SHRINE, others[0]])), (SideRoom.DUEL,)
    left, right = rng.shuffled([SideRoom.SHRINE, others[3]])
    return (others[0], others[1]), (left, others[2], right)


def lanes_from(passage: Passage, trail: Sequence[int]) -> tuple[int, ...]:
    """Which rooms of the next tier can be reached, after these rooms of the tiers before."""
    if len(trail) >= len(passage):
        return ()
    width = len(passage[len(trail)])
    return (trail[-1], trail[-1] + 1) if width > len(DOORS) else tuple(range(width))


def doorway_at(x: float, y: float, doors: int) -> int | None:
    """Which of a room's doorways this place is in, if any."""
    if y > BACK + _DOORWAY_DEPTH:
        return None
    return next(
        (door for door, at in enumerate(door_places(doors)) if abs(x - at) < _DOORWAY_HALF_WIDTH), None
    )


def door_places(ways_on: int) -> tuple[int, ...]:
    """Two doors, or else one in the middle."""
    return DOORS if ways_on == len(DOORS) else (MIDDLE,)
