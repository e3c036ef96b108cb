"""Tools that have been left at work on the floor."""

from triplebill.engine.sim.clock import seconds
from triplebill.engine.space.geometry import ahead
from triplebill.engine.space.grid import tiles
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.furniture import HAZARDS
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.household import Reaction
from triplebill.games.before_the_sun.content.noises import NoiseKind
from triplebill.games.before_the_sun.content.tools import TOOLS, Tool
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules.entities import Foe, Gadget
from triplebill.games.before_the_sun.rules.events import Reacted
from triplebill.games.before_the_sun.rules.hearing import make_noise, sound_off
from triplebill.games.before_the_sun.rules.state import House, World

_MOUSE_SPEED, _MOUSE_RADIUS = 2.6, 12
_MOUSE_TURNS = 70  # Degrees, on meeting something.
_TICKS_EVERY = seconds(1)
_SPRINGS_WITHIN = tiles(0.7)
_SCARES_WITHIN = tiles(3)
_SLIPS_WITHIN = tiles(0.9)
_FAINT, _TUMBLE = seconds(8), seconds(6)
_COMES_ROUND = seconds(2)


def run_gadget(world: World, gadget: Gadget) -> None:
    gadget.age += 1
    if gadget.controller:
        _scurry(world, gadget, gadget.controller)
    elif gadget.kind is Tool.MARBLES:
        _trip(world, gadget)
    if gadget.age == TOOLS[gadget.kind].lasts:
        take_away(world.open_house, gadget)


def take_away(house: House, gadget: Gadget) -> None:
    house.gadgets = [each for each in house.gadgets if each is not gadget]


def _scurry(world: World, mouse: Gadget, scurrying: doing.Scurrying) -> None:
    house = world.open_house
    room = house.rooms[mouse.room]
    x, y = ahead(mouse.x, mouse.y, scurrying.angle, _MOUSE_SPEED)
    if room.grid.fits(x, y, _MOUSE_RADIUS):
        mouse.x, mouse.y = x, y
    else:
        scurrying.angle = (scurrying.angle + _MOUSE_TURNS) % 360
    if mouse.age % _TICKS_EVERY == 0:
        sound_off(world, mouse.room, mouse, mouse.kind, NoiseKind.TICKING)
    for trap in tuple(room.hazards):
        if not HAZARDS[trap.kind].lasts and mouse.distance_to(trap) < _SPRINGS_WITHIN:
            room.hazards.remove(trap)
            make_noise(world, mouse.room, trap, mouse.kind, trap.kind, HAZARDS[trap.kind].carries)
    lady = house.resident
    if not lady or isinstance(lady.controller, doing.Sleeping | doing.Stunned):
        return
    if lady.room == mouse.room and lady.distance_to(mouse) < _SCARES_WITHIN:
        _floor(world, lady, _FAINT, Reaction.FRIGHT)


def _trip(world: World, marbles: Gadget) -> None:
    for roamer in world.open_house.roamers:
        on_them = roamer.room == marbles.room and roamer.distance_to(marbles) < _SLIPS_WITHIN
        if on_them and roamer.health and FOES[roamer.kind].blow and roamer.gait is not Gait.STILL:
            take_away(world.open_house, marbles)
            _floor(world, roamer, _TUMBLE, Reaction.TRIPPED)
            sound_off(world, roamer.room, roamer, roamer.kind, NoiseKind.TUMBLE)
            return


def _floor(world: World, roamer: Foe, ticks: int, why: Reaction) -> None:
    """They get up having lost track of Dan."""
    roamer.controller, roamer.path, roamer.suspicion = (
        doing.Stunned(ticks, doing.Looking(_COMES_ROUND)),
        [],
        0,
    )
    world.emit(Reacted(roamer.id, roamer.kind, why))
