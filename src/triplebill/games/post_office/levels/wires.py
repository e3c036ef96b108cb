"""What the editor's wire and route tools do to the things of a floor."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from triplebill.engine.levels.spec import Wiring
from triplebill.engine.levels.tiled import Thing
from triplebill.games.post_office.content.bodies import ENEMIES, Order
from triplebill.games.post_office.content.devices import CONTROLS, Device
from triplebill.games.post_office.content.placed import BOSS_WAVE
from triplebill.games.post_office.levels.reading import setting
from triplebill.games.post_office.levels.things import ThingClass, device_kind, properties_of

_CALLERS = ThingClass.WAVE, Device.ALARM, ThingClass.BOSS
"""Those that bring in enemies who were not there at first."""


def _leads(thing: Thing) -> bool:
    return thing.type in (*_CALLERS, ThingClass.JOB) or device_kind(thing) in CONTROLS


def _channel(thing: Thing) -> str:
    return BOSS_WAVE if thing.type == ThingClass.BOSS else setting(thing, "channel")


def _with(thing: Thing, **properties: str) -> Thing:
    return replace(thing, properties=thing.properties | properties)


def _tie(one: Thing, other: Thing, spare: str) -> tuple[Thing, Thing] | None:
    leader, follower = (one, other) if _leads(one) else (other, one)
    if not _leads(leader) or _leads(follower):
        return None
    if follower.type in ENEMIES and leader.type in _CALLERS:
        channel = _channel(leader) or spare
        follower = _with(follower, wave=channel)
    elif "channel" in properties_of(follower) and leader.type != ThingClass.BOSS:
        channel = _channel(leader) or _channel(follower) or spare
        follower = _with(follower, channel=channel)
        if follower.type == Device.SHUTTER:
            follower = _with(follower, open="true" if leader.type == ThingClass.WAVE else "")
    else:
        return None
    return leader if leader.type == ThingClass.BOSS else _with(leader, channel=channel), follower


def _wires(things: Sequence[Thing]) -> Iterator[tuple[Thing, Thing]]:
    """A channel's other leaders are shown as wired to its first."""
    leaders = {_channel(thing): thing for thing in reversed(things) if _leads(thing) and _channel(thing)}
    for thing in things:
        for name in ("channel", "wave"):
            if (leader := leaders.get(setting(thing, name))) and leader is not thing:
                yield leader, thing


def _on_route(thing: Thing, name: str) -> Thing | None:
    if "route" not in properties_of(thing):
        return None
    return (
        _with(thing, route=name, order=Order.PATROL.value)
        if thing.type in ENEMIES
        else _with(thing, route=name)
    )


WIRING = Wiring(_tie, _wires, ThingClass.ROUTE.value, _on_route)
