"""Angles, rectangles, tile grids and pathfinding."""
