"""A supervisor who has seen a player runs for the nearest alarm. With none left, he flees and shouts."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.grid import tiles
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.enemies.mind import Modes, back_away, face, take_aim, target_in_sight
from triplebill.games.post_office.rules.events import Shouted
from triplebill.games.post_office.rules.hearing import make_noise
from triplebill.games.post_office.rules.movement import follow_path, may_search
from triplebill.games.post_office.rules.state import DeviceState, Enemy, World
from triplebill.games.post_office.rules.waves import raise_alarm

_FURTHEST_ALARM = 50
"""Steps."""
_REPLANS_EVERY = seconds(2)
_SHOUTS_EVERY, _SHOUT_CARRIES = seconds(2.5), tiles(12)
_FLEES_TO = tiles(6)


def _is_live(alarm: DeviceState) -> bool:
    return alarm.kind is Device.ALARM and not (alarm.spent or alarm.rung)


def _choose_alarm(world: World, supervisor: Enemy) -> None:
    floor = world.floor
    flood = world.survey.flood(floor.grid, [alarm.cell for alarm in floor.devices if _is_live(alarm)])
    if flood.steps(supervisor.cell, _FURTHEST_ALARM):
        supervisor.become(EnemyMode.RUNNING, _REPLANS_EVERY)
        *supervisor.path, supervisor.errand = flood.path_from(supervisor.cell)
    else:
        supervisor.become(EnemyMode.FLEEING)
        supervisor.errand = None


def _chase(world: World, supervisor: Enemy) -> None:
    if not supervisor.roused:
        target_in_sight(world, supervisor)
    elif may_search(world):
        _choose_alarm(world, supervisor)
        if not supervisor.reloading:
            _shout(world, supervisor)


def _shout(world: World, supervisor: Enemy) -> None:
    supervisor.reloading = _SHOUTS_EVERY
    world.emit(Shouted(supervisor.x, supervisor.y, supervisor.id))
    if supervisor.mode is EnemyMode.FLEEING:
        make_noise(world, supervisor, _SHOUT_CARRIES)


def _his_alarm(world: World, supervisor: Enemy) -> DeviceState | None:
    """If it has been smashed or rung, he thinks again."""
    if supervisor.errand and _is_live(alarm := world.floor.device_at[supervisor.errand]):
        return alarm
    supervisor.become(EnemyMode.CHASING)
    return None


def _run(world: World, supervisor: Enemy) -> None:
    if not (alarm := _his_alarm(world, supervisor)):
        return
    if supervisor.distance_to(alarm) <= supervisor.spec.range:
        take_aim(world, supervisor)
    elif not (follow_path(world, supervisor, supervisor.spec.speed) and supervisor.timer) and may_search(
        world
    ):
        _choose_alarm(world, supervisor)
        supervisor.path = supervisor.path or [supervisor.cell]


def _pull(world: World, supervisor: Enemy) -> None:
    if alarm := _his_alarm(world, supervisor):
        face(supervisor, alarm)
        if not supervisor.timer:
            raise_alarm(world, alarm)
            supervisor.errand = None
            supervisor.become(EnemyMode.FLEEING)


def _flee(world: World, supervisor: Enemy) -> None:
    """Once he has raised one alarm he leaves the rest, unless he is stunned and starts over."""
    player = world.players[supervisor.target]
    face(supervisor, player)
    if supervisor.sees_target:
        if supervisor.distance_to(player) < _FLEES_TO:
            back_away(world, supervisor, player)
        if not supervisor.reloading:
            _shout(world, supervisor)


MODES: Modes = {
    EnemyMode.CHASING: _chase,
    EnemyMode.RUNNING: _run,
    EnemyMode.AIMING: _pull,
    EnemyMode.FLEEING: _flee,
}
