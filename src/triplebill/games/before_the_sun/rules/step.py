"""One tick of the night: the clock, and then every entity that has a controller."""

from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.events import Event, LevelStarted
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.street import SUNRISE
from triplebill.games.before_the_sun.rules import controllers as doing
from triplebill.games.before_the_sun.rules import ghosts, player, roamers
from triplebill.games.before_the_sun.rules.doors import pass_through
from triplebill.games.before_the_sun.rules.entities import Dan, Foe
from triplebill.games.before_the_sun.rules.events import Sunrise
from triplebill.games.before_the_sun.rules.fighting import fly
from triplebill.games.before_the_sun.rules.gadgets import run_gadget
from triplebill.games.before_the_sun.rules.police import count_down
from triplebill.games.before_the_sun.rules.reactions import echo, feed, lay_scent, react
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.strikes import strike

_STILL = Gait.STILL  # Looking a member up is slow, and this one is needed for everyone on every tick.


def step(world: World, inputs: Inputs) -> list[Event]:
    [actions] = inputs
    if world.outcome == "playing":
        _run_clock(world)
        _update_dan(world, world.dan, actions)
        if world.open_house.rooms[0].seen:  # From then on it lives, whether or not Dan is in it.
            _update_house(world)
    return world.take_events()


def _run_clock(world: World) -> None:
    if world.announced != world.open_house.number:
        world.announced = world.level
        world.emit(LevelStarted(world.level))
    world.clock += 1
    if world.clock == SUNRISE:
        world.emit(Sunrise())


def _update_dan(world: World, dan: Dan, actions: Actions) -> None:
    dan.gait = _STILL
    if dan.invulnerable:
        dan.invulnerable -= 1
    if dan.cooldown:
        dan.cooldown -= 1
    match dan.controller:
        case doing.PlayerControl():
            player.control(world, dan, actions)
        case doing.Searching() as searching:
            player.search(world, dan, searching, actions)
        case doing.Hiding() | doing.Peeping():
            player.keep_still(world, dan, actions)
        case doing.DoorTransition() as transition:
            pass_through(world, dan, transition)
    dan.held, dan.tilted = actions.held, any(actions.move)


def _update_house(world: World) -> None:
    house = world.open_house
    house.ticks += 1
    count_down(world)
    lay_scent(world)
    if house.banished:
        ghosts.bring_back(world)
    for gadget in tuple(house.gadgets):
        run_gadget(world, gadget)
    foes = house.ghosts + house.roamers
    for foe in foes:
        foe.gait = _STILL
        if foe.cooldown:
            foe.cooldown -= 1
        if foe.stun_immunity:
            foe.stun_immunity -= 1
        if foe.lull:
            foe.lull -= 1
    for missile in tuple(house.missiles):
        if world.outcome == "playing":
            fly(world, missile)
    for foe in foes:
        if world.outcome == "playing":
            _update_foe(world, foe)


def _update_foe(world: World, foe: Foe) -> None:
    if foe.routine:
        react(world, foe)
    match foe.controller:
        case doing.Sleeping():
            roamers.sleep(world, foe)
        case doing.Busy():
            roamers.keep_busy(world, foe)
        case doing.Feeding() as meal:
            feed(world, foe, meal)
        case doing.Echoing() as breath:
            echo(world, foe, breath)
        case doing.Haunting() as haunting:
            ghosts.haunt(world, foe, haunting)
        case doing.Going() as going:
            roamers.go(world, foe, going)
        case doing.Looking() as looking:
            roamers.look_around(world, foe, looking)
        case doing.Hunting() as chase:
            roamers.hunt(world, foe, chase)
        case doing.Phoning() as call:
            roamers.phone(world, foe, call)
        case doing.Striking() as wind_up:
            strike(world, foe, wind_up)
        case doing.Rising() | doing.Stunned() as pause:
            pause.ticks -= 1
            if not pause.ticks:
                foe.controller = pause.then
