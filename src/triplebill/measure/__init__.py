"""Finds out whether the games are fair and fast, for `triplebill balance` and `triplebill bench`."""
