"""Brings the baked folder up to date with the sources."""

import os
import sys
from concurrent.futures import as_completed
from pathlib import Path

import msgspec

from triplebill.assets.manifest import Manifest, Source, current_manifest, sources
from triplebill.assets.workers import worker_pool
from triplebill.engine.draw.atlas import BAKED, INDEX, Atlas, Pack, load_atlas
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import write_atomically

_PACKAGE = BAKED.parent
IN_CHECKOUT = (_PACKAGE.parent.parent / "hatch_build.py").exists()


def ready_atlas() -> Atlas:
    """The atlas. A wheel comes baked; a checkout first bakes whatever has changed."""
    return bake() if IN_CHECKOUT else load_atlas()


def bake(root: Path = _PACKAGE, folder: Path = BAKED) -> Atlas:
    found = sources(root)
    manifests = {source: manifest for source in found if (manifest := current_manifest(source, folder))}
    if stale := [source for source in found if source not in manifests]:
        manifests |= _bake_all(stale, folder)
    atlas = _index([(source, manifests[source]) for source in found])
    index = msgspec.json.encode(atlas)
    if not (folder / INDEX).exists() or (folder / INDEX).read_bytes() != index:
        write_atomically(folder / INDEX, index)
    return atlas


def _bake_all(stale: list[Source], folder: Path) -> dict[Source, Manifest]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        from triplebill.assets.bakers import bake_source
    except ImportError as error:
        raise BadInputError(
            f"baking the art and sound needs {error.name}: start the game with ./run"
        ) from None
    manifests = {}
    _show_progress(0, len(stale))
    with worker_pool(min(len(stale), os.cpu_count() or 1, 8)) as pool:
        jobs = {pool.submit(bake_source, source, folder): source for source in sorted(stale, key=_priority)}
        for job in as_completed(jobs):
            manifests[jobs[job]] = job.result()
            _show_progress(len(manifests), len(stale))
    return manifests


def _priority(source: Source) -> tuple[bool, int]:
    """Roughly the longest first, so that the cores finish together: art before sound, and then by size."""
    return source.path.suffix != ".svg", -source.path.stat().st_size


def _show_progress(done: int, total: int) -> None:
    filled = 24 * done // total
    line = f"Baking art and sound [{'#' * filled:24}] {done}/{total}"
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done in (0, total) or done % 8 == 0:
        print(line, file=sys.stderr, flush=True)


def _index(baked: list[tuple[Source, Manifest]]) -> Atlas:
    atlas = Atlas([], {}, {})
    for source, manifest in baked:
        pack = atlas.packs.setdefault(source.pack, Pack())
        for name, pictures in manifest.sprites.items():
            if name in pack.sprites:
                raise BadInputError(f"{source.path}: another sheet also has a sprite named {name!r}")
            pack.sprites[name] = list(range(len(atlas.pictures), len(atlas.pictures) + len(pictures)))
            atlas.pictures += pictures
        pack.sounds |= manifest.sounds
        pack.music |= manifest.music
        atlas.advances |= manifest.advances
    return atlas
