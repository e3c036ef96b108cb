"""Arcade games on one small engine, for the desktop and the browser."""
