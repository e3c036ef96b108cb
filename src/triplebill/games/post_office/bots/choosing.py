"""Which perk to take: the one that would have helped most with how the bot has been playing."""

from collections import Counter
from collections.abc import Mapping, Sequence

from triplebill.games.post_office.content.perks import PERKS, Perk
from triplebill.games.post_office.content.weapons import WEAPONS, Weapon

_WORTH: Mapping[Perk, float] = {
    Perk.RICOCHET: 2,
    Perk.BOOMERANG: 2,
    Perk.RETURN_TO_SENDER: 4,
    Perk.RECORDED_DELIVERY: 7,
    Perk.PAPER_CUTS: 6,
    Perk.QUICK_DRAW: 5,
    Perk.EXPRESS: 5,
    Perk.CLUSTER_POST: 4,
    Perk.TRACKED_PARCEL: 6,
    Perk.BUBBLE_WRAP: 4,
    Perk.STAPLES: 5,
    Perk.FRAGILE: 5,
    Perk.CHAIN_LETTER: 8,
    Perk.LOST_PROPERTY: 7,
    Perk.UNION_REP: 4,
    Perk.WELLIES: 3,
    Perk.FORWARDING_ADDRESS: 3,
    Perk.FIRST_CLASS: 3,
    Perk.JUNK_MAIL: 6,
    Perk.MAIL_BOMB: 2,
}
"""A perk for one weapon is worth this to a bot that uses all five alike."""


def best_perk(offered: Sequence[Perk], used: Counter[Weapon]) -> int:
    """Its index. `used` is how long the bot has attacked with each weapon."""

    def worth(perk: Perk) -> float:
        weapon = PERKS[perk].weapon
        share = used[weapon] * len(WEAPONS) / (used.total() or 1) if weapon else 1
        return _WORTH[perk] * (1 + share) / 2

    return offered.index(max(offered, key=worth))
