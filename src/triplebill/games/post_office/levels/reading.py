"""From a Tiled map to the plan that the rules play."""

from collections.abc import Iterable, Mapping

from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileMap, whole_number
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.bodies import ENEMIES, BodyKind
from triplebill.games.post_office.content.bosses import BossKind, usual_boss
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.plan import Kind, Placed, Plan, Spot, footprint
from triplebill.games.post_office.content.props import ELEVATOR, PROPS, Prop, PropSpec
from triplebill.games.post_office.content.tiles import Ground, Wall
from triplebill.games.post_office.levels.things import ThingClass

WALL_NAMED: Mapping[str, Wall] = {wall.value: wall for wall in Wall}
GROUND_NAMED: Mapping[str, Ground] = {ground.value: ground for ground in Ground}
LONGEST_TEXT = 40


def floor_number(tile_map: TileMap) -> int | None:
    return whole_number(tile_map.properties.get("floor", ""))


def plan_of(tile_map: TileMap) -> Plan:
    """The map must have no faults. The order of its objects makes no difference to the plan."""

    def things(*classes: str) -> Iterable[Thing]:
        return (thing for thing in tile_map.things if thing.type in classes)

    number = floor_number(tile_map) or 1
    [start], [elevator], [boss] = (
        things(ThingClass.START),
        things(ThingClass.ELEVATOR),
        things(ThingClass.BOSS),
    )
    return Plan(
        number=number,
        name=_short(tile_map.properties.get("name", "")) or "Offices",
        width=tile_map.width,
        height=tile_map.height,
        ground=tuple(map(GROUND_NAMED.get, tile_map.layers["floor"])),
        walls=tuple(map(WALL_NAMED.get, tile_map.layers["walls"])),
        start=_spot(start),
        elevator=elevator_of(elevator),
        boss=_placed(_spot(boss), BossKind(kind_of(boss) or usual_boss(number))),
        enemies=tuple(sorted(_placed(_spot(each), BodyKind(each.type)) for each in things(*ENEMIES))),
        innocents=tuple(sorted(map(_spot, things(ThingClass.INNOCENT)))),
        props=tuple(sorted(map(prop_of, things(ThingClass.PROP)))),
        pickups=tuple(
            sorted(_placed(_spot(each), Pickup(kind_of(each))) for each in things(ThingClass.PICKUP))
        ),
    )


def prop_of(thing: Thing) -> Placed[Prop]:
    kind = Prop(kind_of(thing) or Prop.PLANT)
    return _placed(_squared_up(_spot(thing), PROPS[kind]), kind, _short(thing.properties.get("text", "")))


def elevator_of(thing: Thing) -> Spot:
    return _squared_up(_spot(thing), ELEVATOR)


def _spot(thing: Thing) -> Spot:
    """Always in floats, since a file that says 40 and one that says 40.0 hold the same floor."""
    return Spot(float(thing.x), float(thing.y), float(thing.rotation))


def _placed(spot: Spot, kind: Kind, text: str = "") -> Placed[Kind]:
    return Placed(spot.x, spot.y, spot.rotation, kind, text)


def _squared_up(spot: Spot, shape: PropSpec) -> Spot:
    """Solid things stand square on their tiles, so that what is seen is what is bumped into."""
    if not shape.stops:
        return spot
    column, row, width, height = footprint(spot, shape)
    return Spot((column + width / 2) * TILE, (row + height / 2) * TILE, round(spot.rotation / 90) % 4 * 90.0)


def _short(text: object) -> str:
    return " ".join(str(text).split())[:LONGEST_TEXT]
