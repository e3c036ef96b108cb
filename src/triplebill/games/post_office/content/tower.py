"""The floors that a game is played on."""

from collections.abc import Mapping

from msgspec import Struct

from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.plan import Plan


class Content(Struct, frozen=True, tag=True):
    """Play asks for floors one at a time, through these methods alone, so they can be made on demand."""

    plans: Mapping[int, Plan]
    """By number. There may be gaps."""
    kit: tuple[Pickup, ...] | None = None
    """The guns and armour that a campaign begins with, in place of the usual."""

    @classmethod
    def of(cls, *plans: Plan) -> "Content":
        return cls({plan.number: plan for plan in plans})

    @property
    def lowest(self) -> int:
        return min(self.plans)

    def has(self, number: int) -> bool:
        return number in self.plans

    def plan(self, number: int) -> Plan:
        return self.plans[number]

    def above(self, number: int) -> int | None:
        """Where the elevator goes from a floor. None from the top."""
        return min((other for other in self.plans if other > number), default=None)
