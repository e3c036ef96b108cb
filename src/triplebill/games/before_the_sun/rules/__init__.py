"""The rules of Before The Sun Comes Up. `night.step` is the way in."""
