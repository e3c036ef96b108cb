"""The puzzle of the dark wizards."""

import pytest

from tests.games.zombie_wizards.scenes import (
    conjure,
    damage_to,
    health,
    level,
    only,
    play,
    play_unharmed,
    player_of,
    press,
    quiet,
    shoot,
    strike,
    wizard,
)
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import FOOTHOLD
from triplebill.games.zombie_wizards.content.blocks import BlockKind
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.events import Backlash, Fired, Reflected
from triplebill.games.zombie_wizards.rules.formation import STEP_DOWN
from triplebill.games.zombie_wizards.rules.spells.casting import cast, wind_up
from triplebill.games.zombie_wizards.rules.state import Block

MIRRORS = [block.x for block in level(5).room.blocks]


def before_a_mirror():
    world = quiet(5)
    world.room.blocks.append(Block(BlockKind.MIRROR, 640, 428))
    player_of(world).y = FOOTHOLD
    return world


def test_a_mirror_sends_a_bolt_back_for_threefold_damage_and_no_backlash():
    world = before_a_mirror()
    wind_up(world, wizard(world, School.DARK), BOLT)
    events = play(world, 2.5)
    assert (damage_to("dark-wizard", events), damage_to("player", events)) == ([18], [])


def test_a_slanting_bolt_comes_back_at_whoever_is_across_from_its_caster():
    world = before_a_mirror()
    caster, across = wizard(world, School.DARK, 520, 200), wizard(world, School.DARK, 720, 200)
    wind_up(world, caster, BOLT)
    play(world, 2.8)
    assert (health(caster), health(across)) == (50, 32)


def test_the_burn_of_a_kindled_bolt_that_is_sent_back_is_the_wizards_own_too():
    world = before_a_mirror()
    caster = wizard(world, School.DARK)
    cast(world, caster, Spell.FIREWALL)
    wind_up(world, caster, BOLT)
    events = play(world, 2.5)
    player_of(world).still_for = 0
    events += play(world, 2.5)
    assert (damage_to("dark-wizard", events), damage_to("player", events)) == ([18, 1, 1, 1], [])


def test_mirrors_cannot_be_broken():
    world = before_a_mirror()
    shoot(world, 5)
    conjure(world, Spell.GIANT_STAR)
    conjure(world, Spell.QUAKE)
    play(world, 1)
    assert [block.health for block in world.room.blocks] == [10]


@pytest.mark.parametrize(("raised_after", "returned"), [(1.6, True), (0.2, False)])
def test_only_a_fresh_shield_sends_a_bolt_back(raised_after, returned):
    world = quiet(5)
    caster = wizard(world, School.DARK)
    wind_up(world, caster, BOLT)
    events = play(world, raised_after) + press(world, Action.SHIELD) + play(world, 2.8 - raised_after)
    assert bool(only(Reflected, events)) == returned
    assert (health(caster), health(player_of(world))) == (32 if returned else 50, 30)


def test_a_dark_wizard_holds_fire_while_an_ally_is_in_the_way():
    world = quiet(5)
    wizard(world, School.DARK, y=300)
    wind_up(world, wizard(world, School.DARK, y=150), BOLT)
    assert not only(Fired, play(world, 2))


def test_a_bolt_hurts_a_wizard_who_steps_into_it():
    world = quiet(5)
    wind_up(world, wizard(world, School.DARK, y=130), BOLT)
    play(world, 1.1)
    latecomer = wizard(world, School.ICE, y=330)
    play(world, 1)
    assert health(latecomer) == 32


def test_backlash_comes_from_spells_too():
    world = quiet(9)
    wizard(world, School.DARK)
    assert damage_to("player", conjure(world, Spell.LASER)) == [4]


def test_falling_on_the_tick_that_the_last_wizard_does_is_a_defeat():
    world = quiet(5)
    world.room.wizards.clear()
    last = wizard(world, School.DARK, health=5)
    strike(world, player_of(world), 29)
    shoot(world)
    assert (health(last), world.outcome, world.room.scene) == (0, "lost", "fight")


@pytest.mark.parametrize("x", [640, *MIRRORS])
def test_standing_idle_loses_even_behind_a_mirror(x):
    world = level(5)
    player_of(world).x, player_of(world).y = x, FOOTHOLD
    play(world, 120)
    assert (world.outcome, world.level) == ("lost", 5)


def test_dark_wizards_never_march_past_the_mirrors():
    world = level(5)
    world.room.lull, world.room.formation.dy = 10**6, STEP_DOWN
    play_unharmed(world, 120)
    assert max(it.y for it in world.room.wizards) < 300


def test_the_level_can_be_finished_by_footwork_alone(seeds):
    for seed in seeds(20):
        run = Run(GAME, Setup(seed, 5))
        bot, events = run.bot("expert"), []
        while run.world.room.scene is Scene.FIGHT and not run.over and run.ticks < 300 * 60:
            actions = next(bot)
            run.world.room.orb = None
            events += run.step(type(actions)(move=actions.move))
        assert run.world.room.scene is Scene.CLEARED
        assert not only(Backlash, events)
