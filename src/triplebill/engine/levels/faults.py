"""What can be wrong with a level, and the checks that all games share."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from triplebill.engine.errors import unknown
from triplebill.engine.levels.tiled import Thing, TileMap
from triplebill.engine.space.grid import Cell, cell_at


@dataclass(frozen=True)
class Fault:
    words: str
    cell: Cell | None = None
    thing: int = 0
    """The id of the thing to blame, which a playtest can go without."""
    runs: bool = False
    """Whether the rules can play the level as it is, though perhaps not to its end."""

    def __str__(self) -> str:
        return self.words


def word(value: object) -> str:
    """A name or a choice, however it was typed."""
    return "-".join(str(value).lower().replace("_", " ").split())


def kind_of(thing: Thing) -> str:
    return word(thing.properties.get("kind", ""))


def place_of(thing: Thing) -> str:
    place = f"at tile {cell_at(thing.x, thing.y)}"
    return f"object {thing.id} {place}" if thing.id else place


def fault_at(thing: Thing, words: str, *, runs: bool = False) -> Fault:
    return Fault(f"{place_of(thing)}: {words}", cell_at(thing.x, thing.y), thing.id, runs)


def misnamed(thing: Thing, kinds: Mapping[str, Collection[str]]) -> str | None:
    """What is wrong with a thing's class or kind. A class with no kinds takes any, and "" allows none."""
    if not thing.type:
        return f"it has no class (one of {', '.join(kinds)})"
    if thing.type not in kinds:
        return unknown("class", thing.type, kinds)
    allowed, kind = kinds[thing.type], kind_of(thing)
    if not allowed or kind in allowed:
        return None
    if not kind:
        return f"the {thing.type} has no 'kind' property (one of {', '.join(allowed)})"
    return unknown_choice(f"{thing.type} kind", kind, filter(None, allowed))


def unknown_choice(what: str, value: str, known: Iterable[str]) -> str:
    """Words for a property's value that is none of those allowed."""
    if value.isdecimal():  # Which name that stands for is in the designer's project file, not in the map.
        return f"the {what} is the number {value}: in Tiled's custom types, save the enum as a string"
    return unknown(what, value, known)


def unknown_tiles(tile_map: TileMap, **known: Collection[str]) -> list[Fault]:
    """The first tile of each class that does not belong in its layer."""
    faults = []
    for layer, classes in known.items():
        cells = tile_map.layers[layer]
        for name in dict.fromkeys(cells):
            if name and name not in classes:
                row, column = divmod(cells.index(name), tile_map.width)
                words = unknown("tile class", name, filter(None, classes))
                faults.append(Fault(f"layer {layer!r} at tile {(column, row)}: {words}", (column, row)))
    return faults
