"""Sound effects and music, synthesised from notes and envelopes. `docs/sound.md` describes the sources."""

from triplebill.assets.audio.bake import bake_sounds

__all__ = ["bake_sounds"]
