"""Playing a designer's chambers in place of the dungeon's."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from triplebill.engine.levels.campaign import Campaign, Level, maps_of
from triplebill.engine.levels.spec import CampaignSpec, Playable
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.dungeon import Content
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.levels.reading import chamber_of, listed, things_of
from triplebill.games.zombie_wizards.levels.things import NUMBERS, ThingClass
from triplebill.games.zombie_wizards.rules.spawn import new_world, usual_inventory
from triplebill.games.zombie_wizards.rules.state import Inventory, World
from triplebill.games.zombie_wizards.saves.resume import resume_on

_KIT = [str(it) for it in (*Weapon, *School, *Relic) if it is not Weapon.RIFLE]


def _load(campaign: Campaign, numbers: Sequence[int]) -> Playable[World]:
    levels, kit = dict(zip(numbers, campaign.levels, strict=True)), campaign.kit
    content = Content({number: chamber_of(it) for number, level in levels.items() for it in maps_of(level)})
    first = min(levels)

    def start(setup: Setup) -> World:
        return new_world(content, setup, first, [_inventory(first, kit) for _ in range(setup.players)])

    return Playable(start, partial(resume_on, content))


def _inventory(level: int, kit: tuple[str, ...] | None) -> Inventory:
    if kit is None:
        return usual_inventory(level)
    learnt = tuple(it for it in School if it in kit)
    return replace(
        usual_inventory(level),
        weapons=tuple(it for it in Weapon if it in kit or it is Weapon.RIFLE),
        learnt=learnt,
        school=learnt[0] if learnt else School.BASIC,
        relics=tuple(it for it in Relic if it in kit),
    )


def _usual_kit(_: Level, number: int) -> list[str]:
    usual = usual_inventory(number)
    return [name for name in _KIT if name in (*usual.weapons, *usual.learnt)]


CAMPAIGNS = CampaignSpec(
    load=_load,
    numbered_by="level",
    numbers=NUMBERS,
    kit=_KIT,
    usual_kit=_usual_kit,
    finds=lambda level, _: [name for it in maps_of(level) for name in listed(it, "orb") if name in _KIT],
    ends_the_game=lambda level: any(things_of(it, ThingClass.GRANDMASTER) for it in maps_of(level)),
)
