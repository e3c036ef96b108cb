"""Levels that people make and share: as files, as links, and as games beside the three on the bill."""
