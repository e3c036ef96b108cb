"""How a game was set up, in a few words."""

from triplebill.engine.game import AnyGame
from triplebill.engine.sim.setup import Setup
from triplebill.shell.menus.rows import spoken


def setup_words(game: AnyGame, setup: Setup) -> list[str]:
    """The difficulty, and whatever else is not the usual."""
    kit = game.records.kit(setup.kit)
    return [
        spoken(setup.difficulty),
        *([] if setup.mode == game.default_mode else [spoken(setup.mode)]),
        *(["Two players"] if setup.players > 1 else []),
        *([kit.title] if kit else []),
    ]
