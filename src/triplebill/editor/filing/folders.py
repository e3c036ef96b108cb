"""Where levels are kept."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from triplebill.editor.kits.kit import Kit
from triplebill.engine.errors import BadInputError
from triplebill.engine.files import user_folder
from triplebill.engine.levels import read_level
from triplebill.engine.tiled import TileMap, Tileset, whole_number


def drafts_folder() -> Path:
    return user_folder() / "drafts"


def data_folder(kit: Kit) -> Path:
    """The game data, which need hold no level yet."""
    return Path(os.environ.get("TRIPLEBILL_DATA") or kit.home).resolve()


def data_folder_of(kit: Kit, path: Path) -> Path:
    """The package's own levels are game data even while `TRIPLEBILL_DATA` names others."""
    return kit.home.resolve() if path.resolve().is_relative_to(kit.home.resolve()) else data_folder(kit)


def in_game_data(kit: Kit, path: Path) -> bool:
    return path.resolve().is_relative_to(data_folder_of(kit, path))


def typed_path(text: str) -> Path:
    try:
        return Path(text.strip()).expanduser()
    except RuntimeError:  # It begins with the home of nobody.
        return Path(text.strip())


def maps_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*.tmj") if not path.name.startswith("."))


def levels_in(folder: Path, game: str, tilesets: Mapping[str, Tileset]) -> dict[Path, TileMap]:
    """What cannot be read as one of this game's levels is passed over."""
    found = {}
    for path in [*maps_in(folder), *folder.rglob("*.json")]:
        with suppress(BadInputError):
            found[path.resolve()] = read_level(path, game, tilesets)
    return found


def numbered_levels(kit: Kit, folder: Path) -> dict[int, Path]:
    levels = levels_in(folder, kit.game.name, kit.tilesets) if kit.numbered_by else {}
    numbers = {path: whole_number(level.properties.get(kit.numbered_by)) for path, level in levels.items()}
    return {number: path for path, number in numbers.items() if number}


def next_number(kit: Kit) -> int:
    return max(numbered_levels(kit, data_folder(kit)), default=0) + 1
