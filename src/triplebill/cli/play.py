"""Goes straight into play."""

from argparse import ArgumentParser, Namespace

from triplebill.assets.bake import ready_atlas
from triplebill.cli.options import add_setup, campaign_asked_for, start_run
from triplebill.cli.outputs import refuse_clashes, write_recording
from triplebill.engine.files import logging_reads, user_folder
from triplebill.engine.levels.campaign import Campaign
from triplebill.engine.sim.run import AnyRun
from triplebill.shell.seeds import fresh_seed


def configure(parser: ArgumentParser) -> None:
    add_setup(parser, "the same seed gives the same game (default: a random one)")
    parser.add_argument(
        "--dev", action="store_true", help="show the seed, tick and frame rate; F2 edits the room"
    )


def run(options: Namespace) -> int:
    with logging_reads() as inputs_read:
        game = start_run(options, fresh_seed())
    refuse_clashes({"--record": options.record}, [*inputs_read, *user_folder().glob("run-*.json")])
    game.practice = game.setup.level not in (None, 1)
    try:
        return _open_window(game, campaign_asked_for(options), dev=options.dev)
    finally:
        if options.record and game.ticks:
            write_recording(options.record, game, options.level)


def open_launcher(_: Namespace) -> int:
    return _open_window(None, None, dev=False)


def _open_window(game: AnyRun | None, campaign: Campaign | None, *, dev: bool) -> int:
    from triplebill.hosts.desktop.window import desktop_app, show  # Commands with no window never load SDL.

    app = desktop_app(ready_atlas(), dev=dev)
    if campaign:
        app.campaigns.add(campaign)  # So that its save can be found again.
    if dev:
        from triplebill.editor.in_game import InGameEditing  # Players start sooner without it.

        app.open_editor = InGameEditing(app).open
    return show(app, game)
