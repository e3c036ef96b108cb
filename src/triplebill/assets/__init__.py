"""Bakes art, the font and sounds from their sources into what the hosts load."""
