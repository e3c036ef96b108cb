"""Small scenes for tests to play."""

from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.clock import seconds as ticks_in
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import DOORS
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.spawn import spawn_wizard, start
from triplebill.games.zombie_wizards.rules.state import Formation, Source
from triplebill.games.zombie_wizards.rules.step import step

FOREVER = 10**6


def level(number, seed=0, difficulty="normal", players=1):
    return start(Setup(seed, number, difficulty, players=players))


def player_of(world):
    return world.players[0]


def quiet(number=1, difficulty="normal", players=1):
    """A bare chamber in which nobody attacks or marches unbidden, and the player has every spell and weapon.

    One wizard stands in a far corner, so that the fight goes on. The player is at (640, 580).
    """
    world = level(number, difficulty=difficulty, players=players)
    room = world.room
    room.wizards, room.blocks, room.lull, room.ticks = [], [], FOREVER, 1
    room.formation = Formation(heading=0, strength=99)
    for player in world.players:
        player.inventory.learnt, player.inventory.weapons = tuple(School), tuple(Weapon)
    wizard(world, x=100, y=122)
    return world


def wizard(world, school=School.BASIC, x=640, y=300, health=50, row=0):
    return spawn_wizard(world, school, (x, y), row, health)


def play(world, seconds, *held):
    """The first seat holds these buttons, and any other holds none."""
    inputs = (Actions(frozenset(held)), *[NOTHING] * (len(world.players) - 1))
    return [event for _ in range(max(1, ticks_in(seconds))) for event in step(world, inputs)]


def press(world, *held):
    """Holds buttons for a tick and lets them go for another."""
    return play(world, 0, *held) + play(world, 0)


def shoot(world, times=1):
    return [event for _ in range(times) for event in press(world, Action.FIRE) + play(world, 0.9)]


def conjure(world, spell):
    """The player casts a spell with its buttons, and goes back to plain shots."""
    school = SPELLS[spell].school
    events = press(world, SCHOOLS[school].action, SPELL_BUTTONS[spells_of(school).index(spell)])
    player_of(world).inventory.school = School.BASIC
    return events


def strike(world, body, amount=999):
    hurt(world, body, Blow(Source(ActorKind.TRAP), Cause.SPIKES, amount, is_tick=True))


def health(body):
    return body.health / THIRDS


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def damage_to(target, events):
    return [event.amount for event in only(Damage, events) if event.target == target]


def spells_cast(events):
    return {event.spell for event in only(Cast, events)}


def play_unharmed(world, seconds, *held):
    events = []
    for _ in range(ticks_in(seconds)):
        player_of(world).health = player_of(world).max_health
        events += play(world, 0, *held)
    return events


def cleared(number, seed=0):
    world = level(number, seed)
    for each in world.room.wizards:
        strike(world, each)
    play(world, 3)
    return world


def break_orb(world):
    player_of(world).x = world.room.orb.x
    return shoot(world, 5)


def side_room(kind, number=1):
    world = cleared(number)
    world.room.doors = (kind, kind)
    player_of(world).x = DOORS[0]
    while world.room.scene is Scene.CLEARED:
        play(world, 0, Action.UP)
    return world
