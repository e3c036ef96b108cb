"""The classes of object that a floor's file can hold, and the kinds of each."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

from triplebill.engine.levels.tiled import TileKind
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.props import Prop


class ThingClass(StrEnum):
    """Each kind of enemy is a class too."""

    START = "start"
    ELEVATOR = "elevator"
    BOSS = "boss"
    INNOCENT = "innocent"
    PROP = "prop"
    PICKUP = "pickup"


Placeable = ThingClass | BodyKind | BossKind | Prop | Pickup
"""A kind of thing, or a class that has no kinds."""
_CLASS_OF: Mapping[type, ThingClass] = {
    BossKind: ThingClass.BOSS,
    Prop: ThingClass.PROP,
    Pickup: ThingClass.PICKUP,
}


def tile_kind(what: Placeable) -> TileKind:
    """Its class and kind in a file."""
    thing_class = _CLASS_OF.get(type(what))
    return TileKind(thing_class.value, what.value) if thing_class else TileKind(what.value)


def ids(kinds: Iterable[StrEnum]) -> list[str]:
    """As plain strings, which is how maps and messages have them."""
    return [kind.value for kind in kinds]


ONE_EACH = ids([ThingClass.START, ThingClass.ELEVATOR, ThingClass.BOSS])
_NO_KIND = ""
KINDS: Mapping[str, Sequence[str]] = {
    ThingClass.START.value: (),
    ThingClass.ELEVATOR.value: (),
    ThingClass.BOSS.value: [_NO_KIND, *ids(BossKind)],
    **dict.fromkeys(ids(ENEMIES), ()),
    ThingClass.INNOCENT.value: (),
    ThingClass.PROP.value: [_NO_KIND, *ids(Prop)],
    ThingClass.PICKUP.value: ids(Pickup),
}
