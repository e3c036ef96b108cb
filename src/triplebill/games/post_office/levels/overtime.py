"""Overtime: a tower with no top, whose floors are generated as they are reached."""

from functools import cached_property

from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.levels.generator import generate_floor
from triplebill.games.post_office.levels.reading import plan_of

OVERTIME = "endless"
"""The mode's name."""
HIGHEST_START = 1_000_000
"""For `--level`, and for a save."""
_PLANS_KEPT = 3


class Overtime(Content, frozen=True, dict=True, kw_only=True):
    """It is wholly given by its seed, so a crash report need hold nothing else. It stores no `plans`."""

    seed: int

    @property
    def lowest(self) -> int:
        return 1

    def has(self, number: int) -> bool:
        return 1 <= number <= HIGHEST_START

    def plan(self, number: int) -> Plan:
        if number not in self._made:
            if len(self._made) == _PLANS_KEPT:
                del self._made[next(iter(self._made))]
            self._made[number] = plan_of(generate_floor(number, self.seed))
        return self._made[number]

    def above(self, number: int) -> int:
        return number + 1

    @cached_property
    def _made(self) -> dict[int, Plan]:
        return {}
