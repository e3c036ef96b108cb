"""What is worth a detour: a pickup, a step of a job, or a look behind a cracked wall."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.bots.memory import Memory
from triplebill.games.post_office.bots.seen import Me, Observation
from triplebill.games.post_office.content.bodies import MAX_ARMOUR, MAX_HEALTH, MAX_LIVES
from triplebill.games.post_office.content.floods import Flood
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import (
    PICKUPS,
    GivesAmmo,
    GivesArmour,
    GivesGun,
    GivesHealth,
    GivesKeycard,
    GivesLife,
    GivesParcel,
    Pickup,
)
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.content.weapons import GUNS

# What each is worth, in the steps that a bot would walk for it.
_A_PRIZE, _A_JOB, _A_SECRET, _A_TOP_UP, _IN_PASSING = 45, 70, 30, 26, 8
_FOR_A_WOUND = 0.7
"""For each point of health that is missing, and half that for armour."""
_TO_BREAK_IN = 4
_SIDES = (0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)


class Errand(NamedTuple):
    cell: Cell
    worth: float
    name: tuple[str, object]
    """What it is, which stays the same if it moves."""
    smash: bool = False
    """Whether to hit what is there, and not walk on to it."""


def errands_in(memory: Memory, now: Observation, *, supplies_only: bool) -> Iterator[Errand]:
    for item in memory.items:
        if worth := pickup_worth(item.kind, now.me):
            yield Errand(item.cell, worth, (item.kind, item.cell))
    if supplies_only:
        return
    for index, job in enumerate(now.jobs):
        for cell in job.marks:
            moves = job.kind in (Job.LETTER, Job.ESCORT)
            yield Errand(
                cell, _A_JOB, ("job", (index, len(job.marks)) if moves else cell), job.kind is Job.WRECK
            )
    yield from (Errand(cell, _A_SECRET, ("secret", cell)) for cell in now.secrets)
    yield from (Errand(cell, _A_SECRET, ("secret", cell)) for cell in memory.hidden_rooms)
    for cell, wall in memory.breakable.items():
        if wall is Wall.THIN:
            yield Errand(cell, _A_SECRET, ("wall", cell), smash=True)


def best_errand(memory: Memory, me: Me, errands: Collection[Errand]) -> tuple[Errand, list[Cell]] | None:
    """The one that pays best for its walk, and the path there. That may lead through something breakable."""
    here = me.cell
    wanted = [it for it in errands if abs(it.cell[0] - here[0]) + abs(it.cell[1] - here[1]) <= it.worth]
    if not wanted:
        return None
    walking = Flood(memory.grid, [here])
    breaking_in = Flood(memory.broken_through(), [here]) if memory.breakable else walking
    priced = []
    for errand in wanted:
        column, row = errand.cell
        stands = [(column + dx, row + dy) for dx, dy in (_SIDES[1:] if errand.smash else _SIDES[:1])]
        for flood, extra in ((walking, 0), (breaking_in, _TO_BREAK_IN)):
            most = round(errand.worth) - extra
            if ways := [(steps, cell) for cell in stands if (steps := flood.steps(cell, most)) is not None]:
                priced.append(((min(ways)[0] + extra + 3) / errand.worth, errand, flood, min(ways)[1]))
                break
    if not priced:
        return None
    _, errand, flood, stand = min(priced, key=lambda each: each[0])
    return errand, [*reversed([stand, *flood.path_from(stand)])][1:]


def pickup_worth(kind: Pickup, me: Me) -> float:
    match PICKUPS[kind]:
        case GivesHealth(amount):
            return _for_a_top_up(MAX_HEALTH - me.health, amount, _FOR_A_WOUND)
        case GivesArmour(amount):
            return _for_a_top_up(MAX_ARMOUR - me.armour, amount, _FOR_A_WOUND / 2)
        case GivesLife():
            return _A_PRIZE if me.lives < MAX_LIVES else 0
        case GivesKeycard():
            return 0 if kind in me.keycards else _A_PRIZE
        case GivesParcel():
            return _A_PRIZE
        case GivesGun(gun) if gun not in me.ammo:
            return _A_PRIZE
        case GivesAmmo(gun):
            spec = GUNS[gun]
            if gun not in me.ammo or me.ammo[gun] > spec.max_ammo - spec.pack:
                return 0
            return _A_TOP_UP if me.ammo[gun] < spec.max_ammo / 2 else _IN_PASSING


def _for_a_top_up(missing: int, gives: int, steps_a_point: float) -> float:
    return max(_IN_PASSING, missing * steps_a_point) if missing >= gives / 2 else 0
