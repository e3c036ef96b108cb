"""Prints a link that holds a level or a campaign."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.engine.errors import BadInputError, blamed_on
from triplebill.shell.campaigns.checks import require_sound
from triplebill.shell.campaigns.reading import read_file, spec_of
from triplebill.shell.campaigns.writing import TooLongError, link_to
from triplebill.shell.exchange import site_address


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a level, or a campaign file")
    parser.add_argument(
        "--site", metavar="URL", help="where the games are (default: TRIPLEBILL_SITE, or where web serves)"
    )


def run(options: Namespace) -> int:
    work, _, names = read_file(options.file)
    with blamed_on(str(options.file)):
        require_sound(spec_of(work), work, names)
        try:
            print(link_to(work, options.site or site_address(), options.file.stem))
        except TooLongError as error:
            raise BadInputError(f"{error}: send the file itself") from None
    return 0
