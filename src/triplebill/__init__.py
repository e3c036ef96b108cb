"""Arcade games on one small engine, for the desktop and the browser."""

__version__ = "0.2.0"
