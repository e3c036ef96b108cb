"""For each spell and weapon, a scene in which it beats the rifle. The player stands still, and holds fire."""

import pytest

from tests.games.zombie_wizards.scenes import conjure, lost_by, play, player_of, press, quiet, strike, wizard
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import DOWN
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, SPELLS, Spell
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.casting import wind_up
from triplebill.games.zombie_wizards.rules.state import Block


def crowd(world):
    return [wizard(world, x=x, y=y, row=y // 100) for x in (550, 640, 730) for y in (180, 260, 340)]


def a_column(world):
    return [wizard(world, y=y) for y in (180, 260, 340)]


def off_to_one_side(world):
    return [wizard(world, x=695)]


def one_tough_wizard(world):
    return [wizard(world, health=200)]


def a_dark_wizard(world):
    return [wizard(world, School.DARK, health=200)]


def a_fresh_corpse(world):
    strike(world, wizard(world))
    return [wizard(world, x=760)]


def winding_up(spell, school, x=760):
    """Out of the line of fire, so the rifle cannot stop him."""

    def scene(world):
        caster = wizard(world, school, x=x)
        wind_up(world, caster, spell)
        return [caster]

    return scene


def a_bolt_overhead(world):
    launch(world, world.room.wizards[0], Missile.LASER, DOWN).x = 640
    world.room.shots[0].y = 420
    return []


def a_caster_behind_cover(world):
    world.room.blocks = [Block(BlockKind.COVER, 640, y) for y in (414, 432)]
    return [wizard(world), *winding_up(Spell.QUAKE, School.EARTH, x=730)(world)]


def outcome(scene, choice, seconds):
    """What the wizards lost, less twice what the player did."""
    world = quiet()
    wizards = scene(world)
    if isinstance(choice, Spell):
        conjure(world, choice)
    else:
        press(world, WEAPONS[choice].action)
    play(world, seconds, Action.FIRE)
    return sum(map(lost_by, wizards)) - 2 * lost_by(player_of(world))


BEATS_THE_RIFLE = {
    Weapon.SCATTERGUN: (crowd, 3),
    Weapon.CROSSBOW: (a_column, 3),
    Spell.LASER: (a_column, 2),
    Spell.SHIELDING: (winding_up(BOLT, School.EARTH), 2),
    Spell.FREEZE: (a_caster_behind_cover, 2.2),
    Spell.SLIP: (winding_up(BOLT, School.EARTH, x=1100), 2.8),
    Spell.ICE_SHIELD: (a_bolt_overhead, 1),
    Spell.FIREBALL: (crowd, 4),
    Spell.PYRO_SHOT: (a_column, 2),
    Spell.FIREWALL: (one_tough_wizard, 5),
    Spell.TELEPORT: (a_bolt_overhead, 1),
    Spell.GIANT_STAR: (off_to_one_side, 2),
    Spell.DECOY: (winding_up(BOLT, School.EARTH), 2),
    Spell.VOODOO: (a_dark_wizard, 2.5),
    Spell.BLINDNESS: (winding_up(Spell.FIREBALL, School.FIRE), 4),
    Spell.RESURRECT: (a_fresh_corpse, 9),
    Spell.WALL: (a_bolt_overhead, 1),
    Spell.QUAKE: (winding_up(Spell.HELL, School.EARTH), 3),
    Spell.HELL: (one_tough_wizard, 2),
    Spell.ATTACK: (one_tough_wizard, 4),
    Spell.HYDRATE: (a_bolt_overhead, 1),
}


@pytest.mark.parametrize("choice", [*list(Weapon)[1:], *(it for it in Spell if SPELLS[it].school)])
def test_there_is_a_scene_in_which_it_beats_the_rifle(choice):
    scene, seconds = BEATS_THE_RIFLE[choice]
    assert outcome(scene, choice, seconds) > outcome(scene, Weapon.RIFLE, seconds)


@pytest.mark.parametrize("weapon", list(Weapon)[1:])
def test_the_rifle_is_best_against_one_wizard_far_off(weapon):
    def scene(world):
        return [wizard(world, y=140, health=200)]

    assert outcome(scene, Weapon.RIFLE, 5) > outcome(scene, weapon, 5)
