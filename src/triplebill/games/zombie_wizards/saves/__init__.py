"""The parts of `save.py`: the schema, the way to it and back, its checks, and the older formats."""
