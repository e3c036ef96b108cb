"""A bot in the second seat, beside a person."""

from tests.games.zombie_wizards.scenes import level, quiet, strike, win_fight
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.arena import BACK, DOORS
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.game import GAME


def beside_a_bot(world, for_seconds):
    run = Run(GAME, Setup(players=2), world)
    bot = run.bot("expert", 1)
    for _ in range(seconds(for_seconds)):
        run.step(NOTHING, next(bot))


def test_it_helps_a_fallen_partner_up():
    world = quiet(players=2)
    world.room.wizards[0].health = world.room.wizards[0].max_health = 9999
    strike(world, world.players[0])
    beside_a_bot(world, 3)
    assert world.standing() == world.players


def test_it_breaks_the_orb_but_leaves_the_choice_of_door_and_then_follows():
    world = win_fight(level(1, players=2))
    doors, first = world.room.doors, world.players[0]
    beside_a_bot(world, 20)
    assert (world.route, first.inventory.learnt) == ((), (School.BASIC,))
    first.x, first.y = DOORS[1], BACK
    beside_a_bot(world, 2.5)
    assert world.route == (doors[1],)
