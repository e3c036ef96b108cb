"""Rooms and predefined houses as files: reading, checking and writing them."""
