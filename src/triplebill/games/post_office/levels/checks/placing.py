"""Whether each thing has room to stand where it was put."""

from triplebill.engine.levels.faults import kind_of
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import EVERYTHING, FEET, Cell, Grid, cell_at
from triplebill.games.post_office.content.devices import DEVICES, Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.placed import cells_under
from triplebill.games.post_office.content.plan import solid_grid
from triplebill.games.post_office.content.props import ELEVATOR
from triplebill.games.post_office.levels.reading import WALL_NAMED, prop_of, spot_of
from triplebill.games.post_office.levels.things import ThingClass, device_kind, shape_of

_NAMED_BY_KIND = ThingClass.PROP, ThingClass.PICKUP, ThingClass.JOB
_FURNISHINGS = ThingClass.PROP, ThingClass.ELEVATOR
_JOBS_WITH_A_PLACE = Job.LETTER, Job.ESCORT


def called(thing: Thing) -> str:
    if kind := device_kind(thing):
        return f"the {kind}"
    return f"the {kind_of(thing)} {thing.type}" if thing.type in _NAMED_BY_KIND else f"the {thing.type}"


def has_a_place(thing: Thing) -> bool:
    """False for whatever may be put anywhere on the map, as nobody ever walks up to it."""
    if thing.type == ThingClass.JOB:
        return kind_of(thing) in _JOBS_WITH_A_PLACE
    return thing.type != ThingClass.ROUTE and device_kind(thing) is not Device.SEARCHLIGHT


def cells_of(thing: Thing) -> list[Cell]:
    shape = shape_of(thing)
    return list(cells_under(spot_of(thing), shape)) if shape else [cell_at(thing.x, thing.y)]


def obstructions(level: TileMap) -> list[str | None]:
    """What is wrong with the place of each of its things, if anything."""
    walls = [WALL_NAMED.get(name) for name in level.layers["walls"]]
    props = [prop_of(each) for each in level.things if each.type == ThingClass.PROP]
    bare, furnished = (solid_grid(level.width, level.height, walls, each) for each in ([], props))
    devices: dict[Cell, list[Device]] = {}
    for thing in level.things:
        if thing.type == ThingClass.ELEVATOR:
            for cell in cells_of(thing):
                furnished.put(cell, ELEVATOR.stops)
        elif (kind := device_kind(thing)) and has_a_place(thing):
            for cell in cells_of(thing):
                devices.setdefault(cell, []).append(kind)
    troubles = (_obstruction(thing, bare, furnished) or _clash(thing, devices) for thing in level.things)
    return [
        trouble and f"{called(thing)} is {trouble}"
        for thing, trouble in zip(level.things, troubles, strict=True)
    ]


def _obstruction(thing: Thing, bare: Grid, furnished: Grid) -> str | None:
    middle = cell_at(thing.x, thing.y)
    if not bare.contains(middle):
        return "outside the map"
    if not has_a_place(thing):
        return None
    covered = [middle] if thing.type == ThingClass.ELEVATOR else [middle, *cells_of(thing)]
    if any(bare.stops(*cell) for cell in covered):
        return "in a wall"
    if device_kind(thing) and any(bare.stops(*cell, EVERYTHING) for cell in covered):
        return "in a door"
    if thing.type not in _FURNISHINGS and any(furnished.stops(*cell) for cell in covered):
        return "in the furniture or the elevator"
    return None


def _clash(thing: Thing, devices: dict[Cell, list[Device]]) -> str | None:
    """Only devices that can be walked over share a tile, and then not with another of their kind."""
    if thing.type in _FURNISHINGS or not has_a_place(thing):
        return None
    kind = device_kind(thing)
    for cell in cells_of(thing):
        here = devices.get(cell, [])
        if kind and len(here) > len(DEVICES):
            return "on a tile that is crowded with devices"
        if kind and here.count(kind) > 1:
            return f"on the same tile as another {kind}"
        if solid := next((each for each in here if each is not kind and DEVICES[each].stops & FEET), None):
            return f"on the same tile as the {solid}"
    return None
