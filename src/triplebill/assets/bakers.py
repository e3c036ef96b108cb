"""How each kind of source is baked. Unlike the rest of the game, this needs the baking tools."""

from pathlib import Path

from triplebill.assets import font
from triplebill.assets.audio.bake import bake_sounds
from triplebill.assets.manifest import Manifest, Source
from triplebill.assets.pages import bake_page
from triplebill.engine.draw.atlas import FONT
from triplebill.engine.files import write_atomically


def bake_source(source: Source, folder: Path) -> Manifest:
    """Bakes one source into the folder. Its manifest is written last, so a cut-off bake is done again."""
    manifest = Manifest(source.fingerprint)
    files: dict[str, bytes] = {}
    if source.path.suffix == ".svg":
        files, manifest.sprites = bake_page(source.path, f"{source.pack}/{source.path.stem}")
    elif source.path.suffix == ".toml":
        is_music = source.path.stem != "effects"
        for name, ogg in bake_sounds(source.path).items():
            file = f"{source.pack}/{'music' if is_music else 'sounds'}/{name}.ogg"
            files[file] = ogg
            (manifest.music if is_music else manifest.sounds)[name] = file
    else:
        files[FONT], manifest.advances = font.build_font()
        files["font-licence.txt"] = font.LICENCE_FILE.read_bytes()
    for file, data in files.items():
        write_atomically(folder / file, data)
        manifest.sizes[file] = len(data)
    manifest.write(source, folder)
    return manifest
