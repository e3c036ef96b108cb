"""Where levels are kept."""

import os
from pathlib import Path

from triplebill.engine.files import user_folder
from triplebill.engine.levels.files import levels_in
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import whole_number


def drafts_folder() -> Path:
    return user_folder() / "drafts"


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
