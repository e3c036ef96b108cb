"""The story of a finished night."""

from triplebill.engine.records.medals import Moment
from triplebill.engine.records.spec import Carried, Recap, counted
from triplebill.games.before_the_sun.content.items import ITEMS
from triplebill.games.before_the_sun.content.power_ups import POWER_UPS
from triplebill.games.before_the_sun.content.street import HOUSES
from triplebill.games.before_the_sun.content.tools import TOOLS
from triplebill.games.before_the_sun.records.stats import Stat
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.view.caught import defeat_reason
from triplebill.games.before_the_sun.view.wording import capitalised


def recap(at: Moment[World]) -> Recap:
    return Recap(_route(at.world), [_build(at.world)], _ending(at))


def _route(world: World) -> str:
    names = {number: spec.name for number, spec in HOUSES.items()}
    names |= {house.number: house.name for house in world.content.houses}
    stops = [f"{names[card.number]} £{card.haul:,}" for card in world.cards]
    if world.outcome == "lost":
        stops.append(f"nicked in {world.open_house.name}")
    return capitalised(", ".join(stops)) + "."


def _build(world: World) -> list[Carried]:
    prizes = [ITEMS[card.prize] for card in world.cards if card.prize and card.got_prize]
    return [
        *(Carried(prize.sprite, capitalised(prize.name)) for prize in prizes),
        *(Carried(f"kit-{it}", POWER_UPS[it].description.partition(":")[0]) for it in world.dan.power_ups),
        *(Carried(f"tool-{tool}", capitalised(TOOLS[tool].name)) for tool in world.dan.tools),
    ]


def _ending(at: Moment[World]) -> str:
    if not at.won:
        return defeat_reason(at.events)
    when = "in broad daylight" if at.world.daylight else "before the sun"
    return (
        f"Away {when}, with {counted(at.in_game(Stat.PRIZES), 'prize')} and a bonus of £{at.world.bonus:,}."
    )
