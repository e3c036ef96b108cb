"""The games on the bill. This is the only module that knows which there are."""

from importlib import import_module

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.game import AnyGame
from triplebill.engine.levels.tiled import Known

_FOLDERS = ("post_office", "zombie_wizards", "before_the_sun")
"""Under `games/`, in the launcher's order. Each has a `game.py` with a `GAME`."""

_games: list[AnyGame] = [import_module(f"triplebill.games.{folder}.game").GAME for folder in _FOLDERS]
GAMES = {game.name: game for game in _games}
LEVEL_SPECS = {game.name: game.levels for game in _games if game.levels}
"""Of the games whose levels are files."""
KNOWN_FORMATS = Known(
    {name: tileset for spec in LEVEL_SPECS.values() for name, tileset in spec.format.tilesets.items()},
    {name: spec.format for name, spec in LEVEL_SPECS.items()},
)
"""For reading a map that may be for any of them."""


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise BadInputError(unknown("game", name, GAMES))
    return GAMES[name]
