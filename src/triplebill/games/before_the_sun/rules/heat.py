"""What the household comes to know of a robbery, and the heat that follows."""

from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.heat import MOST_HEAT, Verdict
from triplebill.games.before_the_sun.rules.entities import Foe
from triplebill.games.before_the_sun.rules.events import HeatRose
from triplebill.games.before_the_sun.rules.state import House, World


def witness(world: World, foe: Foe) -> None:
    """Someone has had a good look at Dan. Each kind of person raises the heat once in a house."""
    house, spec = world.open_house, FOES[foe.kind]
    if spec.is_ghost or spec.is_animal or foe.kind in house.witnesses:
        return
    house.witnesses.append(foe.kind)
    worsen_verdict(house, Verdict.SEEN)
    if world.heat < MOST_HEAT:
        world.heat += 1
        world.emit(HeatRose(world.heat, foe.kind))


def worsen_verdict(house: House, verdict: Verdict) -> None:
    house.verdict = max(house.verdict, verdict, key=list(Verdict).index)
