"""Setting a chamber up: for a new game, on the way down, or for another try."""

from msgspec.structs import replace

from triplebill.engine.errors import BadInputError
from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty, Setup
from triplebill.games.zombie_wizards.rules import grandmaster
from triplebill.games.zombie_wizards.rules.arena import BACK_ROW, COVER, MIDDLE, START
from triplebill.games.zombie_wizards.rules.arms import WEAPONS
from triplebill.games.zombie_wizards.rules.chambers import (
    CHAMBERS,
    LAST_LEVEL,
    SCHOOL_OF,
    chamber,
    wizard_health,
)
from triplebill.games.zombie_wizards.rules.formation import enlist
from triplebill.games.zombie_wizards.rules.kit import FULL_HEALTH, Kit
from triplebill.games.zombie_wizards.rules.world import Block, Player, Room, World

MIRROR = 58
"""Half a mirror's width."""
_HALF_PLACE, _ROW, _BRICK = 42, 64, 34
_FLASKS = 2, 3
_COURSES = {".": 0, "_": 1, "#": 2}
_USUALLY_HELD_FROM = {"rifle": 1, "scattergun": 3, "crossbow": 6}


def start(setup: Setup) -> World:
    level = 1 if setup.level is None else setup.level
    if not isinstance(level, int) or not 1 <= level <= LAST_LEVEL:
        raise BadInputError(f"zombie-wizards: there is no level {setup.level}; choose 1 to {LAST_LEVEL}")
    return resume(usual_kit(level), setup.seed, setup.difficulty)


def resume(kit: Kit, seed: int, difficulty: Difficulty) -> World:
    """A game that stands at the door of the kit's chamber."""
    world = World(Rng(seed), difficulty, kit, kit, _hero(kit), Room("fight")).with_content(None)
    enter_chamber(world, kit)
    return world


def usual_kit(level: int) -> Kit:
    """What a player who missed no orb tends to have on reaching a level."""
    passed = CHAMBERS[: level - 1]
    return Kit(
        level=level,
        potions=1 if level < 3 else 2,
        most_mana=100 + total(each.mana for each in passed),
        weapons=tuple(weapon for weapon in WEAPONS if level >= _USUALLY_HELD_FROM[weapon]),
        learnt=tuple(dict.fromkeys(school for each in passed for school in each.grants)),
    )


def retry(world: World) -> None:
    world.outcome = "playing"
    enter_chamber(world, replace(world.carried_in, health=FULL_HEALTH, score=0))


def enter_chamber(world: World, kit: Kit) -> None:
    world.kit, world.carried_in = replace(kit), replace(kit)
    world.player = _hero(kit)
    world.room = room = Room("fight", lull=seconds(2.5))
    here = chamber(kit.level)
    for row, rank in enumerate(here.ranks.split()):
        for place, letter in enumerate(rank):
            if letter in SCHOOL_OF:
                slot = MIDDLE + (place - (len(rank) - 1) / 2) * _HALF_PLACE, BACK_ROW + row * _ROW
                enlist(world, SCHOOL_OF[letter], slot, row, wizard_health(kit.level))
    for wizard in world.chance.shuffled(room.wizards)[: world.chance.between(*_FLASKS)]:
        wizard.flask = wizard.carrier = True
    room.formation.strength = max(1, len(room.wizards))
    for place, mark in enumerate(here.cover):
        room.blocks += _blocks(mark, MIDDLE + (place - (len(here.cover) - 1) / 2) * _BRICK)
    if kit.level == LAST_LEVEL:
        room.boss = grandmaster.enthroned(world)


def _blocks(mark: str, x: float) -> list[Block]:
    if mark == "M":
        return [Block("mirror", x, COVER + 8, MIRROR, 10)]
    return [Block("cover", x, COVER + 12 - 18 * course, _BRICK / 2, 9) for course in range(_COURSES[mark])]


def _hero(kit: Kit) -> Player:
    x, y = START
    return Player(
        id=0,
        kind="player",
        x=x,
        y=y,
        health=kit.health,
        most=FULL_HEALTH,
        radius=13,
        friendly=True,
        mana=kit.most_mana,
    )
