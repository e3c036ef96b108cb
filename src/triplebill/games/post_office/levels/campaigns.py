"""Playing a designer's floors in place of the tower's."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from triplebill.engine.levels.campaign import Campaign, Level, maps_of
from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.spec import CampaignSpec, Playable
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.plan import TOP_FLOOR
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.levels.reading import danger_of, plan_of, setting
from triplebill.games.post_office.levels.things import ids
from triplebill.games.post_office.rules.spawn import new_game, usual_kit
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.save import resume_on

_KIT = ids(usual_kit(TOP_FLOOR))


def _load(campaign: Campaign, numbers: Sequence[int]) -> Playable[World]:
    """A floor keeps its danger and its look, whatever number it is given."""
    levels, kit = dict(zip(numbers, campaign.levels, strict=True)), campaign.kit
    plans = {
        number: replace(plan_of(floor), number=number)
        for number, it in levels.items()
        for floor in maps_of(it)
    }
    content = Content(plans, None if kit is None else tuple(map(Pickup, kit)))
    return Playable(partial(new_game, content, content.lowest), partial(resume_on, content))


def _finds(level: Level, _: int) -> list[str]:
    things = [thing for floor in maps_of(level) for thing in floor.things]
    held = {
        *map(kind_of, things),
        *(setting(each, name) for each in things for name in ("carries", "reward")),
    }
    return [name for name in _KIT if name in held]


CAMPAIGNS = CampaignSpec(
    load=_load,
    numbered_by="floor",
    numbers=range(1, TOP_FLOOR + 1),
    kit=_KIT,
    usual_kit=lambda level, _: ids(usual_kit(danger_of(next(maps_of(level))))),
    finds=_finds,
)
