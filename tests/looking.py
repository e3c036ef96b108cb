"""Reading a frame as a player would see it."""

from triplebill.engine.draw.commands import Sprite, Text
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.session import GameSession

_names = {}


def session_of(atlas, game, world, players=1):
    """A view onto a scene that a test has set up."""
    return GameSession(atlas, Devices(), Run(game, Setup(mode=game.default_mode, players=players), world))


def words_in(frame):
    return [command.text for command in frame.commands if isinstance(command, Text)]


def text_saying(frame, start):
    """The topmost."""
    return [it for it in frame.commands if isinstance(it, Text) and it.text.startswith(start)][-1]


def sprites_in(frame):
    """Each sprite with its name."""
    if id(frame.pack) not in _names:
        _names[id(frame.pack)] = {
            picture: name for name, each in frame.pack.sprites.items() for picture in each
        }
    names = _names[id(frame.pack)]
    return [(names[command.picture], command) for command in frame.commands if isinstance(command, Sprite)]
