"""The games on the bill."""

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.game import AnyGame
from triplebill.games.before_the_sun.game import BEFORE_THE_SUN
from triplebill.games.post_office.game import POST_OFFICE
from triplebill.games.zombie_wizards.game import ZOMBIE_WIZARDS

GAMES: dict[str, AnyGame] = {game.name: game for game in (POST_OFFICE, ZOMBIE_WIZARDS, BEFORE_THE_SUN)}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise BadInputError(unknown("game", name, GAMES))
    return GAMES[name]
