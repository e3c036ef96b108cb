"""Small scenes for tests to play."""

from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.clock import seconds as ticks_in
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS, WEAPONS
from triplebill.games.zombie_wizards.rules.arrival import start
from triplebill.games.zombie_wizards.rules.dungeon import step
from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.formation import enlist
from triplebill.games.zombie_wizards.rules.harm import Blow, hurt
from triplebill.games.zombie_wizards.rules.kit import THIRDS
from triplebill.games.zombie_wizards.rules.spells.book import SPELLS, spells_of
from triplebill.games.zombie_wizards.rules.world import Formation

FOREVER = 10**6


def level(number, seed=0, difficulty="normal"):
    return start(Setup(seed, number, difficulty))


def quiet(number=1, difficulty="normal"):
    """A bare chamber in which nobody attacks or marches unbidden, and the player has every spell and weapon.

    One wizard stands in a far corner, so that the fight goes on. The player is at (640, 580).
    """
    world = level(number, difficulty=difficulty)
    room = world.room
    room.wizards, room.blocks, room.lull, room.ticks = [], [], FOREVER, 1
    room.formation = Formation(heading=0, strength=99)
    world.kit.learnt, world.kit.weapons = tuple(SCHOOLS), tuple(WEAPONS)
    wizard(world, x=100, y=122)
    return world


def wizard(world, school="basic", x=640, y=300, health=50, row=0):
    return enlist(world, school, (x, y), row, health)


def play(world, seconds, *held):
    actions = Actions(frozenset(held))
    return [event for _ in range(max(1, ticks_in(seconds))) for event in step(world, (actions,))]


def press(world, *held):
    """Holds buttons for a tick and lets them go for another."""
    return play(world, 0, *held) + play(world, 0)


def shoot(world, times=1):
    return [event for _ in range(times) for event in press(world, "fire") + play(world, 0.9)]


def conjure(world, spell):
    """The player casts a spell with its buttons, and goes back to plain shots."""
    school = SPELLS[spell].school
    events = press(world, f"school-{school}", f"spell-{spells_of(school).index(spell) + 1}")
    world.kit.school = "basic"
    return events


def strike(world, body, amount=999):
    hurt(world, body, Blow("test", "test", amount, tick=True))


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
        world.player.health = world.player.most
        events += play(world, 0, *held)
    return events
