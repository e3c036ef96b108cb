"""From a Tiled map to the plan that the rules play."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from triplebill.engine.levels.faults import kind_of, word
from triplebill.engine.levels.tiled import Thing, TileMap, whole_number
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.bodies import ENEMIES, USUAL_SWARM, BodyKind, Order
from triplebill.games.post_office.content.bosses import BossKind, usual_boss
from triplebill.games.post_office.content.devices import DEVICES, Device
from triplebill.games.post_office.content.jobs import JOBS, Job
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.placed import (
    Kind,
    Placed,
    PlacedDevice,
    PlacedEnemy,
    PlacedInnocent,
    PlacedJob,
    PlacedWave,
    Route,
    Spot,
    footprint,
)
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.content.props import ELEVATOR, PROPS, Prop, Shape
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.things import ThingClass, device_kind, properties_of

WALL_NAMED: Mapping[str, Wall] = {wall.value: wall for wall in Wall}
GROUND_NAMED: Mapping[str, Ground] = {ground.value: ground for ground in Ground}
LONGEST_TEXT = 40
_Spot = TypeVar("_Spot", bound=Spot)


def floor_number(tile_map: TileMap) -> int | None:
    return whole_number(tile_map.properties.get("floor", ""))


def danger_of(tile_map: TileMap) -> int:
    return whole_number(tile_map.properties.get("danger")) or floor_number(tile_map) or 1


def look_of(tile_map: TileMap) -> int:
    return whole_number(tile_map.properties.get("look")) or floor_number(tile_map) or 1


def plan_of(tile_map: TileMap) -> Plan:
    """The map must have no faults. The order of its objects makes no difference to the plan."""

    def things(*classes: str) -> Iterable[Thing]:
        return (thing for thing in tile_map.things if thing.type in classes)

    [start], [elevator], [boss] = (
        things(ThingClass.START),
        things(ThingClass.ELEVATOR),
        things(ThingClass.BOSS),
    )
    return Plan(
        number=floor_number(tile_map) or 1,
        danger=danger_of(tile_map),
        look=look_of(tile_map),
        name=_short(tile_map.properties.get("name", "")) or "Offices",
        width=tile_map.width,
        height=tile_map.height,
        ground=tuple(map(GROUND_NAMED.get, tile_map.layers["floor"])),
        walls=tuple(map(WALL_NAMED.get, tile_map.layers["walls"])),
        start=spot_of(start),
        elevator=_squared_up(spot_of(elevator), ELEVATOR),
        boss=_placed(spot_of(boss), BossKind(kind_of(boss) or usual_boss(look_of(tile_map)))),
        enemies=_in_order(map(enemy_of, things(*ENEMIES))),
        innocents=_in_order(map(_innocent_of, things(ThingClass.INNOCENT))),
        props=_in_order(map(prop_of, things(ThingClass.PROP))),
        pickups=_in_order(
            _placed(spot_of(each), Pickup(kind_of(each))) for each in things(ThingClass.PICKUP)
        ),
        devices=_in_order(_device_of(each, kind) for each in tile_map.things if (kind := device_kind(each))),
        waves=_in_order(map(wave_of, things(ThingClass.WAVE))),
        secrets=_in_order(map(spot_of, things(ThingClass.SECRET))),
        jobs=_in_order(map(_job_of, things(ThingClass.JOB))),
        routes=dict(sorted((word(each.name), _lap(each.corners)) for each in things(ThingClass.ROUTE))),
    )


def setting(thing: Thing, name: str) -> str:
    """A property as a `word`, or "" if the thing has none or is not one that it is read from."""
    return word(thing.properties[name]) if name in thing.properties and name in properties_of(thing) else ""


def spot_of(thing: Thing) -> Spot:
    """Always in floats, since a file that says 40 and one that says 40.0 hold the same floor."""
    return Spot(float(thing.x), float(thing.y), float(thing.rotation))


def prop_of(thing: Thing) -> Placed[Prop]:
    kind, spot = Prop(kind_of(thing) or Prop.PLANT), spot_of(thing)
    squared = _squared_up(spot, PROPS[kind]) if PROPS[kind].stops else spot
    return _placed(squared, kind, _short(thing.properties.get("text", "")))


def enemy_of(thing: Thing) -> PlacedEnemy:
    spot, kind, carries = spot_of(thing), BodyKind(thing.type), setting(thing, "carries")
    return PlacedEnemy(
        spot.x,
        spot.y,
        spot.rotation,
        kind=kind,
        order=Order(setting(thing, "order") or Order.STAND),
        route=setting(thing, "route"),
        carries=Pickup(carries) if carries else None,
        wave=setting(thing, "wave"),
        round=whole_number(setting(thing, "round")) or 1,
        channel=setting(thing, "channel"),
        count=whole_number(setting(thing, "count")) or (USUAL_SWARM if kind is BodyKind.DRONE else 1),
    )


def wave_of(thing: Thing) -> PlacedWave:
    return PlacedWave(float(thing.x), float(thing.y), 0.0, channel=setting(thing, "channel"))


def _lap(corners: list[Point]) -> Route:
    """Round a polygon, which ends where it began, and to and fro along any other line."""
    return tuple(corners[:-1] if corners[:1] == corners[-1:] else [*corners, *corners[-2:0:-1]])


def _innocent_of(thing: Thing) -> PlacedInnocent:
    spot, name = spot_of(thing), _short(thing.properties.get("name", ""))
    return PlacedInnocent(spot.x, spot.y, spot.rotation, name=name, channel=setting(thing, "channel"))


def _device_of(thing: Thing, kind: Device) -> PlacedDevice:
    spot = _squared_up(spot_of(thing), DEVICES[kind])
    return PlacedDevice(
        spot.x,
        spot.y,
        spot.rotation,
        kind=kind,
        channel=setting(thing, "channel"),
        phase=whole_number(setting(thing, "phase")) or 0,
        route=setting(thing, "route"),
        open=setting(thing, "open") == "true",
    )


def _job_of(thing: Thing) -> PlacedJob:
    spot, kind, reward = spot_of(thing), Job(kind_of(thing)), setting(thing, "reward")
    return PlacedJob(
        spot.x,
        spot.y,
        spot.rotation,
        kind=kind,
        text=_short(thing.properties.get("text", "")) or JOBS[kind].text,
        reward=Pickup(reward) if reward else None,
        channel=setting(thing, "channel"),
    )


def _in_order(spots: Iterable[_Spot]) -> tuple[_Spot, ...]:
    return tuple(sorted(spots, key=lambda spot: (spot.x, spot.y, spot.rotation, repr(spot))))


def _placed(spot: Spot, kind: Kind, text: str = "") -> Placed[Kind]:
    return Placed(spot.x, spot.y, spot.rotation, kind, text)


def _squared_up(spot: Spot, shape: Shape) -> Spot:
    """Solid things and devices stand square on their tiles, so that what is seen is what is met."""
    column, row, width, height = footprint(spot, shape)
    return Spot((column + width / 2) * TILE, (row + height / 2) * TILE, round(spot.rotation / 90) % 4 * 90.0)


def _short(text: object) -> str:
    return " ".join(str(text).split())[:LONGEST_TEXT]
