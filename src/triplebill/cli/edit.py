"""Opens the level editor."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from triplebill.assets.bake import ready_atlas


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="a level or a campaign (default: a new floor)"
    )


def run(options: Namespace) -> int:
    from triplebill.editor.builder import open_builder  # Other commands start sooner without it.
    from triplebill.editor.files.disk import DiskStore
    from triplebill.hosts.desktop.window import desktop_app, show  # Commands with no window never load SDL.

    app = desktop_app(ready_atlas())
    open_builder(app, DiskStore(), options.file)
    return show(app)
