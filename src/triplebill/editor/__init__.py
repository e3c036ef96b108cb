"""The level editor. Start at `screen.py`; each game's `LevelSpec` tells it what may be placed."""
