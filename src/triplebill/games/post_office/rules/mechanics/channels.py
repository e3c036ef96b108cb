"""Switches and breakers, and the shutters that answer them."""

from triplebill.engine.sim.clock import seconds
from triplebill.games.post_office.content.bosses import ARENA, BOSSES
from triplebill.games.post_office.content.devices import BLACKOUT_LASTS, BREAKER_RECHARGES, DEVICES, Device
from triplebill.games.post_office.content.plan import channel_key
from triplebill.games.post_office.rules.blows import Blow
from triplebill.games.post_office.rules.bosses.arena import is_occupied
from triplebill.games.post_office.rules.bosses.shield import break_shield
from triplebill.games.post_office.rules.events import BlackedOut, Flipped, LightsCameOn, ShutterMoved
from triplebill.games.post_office.rules.state import DeviceState, World, middle_of

_SETTLES_FOR = seconds(0.5)
"""After each blow, so that a held trigger or five pellets flip a switch once."""


def flip_switch(world: World, switch: DeviceState, blow: Blow) -> None:
    if not blow.by_player:
        return
    if not switch.timer:
        world.floor.flipped ^= {switch.channel}
        world.emit(Flipped(switch.x, switch.y, switch.channel, switch.channel in world.floor.flipped))
        _unlock_channel(world, switch.channel)
    switch.timer = _SETTLES_FOR


def trip_breaker(world: World, breaker: DeviceState, _: Blow) -> None:
    floor, boss = world.floor, world.floor.boss
    if breaker.timer:
        return
    breaker.timer, floor.blackout, floor.blackout_channel = BREAKER_RECHARGES, BLACKOUT_LASTS, breaker.channel
    world.emit(BlackedOut(breaker.x, breaker.y))
    _unlock_channel(world, breaker.channel)
    runs_on_power = boss and BOSSES[boss.character].trick is Device.BREAKER
    if boss and runs_on_power and breaker.distance_to(middle_of(boss.post)) <= ARENA:
        break_shield(world, boss, Device.BREAKER)


def restore_power(world: World) -> None:
    if world.floor.blackout:
        world.floor.blackout -= 1
        if not world.floor.blackout:
            world.emit(LightsCameOn())


def open_shutter(world: World, shutter: DeviceState) -> None:
    shutter.timer = 0
    if not shutter.spent:
        shutter.spent = True
        world.floor.grid.put(shutter.cell, 0)
        world.emit(ShutterMoved(shutter.x, shutter.y, open=True))


def close_shutter(world: World, shutter: DeviceState) -> None:
    """It waits for whoever or whatever is under it."""
    if is_occupied(world, shutter.cell):
        shutter.timer = 1
    else:
        shutter.spent = False
        world.floor.grid.put(shutter.cell, DEVICES[Device.SHUTTER].stops)
        world.emit(ShutterMoved(shutter.x, shutter.y, open=False))


def _unlock_channel(world: World, channel: str) -> None:
    """A switch never shuts a shutter again, so nobody can lock themselves in."""
    floor, key = world.floor, channel_key(channel)
    if key in world.plan.locks and key not in floor.keys:
        floor.keys.append(key)
        for cell in world.plan.locks[key]:
            open_shutter(world, floor.device_at[cell])
