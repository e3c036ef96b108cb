"""What never changes in play: each kind of thing with its row, and the floors as they were designed."""
