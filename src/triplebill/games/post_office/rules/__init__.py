"""The rules of Post Office. `tower.step` is the way in."""
