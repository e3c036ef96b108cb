"""Following a map's links to its tilesets and templates."""

import posixpath
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from triplebill.engine.errors import BadInputError
from triplebill.engine.files import decoded_text, read_text
from triplebill.engine.levels.tiled import schema
from triplebill.engine.levels.tiled.model import Known
from triplebill.engine.levels.tiled.write import TileRef, TileRefs, encode_tileset
from triplebill.engine.levels.tiled.xml_read import is_xml, parse_xml

LINK_LIMIT = 256  # Linked files for each map.


class IndexedTileset(NamedTuple):
    """A tileset with its described tiles indexed by id."""

    tileset: schema.TilesetFile
    tiles: dict[int, schema.Tile]


class TileIndex:
    """The tilesets of one file, which give its global tile ids their meaning."""

    def __init__(self, tilesets: Mapping[int, IndexedTileset]) -> None:
        self._tilesets = tilesets
        self._first_ids = sorted(tilesets)

    def find(self, gid: int) -> tuple[schema.TilesetFile, schema.Tile]:
        gid &= ~schema.FLIP_FLAGS
        if place := bisect_right(self._first_ids, gid):
            first = self._first_ids[place - 1]
            (tileset, tiles), number = self._tilesets[first], gid - first
            if number in tiles:
                return tileset, tiles[number]
            if number < tileset.tilecount:
                return tileset, schema.Tile(id=number)
        raise BadInputError(f"tile id {gid} is in no tileset")

    def tile_refs(self) -> TileRefs:
        """A tileset that has grown since the map was saved has no ids left for its newest tiles."""
        tile_refs: dict[str, list[TileRef]] = {}
        for first, (tileset, tiles) in self._tilesets.items():
            taken_from = next((other for other in self._first_ids if other > first), None)
            for number, tile in tiles.items():
                if taken_from is None or first + number < taken_from:
                    kind = str(tile.plain_properties().get("kind", ""))
                    tile_ref = TileRef(first + number, tileset.tilewidth, kind)
                    tile_refs.setdefault(tile.class_name(), []).append(tile_ref)
        return tile_refs

    @property
    def first_free_id(self) -> int:
        ends = (
            first + max(tileset.tilecount, max(tiles, default=0) + 1)
            for first, (tileset, tiles) in self._tilesets.items()
        )
        return max(ends, default=1)


class Template(NamedTuple):
    """`fields` is the object as JSON, since an instance overrides it key by key."""

    fields: dict[str, Any]
    object: schema.Object
    tile_index: TileIndex


class Links:
    """The files that one map links to, each read once."""

    def __init__(self, folder: Path, known: Known) -> None:
        self._folder = folder
        self._known = known.tilesets
        self._files = known.files
        self._spend = known.spend
        self._tilesets: dict[Path, IndexedTileset] = {}
        self._templates: dict[Path, Template] = {}

    def tile_index(self, entries: Sequence[dict[str, Any]], folder: Path | None = None) -> TileIndex:
        """`folder` holds the file that lists these tilesets, when that is not the map."""
        tilesets = {}
        for entry in entries:
            link = schema.convert(entry, schema.TilesetLink, "a tileset")
            if link.source:
                tilesets[link.firstgid] = self._linked_tileset(_resolve(folder or self._folder, link.source))
            else:
                tilesets[link.firstgid] = _indexed(entry, "an embedded tileset")
        return TileIndex(tilesets)

    def template(self, source: str) -> Template:
        path = _resolve(self._folder, source)
        if path not in self._templates:
            what = f"the template {path}"
            file = schema.convert(self._document(path, what), schema.TemplateFile, what)
            self._templates[path] = Template(
                file.object,
                schema.convert(file.object, schema.Object, what),
                self.tile_index([file.tileset] if file.tileset else [], path.parent),
            )
        return self._templates[path]

    def _linked_tileset(self, path: Path) -> IndexedTileset:
        if path not in self._tilesets:
            what = f"the tileset {path}"
            if not self._is_file(path) and path.name in self._known:
                document = schema.parse_json(encode_tileset(self._known[path.name]).decode(), what)
            else:
                document = self._document(path, what)
            self._tilesets[path] = _indexed(document, what)
        return self._tilesets[path]

    def _document(self, path: Path, what: str) -> object:
        if len(self._tilesets) + len(self._templates) >= LINK_LIMIT:
            raise BadInputError(f"the map is over the limit of {LINK_LIMIT} tilesets and templates")
        if not self._is_file(path):
            raise BadInputError(f"{what} is missing")
        text = read_text(path) if self._files is None else decoded_text(self._files[path_inside(path)])
        self._spend(len(text))
        return parse_xml(text, what) if is_xml(text) else schema.parse_json(text, what)

    def _is_file(self, path: Path) -> bool:
        if self._files is not None:
            return bool(self._files) and path_inside(path) in self._files
        try:
            return path.is_file()
        except (OSError, ValueError):  # Such as a name too long for the file system.
            return False


def path_inside(path: Path | str) -> str:
    """A path within an archive, in its one plain form."""
    plain = posixpath.normpath(written := str(path).replace("\\", "/"))
    if plain.partition("/")[0] in ("", "..") or ":" in plain:
        raise BadInputError(f"{written[:200]!r} leads outside the campaign")
    return plain


def _indexed(document: object, what: str) -> IndexedTileset:
    tileset = schema.convert(document, schema.TilesetFile, what)
    return IndexedTileset(tileset, {tile.id: tile for tile in tileset.tiles})


def _resolve(folder: Path, source: str) -> Path:
    return folder / source.replace("\\", "/")
