"""Opening a map to change it, and saving it with all that the games do not read left as it was."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import MEGABYTE, SIZE_LIMIT, read_text, write_atomically
from triplebill.engine.levels.tiled.defaults import fill_in_defaults
from triplebill.engine.levels.tiled.json_write import Fields, encode_json
from triplebill.engine.levels.tiled.links import Links, TileIndex
from triplebill.engine.levels.tiled.model import Known, TileKind, TileMap, Tileset
from triplebill.engine.levels.tiled.read import ParsedMap, read_document
from triplebill.engine.levels.tiled.relink import relink
from triplebill.engine.levels.tiled.revise_things import (
    first_free_id,
    numbered,
    revise_properties,
    revise_things,
)
from triplebill.engine.levels.tiled.revise_tiles import revise_tiles
from triplebill.engine.levels.tiled.xml_read import is_xml
from triplebill.engine.levels.tiled.xml_write import encode_xml


class Original(Struct, frozen=True):
    """A map file as it was when it was opened."""

    path: str
    text: str
    first_free_id: int
    """A thing with a lower id is taken for the object that has that id in the text."""

    @property
    def is_xml(self) -> bool:
        return is_xml(self.text)


def open_map(path: Path, known: Known) -> tuple[TileMap, Original]:
    return open_text(read_text(path), path, known)


def open_text(text: str, path: Path, known: Known) -> tuple[TileMap, Original]:
    parsed = read_document(text, path, known)
    things = numbered(parsed)
    free = max([first_free_id(parsed), *(thing.id + 1 for thing in things)])
    return replace(parsed.tile_map, things=things), Original(str(path.resolve()), text, free)


def save_revised(path: Path, tile_map: TileMap, original: Original, known: Known, home: Path) -> None:
    """Saves the original with just the changes that make it `tile_map`. `home` holds the known tilesets."""
    document, folder = _revised(tile_map, original, known, home), path.parent.resolve()
    relink(document, Path(original.path).parent, folder, list(known.tilesets.values()), home)
    data = _encoded(document, original, path)
    try:
        folder.mkdir(parents=True, exist_ok=True)  # Its links lead out of there.
    except OSError as error:
        raise BadInputError(f"cannot write {path}: {error.strerror}") from None
    read_document(data.decode(), path, known)  # What cannot be opened again must not replace what can.
    write_atomically(path, data)


def encode_revised(name: str, tile_map: TileMap, original: Original, known: Known) -> bytes:
    """The same for a file that is to be put where the original was, so that its links stay as they are."""
    return _encoded(_revised(tile_map, original, known, Path()), original, Path(name))


def _revised(tile_map: TileMap, original: Original, known: Known, home: Path) -> Fields:
    source = Path(original.path)
    parsed, links = read_document(original.text, source, known), Links(source.parent, known)
    tile_index = _tile_index_for(tile_map, parsed, links, known.tilesets, home)
    revise_properties(parsed.document, parsed.tile_map.properties, tile_map.properties)
    revise_tiles(parsed, tile_map, tile_index)
    revise_things(parsed, tile_map, tile_index, links)
    return parsed.document


def _encoded(document: Fields, original: Original, path: Path) -> bytes:
    fill_in_defaults(document)
    data = (encode_xml if original.is_xml and path.suffix.lower() == ".tmx" else encode_json)(document)
    if len(data) > SIZE_LIMIT:
        raise BadInputError(f"{path}: the file would be over the limit of {SIZE_LIMIT // MEGABYTE} MB")
    return data


def _tile_index_for(
    tile_map: TileMap, parsed: ParsedMap, links: Links, known: Mapping[str, Tileset], home: Path
) -> TileIndex:
    """The map's tilesets, joined by any known one that has a tile which the changes need and they lack."""
    entries = parsed.document.setdefault("tilesets", [])
    needed = _kinds_in(tile_map) - _kinds_in(parsed.tile_map)
    for name, tileset in known.items():
        tile_index = links.tile_index(entries)
        held = {
            TileKind(tile, ref.kind)
            for tile, tile_refs in tile_index.tile_refs().items()
            for ref in tile_refs
        }
        if (needed - held) & set(tileset.tiles):
            entries.append({"firstgid": tile_index.first_free_id, "source": (home / name).as_posix()})
    return links.tile_index(entries)


def _kinds_in(tile_map: TileMap) -> set[TileKind]:
    tiles = {TileKind(tile) for layer in tile_map.layers.values() for tile in set(layer)}
    return tiles | {TileKind(thing.type, str(thing.properties.get("kind", ""))) for thing in tile_map.things}
