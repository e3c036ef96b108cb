"""Reading a map file."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.engine.files import read_text
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.json_write import Fields
from triplebill.engine.levels.tiled.layers import Layer, LayerReader, main_layers, ungroup
from triplebill.engine.levels.tiled.links import Links
from triplebill.engine.levels.tiled.model import THING_LAYER, TILE_LAYERS, Known, MapRules, TileMap
from triplebill.engine.levels.tiled.xml_read import is_xml, parse_xml
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.space.grid import TILE, Cell

EXTRA_LAYERS_TRIED = 16
"""One by one, when they cannot all count. Each try is a check of the whole level."""
_NOTHING_KNOWN = Known()


class ParsedMap(NamedTuple):
    """A map, and where in its document each part of it came from."""

    tile_map: TileMap
    document: Fields
    layers: list[Layer]
    """All of them."""
    counted: list[Layer]
    """Those that the map was made from, the lowest first."""
    rules: MapRules | None
    infinite: bool
    corner: tuple[float, float]
    """The map's top left, in the document's pixels."""


def read_map(path: Path, known: Known = _NOTHING_KNOWN) -> TileMap:
    return read_document(read_text(path), path, known).tile_map


def read_document(text: str, path: Path, known: Known) -> ParsedMap:
    """The map in some text, whose links lead from where `path` is."""
    with blamed_on(str(path)):
        parse = parse_xml if is_xml(text) else schema.parse_json
        return _read(parse(text, "the file"), Links(path.parent, known), known)


def _checked(document: object) -> schema.MapFile:
    file = schema.convert(document, schema.MapFile, "the map")
    if file.orientation != "orthogonal":
        raise BadInputError(f"the map is {file.orientation}, and must be orthogonal")
    if (file.tilewidth, file.tileheight) != (TILE, TILE):
        raise BadInputError(f"tiles are {file.tilewidth} x {file.tileheight} px, and must be {TILE} x {TILE}")
    if not file.infinite:
        if min(file.width, file.height) < 1:
            raise BadInputError(f"a map of {file.width} x {file.height} tiles has no room for anything")
        schema.check_size(file.width, file.height)
    return file


def _read(document: Any, links: Links, known: Known) -> ParsedMap:
    file, layers = _checked(document), list(islice(ungroup(document["layers"]), schema.LAYER_LIMIT + 1))
    if len(layers) > schema.LAYER_LIMIT:
        raise BadInputError(f"the map is over the limit of {schema.LAYER_LIMIT:,} layers")
    if (count := total(len(layer.header.objects) for layer in layers)) > schema.OBJECT_LIMIT:
        raise BadInputError(f"{count:,} objects are over the limit of {schema.OBJECT_LIMIT:,}")
    main = [layer for role in (*TILE_LAYERS, THING_LAYER) for layer in main_layers(layers, role)]
    rules = known.games.get(str(file.plain_properties().get("game", "")).strip().lower())
    origin = main_layers(layers, "walls")[0]  # So that moving the whole level in a group changes nothing.
    reader = LayerReader(links.tile_index(file.tilesets), links, origin, rules, known.spend)
    for layer in main:
        reader.read(layer)
    extras, warnings = _extra_layers(reader, [layer for layer in layers if layer not in main], rules)

    def merged(chosen: Sequence[Layer]) -> ParsedMap:
        counted = [layer for layer in layers if layer in main or layer in chosen]
        tile_map, corner = _merged(file, counted, origin)
        return ParsedMap(tile_map, document, layers, counted, rules, file.infinite, corner)

    if rules and extras:
        extras = _harmless(extras, partial(_faults_with, merged, rules), warnings)
    parsed = merged(extras)
    warnings += [
        f"layer {layer.header.name!r}: {words}" for layer in parsed.counted for words in layer.warnings
    ]
    parsed.tile_map.warnings = list(dict.fromkeys(warnings))
    return parsed


def _extra_layers(
    reader: LayerReader, others: list[Layer], rules: MapRules | None
) -> tuple[list[Layer], list[str]]:
    """Those that may count besides the main ones, and warnings about those that cannot."""
    extras, warnings = [], []
    for layer in (layer for layer in others if layer.role or rules):
        try:
            reader.read(layer)
        except BadInputError as error:
            warnings.append(f"layer {layer.header.name!r} is left out: {error}")
            continue
        if layer.visible or layer.role:
            extras += [layer] if layer.tiles or layer.things or layer.warnings else []
        elif layer.tiles or layer.things:
            warnings.append(f"layer {layer.header.name!r} is left out, as it is hidden")
    return extras, warnings


def _faults_with(
    merged: Callable[[Sequence[Layer]], ParsedMap], rules: MapRules, extras: Sequence[Layer]
) -> set[str]:
    try:
        return set(map(str, rules.faults(merged(extras).tile_map)))
    except BadInputError as error:
        return {str(error)}


def _harmless(
    extras: list[Layer], faults_with: Callable[[Sequence[Layer]], set[str]], warnings: list[str]
) -> list[Layer]:
    """The layers that add no fault, or that mend one. A hidden group stands or falls together."""
    if not faults_with(extras):
        return extras
    groups: dict[Layer, list[Layer]] = {}
    for layer in sorted(extras, key=lambda layer: not layer.visible):
        groups.setdefault(layer.hidden_by or layer, []).append(layer)
    kept: list[Layer] = []
    faults = faults_with(kept)
    for number, (group, layers) in enumerate(groups.items()):
        left_out = f"{'layer' if group.visible else 'the hidden layer'} {group.header.name!r} is left out"
        if number >= EXTRA_LAYERS_TRIED:
            warnings.append(f"{left_out}, as there are too many to try")
        elif (after := faults_with(kept + layers)) <= faults or not faults <= after:
            kept, faults = kept + layers, after
        else:
            warnings.append(f"{left_out}, as it would add a fault: {min(after - faults)}")
    return kept


def _merged(file: schema.MapFile, layers: list[Layer], origin: Layer) -> tuple[TileMap, tuple[float, float]]:
    """The map, with upper layers over lower ones, and its top left in the document's pixels."""
    cells = {
        name: {at: tile for layer in layers for at, tile in layer.tiles.get(name, {}).items()}
        for name in TILE_LAYERS
    }
    columns, rows = _bounds(cells) if file.infinite else (range(file.width), range(file.height))
    left, top = origin.x + columns.start * TILE, origin.y + rows.start * TILE
    things = [thing for layer in layers for _, thing in layer.things]
    tile_map = TileMap(
        width=len(columns),
        height=len(rows),
        properties=file.plain_properties(),
        layers={name: [cells[name].get((x, y), "") for y in rows for x in columns] for name in cells},
        things=[replace(thing, x=round(thing.x - left, 2), y=round(thing.y - top, 2)) for thing in things],
    )
    return tile_map, (left, top)


def _bounds(layers: dict[str, dict[Cell, str]]) -> tuple[range, range]:
    """The columns and rows of an infinite map that its tiles span."""
    xs = {x for cells in layers.values() for x, _ in cells}
    ys = {y for cells in layers.values() for _, y in cells}
    if not xs:
        raise BadInputError("the map is infinite and has no tiles")
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    schema.check_size(len(columns), len(rows))
    return columns, rows
