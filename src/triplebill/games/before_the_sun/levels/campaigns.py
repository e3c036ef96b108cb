"""Playing a designer's houses in place of Henderson St's."""

from collections.abc import Sequence
from functools import partial

from triplebill.engine.levels.campaign import Campaign, Level, RoomGrid, file_stem, maps_of
from triplebill.engine.levels.spec import CampaignSpec, Playable
from triplebill.engine.levels.tiled import TileMap
from triplebill.games.before_the_sun.content.plans import Content, HousePlan
from triplebill.games.before_the_sun.content.power_ups import PowerUp
from triplebill.games.before_the_sun.content.street import HOUSES, LAST_HOUSE
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.levels.grids import house_of
from triplebill.games.before_the_sun.levels.reading import plan_of, setting
from triplebill.games.before_the_sun.rules.spawn import (
    MIDDLING_HOUSE,
    night_in_houses,
    night_in_one_room,
    usual_power_ups,
)
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.saves.resume import resume_on

_KIT = [*map(str, PowerUp), *map(str, Tool)]


def _load(campaign: Campaign, numbers: Sequence[int]) -> Playable[World]:
    levels, kit = dict(zip(numbers, campaign.levels, strict=True)), campaign.kit
    match campaign.levels:
        case [TileMap() as room]:
            plan = plan_of(room, file_stem(campaign.title) or "A room")
            start = partial(night_in_one_room, (), plan=plan, kit=kit)
            return Playable(start, partial(resume_on, Content()))
    houses = tuple(_house(level, number) for number, level in levels.items())
    content = Content(houses=houses, only_houses=True)
    return Playable(partial(night_in_houses, content, kit=kit), partial(resume_on, content))


def _house(level: Level, number: int) -> HousePlan:
    """A room among houses is a house of one room."""
    if isinstance(level, TileMap):
        level = RoomGrid({"name": HOUSES[number].name}, (((0, 0), "room"),), {"room": level})
    return house_of(level, number)


def _usual_kit(level: Level, number: int) -> list[str]:
    return [*map(str, usual_power_ups(number if isinstance(level, RoomGrid) else MIDDLING_HOUSE))]


def _finds(level: Level, number: int) -> list[str]:
    """What the designer has hidden there, and what is usually found by the next house."""
    hidden = {setting(thing, "contents") for room in maps_of(level) for thing in room.things}
    usual = HOUSES[min(number + 1, LAST_HOUSE)].usual_finds
    return [each.value for each in PowerUp if each in hidden or each in usual]


CAMPAIGNS = CampaignSpec(
    load=_load,
    numbered_by="house",
    numbers=range(1, LAST_HOUSE + 1),
    kit=_KIT,
    usual_kit=_usual_kit,
    finds=_finds,
)
