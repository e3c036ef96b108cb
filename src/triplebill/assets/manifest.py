"""What there is to bake, and a manifest for each source that says what it was last baked into."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct

from triplebill.assets.svg import PALETTE, PARTS
from triplebill.engine.draw.atlas import SHARED_PACK, Picture
from triplebill.engine.files import write_atomically

_BAKERS = Path(__file__).parent
MANIFESTS = "manifests"


@dataclass(frozen=True)
class Source:
    pack: str
    path: Path
    fingerprint: str
    """A hash of all that its result depends on."""


def sources(root: Path) -> list[Source]:
    """Every `art/*.svg` and `sounds/*.toml` under a folder, and the font."""
    art_code = [_BAKERS / name for name in ("svg.py", "pages.py", "bakers.py")]
    sound_code = [*sorted(_BAKERS.glob("audio/*.*")), _BAKERS / "bakers.py"]
    font_code = [_BAKERS / name for name in ("font.py", "latin.py", "pad_signs.py", "font-licence.txt")]
    found = [Source(SHARED_PACK, _BAKERS / "font.py", _fingerprint(font_code))]
    for path in sorted(root.glob("**/sounds/*.toml")):
        found.append(Source(_pack_of(path), path, _fingerprint([path, *sound_code])))
    for path in sorted(root.glob("**/art/*.svg")):
        if path.name != PARTS:
            needs = [path, path.with_name(PALETTE), path.with_name(PARTS), *art_code]
            found.append(Source(_pack_of(path), path, _fingerprint(needs)))
    return found


class Manifest(Struct):
    fingerprint: str
    sizes: dict[str, int] = {}
    """The files written, with their lengths."""
    sprites: dict[str, list[Picture]] = {}
    sounds: dict[str, str] = {}
    music: dict[str, str] = {}
    advances: dict[str, float] = {}

    def write(self, source: Source, folder: Path) -> None:
        write_atomically(_manifest_path(source, folder), msgspec.json.encode(self))


def current_manifest(source: Source, folder: Path) -> Manifest | None:
    """The source's manifest, unless the source has changed or what was baked is missing or cut short."""
    try:
        manifest = msgspec.json.decode(_manifest_path(source, folder).read_bytes(), type=Manifest)
        whole = all((folder / file).stat().st_size == size for file, size in manifest.sizes.items())
    except (OSError, msgspec.MsgspecError):
        return None
    return manifest if whole and manifest.fingerprint == source.fingerprint else None


def _manifest_path(source: Source, folder: Path) -> Path:
    return folder / MANIFESTS / f"{source.pack}.{source.path.name}.json"


def _pack_of(path: Path) -> str:
    return path.parent.parent.name.replace("_", "-")


def _fingerprint(paths: list[Path]) -> str:
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in paths if path.exists())).hexdigest()
