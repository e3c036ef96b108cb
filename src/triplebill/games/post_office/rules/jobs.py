"""The floor's optional jobs and its secrets."""

from collections.abc import Callable, Mapping

from triplebill.engine.space.grid import SHOTS, tiles
from triplebill.games.post_office.content.devices import TARGETS
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.modes import InnocentMode
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import PlacedJob, Spot
from triplebill.games.post_office.rules.events import (
    Escaped,
    JobAdvanced,
    JobDone,
    JobFailed,
    Joined,
    SecretFound,
)
from triplebill.games.post_office.rules.state import (
    DeviceState,
    Innocent,
    Item,
    JobState,
    JobStatus,
    Place,
    Player,
    World,
    place_of,
)

_TOUCHED_WITHIN = tiles(1.2)
_LEFT_AT, _RUNS_FOR_IT_WITHIN = tiles(1.5), tiles(4)
"""Those who are led go out once they or their leader are that near the exit, and they are nearly there."""
_SECRET_WITHIN = tiles(2)
_SECRET_POINTS = 500
_CHECKED_EVERY = 4


def check_jobs(world: World) -> None:
    floor = world.floor
    if floor.tally.ticks % _CHECKED_EVERY:
        return
    for index, (job, placed) in enumerate(zip(floor.jobs, world.plan.jobs, strict=True)):
        if job.status is JobStatus.OPEN:
            before = job.done
            _PROGRESS[job.kind](world, job, placed)
            _report(world, index, job, advanced=job.done > before)
    for index, secret in enumerate(world.plan.secrets):
        if index not in floor.secrets_found and _player_at(world, secret, _SECRET_WITHIN):
            floor.secrets_found.append(index)
            world.score += _SECRET_POINTS
            world.emit(SecretFound(secret.x, secret.y, _SECRET_POINTS))


def staff_of(world: World, job: PlacedJob) -> list[Innocent]:
    return [innocent for innocent in world.floor.innocents if innocent.channel == job.channel]


def job_marks(world: World, player: Player, index: int) -> list[Place]:
    """Where the map shows that there is something to do for a job: what has been seen, or all with a perk."""
    knows_all = Perk.FORWARDING_ADDRESS in player.perks
    return [place for place in _next_steps(world, index) if knows_all or world.floor.has_seen(place.cell)]


def secret_marks(world: World, player: Player) -> list[Spot]:
    """Those that the map shows and that are still to be found."""
    secrets = enumerate(world.plan.secrets) if Perk.FORWARDING_ADDRESS in player.perks else ()
    return [secret for index, secret in secrets if index not in world.floor.secrets_found]


def _next_steps(world: World, index: int) -> list[Place]:
    floor, job, placed = world.floor, world.floor.jobs[index], world.plan.jobs[index]
    if job.status is not JobStatus.OPEN:
        return []
    match job.kind:
        case Job.LETTER:
            return [*staff_of(world, placed)] if job.done else [place_of(placed)]
        case Job.ESCORT:
            waiting = [each for each in staff_of(world, placed) if each.leader is None]
            return [*waiting] or [place_of(placed)]
        case Job.COLLECT:
            lying = (item for item in floor.items if item.kind is Pickup.LOST_PARCEL)
            return [*lying, *(enemy for enemy in floor.enemies if enemy.carries is Pickup.LOST_PARCEL)]
        case Job.WRECK:
            return [*(each for each in _targets(world, placed) if not each.spent)]
        case Job.QUIET:
            return []


def _report(world: World, index: int, job: JobState, *, advanced: bool) -> None:
    """A reward is dropped at a player's feet."""
    player = world.nearest_player(place_of(world.plan.jobs[index]))
    if job.status is JobStatus.FAILED:
        world.emit(JobFailed(index))
    elif job.done >= job.needed:
        job.status = JobStatus.DONE
        world.emit(JobDone(player.x, player.y, index))
        if job.reward:
            world.floor.items.append(
                Item(player.x, player.y, kind=job.reward, origin=world.plan.jobs[index].cell)
            )
    elif advanced:
        world.emit(JobAdvanced(player.x, player.y, index))


def _player_at(world: World, place: Place | Spot, within: float) -> Player | None:
    grid = world.floor.grid
    near = (player for player in world.players if player.health and player.distance_to(place) < within)
    return next((player for player in near if grid.clear(player.x, player.y, place.x, place.y, SHOTS)), None)


def _targets(world: World, job: PlacedJob) -> list[DeviceState]:
    return [each for each in world.floor.devices if each.channel == job.channel and each.kind in TARGETS]


def _deliver(world: World, job: JobState, placed: PlacedJob) -> None:
    staff = staff_of(world, placed)
    if not staff:
        job.status = JobStatus.FAILED
    elif not job.done:
        job.done += _player_at(world, placed, _TOUCHED_WITHIN) is not None
    elif any(_player_at(world, innocent, _TOUCHED_WITHIN) for innocent in staff):
        job.done += 1
        for innocent in staff:
            innocent.channel = ""


def _escort(world: World, job: JobState, placed: PlacedJob) -> None:
    """It is done when all who are left are out, and fails if none gets out."""
    staff = staff_of(world, placed)
    job.needed = job.done + len(staff) or job.needed
    if not (staff or job.done):
        job.status = JobStatus.FAILED
    for innocent in staff:
        if innocent.leader is None:
            if player := _player_at(world, innocent, _TOUCHED_WITHIN):
                innocent.mode, innocent.leader, innocent.path = InnocentMode.FOLLOWING, player.seat, []
                world.emit(Joined(innocent.x, innocent.y, innocent.id))
        elif innocent.distance_to(placed) < (
            _RUNS_FOR_IT_WITHIN if _player_at(world, placed, _LEFT_AT) else _LEFT_AT
        ):
            job.done += 1
            world.floor.innocents.remove(innocent)
            world.emit(Escaped(innocent.x, innocent.y, innocent.id))


def _collect(world: World, job: JobState, _: PlacedJob) -> None:
    job.done = world.floor.tally.parcels


def _wreck(world: World, job: JobState, placed: PlacedJob) -> None:
    job.done = len([each for each in _targets(world, placed) if each.spent])


def _keep_quiet(world: World, job: JobState, _: PlacedJob) -> None:
    if world.floor.tally.alarms:
        job.status = JobStatus.FAILED
    elif not world.floor.boss:
        job.done = 1


_PROGRESS: Mapping[Job, Callable[[World, JobState, PlacedJob], None]] = {
    Job.LETTER: _deliver,
    Job.ESCORT: _escort,
    Job.COLLECT: _collect,
    Job.WRECK: _wreck,
    Job.QUIET: _keep_quiet,
}
