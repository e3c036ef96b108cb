"""Writing changed things and properties back into the objects that they were read from."""

from collections.abc import Callable, Iterator
from itertools import count

from msgspec.structs import replace

from triplebill.engine.levels.tiled.json_write import Fields
from triplebill.engine.levels.tiled.layers import Layer, main_layers
from triplebill.engine.levels.tiled.links import Links, TileIndex
from triplebill.engine.levels.tiled.model import THING_LAYER, Properties, Thing, TileMap, whole_number
from triplebill.engine.levels.tiled.read import ParsedMap
from triplebill.engine.levels.tiled.things import read_thing
from triplebill.engine.levels.tiled.write import TileRefs, new_object, new_property, ref_for


def first_free_id(parsed: ParsedMap) -> int:
    """An id above that of every object in the document, in whatever layer."""
    used = [whole_number(fields.get("id")) or 0 for layer in parsed.layers for fields in layer.header.objects]
    return max(whole_number(parsed.document.get("nextobjectid")) or 1, max(used, default=0) + 1)


def numbered(parsed: ParsedMap) -> list[Thing]:
    """The things, each with an id of its own, which a file that was written by hand may lack."""
    spare = count(first_free_id(parsed))
    things: dict[int, Thing] = {}
    for thing in parsed.tile_map.things:
        number = thing.id if thing.id and thing.id not in things else next(spare)
        things[number] = replace(thing, id=number)
    return list(things.values())


def revise_things(parsed: ParsedMap, tile_map: TileMap, tile_index: TileIndex, links: Links) -> None:
    """Things are matched to objects by id. An object keeps its layer, shape, template and other fields."""
    tile_refs = tile_index.tile_refs()
    wanted = {thing.id: thing for thing in tile_map.things}
    originals: Iterator[Thing] = iter(numbered(parsed))
    next_id = max(first_free_id(parsed), max(wanted, default=0) + 1)

    def reader(layer: Layer) -> Callable[[Fields], Thing]:
        shift = layer.x - parsed.corner[0], layer.y - parsed.corner[1]
        return lambda fields: read_thing(fields, shift, tile_index, links)

    for layer in (layer for layer in parsed.counted if layer.things):
        read_from = {id(fields): was for (fields, _), was in zip(layer.things, originals, strict=False)}
        objects = []
        for fields in layer.header.objects:
            if not (was := read_from.get(id(fields))):
                objects.append(fields)  # A note, or something else of the designer's own.
            elif was.id in wanted:
                objects.append(
                    _revised(fields | {"id": was.id}, wanted.pop(was.id), tile_refs, reader(layer))
                )
        layer.fields["objects"] = objects
    top = main_layers(parsed.layers, THING_LAYER)[-1]
    top.fields.setdefault("objects", []).extend(
        _revised(new_object(thing, thing.id, tile_refs), thing, tile_refs, reader(top))
        for thing in wanted.values()
    )
    parsed.document["nextobjectid"] = next_id


def revise_properties(fields: Fields, was: Properties, now: Properties) -> None:
    """Entries that are unchanged, or that are never read, stay just as they are."""
    for name in {**was, **now}:
        if was.get(name) == now.get(name):
            continue
        entries = fields.get("properties", [])
        old: Fields = next((entry for entry in entries if entry["name"].strip().lower() == name), {})
        fields["properties"] = [entry for entry in entries if entry["name"].strip().lower() != name]
        if name in now:
            # A colour or a file is a string to the games, and should stay a colour or a file to Tiled.
            alike = type(old.get("value")) is type(now[name])
            entry = old | {"value": now[name]} if alike else new_property(name, now[name])
            fields["properties"].append(entry)


def _revised(fields: Fields, thing: Thing, tile_refs: TileRefs, read: Callable[[Fields], Thing]) -> Fields:
    was = read(fields)
    if "class" in fields:  # Only Tiled 1.9 writes it, and 1.8 would drop it.
        name = fields.pop("class")
        fields["type"] = fields.get("type") or name
    if was == thing:
        return fields
    if (was.type, was.properties.get("kind")) != (thing.type, thing.properties.get("kind")):
        fields["type"] = thing.type
        if fields.get("gid") and (ref := ref_for(thing, tile_refs)):
            fields["gid"] = ref.gid
    flipped_by = read(fields | {"rotation": 0}).rotation
    fields |= {"name": thing.name, "rotation": (thing.rotation - flipped_by) % 360}
    revise_properties(fields, read(fields).properties, thing.properties)
    for name in sorted(read(fields).properties.keys() - thing.properties.keys()):
        fields.setdefault("properties", []).append(new_property(name, ""))  # Blanks what it inherits.
    # Where an object's x and y lie from its centre depends on its shape, so let the reader say.
    centre = read(fields | {"x": 0, "y": 0})
    return fields | {"x": round(thing.x - centre.x, 2), "y": round(thing.y - centre.y, 2)}
