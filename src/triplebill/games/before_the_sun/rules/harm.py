"""What hurts Dan."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Damage
from triplebill.games.before_the_sun.rules.controllers import Hiding, PlayerControl, Searching
from triplebill.games.before_the_sun.rules.entities import Entity
from triplebill.games.before_the_sun.rules.events import Hid
from triplebill.games.before_the_sun.rules.sight import out_of_reach
from triplebill.games.before_the_sun.rules.world import World

SAFETY = {"easy": seconds(3), "normal": seconds(2), "hard": seconds(1.5)}


def hurt_dan(world: World, source: str, cause: str, by: Entity) -> None:
    dan = world.dan
    if dan.safe or out_of_reach(world) or not dan.health:
        return
    dan.health -= 1
    dan.safe = SAFETY[world.difficulty]
    world.emit(Damage(by.x, by.y, who=dan.id, source=source, target=dan.kind, amount=1, cause=cause))
    if isinstance(dan.controller, Hiding):
        world.emit(Hid(inside=False))
    if isinstance(dan.controller, Hiding | Searching):
        dan.controller = PlayerControl()
    if not dan.health:
        dan.sack = []
        world.outcome = "lost"
