"""Opening whatever a designer makes: a map, a house with its rooms, a campaign's file, or a folder."""

import posixpath
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, blamed_on, unknown, warn
from triplebill.engine.files import MEGABYTE, SIZE_LIMIT, decoded_text, read_bytes, read_text
from triplebill.engine.levels.campaign import FILE_LIMIT, Allowance, Campaign, Level, Work
from triplebill.engine.levels.faults import word
from triplebill.engine.levels.files import FORMAT, MAP_SUFFIXES, files_in, game_of, maps_in
from triplebill.engine.levels.grids import decode_grid, is_grid
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import Original, TileMap, whole_number
from triplebill.engine.levels.tiled.links import path_inside
from triplebill.engine.levels.tiled.original import open_text
from triplebill.engine.levels.tiled.schema import LIST_LIMIT
from triplebill.shell.campaigns.archive import TOTAL_LIMIT, is_archive, read_archive
from triplebill.shell.catalogue import KNOWN_FORMATS, LEVEL_SPECS

MANIFEST = "campaign.json"
ITSELF = ""


class Manifest(Struct, kw_only=True):
    game: str = ""
    format: int = FORMAT
    title: str = ""
    author: str = ""
    levels: list[str] | None = None
    """Their files, in order. Without this, every level, in order of its number."""
    kit: Annotated[list[str], Meta(max_length=LIST_LIMIT)] | None = None
    opening: str = ""
    ending: str = ""


class Opened(NamedTuple):
    work: Work
    originals: Mapping[str, Original] = {}
    """The files of a map, under `ITSELF`, or of a house's rooms, under their names."""
    names: tuple[str, ...] = ()
    """The files of a campaign's levels."""


def spec_of(work: Work) -> AnyLevelSpec:
    game = work.game if isinstance(work, Campaign) else str(work.properties["game"]).strip().lower()
    return LEVEL_SPECS[game]


def is_campaign_file(path: Path) -> bool:
    """A pipe is not peeped into, since it can be read only once."""
    try:
        return is_archive(path.name, read_bytes(path, 4) if path.is_file() else b"")
    except OSError:
        return False


def read_file(path: Path) -> Opened:
    if is_campaign_file(path):
        return read_data(str(path), read_bytes(path, TOTAL_LIMIT + 1))
    return _Reader(None).level(path, read_text(path))


def read_data(name: str, data: bytes) -> Opened:
    """A file that has come on its own. Nothing else is read for it."""
    if is_archive(name, data):
        with blamed_on(name):
            files = read_archive(data)
            manifests = [each for each in files if posixpath.basename(each) == MANIFEST]
            root = Path(min(manifests, key=len, default=MANIFEST)).parent
            return _Reader(files).campaign(root, Path(name).stem)
    if len(data) > SIZE_LIMIT:
        raise BadInputError(f"{name}: the file is over the limit of {SIZE_LIMIT // MEGABYTE} MB")
    return _Reader({}).level(Path(name), decoded_text(data))


def read_folder(folder: Path) -> Opened:
    if not folder.is_dir():
        raise BadInputError(f"{folder}: there is no such folder")
    return _Reader(None).campaign(folder, folder.resolve().name)


