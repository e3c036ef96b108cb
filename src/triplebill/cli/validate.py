"""Checks levels. Exits 1 for a level with faults, and 2 for a file that cannot be read as one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.cli.messages import complain, one_line
from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels.faults import Fault
from triplebill.engine.levels.files import game_of
from triplebill.engine.levels.tiled import read_map
from triplebill.shell.catalogue import LEVEL_SPECS, TILESETS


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
            return faults
    tile_map = read_map(path, TILESETS)
    name = game_of(tile_map, path)
    if name not in LEVEL_SPECS:
        raise BadInputError(f"{path}: {unknown('game', name, LEVEL_SPECS)}")
    return LEVEL_SPECS[name].faults(tile_map)
