"""Gives a floor its staff and a job or two, which lead to the rooms that the way to the boss passes by."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from triplebill.engine.sim.rng import Rng
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.levels.generator.draft import Area, Draft
from triplebill.games.post_office.levels.generator.furniture import free_cells, wall_spots
from triplebill.games.post_office.levels.generator.rooms import Layout, Role, Room
from triplebill.games.post_office.levels.things import ThingClass

_SECOND_JOB = 0.5
_PARTS = 3
"""The parcels to find, the machines to smash or the staff to lead."""
_NAMES = "Beryl", "Clive", "Deepa", "Femi", "Graham", "Ingrid", "Kenji", "Maureen", "Nigel", "Rosa"
_WRECKING = {
    Device.SHREDDER: "Smash the three shredders",
    Device.TILL: "Smash the three tills",
    Device.HARD_DRIVE: "Wipe the three hard drives",
}
_REWARDS = Pickup.ARMOUR, Pickup.ARMOUR, Pickup.FIRST_AID


class _Site(NamedTuple):
    draft: Draft
    start: Room
    rooms: list[Room]
    """Those that a job may lead to, the best first."""
    rng: Rng

    def put(self, job: Job, room: Room, text: str = "", channel: str = "") -> None:
        """With space round it if there is any, since a fire exit is wider than a tile."""
        spots = [Area(*cell, 1, 1) for cell in self.rng.shuffled(free_cells(self.draft, room))]
        spot = next((each for each in spots if self.draft.is_free(each.grown(1).cells())), spots[0])
        self.draft.put(job, spot.middle, text=text, reward=self.rng.pick(_REWARDS), channel=channel)
        if job is Job.ESCORT:
            self.draft.taken.update(spot.grown(1).cells())

    def put_worker(self, room: Room, **properties: str) -> None:
        cell = self.rng.pick(free_cells(self.draft, room))
        self.draft.put(ThingClass.INNOCENT, cell, self.rng.between(0, 359), **properties)


def add_jobs(draft: Draft, layout: Layout, rng: Rng) -> None:
    [start] = layout.with_role(Role.START)
    rooms = rng.shuffled(layout.with_role(Role.SIDE_ROOM)) + rng.shuffled(layout.with_role(Role.HALL))
    site = _Site(draft, start, rooms, rng)
    has_alarm = any(room.holds(BodyKind.SUPERVISOR) for room in rooms)
    possible = [job for job in _JOBS if has_alarm or job is not Job.QUIET]
    for job in rng.shuffled(possible)[: 1 + rng.happens(_SECOND_JOB)]:
        _JOBS[job](site)
    for room in layout.with_role(Role.SIDE_ROOM):
        site.put_worker(room)


def _letter(site: _Site) -> None:
    name = site.rng.pick(_NAMES)
    site.put(Job.LETTER, site.start, f"Take the letter to {name}", Job.LETTER)
    site.put_worker(site.rooms[0], name=name, channel=Job.LETTER)


def _escort(site: _Site) -> None:
    """The fire exit is further on than they are."""
    staff_room, exit_room = sorted(site.rooms[:2], key=lambda room: (room.beyond_gate, room.depth))
    site.put(Job.ESCORT, exit_room, channel=Job.ESCORT)
    for _ in range(_PARTS):
        site.put_worker(staff_room, channel=Job.ESCORT)


def _collect(site: _Site) -> None:
    site.put(Job.COLLECT, site.start)
    for room in site.rooms[:_PARTS]:
        site.draft.put(Pickup.LOST_PARCEL, free_cells(site.draft, room)[-1])


def _wreck(site: _Site) -> None:
    target = site.rng.pick(list(_WRECKING))
    site.put(Job.WRECK, site.start, _WRECKING[target], Job.WRECK)
    for room in (site.rooms * _PARTS)[:_PARTS]:
        site.draft.put(target, site.rng.pick(wall_spots(site.draft, room)), channel=Job.WRECK)


def _quiet(site: _Site) -> None:
    site.put(Job.QUIET, site.start)


_JOBS: Mapping[Job, Callable[[_Site], None]] = {
    Job.LETTER: _letter,
    Job.ESCORT: _escort,
    Job.COLLECT: _collect,
    Job.WRECK: _wreck,
    Job.QUIET: _quiet,
}
