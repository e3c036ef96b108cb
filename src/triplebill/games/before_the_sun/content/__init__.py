"""What never changes in a night: each kind of thing with its row, and the plans of rooms and houses."""
