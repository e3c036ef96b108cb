"""The least that a game can be. A test adds it to a copy of the package."""
