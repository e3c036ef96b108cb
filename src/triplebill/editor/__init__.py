"""The level editor. Start at `screen.py`; each game tells it what may be placed in `kits/`."""
