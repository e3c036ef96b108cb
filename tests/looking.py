"""Reading a frame as a player would see it."""

from triplebill.engine.devices import Devices
from triplebill.engine.marks import Sprite, Text
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.shell.performance import Performance

_names = {}


def performance_of(atlas, game, world):
    """A view onto a scene that a test has set up."""
    return Performance(atlas, Devices(), Run(game, Setup(mode=game.modes[0]), world))


def words_in(frame):
    return [mark.text for mark in frame.marks if isinstance(mark, Text)]


def sprites_in(frame):
    """Each sprite with its name."""
    if id(frame.pack) not in _names:
        _names[id(frame.pack)] = {
            picture: name for name, each in frame.pack.sprites.items() for picture in each
        }
    names = _names[id(frame.pack)]
    return [(names[mark.picture], mark) for mark in frame.marks if isinstance(mark, Sprite)]
