"""Hosts turn devices into input and frames into pixels and sound. They hold no game logic."""
