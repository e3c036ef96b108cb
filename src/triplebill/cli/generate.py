"""Writes a random level."""

from argparse import ArgumentParser, Namespace

from triplebill.cli.options import any_seed, whole_in_range
from triplebill.cli.outputs import keeping_a_backup, output_file
from triplebill.engine.levels.tiled import save_map
from triplebill.shell.catalogue import LEVEL_SPECS

_GENERATORS = {name: (spec, spec.generate) for name, spec in LEVEL_SPECS.items() if spec.generate}
_HIGHEST = min(spec.numbers[-1] for spec, _ in _GENERATORS.values())


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=_GENERATORS, metavar="GAME", help=", ".join(_GENERATORS))
    parser.add_argument(
        "--floor", type=whole_in_range(1, _HIGHEST), default=1, metavar="N", help="higher is harder"
    )
    parser.add_argument(
        "--seed", type=any_seed, default=0, metavar="N", help="the same seed gives the same file"
    )
    parser.add_argument(
        "-o", "--out", type=output_file, required=True, metavar="FILE", help="the .tmj file to write"
    )


def run(options: Namespace) -> int:
    spec, generate = _GENERATORS[options.game]
    level = generate(options.floor, options.seed)
    with keeping_a_backup(options.out):
        save_map(options.out, level, list(spec.format.tilesets.values()), spec.format.folder)
    return 0
