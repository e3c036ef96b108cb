"""The classes of object that a floor's file can hold, with the kinds and the properties of each."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileKind
from triplebill.games.post_office.content.bodies import ENEMIES, LARGEST_SWARM, BodyKind, Order
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.devices import DEVICES, PHASES, TARGETS, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.pickups import SUPPLIES, Pickup
from triplebill.games.post_office.content.props import ELEVATOR, PROPS, Prop, Shape


class ThingClass(StrEnum):
    """Each kind of enemy is a class too, and so are switches, shutters and alarms."""

    START = "start"
    ELEVATOR = "elevator"
    BOSS = "boss"
    INNOCENT = "innocent"
    PROP = "prop"
    PICKUP = "pickup"
    DEVICE = "device"
    TARGET = "target"
    JOB = "job"
    WAVE = "wave"
    SECRET = "secret"
    ROUTE = "route"


Placeable = ThingClass | BodyKind | BossKind | Prop | Pickup | Device | Job
"""A kind of thing, or a class that has no kinds."""
_CLASS_OF: Mapping[type, ThingClass] = {
    BossKind: ThingClass.BOSS,
    Prop: ThingClass.PROP,
    Pickup: ThingClass.PICKUP,
    Job: ThingClass.JOB,
}
_OWN_CLASS = Device.SWITCH, Device.SHUTTER, Device.ALARM
_MECHANICS = [kind for kind in Device if kind not in (*_OWN_CLASS, *TARGETS)]


def tile_kind(what: Placeable) -> TileKind:
    """Its class and kind in a file."""
    thing_class = _CLASS_OF.get(type(what))
    if isinstance(what, Device) and what not in _OWN_CLASS:
        thing_class = ThingClass.TARGET if what in TARGETS else ThingClass.DEVICE
    return TileKind(thing_class.value, what.value) if thing_class else TileKind(what.value)


def ids(kinds: Iterable[StrEnum]) -> list[str]:
    """As plain strings, which is how maps and messages have them."""
    return [kind.value for kind in kinds]


ONE_EACH = ids([ThingClass.START, ThingClass.ELEVATOR, ThingClass.BOSS])
_NONE = ""
KINDS: Mapping[str, Sequence[str]] = {
    ThingClass.START.value: (),
    ThingClass.ELEVATOR.value: (),
    ThingClass.BOSS.value: [_NONE, *ids(BossKind)],
    **dict.fromkeys(ids(ENEMIES), ()),
    ThingClass.INNOCENT.value: (),
    ThingClass.PROP.value: [_NONE, *ids(Prop)],
    ThingClass.PICKUP.value: ids(Pickup),
    ThingClass.DEVICE.value: ids(_MECHANICS),
    ThingClass.TARGET.value: ids(TARGETS),
    ThingClass.JOB.value: ids(Job),
    **dict.fromkeys(ids([*_OWN_CLASS, ThingClass.WAVE, ThingClass.SECRET, ThingClass.ROUTE]), ()),
}

CHOICES: Mapping[str, Sequence[str] | range] = {
    "order": [_NONE, *ids(Order)],
    "carries": [_NONE, *ids(Pickup)],
    "reward": [_NONE, *ids(SUPPLIES)],
    "open": [_NONE, "true", "false"],
    "round": range(1, 10),
    "count": range(1, LARGEST_SWARM + 1),
    "phase": range(PHASES),
}
"""What each property may be. Any other takes any text."""
_ANY_ENEMY = "order", "route", "wave", "round"
_CLASS_PROPERTIES: Mapping[str, Sequence[str]] = {
    **dict.fromkeys(ENEMIES, (*_ANY_ENEMY, "carries")),
    # A drone could drop a keycard where nobody can walk.
    BodyKind.DRONE: (*_ANY_ENEMY, "count"),
    BodyKind.TURRET: ("order", "wave", "round", "carries", "channel"),
    ThingClass.INNOCENT: ("name", "channel"),
    ThingClass.TARGET: ("channel",),
    ThingClass.JOB: ("text", "reward", "channel"),
    ThingClass.WAVE: ("channel",),
    Device.SWITCH: ("channel",),
    Device.SHUTTER: ("channel", "open"),
    Device.ALARM: ("channel",),
}
_KIND_PROPERTIES: Mapping[str, Mapping[str, Sequence[str]]] = {
    ThingClass.PROP: {Prop.SIGN: ("text",)},
    ThingClass.DEVICE: {
        Device.BELT: ("channel",),
        Device.PRESS: ("channel", "phase"),
        Device.BREAKER: ("channel",),
        Device.LASER: ("channel", "phase"),
        Device.SEARCHLIGHT: ("route",),
    },
}
PROPERTIES: Mapping[str, Sequence[str]] = {
    name: [
        *(["kind"] if kinds else []),
        *_CLASS_PROPERTIES.get(name, ()),
        *dict.fromkeys(each for names in _KIND_PROPERTIES.get(name, {}).values() for each in names),
    ]
    for name, kinds in KINDS.items()
}
"""All that are read from any thing of each class."""
_DEVICE_OF = {tile_kind(kind): kind for kind in Device}
_PROP_NAMED = {_NONE: PROPS[Prop.PLANT], **{prop.value: spec for prop, spec in PROPS.items()}}


def properties_of(thing: Thing) -> Sequence[str]:
    """Those that are read from it, besides its kind."""
    by_kind = _KIND_PROPERTIES.get(thing.type)
    return by_kind.get(kind_of(thing), ()) if by_kind else _CLASS_PROPERTIES.get(thing.type, ())


def device_kind(thing: Thing) -> Device | None:
    return _DEVICE_OF.get(TileKind(thing.type, kind_of(thing) if KINDS.get(thing.type) else _NONE))


def shape_of(thing: Thing) -> Shape | None:
    """None for whatever stands at a point, or has a class or a kind that is not known."""
    if thing.type == ThingClass.PROP:
        return _PROP_NAMED.get(kind_of(thing))
    if kind := device_kind(thing):
        return DEVICES[kind]
    return ELEVATOR if thing.type == ThingClass.ELEVATOR else None
