"""Enemies who come when called: a sealed room's waves, an alarm's reinforcements, a boss's guards."""

from heapq import nsmallest

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.modes import EnemyMode
from triplebill.games.post_office.rules.events import AlarmRaised, Arrived, Arriving, Sealed, Unsealed
from triplebill.games.post_office.rules.forwarding import forward
from triplebill.games.post_office.rules.hearing import summon
from triplebill.games.post_office.rules.mechanics.channels import close_shutter, open_shutter
from triplebill.games.post_office.rules.spawn import add_enemies
from triplebill.games.post_office.rules.state import (
    Arrival,
    DeviceState,
    Enemy,
    Seal,
    World,
    place_of,
)

ANNOUNCED_FOR = seconds(1)
ALARM_RINGS_FOR = seconds(14)
_ONE_EVERY = 7
"""Ticks between the members of a wave."""
_SETTLES_IN = seconds(0.5)
_SUMMONS_EVERY = seconds(3.5)
_ANSWER_AN_ALARM = 10
"""At a time, the nearest, so that the floor comes in squads and not in one heap."""
_SEALS_CHECKED_EVERY = 6


def call_wave(world: World, channel: str, only_round: int | None = None) -> None:
    called = [
        (index, placed)
        for index, placed in enumerate(world.plan.enemies)
        if placed.wave == channel and only_round in (None, placed.round)
    ]
    world.floor.arrivals += [
        Arrival(
            placed.x,
            placed.y,
            kind=placed.kind,
            placed=index,
            ticks_left=ANNOUNCED_FOR + 1 + turn * _ONE_EVERY,
        )
        for turn, (index, placed) in enumerate(called)
    ]


def raise_alarm(world: World, alarm: DeviceState) -> None:
    """Each channel's reinforcements come only once."""
    floor = world.floor
    alarm.rung, floor.alarm, floor.tally.alarms = True, ALARM_RINGS_FOR, floor.tally.alarms + 1
    world.emit(AlarmRaised(alarm.x, alarm.y))
    if alarm.channel and alarm.channel not in floor.called:
        floor.called.append(alarm.channel)
        call_wave(world, alarm.channel)


def run_waves(world: World) -> None:
    floor = world.floor
    if floor.arrivals:
        floor.arrivals = [arrival for arrival in floor.arrivals if _is_still_coming(world, arrival)]
    if floor.alarm:
        if floor.alarm % _SUMMONS_EVERY == 0:
            player = (in_play := world.in_play)[floor.alarm // _SUMMONS_EVERY % len(in_play)]
            summon(world, player, nsmallest(_ANSWER_AN_ALARM, floor.enemies, key=player.distance_to))
        floor.alarm -= 1
    if floor.tally.ticks % _SEALS_CHECKED_EVERY == 0:
        for seal in floor.seals:
            if not seal.beaten:
                _run_seal(world, seal)


def members_of(world: World, seal: Seal) -> list[Enemy]:
    return [enemy for enemy in world.floor.enemies if world.plan.enemies[enemy.placed].wave == seal.channel]


def _is_still_coming(world: World, arrival: Arrival) -> bool:
    arrival.ticks_left -= 1
    if arrival.ticks_left == ANNOUNCED_FOR:
        world.emit(Arriving(arrival.x, arrival.y))
    if arrival.ticks_left:
        return True
    player = world.nearest_player(arrival)
    for enemy in add_enemies(world.floor, world.plan, arrival.placed):
        enemy.become(EnemyMode.STARTLED, _SETTLES_IN)
        enemy.lead, enemy.roused, enemy.corner = place_of(player), True, None
        enemy.angle = enemy.bearing_to(player)
        world.emit(Arrived(enemy.x, enemy.y, enemy.id))
    return False


def _run_seal(world: World, seal: Seal) -> None:
    room, plan = world.survey.sealed_rooms[seal.channel], world.plan
    standing = world.standing
    if not seal.round:
        if not (caught := next((player for player in standing if player.cell in room.triggers), None)):
            return
        for player in world.in_play:
            if player.cell not in room.cells:
                forward(world, player, caught)
        _set_shut(world, seal, shut=True)
    members = members_of(world, seal)
    # With the wave outside, or nobody left inside to fight it, it could never be beaten.
    inside = any(player.cell in room.cells for player in standing)
    if seal.shut and not (inside and all(enemy.cell in room.cells for enemy in members)):
        _set_shut(world, seal, shut=False)
    if members or any(plan.enemies[each.placed].wave == seal.channel for each in world.floor.arrivals):
        return
    later = [
        placed.round for placed in plan.enemies if placed.wave == seal.channel and placed.round > seal.round
    ]
    if later:
        seal.round = min(later)
        call_wave(world, seal.channel, seal.round)
    else:
        seal.beaten = True
        if seal.shut:
            _set_shut(world, seal, shut=False)


def _set_shut(world: World, seal: Seal, *, shut: bool) -> None:
    seal.shut = shut
    wave = next(each for each in world.plan.waves if each.channel == seal.channel)
    world.emit((Sealed if shut else Unsealed)(wave.x, wave.y))
    for cell in world.survey.sealed_rooms[seal.channel].shutters:
        (close_shutter if shut else open_shutter)(world, world.floor.device_at[cell])
