"""How bots make do without the timers that a player cannot see."""

import pytest

from tests.games.zombie_wizards.scenes import FOREVER, damage_to, level, player_of
from triplebill.games.zombie_wizards.bots import BOTS
from triplebill.games.zombie_wizards.bots.dodging import dash_away
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.bots.risk import Risk
from triplebill.games.zombie_wizards.content.arena import LEFT, MIDDLE, RIGHT
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.rules.spells.casting import cast
from triplebill.games.zombie_wizards.rules.step import step


def played_by_the_expert(world, ticks):
    bot = BOTS["expert"](0)
    return [event for _ in range(ticks) for event in step(world, (bot(observe(world, [], 0)),))]


@pytest.mark.parametrize("x", [LEFT, MIDDLE, RIGHT])
@pytest.mark.parametrize("spell", [Spell.PYRO_SHOT, Spell.QUAKE, Spell.HELL, Spell.HYDRATE, Spell.KANEHANEHA])
def test_the_expert_gets_out_of_a_marked_area_even_from_against_a_wall(spell, x):
    world = level(10)
    boss, player = world.room.boss, player_of(world)
    boss.rest, boss.x, player.x = FOREVER, x, x
    player.inventory.learnt, player.inventory.charges = (), 0
    cast(world, boss, spell)
    assert not damage_to("player", played_by_the_expert(world, 200))


def test_a_dash_to_shed_a_fish_goes_away_from_a_beam():
    beam = Risk(800, 400, 102, 300, 0, 0, starts=0, ends=70)
    assert dash_away((640, 580), [beam])[0] < 640 < 960 < dash_away((960, 580), [beam])[0]
