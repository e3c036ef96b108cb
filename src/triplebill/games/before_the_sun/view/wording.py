"""Phrases that more than one part of the view uses."""

from triplebill.games.before_the_sun.content.heat import BEAT_FROM_HEAT, LOCKS_FROM_HEAT
from triplebill.games.before_the_sun.content.items import ITEMS, Item


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves a proper name alone."""
    return words[:1].upper() + words[1:]


def spaces_for(item: Item) -> str:
    bulk = ITEMS[item].bulk
    return "1 space" if bulk == 1 else f"{bulk} spaces"


def heat_means(heat: int) -> str:
    """What a house does about it."""
    measures = (
        (1, "lighter sleepers"),
        (BEAT_FROM_HEAT, "a constable"),
        (LOCKS_FROM_HEAT, "locked ways out"),
    )
    return ", ".join(words for least, words in measures if heat >= least)
