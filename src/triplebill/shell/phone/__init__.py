"""Lays each frame out again for a phone, either way up. Places here are CSS pixels."""
