"""Spends a floor's budget of danger on a squad for each room, and for each round of each wave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.bosses import SECOND_PHASE_FROM
from triplebill.games.post_office.levels.generator.rooms import Layout, Role, Room

SWARM = 5
_SPECIALISTS_PER_FLOOR, _MOST_SPECIALISTS = 0.04, 0.6
"""The likelihood that a squad's next recruit is one."""
_LAST_LARGER_ARMY = 30
"""Above this floor there is no room for more, and the same army only gets tougher."""


@dataclass(frozen=True, kw_only=True)
class Specialist:
    cost: int
    """In soldiers."""
    places: int = 1
    """How many of it are put down together."""
    bodies: int = 1
    """In all."""
    needs_a_hall: bool = False
    """Whether it needs space or a fitting on the wall, and so is in no small room and no wave."""


SPECIALISTS: Mapping[BodyKind, Specialist] = {
    BodyKind.RIOT_GUARD: Specialist(cost=2),
    BodyKind.GUARD_DOG: Specialist(cost=2, places=2, bodies=2),
    BodyKind.SUPERVISOR: Specialist(cost=2, needs_a_hall=True),
    BodyKind.DRONE: Specialist(cost=3, bodies=SWARM),
    BodyKind.SNIPER: Specialist(cost=2),
    BodyKind.TURRET: Specialist(cost=3, needs_a_hall=True),
}
_SHARES: Mapping[Role, Sequence[int]] = {
    Role.CORRIDOR: (2,),
    Role.SIDE_ROOM: (2,),
    Role.HALL: (7,),
    Role.SEALED: (4, 5, 6),
    Role.ARENA: (4,),
}
"""Of the budget, for each squad of such a room."""


def danger_budget(number: int) -> int:
    """In soldiers."""
    return 26 + 3 * min(number, 10) + min(number, _LAST_LARGER_ARMY)


def recruit(layout: Layout, number: int, rng: Rng) -> None:
    """Soldiers are always at least half of the army, with every drone counted."""
    rooms = [room for room in layout.with_role(*_SHARES) if room.role is not Role.ARENA]
    rooms += layout.with_role(Role.ARENA) if number >= SECOND_PHASE_FROM else []
    squads = [(room, share) for room in rooms for share in _SHARES[room.role]]
    budget, shares = danger_budget(number), total(share for _, share in squads)
    recruiter = _Recruiter(number, rng)
    for room, share in sorted(squads, key=lambda squad: squad[0].depth):
        cost = max(1, budget * share // shares)
        budget, shares = budget - cost, shares - share
        room.squads.append(recruiter.squad(room, cost))


class _Recruiter:
    def __init__(self, number: int, rng: Rng) -> None:
        self._rng = rng
        self._met = [kind for kind in SPECIALISTS if ENEMIES[kind].met_on <= number]
        self._likelihood = min(_MOST_SPECIALISTS, 0.2 + _SPECIALISTS_PER_FLOOR * number)
        self._lead = 0
        """How many more soldiers there are than others."""

    def squad(self, room: Room, budget: int) -> list[BodyKind]:
        """It begins with a soldier, and has no specialist twice."""
        squad: list[BodyKind] = []
        while budget:
            choice = [kind for kind in self._met if kind not in squad and self._suits(kind, room, budget)]
            if squad and choice and self._rng.happens(self._likelihood):
                kind = self._rng.pick(choice)
                squad += [kind] * SPECIALISTS[kind].places
                budget, self._lead = budget - SPECIALISTS[kind].cost, self._lead - SPECIALISTS[kind].bodies
            else:
                squad.append(BodyKind.SOLDIER)
                budget, self._lead = budget - 1, self._lead + 1
        return squad

    def _suits(self, kind: BodyKind, room: Room, budget: int) -> bool:
        row = SPECIALISTS[kind]
        has_room = room.role is Role.HALL or not row.needs_a_hall
        return has_room and row.cost <= budget and row.bodies <= self._lead
