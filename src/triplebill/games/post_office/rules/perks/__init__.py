"""Choosing perks, and those that take more than a line of another rule."""
