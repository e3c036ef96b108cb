"""Draws a contact sheet of a game's every sprite and animation."""

from argparse import ArgumentParser, Namespace

from triplebill.assets.bake import ready_atlas
from triplebill.assets.contact_sheet import contact_sheet
from triplebill.cli.options import add_game
from triplebill.cli.outputs import output_file
from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.files import write_atomically


def configure(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument(
        "-o", "--out", type=output_file, required=True, metavar="PNG", help="the picture to write"
    )
    parser.add_argument(
        "--only", default="", metavar="TEXT", help="just sprites or sheets with this in their name"
    )
    parser.add_argument("--zoom", type=int, choices=[1, 2], default=1)


def run(options: Namespace) -> int:
    from triplebill.hosts.desktop.painter import Painter  # Commands with no picture never load SDL.

    atlas = ready_atlas()
    if options.game not in atlas.packs:
        raise BadInputError(unknown("game", options.game, atlas.packs))
    frame, size = contact_sheet(atlas, options.game, options.only, options.zoom)
    write_atomically(options.out, Painter(atlas).png(frame.commands, size))
    return 0
