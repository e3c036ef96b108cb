"""Floors as files: reading, checking and writing them."""
