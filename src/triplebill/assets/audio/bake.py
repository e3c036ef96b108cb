"""From TOML sources to Ogg Vorbis files."""

import io
import zlib
from pathlib import Path

import soundfile

from triplebill.assets.audio.effect import render_effect
from triplebill.assets.audio.source import Effect, Instrument, Tune, load
from triplebill.assets.audio.tune import render_tune
from triplebill.assets.audio.units import RATE, Samples
from triplebill.engine.errors import blamed_on

STOCK_INSTRUMENTS = Path(__file__).with_name("instruments.toml")
BLOCK = 16_384  # Frames. libsndfile overflows its stack on one large Vorbis write.
COMPRESSION = 0.6  # From 0 (the largest file) to 1.


def bake_sounds(source: Path) -> dict[str, bytes]:
    """Ogg Vorbis by name: each effect of an `effects.toml`, or the one tune in any other file."""
    if source.name != "effects.toml":
        tune, stock = load(source, Tune), load(STOCK_INSTRUMENTS, dict[str, Instrument])
        with blamed_on(str(source)):
            return {source.stem: _encode(render_tune(tune, stock))}
    baked = {}
    for name, effect in load(source, dict[str, Effect]).items():
        with blamed_on(f"{source}: {name}"):
            baked[name] = _encode(render_effect(effect, seed=zlib.crc32(name.encode())))
    return baked


def _encode(sound: Samples) -> bytes:
    buffer = io.BytesIO()
    channels = 1 if sound.ndim == 1 else sound.shape[1]
    with soundfile.SoundFile(
        buffer, "w", RATE, channels, "VORBIS", format="OGG", compression_level=COMPRESSION
    ) as file:
        for start in range(0, len(sound), BLOCK):
            file.write(sound[start : start + BLOCK])
    return buffer.getvalue()
