"""Keeping a map's links true when it is saved in another folder."""

import os
from collections.abc import Sequence
from pathlib import Path

from triplebill.engine.levels.tiled.json_write import Fields
from triplebill.engine.levels.tiled.model import Tileset
from triplebill.engine.levels.tiled.write import contents, missing_or_same, place_tileset

_LINKS = ("source", "template", "image")


def relink(document: Fields, old: Path, new: Path, tilesets: Sequence[Tileset], home: Path) -> None:
    """The game's own tilesets are put in the `new` folder. Any other file is linked to where it is."""
    own = {f"{tileset.name}{suffix}": tileset for tileset in tilesets for suffix in (".tsj", ".png")}

    def moved(link: str) -> str:
        target = old / link.replace("\\", "/")
        if target.name in own and missing_or_same(contents(target), contents(home / target.name)):
            return place_tileset(own[target.name], home, new).name + target.suffix
        if old == new or Path(link).is_absolute():
            return link
        try:
            return Path(os.path.relpath(target, new)).as_posix()
        except ValueError:  # It is on another drive.
            return target.as_posix()

    nodes: list[object] = [document]
    for node in nodes:
        if isinstance(node, list):
            nodes += node
        elif isinstance(node, dict):
            for key in ("value",) if node.get("type") == "file" else _LINKS:
                if isinstance(link := node.get(key), str) and link:
                    node[key] = moved(link)
            # Unless it is a list, a property's value holds the designer's own names.
            skipped = ("data",) if node.get("type") == "list" else ("data", "value")
            nodes += [value for key, value in node.items() if key not in skipped]
