"""Checks levels. Exits 1 for a level with faults, and 2 for a file that cannot be read as one."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.cli.options import complain, one_line
from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.levels import Fault, game_of
from triplebill.engine.tiled import read_map
from triplebill.games.before_the_sun.houses.files import is_house_file
from triplebill.shell.catalogue import GAMES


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
    checkers = {name: game.files for name, game in GAMES.items() if game.files}
    for files in checkers.values():
        if files.house_faults and is_house_file(path):
            return files.house_faults(path)
    tilesets = {name: tileset for files in checkers.values() for name, tileset in files.tilesets.items()}
    tile_map = read_map(path, tilesets)
    name = game_of(tile_map, path)
    if name not in checkers:
        raise BadInputError(f"{path}: {unknown('game', name, checkers)}")
    return checkers[name].faults(tile_map)
