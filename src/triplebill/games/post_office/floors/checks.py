"""What can be wrong with a floor. `validate`, the game and the generator all use these checks."""

from collections.abc import Collection, Iterator

from triplebill.engine.errors import unknown
from triplebill.engine.grid import FEET, Cell, Grid, block, cell_at
from triplebill.engine.paths import SIDES, distances
from triplebill.engine.tiled import Thing, TileMap
from triplebill.games.post_office.floors.reading import floor_number, kind_of, spot_of
from triplebill.games.post_office.floors.tilesets import GROUNDS
from triplebill.games.post_office.rules.bosses import BOSSES
from triplebill.games.post_office.rules.pickups import PICKUPS
from triplebill.games.post_office.rules.plan import footprint, solid_grid
from triplebill.games.post_office.rules.scenery import ELEVATOR, FURNITURE, WALLS

TOP_FLOOR = 99
_ONE_EACH = ("start", "elevator", "boss")
_CLASSES = (*_ONE_EACH, "soldier", "innocent", "prop", "pickup")
_KINDS: dict[str, Collection[str]] = {"boss": BOSSES, "prop": FURNITURE, "pickup": PICKUPS}


def faults_in(tile_map: TileMap) -> list[str]:
    """A line for each fault, with its place."""
    faults = list(_unknown_tiles(tile_map))
    if not 1 <= (floor_number(tile_map) or 0) <= TOP_FLOOR:
        given = repr(tile_map.properties["floor"]) if "floor" in tile_map.properties else "missing"
        faults.append(
            f"the map's 'floor' property is {given}, and must be a whole number from 1 to {TOP_FLOOR}"
        )
    things = []
    for thing in tile_map.things:
        if fault := _misnamed(thing):
            faults.append(f"{_where(thing)}: {fault}")
        else:
            things.append(thing)
    for name in _ONE_EACH:
        found = [thing for thing in tile_map.things if thing.type == name]
        if not found:
            faults.append(f"there is no {name}")
        elif len(found) > 1:
            faults.append(f"there is more than one {name}: {', '.join(map(_where, found))}")
    return [*faults, *_misplaced(tile_map, things)]


def _where(thing: Thing) -> str:
    column, row = cell_at(thing.x, thing.y)
    return f"{f'object {thing.id} ' if thing.id else ''}at tile ({column}, {row})"


def _called(thing: Thing) -> str:
    return f"the {kind_of(thing)} {thing.type}" if thing.type in ("prop", "pickup") else f"the {thing.type}"


def _unknown_tiles(tile_map: TileMap) -> Iterator[str]:
    for layer, known in (("floor", GROUNDS), ("walls", [name for name in WALLS if name])):
        cells = tile_map.layers[layer]
        for name in dict.fromkeys(cells):
            if name and name not in known:
                row, column = divmod(cells.index(name), tile_map.width)
                yield f"layer {layer!r} at tile ({column}, {row}): {unknown('tile class', name, known)}"


def _misnamed(thing: Thing) -> str | None:
    if not thing.type:
        return f"it has no class (one of {', '.join(_CLASSES)})"
    if thing.type not in _CLASSES:
        return unknown("class", thing.type, _CLASSES)
    kind = kind_of(thing)
    if thing.type == "pickup" and not kind:
        return f"the pickup has no 'kind' property (one of {', '.join(PICKUPS)})"
    if kind and kind not in _KINDS.get(thing.type, [kind]):
        return unknown(f"{thing.type} kind", kind, _KINDS[thing.type])
    return None


def _misplaced(tile_map: TileMap, things: list[Thing]) -> Iterator[str]:
    walls = [name if name in WALLS else "wall" for name in tile_map.layers["walls"]]
    bare = solid_grid(tile_map.width, tile_map.height, walls, [])
    grid = solid_grid(
        tile_map.width, tile_map.height, walls, [spot_of(each) for each in things if each.type == "prop"]
    )
    for elevator in (thing for thing in things if thing.type == "elevator"):
        for cell in _cells(elevator):
            grid.put(cell, FEET)
    standing = []
    for thing in things:
        if trouble := _obstruction(thing, bare, grid):
            yield f"{_where(thing)}: {_called(thing)} is {trouble}"
        else:
            standing.append(thing)
    start = next((thing for thing in standing if thing.type == "start"), None)
    reached = distances(grid, _cells(start)) if start else {}
    for thing in standing:
        if start and thing.type in ("elevator", "boss", "pickup") and not _reachable(thing, bare, reached):
            yield f"{_where(thing)}: {_called(thing)} cannot be reached from the start"


def _cells(thing: Thing) -> list[Cell]:
    spot = spot_of(thing)
    if thing.type in ("elevator", "prop"):
        return list(block(*footprint(spot, ELEVATOR if thing.type == "elevator" else FURNITURE[spot.kind])))
    return [spot.cell]


def _obstruction(thing: Thing, bare: Grid, furnished: Grid) -> str | None:
    middle = cell_at(thing.x, thing.y)
    if not bare.holds(middle):
        return "outside the map"
    if bare.stops(*middle) or (thing.type == "prop" and any(bare.stops(*cell) for cell in _cells(thing))):
        return "in a wall"
    if thing.type not in ("prop", "elevator") and furnished.stops(*middle):
        return "in the furniture or the elevator"
    return None


def _reachable(thing: Thing, bare: Grid, reached: Collection[Cell]) -> bool:
    if thing.type != "elevator":
        return cell_at(thing.x, thing.y) in reached
    cabin = distances(bare, [cell_at(thing.x, thing.y)], most=2).keys() & _cells(thing)
    return any((column + dx, row + dy) in reached for column, row in cabin for dx, dy in SIDES)