class _Reader:
    def __init__(self, files: Mapping[str, bytes] | None) -> None:
        """With no `files`, it reads the disk."""
        self._files = files
        self._known = KNOWN_FORMATS._replace(files=files, spend=self._spend)
        self._allowance = Allowance()
        self._bytes = 0
        self._rooms_used: set[Path] = set()

    def level(self, path: Path, text: str) -> Opened:
        with blamed_on(str(path)):
            self._spend(len(text))
        if is_grid(text):
            return self._grid(path, text)
        level, original = open_text(text, path, self._known)
        self._spec_for(level, path)
        self._allowance.spend(level)
        return Opened(level, {ITSELF: original})

    def campaign(self, root: Path, name: str) -> Opened:
        manifest = self._manifest(root / MANIFEST)
        if manifest.levels is None:
            levels = self._every_level(root)
        elif len(manifest.levels) > FILE_LIMIT:
            raise BadInputError(f"{MANIFEST}: it lists more than the limit of {FILE_LIMIT} files")
        else:
            levels = [self._level_at(root / path_inside(each)) for each in manifest.levels]
        game = manifest.game.strip().lower() or next((spec_of(it).format.game for _, it in levels), "")
        if game not in LEVEL_SPECS:
            raise BadInputError(
                unknown("game", game, LEVEL_SPECS) if game else f"there are no levels in {name}"
            )
        for path, level in levels:
            if (other := spec_of(level).format.game) != game:
                raise BadInputError(f"{path}: it is for {other}, and the campaign is for {game}")
        kit = None if manifest.kit is None else tuple(dict.fromkeys(map(word, manifest.kit)))
        words = manifest.title or name, manifest.author, kit, manifest.opening, manifest.ending
        campaign = Campaign(game, tuple(level for _, level in levels), *words)
        return Opened(campaign, names=tuple(path.relative_to(root).as_posix() for path, _ in levels))

    def _spend(self, size: int) -> None:
        """What is read twice counts twice, so that the limit bounds the work."""
        self._bytes += size
        if self._bytes > TOTAL_LIMIT:
            raise BadInputError(f"it takes the campaign over the limit of {TOTAL_LIMIT // MEGABYTE} MB")

    def _level_at(self, path: Path) -> tuple[Path, Level]:
        work = self.level(path, self._text(path)).work
        assert not isinstance(work, Campaign)
        return path, work

    def _grid(self, path: Path, text: str) -> Opened:
        with blamed_on(str(path)):
            grid = decode_grid(text)
        spec, names = self._spec_for(grid, path), {name for _, name in grid.places}
        if not spec.grids:
            raise BadInputError(f"{path}: {spec.format.game} has no levels that are made of rooms")
        rooms, originals = {}, {}
        for each in (each for each in self._maps(path.parent, nested=False) if each.stem.lower() in names):
            text = self._text(each)
            room, its_own, _ = Opened(grid) if is_grid(text) else self.level(each, text)
            if not isinstance(room, TileMap) or spec_of(room) is not spec:
                raise BadInputError(f"{each}: this is not a {spec.noun}")
            rooms[each.stem.lower()], originals[each.stem.lower()] = room, its_own[ITSELF]
            self._rooms_used.add(each)
        return Opened(replace(grid, rooms=rooms), originals)

    def _every_level(self, root: Path) -> list[tuple[Path, Level]]:
        """Where there are houses, rooms are only their parts."""
        texts = (path for path in self._paths(root) if path.suffix.lower() == ".json")
        houses = [self._level_at(path) for path in texts if is_grid(self._text(path))]
        maps = [path for path in self._maps(root, nested=True) if path not in self._rooms_used]
        if houses and maps:
            more = f" and {len(maps) - 1} more" if len(maps) > 1 else ""
            warn(f"{maps[0]}{more}: left out, as no house uses it")

        def number(level: Level) -> int:
            return whole_number(level.properties.get(spec_of(level).campaigns.numbered_by)) or 0

        return sorted(houses or map(self._level_at, maps), key=lambda each: number(each[1]))

    def _manifest(self, path: Path) -> Manifest:
        if path not in self._paths(path.parent):
            return Manifest()
        try:
            manifest = msgspec.json.decode(self._text(path), type=Manifest, strict=False)
        except (msgspec.MsgspecError, RecursionError) as error:
            raise BadInputError(f"{path}: this is not a campaign's manifest: {error}") from None
        if manifest.format != FORMAT:
            raise BadInputError(
                f"{path}: its format is {manifest.format}, and this version reads format {FORMAT}"
            )
        return manifest

    def _spec_for(self, level: Level, path: Path) -> AnyLevelSpec:
        if (game := game_of(level, path)) not in LEVEL_SPECS:
            raise BadInputError(f"{path}: {unknown('game', game, LEVEL_SPECS)}")
        return LEVEL_SPECS[game]

    def _text(self, path: Path) -> str:
        if self._files is None:
            return read_text(path)
        if (name := path_inside(path)) not in self._files:
            raise BadInputError(f"{name} is missing")
        return decoded_text(self._files[name])

    def _paths(self, folder: Path) -> list[Path]:
        if self._files is None:
            return files_in(folder)
        return sorted(
            Path(name) for name in self._files if PurePosixPath(name).is_relative_to(folder.as_posix())
        )

    def _maps(self, folder: Path, *, nested: bool) -> list[Path]:
        """Of an XML map and the JSON that was exported beside it, only the JSON."""
        if self._files is None:
            return maps_in(folder, nested=nested)
        maps = [
            path
            for path in self._paths(folder)
            if (nested or path.parent == folder)
            and (path.suffix.lower() in MAP_SUFFIXES or self._is_json_map(path))
        ]
        xml_first = sorted(maps, key=lambda path: path.suffix.lower() != ".tmx")
        return sorted({path.with_suffix(""): path for path in xml_first}.values())

    def _is_json_map(self, path: Path) -> bool:
        return path.suffix.lower() == ".json" and b'"layers"' in (self._files or {}).get(path.as_posix(), b"")
