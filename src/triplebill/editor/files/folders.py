"""The folders that levels are in."""

import os
from pathlib import Path

from triplebill.engine.levels.files import files_in, levels_in, maps_in, mentions
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import whole_number


def works_in(folder: Path) -> list[Path]:
    """Its campaigns, its houses and its maps."""
    houses = [path for path in files_in(folder) if mentions(path, "rooms") and not mentions(path, "layers")]
    return [*sorted(folder.glob("*.zip")), *houses, *maps_in(folder)]


def shipped(spec: AnyLevelSpec) -> list[Path]:
    """What is in the game data."""
    return works_in(data_folder(spec))


def data_folder(spec: AnyLevelSpec) -> Path:
    """The game data, which need hold no level yet."""
    return Path(os.environ.get("TRIPLEBILL_DATA") or spec.format.folder).resolve()


def data_folder_of(spec: AnyLevelSpec, path: Path) -> Path:
    """The package's own levels are game data even while `TRIPLEBILL_DATA` names others."""
    return (
        spec.format.folder.resolve()
        if path.resolve().is_relative_to(spec.format.folder.resolve())
        else data_folder(spec)
    )


def in_game_data(spec: AnyLevelSpec, path: Path) -> bool:
    return path.resolve().is_relative_to(data_folder_of(spec, path))


def typed_path(text: str) -> Path:
    try:
        return Path(text.strip()).expanduser()
    except RuntimeError:  # It begins with the home of nobody.
        return Path(text.strip())


def numbered_levels(spec: AnyLevelSpec, folder: Path) -> dict[int, Path]:
    levels = levels_in(folder, spec.format) if spec.numbered_by else {}
    numbers = {path: whole_number(level.properties.get(spec.numbered_by)) for path, level in levels.items()}
    return {number: path for path, number in numbers.items() if number}


def next_number(spec: AnyLevelSpec) -> int:
    return max(numbered_levels(spec, data_folder(spec)), default=0) + 1
