"""Arcade games on one small engine, for the desktop and the browser."""

__version__ = "0.1.0"
