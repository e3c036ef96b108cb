"""Small scenes for tests to play."""

from itertools import count

from msgspec.structs import replace

from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.clock import seconds as ticks_in
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import BACK
from triplebill.games.zombie_wizards.content.dungeon import door_places, passage_below
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, spells_of
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.levels.files import content_for
from triplebill.games.zombie_wizards.rules.damage import Blow, hurt
from triplebill.games.zombie_wizards.rules.events import Cast
from triplebill.games.zombie_wizards.rules.spawn import new_world, spawn_wizard, usual_inventory
from triplebill.games.zombie_wizards.rules.state import Formation, Source
from triplebill.games.zombie_wizards.rules.step import step

FOREVER = 10**6


CAMPAIGN = content_for(Setup())


def level(number, seed=0, difficulty="normal", players=1):
    setup = Setup(seed, number, difficulty, players=players)
    return new_world(CAMPAIGN, setup, number, [usual_inventory(number)] * players)


def player_of(world):
    return world.players[0]


def quiet(number=1, difficulty="normal", players=1):
    """A bare chamber in which nobody attacks or marches unbidden, and the player has every spell and weapon.

    One wizard stands in a far corner, so that the fight goes on. The player is at (640, 580).
    """
    world = level(number, difficulty=difficulty, players=players)
    room = world.room
    room.wizards, room.blocks, room.lull, room.ticks = [], [], FOREVER, 1
    room.formation, room.manoeuvre_in, room.wave = (
        Formation(heading=0, strength=99),
        FOREVER,
        len(world.waves),
    )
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


def win_fight(world):
    """Slays each wizard as he comes in."""
    while world.room.scene is Scene.FIGHT:
        for each in world.room.wizards:
            strike(world, each, 9999)
        play(world, 0)
    return world


def cleared(number, seed=0):
    world = win_fight(level(number, seed))
    play(world, 3)
    return world


def break_orb(world):
    player_of(world).x = world.room.orb.x
    return shoot(world, 5)


def go_through(world, door=0):
    """The players walk out of the room."""
    room = world.room
    for player in world.players:
        player.x, player.y = door_places(len(room.doors))[door], BACK + 20
    while world.room is room:
        step(world, (Actions(frozenset({Action.UP})),) * len(world.players))
    return world


def side_room(kind, number=2, players=1, **carried):
    """By the first seed whose map has one below that level, and by its doors."""
    for seed in count():
        first, *further = passage_below(seed, number)
        if kind in first or (further and kind is further[0][0]):
            break
    world = win_fight(level(number, seed, players=players))
    world.room.loot, world.room.orb, world.room.orb_has_dropped = [], None, True
    for player in world.players:
        player.inventory = replace(player.inventory, **carried)
    if kind in first:
        return go_through(world, first.index(kind))
    go_through(world, next(door for door, room in enumerate(first) if not SIDE_ROOMS[room].is_fight))
    return go_through(world)


def take(world, offer, seat=0):
    """Stands at a pedestal for a moment, and presses fire."""
    world.players[seat].x, world.players[seat].y = offer.x, offer.y
    play(world, 0.3)
    inputs = tuple(Actions(frozenset({Action.FIRE})) if it.seat == seat else NOTHING for it in world.players)
    return step(world, inputs) + play(world, 0)


def holding(*relics, mastered=(), number=1):
    """A quiet chamber, and a player with these."""
    world = quiet(number)
    player_of(world).inventory.relics, player_of(world).inventory.mastered = relics, tuple(mastered)
    return world


def shoot_with(world, school, weapon=Weapon.RIFLE):
    inventory = player_of(world).inventory
    inventory.school, inventory.weapon = school, weapon
    return shoot(world)


def lost_by(body):
    return (body.max_health - body.health) / THIRDS
