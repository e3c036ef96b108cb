"""What can be wrong with a floor. `validate`, the game and the generator all use these checks."""

from collections.abc import Iterator

from msgspec.structs import replace

from triplebill.engine.levels.faults import Fault, fault_at, misnamed, place_of, unknown_choice, unknown_tiles
from triplebill.engine.levels.tiled import Thing, TileMap, whole_number
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import cell_at
from triplebill.games.post_office.content.bodies import ENEMIES
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import MOST_JOBS
from triplebill.games.post_office.content.plan import TOP_FLOOR
from triplebill.games.post_office.content.seals import MOST_SEALS
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.levels.checks.placing import obstructions
from triplebill.games.post_office.levels.checks.reach import out_of_reach
from triplebill.games.post_office.levels.checks.wiring import loose_ends
from triplebill.games.post_office.levels.reading import (
    GROUND_NAMED,
    WALL_NAMED,
    enemy_of,
    plan_of,
    setting,
)
from triplebill.games.post_office.levels.things import CHOICES, KINDS, ONE_EACH, ThingClass, device_kind

_LARGEST_ARMY = 5000
_MOST: dict[str, int] = {
    ThingClass.JOB: MOST_JOBS,
    ThingClass.WAVE: MOST_SEALS,
    ThingClass.SECRET: 20,
    Device.SEARCHLIGHT: 8,
}


def faults_in(tile_map: TileMap) -> list[Fault]:
    """Each check is given only the things that have passed those before it."""
    faults = unknown_tiles(tile_map, floor=GROUND_NAMED, walls=WALL_NAMED)
    faults += _bad_numbers(tile_map.properties)
    named = []
    for thing in tile_map.things:
        if trouble := misnamed(thing, KINDS) or _bad_property(thing):
            faults.append(fault_at(thing, trouble))
        else:
            named.append(thing)
    too_many = list(_too_many(named))
    faults += [*_not_one_each(tile_map.things), *too_many]
    walls = [name if not name or name in WALL_NAMED else Wall.PLAIN for name in tile_map.layers["walls"]]
    level = replace(tile_map, layers={**tile_map.layers, "walls": walls}, things=named)
    troubles = obstructions(level)
    faults += [
        fault_at(thing, trouble, runs=thing.type in ONE_EACH and level.contains(cell_at(thing.x, thing.y)))
        for thing, trouble in zip(named, troubles, strict=True)
        if trouble
    ]
    faults += loose_ends(level)
    level.things = [thing for thing, trouble in zip(named, troubles, strict=True) if not trouble]
    if not (too_many or any(_not_one_each(level.things))):
        faults += out_of_reach(plan_of(level), level.things)
    return faults


def _bad_numbers(properties: Properties) -> Iterator[Fault]:
    """Left out or blank, `danger` and `look` follow `floor`."""
    for name in ("floor", *(name for name in ("danger", "look") if properties.get(name, "") != "")):
        if not 1 <= (whole_number(properties.get(name)) or 0) <= TOP_FLOOR:
            given = repr(properties[name]) if name in properties else "missing"
            yield Fault(f"the map's {name!r} property is {given}, and must be from 1 to {TOP_FLOOR}")


def _bad_property(thing: Thing) -> str | None:
    for name in (name for name in thing.properties if name in CHOICES):
        value, choices = setting(thing, name), CHOICES[name]
        if isinstance(choices, range):
            if value and whole_number(value) not in choices:
                return f"its {name!r} is {value!r}, and must be from {choices[0]} to {choices[-1]}"
        elif value not in choices:
            return unknown_choice(f"{name!r} value", value, filter(None, choices))
    return None


def _not_one_each(things: list[Thing]) -> Iterator[Fault]:
    for name in ONE_EACH:
        found = [thing for thing in things if thing.type == name]
        if not found:
            yield Fault(f"there is no {name}")
        elif len(found) > 1:
            places = ", ".join(map(place_of, found))
            yield Fault(
                f"there is more than one {name}: {places}", cell_at(found[-1].x, found[-1].y), found[-1].id
            )


def _too_many(things: list[Thing]) -> Iterator[Fault]:
    names = [device_kind(thing) or thing.type for thing in things]
    for name, most in _MOST.items():
        found = [thing for thing, each in zip(things, names, strict=True) if each == name]
        if len(found) > most:
            words = f"a floor can have {most} of class or kind '{name}', and this has {len(found):,}"
            yield Fault(words, thing=found[-1].id)
    army = total(enemy_of(thing).count for thing in things if thing.type in ENEMIES)
    if army > _LARGEST_ARMY:
        yield Fault(f"a floor can have {_LARGEST_ARMY:,} enemies, and with every drone this has {army:,}")
