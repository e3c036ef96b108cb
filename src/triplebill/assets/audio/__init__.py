"""Sound effects and music, synthesised from notes and envelopes. `docs/sound.md` describes the sources."""
