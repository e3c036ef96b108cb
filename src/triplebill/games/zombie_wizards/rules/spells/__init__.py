"""Every spell. `book` is the table; each school has one function a spell, for both sides."""
