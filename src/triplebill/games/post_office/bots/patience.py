"""Noticing that something is not working: an attack that does no harm, or a walk that gets nowhere."""

from collections import Counter

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.space.geometry import Point, direction
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.bots.seen import SeenNpc
from triplebill.games.post_office.bots.targeting import Attack
from triplebill.games.post_office.rules.state import Place, place_of

_TRIES_AN_ENEMY_FOR, _TRIES_A_THING_FOR = seconds(6), seconds(2.5)
_LEAVES_IT_FOR = seconds(6)
_FORGETS_AFTER = seconds(3)
_STUCK_AFTER, _WANDERS_FOR = seconds(4), seconds(0.5)


class Patience:
    """For one floor."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._tries: dict[object, tuple[int, int]] = {}
        """When it first and last made each attack."""
        self._left_until: dict[object, int] = {}
        self._given_up = Counter[object]()
        """Each time it stays away for longer, or it could try one weapon after another for ever."""
        self._was_at, self._there_since = Place(0, 0), 0
        self._wandering: Point = (1, 0)

    def allows(self, attack: Attack, tick: int) -> bool:
        return self._left_until.get(_name_of(attack), 0) <= tick

    def note(self, attack: Attack, tick: int) -> None:
        name = _name_of(attack)
        first, last = self._tries.get(name, (tick, tick))
        first = tick if tick - last > _FORGETS_AFTER else first
        self._tries[name], self._there_since = (first, tick), tick
        at_an_enemy = isinstance(attack.at, SeenNpc) and not (attack.at.is_boss and attack.at.shielded)
        if tick - first > (_TRIES_AN_ENEMY_FOR if at_an_enemy else _TRIES_A_THING_FOR):
            self._given_up[name] += 1
            self._left_until[name] = tick + _LEAVES_IT_FOR * self._given_up[name]

    def unstuck(self, me: Place, heading: Point | None, tick: int) -> Point | None:
        """That heading, or now and then another if it has long been in one place."""
        if (
            me.distance_to(self._was_at) > 1.5 * TILE
            or tick - self._there_since > _STUCK_AFTER + _WANDERS_FOR
        ):
            self._was_at, self._there_since = place_of(me), tick
            self._wandering = direction(self._rng.uniform(0, 360))
        return self._wandering if tick - self._there_since > _STUCK_AFTER else heading


def _name_of(attack: Attack) -> object:
    """An enemy who has been hurt since counts as a new one."""
    at = attack.at
    return (
        (at.id, at.health, at.shielded, attack.weapon, attack.stand is None)
        if isinstance(at, SeenNpc)
        else at.cell
    )
