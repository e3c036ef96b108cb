"""Checks levels. Exits 1 for a level with faults, and 2 for a file that cannot be read as one."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.assets.bake import ready_atlas
from triplebill.cli.messages import complain, one_line
from triplebill.engine.errors import BadInputError, unknown, warn
from triplebill.engine.files import read_text
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import game_of
from triplebill.engine.levels.tiled import read_map
from triplebill.engine.levels.warnings import shown_text, warnings_in
from triplebill.shell.catalogue import KNOWN_FORMATS, LEVEL_SPECS


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")


def run(options: Namespace) -> int:
    status = 0
    for path in options.files:
        try:
            faults = _faults(path)
        except BadInputError as error:
            complain(error)
            status = 2
            continue
        for line in [*map(str, faults)] or ["ok"]:
            print(one_line(f"{path}: {line}"))
        status = max(status, 1 if faults else 0)
    return status


def _faults(path: Path) -> list[Fault]:
    for spec in LEVEL_SPECS.values():
        if (faults := spec.other_faults(path)) is not None:
            _warn_of_letters(str(path), json.dumps(json.loads(read_text(path)), ensure_ascii=False))
            return faults
    tile_map = read_map(path, KNOWN_FORMATS)
    name = game_of(tile_map, path)
    if name not in LEVEL_SPECS:
        raise BadInputError(f"{path}: {unknown('game', name, LEVEL_SPECS)}")
    level_format = LEVEL_SPECS[name].format
    for words in warnings_in(tile_map, level_format):
        warn(f"{path}: {words}")
    for place, _, words in shown_text(tile_map, level_format):
        _warn_of_letters(f"{path}: {place}", words)
    return level_format.faults(tile_map)


def _warn_of_letters(place: str, words: str) -> None:
    if not words.isascii() and (missing := ready_atlas().missing_letters(words)):
        warn(f"{place}: the game's font lacks {missing!r}, and shows a question mark for each")
