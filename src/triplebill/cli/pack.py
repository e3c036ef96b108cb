"""Packs a folder of levels as one campaign file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.cli.outputs import keeping_a_backup, output_file, refuse_clashes
from triplebill.engine.errors import blamed_on
from triplebill.engine.files import logging_reads, write_atomically
from triplebill.shell.campaigns.checks import require_sound
from triplebill.shell.campaigns.reading import MANIFEST, read_folder, spec_of
from triplebill.shell.campaigns.writing import as_campaign, campaign_file


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help=f"levels, with a {MANIFEST} or without")
    parser.add_argument(
        "-o", "--out", type=output_file, required=True, metavar="FILE", help="the .zip file to write"
    )


def run(options: Namespace) -> int:
    with logging_reads() as inputs_read:
        opened = read_folder(options.folder)
    refuse_clashes({"-o": options.out}, inputs_read)
    with blamed_on(str(options.folder)):
        require_sound(spec_of(opened.work), opened.work, opened.names)
        data = campaign_file(as_campaign(opened.work))
    with keeping_a_backup(options.out):
        write_atomically(options.out, data)
    return 0
