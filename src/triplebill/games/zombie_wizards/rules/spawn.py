"""Setting things up: a new game, a chamber, another try, and each body that comes into a room."""

from collections.abc import Sequence

from msgspec.structs import replace

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content import grandmaster
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import MIDDLE, START
from triplebill.games.zombie_wizards.content.chambers import MANA_ORBS
from triplebill.games.zombie_wizards.content.difficulty import DIFFICULTY
from triplebill.games.zombie_wizards.content.dungeon import Content
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.lieutenants import (
    LIEUTENANTS,
    STANDS_AT,
    lieutenant_below,
    lieutenant_health,
)
from triplebill.games.zombie_wizards.content.manoeuvres import MANOEUVRE_EVERY
from triplebill.games.zombie_wizards.content.player import FULL_HEALTH, STARTING_MANA
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.content.wizards import TELEPORT_EVERY, WIZARDS, wizard_health
from triplebill.games.zombie_wizards.rules.state import (
    Ally,
    Block,
    Body,
    Duel,
    Grandmaster,
    Inventory,
    Player,
    Room,
    Wizard,
    World,
)

_OPENING_LULL = seconds(2.5)
_GRANDMASTERS_OPENING_REST = seconds(2)
_FLASKS = 2, 3
"""The fewest and the most wizards in a chamber who carry one."""
_HALF_GAP_BETWEEN_SEATS = 90
_ALLY_HEALTH = 20 * THIRDS


def new_world(content: Content, setup: Setup, level: int, inventories: Sequence[Inventory]) -> World:
    """A game that stands at the door of a chamber."""
    world = World(
        seed=setup.seed,
        rng=Rng(setup.seed),
        difficulty=setup.difficulty,
        players=[_new_player(seat, each, FULL_HEALTH) for seat, each in enumerate(inventories)],
        room=Room(Scene.FIGHT),
        last_id=len(inventories) - 1,
    ).with_content(content)
    enter_chamber(world, level)
    return world


def usual_inventory(level: int) -> Inventory:
    """What a player who missed no orb tends to have on reaching a level."""

    return Inventory(
        potions=1 if level < 3 else 2,
        charges=1,
        max_mana=STARTING_MANA + total(mana for found_on, mana in MANA_ORBS.items() if found_on < level),
        weapons=tuple(weapon for weapon, spec in WEAPONS.items() if level >= spec.usual_from),
        weapon=Weapon.RIFLE,
        learnt=tuple(school for school, spec in SCHOOLS.items() if spec.first_met < level),
        school=School.BASIC,
    )


def opening_shield(inventory: Inventory) -> int:
    return SPELLS[Spell.SHIELDING].shield * THIRDS if Relic.COLLAR in inventory.relics else 0


def retry(world: World) -> None:
    world.outcome, world.score = "playing", 0
    for player in world.players:
        player.health, player.inventory = FULL_HEALTH, player.carried_in
    begin_fight(world, world.room.side_room)


def enter_chamber(world: World, level: int) -> None:
    world.level, world.trail = level, ()
    begin_fight(world, None)


def begin_fight(world: World, side_room: SideRoom | None) -> None:
    """The players keep their health and what they carry, and nothing else."""
    world.players = [_new_player(it.seat, it.inventory, it.health) for it in world.players]
    line_up_players(world)
    world.room = room = Room(Scene.FIGHT, side_room, lull=_OPENING_LULL, manoeuvre_in=MANOEUVRE_EVERY)
    chamber = world.chamber
    for school, slot, row in chamber.waves[0] if chamber.waves else ():
        spawn_wizard(world, school, slot, row, wizard_health(world.level))
    just_one = side_room or DIFFICULTY[world.difficulty].potions_are_scarce
    for wizard in world.rng.shuffled(room.wizards)[: 1 if just_one else world.rng.between(*_FLASKS)]:
        wizard.has_flask = wizard.drops_potion = True
    room.formation.strength = max(1, len(room.wizards))
    room.blocks = [Block(kind, *place) for kind, place in chamber.blocks]
    if chamber.has_grandmaster:
        room.boss = _new_grandmaster(world)
    if side_room is SideRoom.DUEL and (kind := lieutenant_below(world.level)):
        _spawn_lieutenant(world, kind)


def line_up_players(world: World) -> None:
    """Side by side, at the front of the room."""
    (x, y), last = START, len(world.players) - 1
    for player in world.players:
        player.x, player.y = x + _HALF_GAP_BETWEEN_SEATS * (2 * player.seat - last), y


def spawn_wizard(world: World, school: School, slot: Point, row: int, points: int) -> Wizard:
    formation = world.room.formation
    wizard = Wizard(
        id=world.new_id(),
        kind=WIZARDS[school].kind,
        x=slot[0] + formation.dx,
        y=slot[1] + formation.dy,
        health=points * THIRDS,
        max_health=points * THIRDS,
        school=school,
        row=row,
        slot=slot,
        teleport_in=world.rng.between(1, TELEPORT_EVERY),
    )
    world.room.wizards.append(wizard)
    return wizard


def spawn_ally(world: World, kind: ActorKind, summoner: int, place: Point, lasts: int) -> Ally:
    ally = Ally(
        id=world.new_id(),
        kind=kind,
        x=place[0],
        y=place[1],
        health=_ALLY_HEALTH,
        max_health=_ALLY_HEALTH,
        effects={Effect.FADING: lasts},
        summoner=summoner,
    )
    world.room.allies.append(ally)
    return ally


def _spawn_lieutenant(world: World, kind: ActorKind) -> None:
    school, place = LIEUTENANTS[kind].stances[0].school, (MIDDLE, STANDS_AT)
    points = round(lieutenant_health(kind, world.level) * world.pressure.lieutenant_health)
    wizard = spawn_wizard(world, school, place, 0, points)
    wizard.kind, wizard.duel, wizard.rest, wizard.drops_potion = kind, Duel(MIDDLE), _OPENING_LULL, True


def _new_player(seat: int, inventory: Inventory, health: int) -> Player:
    return Player(
        id=seat,
        seat=seat,
        kind=ActorKind.PLAYER,
        x=START[0],
        y=START[1],
        health=health,
        max_health=FULL_HEALTH,
        shield=opening_shield(inventory),
        mana=inventory.max_mana,
        inventory=replace(inventory),
        carried_in=replace(inventory),
    )


def _new_grandmaster(world: World) -> Grandmaster:
    donny = Body(
        id=world.new_id(),
        kind=ActorKind.DONNY,
        x=MIDDLE + grandmaster.DONNY_POSTS[0],
        y=grandmaster.DONNY_HANGS_AT,
        health=grandmaster.DONNY_HEALTH,
        max_health=grandmaster.DONNY_HEALTH,
    )
    return Grandmaster(
        id=world.new_id(),
        kind=ActorKind.BOSS,
        x=MIDDLE,
        y=grandmaster.STANDS_AT,
        health=grandmaster.HEALTH,
        max_health=grandmaster.HEALTH,
        has_flask=True,
        rest=_GRANDMASTERS_OPENING_REST,
        donny=donny,
        donny_offset=grandmaster.DONNY_POSTS[0],
        ward=grandmaster.WARD_FADES,
    )
