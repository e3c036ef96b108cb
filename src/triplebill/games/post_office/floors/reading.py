"""From a Tiled map to the plan that the rules play."""

from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileMap, whole_number
from triplebill.games.post_office.rules.bosses import usual_boss
from triplebill.games.post_office.rules.plan import Plan, Spot, squared_up
from triplebill.games.post_office.rules.scenery import ELEVATOR, FURNITURE

_LONGEST_TEXT = 40


def floor_number(tile_map: TileMap) -> int | None:
    return whole_number(tile_map.properties.get("floor", ""))


def spot_of(thing: Thing) -> Spot:
    kind = kind_of(thing) if thing.type in ("boss", "prop", "pickup") else ""
    spot = Spot(thing.x, thing.y, thing.rotation, kind, _short(thing.properties.get("text", "")))
    if thing.type == "prop":
        spot = Spot(spot.x, spot.y, spot.rotation, kind or "plant", spot.text)
        return squared_up(spot, FURNITURE[spot.kind])
    return squared_up(spot, ELEVATOR) if thing.type == "elevator" else spot


def plan_of(tile_map: TileMap) -> Plan:
    """The map must have no faults. The order of its objects makes no difference to the plan."""

    def spots(name: str) -> list[Spot]:
        return sorted(spot_of(thing) for thing in tile_map.things if thing.type == name)

    number = floor_number(tile_map) or 1
    boss = spots("boss")[0]
    return Plan(
        number=number,
        name=_short(tile_map.properties.get("name", "")) or "Offices",
        width=tile_map.width,
        height=tile_map.height,
        ground=tile_map.layers["floor"],
        walls=tile_map.layers["walls"],
        start=spots("start")[0],
        elevator=spots("elevator")[0],
        boss=Spot(boss.x, boss.y, boss.rotation, boss.kind or usual_boss(number)),
        soldiers=spots("soldier"),
        innocents=spots("innocent"),
        props=spots("prop"),
        pickups=spots("pickup"),
    )


def _short(text: object) -> str:
    return " ".join(str(text).split())[:_LONGEST_TEXT]
