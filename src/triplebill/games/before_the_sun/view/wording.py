"""Phrases that more than one part of the view uses."""

from collections.abc import Iterable, Mapping

from triplebill.games.before_the_sun.content.heat import BEAT_FROM_HEAT, LOCKS_FROM_HEAT
from triplebill.games.before_the_sun.content.items import ITEMS, Item

HEAT_BRINGS: Mapping[int, str] = {
    1: "lighter sleepers",
    BEAT_FROM_HEAT: "a constable",
    LOCKS_FROM_HEAT: "locked ways out",
}


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves a proper name alone."""
    return words[:1].upper() + words[1:]


def listed(phrases: Iterable[str]) -> str:
    *others, last = phrases
    return f"{', '.join(others)} and {last}" if others else last


def spaces_for(item: Item) -> str:
    bulk = ITEMS[item].bulk
    return "1 space" if bulk == 1 else f"{bulk} spaces"


def heat_means(heat: int) -> str:
    """What a house does about it."""
    return ", ".join(words for least, words in HEAT_BRINGS.items() if heat >= least)
