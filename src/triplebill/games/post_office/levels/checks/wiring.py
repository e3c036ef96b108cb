"""Whether every channel and route that a thing names leads to something."""

from collections import Counter
from collections.abc import Iterator

from triplebill.engine.errors import unknown
from triplebill.engine.levels.faults import Fault, fault_at, kind_of, word
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import cell_at
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind, Order
from triplebill.games.post_office.content.devices import CONTROLS, WIRED, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import BOSS_WAVE
from triplebill.games.post_office.levels.checks.placing import called
from triplebill.games.post_office.levels.reading import setting
from triplebill.games.post_office.levels.things import ThingClass, device_kind

_MOST_CORNERS = 100
# What a thing is to its channel. Each is worded to follow "no".
_CONTROL = "switch or breaker"
_ANSWERS = "shut shutter, turret, belt, press or laser"
_WAVE, _SEAL_SHUTTER, _ALARM = "wave", "open shutter", "alarm"
_INNOCENT, _STAFF_JOB = "innocent", "letter or escort job"
_TARGET, _WRECK_JOB = "target", "wreck job"
_PARTNERS = {
    _CONTROL: _ANSWERS,
    _ANSWERS: _CONTROL,
    _WAVE: _SEAL_SHUTTER,
    _SEAL_SHUTTER: _WAVE,
    _INNOCENT: _STAFF_JOB,
    _STAFF_JOB: _INNOCENT,
    _TARGET: _WRECK_JOB,
    _WRECK_JOB: _TARGET,
}
_JOB_ROLES: dict[str, str] = {Job.LETTER: _STAFF_JOB, Job.ESCORT: _STAFF_JOB, Job.WRECK: _WRECK_JOB}
_CLASS_ROLES: dict[str, str] = {
    BodyKind.TURRET: _ANSWERS,
    ThingClass.WAVE: _WAVE,
    ThingClass.INNOCENT: _INNOCENT,
    ThingClass.TARGET: _TARGET,
    Device.ALARM: _ALARM,
}
_NEEDS_A_CHANNEL = Device.SWITCH, Device.SHUTTER, ThingClass.WAVE, ThingClass.JOB, ThingClass.TARGET
_ONE_TO_A_CHANNEL = _WAVE, _STAFF_JOB, _WRECK_JOB


def loose_ends(level: TileMap) -> Iterator[Fault]:
    wiring = _Wiring(level)
    for thing in level.things:
        trouble = wiring.bad_channel(thing) or wiring.bad_wave(thing) or wiring.bad_route(thing)
        if trouble := trouble or wiring.bad_line(thing) or wiring.bad_job(thing):
            yield fault_at(thing, trouble)


def _role(thing: Thing) -> str | None:
    kind = device_kind(thing)
    if kind is Device.SHUTTER and setting(thing, "open") == "true":
        return _SEAL_SHUTTER
    if kind in CONTROLS or kind in WIRED:
        return _CONTROL if kind in CONTROLS else _ANSWERS
    return _JOB_ROLES.get(kind_of(thing)) if thing.type == ThingClass.JOB else _CLASS_ROLES.get(thing.type)


class _Wiring:
    """Each method gives what is wrong with a thing, or None."""

    def __init__(self, level: TileMap) -> None:
        things = level.things
        self._level = level
        self._roles = Counter((_role(thing), setting(thing, "channel")) for thing in things)
        self._routes = Counter(word(thing.name) for thing in things if thing.type == ThingClass.ROUTE)
        self._waves_called = {setting(thing, "wave") for thing in things if thing.type in ENEMIES}
        self._has_alarm = any(thing.type == Device.ALARM for thing in things)
        self._has_parcel = any(
            Pickup.LOST_PARCEL in (kind_of(thing), setting(thing, "carries")) for thing in things
        )

    def bad_channel(self, thing: Thing) -> str | None:
        role, channel = _role(thing), setting(thing, "channel")
        if not (role and channel):
            return f"{called(thing)} has no 'channel'" if role and thing.type in _NEEDS_A_CHANNEL else None
        if role in _PARTNERS and not self._roles[_PARTNERS[role], channel]:
            return f"{called(thing)} is on channel {channel!r}, which has no {_PARTNERS[role]}"
        if role in _ONE_TO_A_CHANNEL and self._roles[role, channel] > 1:
            return f"channel {channel!r} has more than one {role}"
        if role in (_WAVE, _ALARM) and channel == BOSS_WAVE:
            return f"the channel {BOSS_WAVE!r} is kept for the boss's guards"
        if role == _WAVE and self._roles[_ALARM, channel]:
            return f"channel {channel!r} has both a wave and an alarm"
        if role == _WAVE and channel not in self._waves_called:
            return f"no enemy has the wave {channel!r}"
        return None

    def bad_wave(self, thing: Thing) -> str | None:
        wave = setting(thing, "wave")
        if wave in ("", BOSS_WAVE) or self._roles[_WAVE, wave] or self._roles[_ALARM, wave]:
            return None
        return f"{called(thing)} is in the wave {wave!r}, and no wave or alarm has that channel"

    def bad_route(self, thing: Thing) -> str | None:
        route = setting(thing, "route")
        if route and route not in self._routes:
            return unknown("route", route, self._routes)
        walks_one = setting(thing, "order") == Order.PATROL or device_kind(thing) is Device.SEARCHLIGHT
        return f"{called(thing)} has no 'route' to follow" if walks_one and not route else None

    def bad_line(self, thing: Thing) -> str | None:
        if thing.type != ThingClass.ROUTE:
            return None
        corners = thing.corners
        if len(set(corners)) < 2 or len(corners) > _MOST_CORNERS:
            return f"a route must be a polyline or a polygon, with 2 to {_MOST_CORNERS} corners"
        if not word(thing.name):
            return "the route has no name"
        if self._routes[word(thing.name)] > 1:
            return f"more than one route is named {thing.name!r}"
        if not all(self._level.contains(cell_at(*corner)) for corner in corners):
            return "the route has a corner outside the map"
        return None

    def bad_job(self, thing: Thing) -> str | None:
        kind = kind_of(thing) if thing.type == ThingClass.JOB else None
        if kind == Job.COLLECT and not self._has_parcel:
            return "the collect job cannot be done, as there is no lost-parcel"
        if kind == Job.QUIET and not self._has_alarm:
            return "the quiet job needs an alarm that could be raised"
        return None
