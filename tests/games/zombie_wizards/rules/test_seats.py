"""A game for two."""

from itertools import islice

from tests.games.zombie_wizards.scenes import health, level, only, play, quiet, strike, wizard
from tests.looking import sprites_in
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.actions import NOTHING, RETRY, Actions
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import GROUND
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.events import Fired
from triplebill.games.zombie_wizards.rules.spells.casting import wind_up
from triplebill.games.zombie_wizards.rules.state import Loot, Orb
from triplebill.games.zombie_wizards.rules.step import step
from triplebill.shell.session import GameSession


def play_both(world, ticks, first=(), second=()):
    inputs = Actions(frozenset(first)), Actions(frozenset(second))
    return [event for _ in range(ticks) for event in step(world, inputs)]


def test_two_players_start_apart_and_act_apart():
    world = quiet(players=2)
    first, second = world.players
    (x, y), second_x = (first.x, first.y), second.x
    assert abs(second_x - x) > 100
    events = play_both(world, 10, [Action.LEFT, Action.SCHOOL_ICE], [Action.FIRE, Action.SHIELD])
    assert (first.x < x, first.y, second.x) == (True, y, second_x)
    assert [it.who for it in only(Fired, events)] == [second.id]
    assert [(it.inventory.school, it.inventory.charges) for it in world.players] == [
        (School.ICE, 1),
        (School.BASIC, 0),
    ]
    assert [GAME.player(world, seat)["shield"] for seat in (0, 1)] == [0, 10]


def test_wizards_and_the_grandmaster_attack_both():
    for number in (2, 10):
        world = level(number, players=2)
        world.players[0].x, world.players[1].x = 300, 980
        hits = []
        for _ in range(30):
            for player in world.players:
                player.health = player.max_health
            hits += only(Damage, play(world, 1))
        by_the_strongest = [it for it in hits if it.source == (ActorKind.BOSS if number == 10 else it.source)]
        assert {it.seat for it in by_the_strongest} == {0, 1}


def test_damage_names_the_seat_that_dealt_it_even_as_a_burn_and_backlash_finds_them():
    world = quiet(players=2)
    first, second = world.players
    wizard(world, School.DARK, x=second.x)
    events = play_both(world, 1, second=[Action.SCHOOL_FIRE, Action.FIRE]) + play(world, 2)
    assert {(it.cause, it.seat) for it in only(Damage, events)} == {
        (Cause.FIRE_BULLET, 1),
        (Cause.BURNING, 1),
        (Cause.BACKLASH, 1),
    }
    assert health(second) < health(first) == 30


def test_loot_goes_to_whoever_takes_it_and_an_orb_teaches_both():
    world = level(1, players=2)
    second = world.players[1]
    world.room.loot = [Loot(Pickup.POTION, second.x, second.y)]
    world.room.blocks, world.room.orb = [], Orb(second.x, GROUND, cracks=4)
    play_both(world, 20, second=[Action.FIRE])
    assert [it.inventory.potions for it in world.players] == [1, 2]
    assert [it.inventory.learnt for it in world.players] == [(School.BASIC,)] * 2


def test_one_who_falls_is_left_alone_and_gets_up_when_the_chamber_is_cleared():
    world = quiet(players=2)
    first, second = world.players
    strike(world, first)
    play(world, 0)
    wind_up(world, wizard(world, School.EARTH, x=first.x), BOLT)
    events = play(world, 2, Action.FIRE)
    assert (world.outcome, [it.seat for it in only(Damage, events)]) == ("playing", [1])
    assert first.id not in [it.who for it in only(Fired, events)]
    world.room.wizards.clear()
    play(world, 0)
    assert (world.room.scene, first.is_down, health(first), health(second)) == (Scene.CLEARED, False, 1, 23)


def test_the_game_is_lost_when_both_have_fallen_and_either_can_ask_to_try_again():
    world = quiet(players=2)
    for player in world.players:
        assert world.outcome == "playing"
        strike(world, player)
        play(world, 0)
    assert world.outcome == "lost"
    step(world, (NOTHING, RETRY))
    assert (world.outcome, [health(it) for it in world.standing()]) == ("playing", [30, 30])


def test_bots_play_both_seats_and_both_are_drawn(atlas):
    session = GameSession(atlas, Devices(), Run(GAME, Setup(0, players=2)))
    run, dealers = session.run, set()
    for inputs in islice(run.bots("expert"), 120 * 60):
        session.tick(*inputs)
        dealers |= {it.seat for it in only(Damage, run.events) if it.source == ActorKind.PLAYER}
        if run.world.level == 3:
            break
    assert (run.world.level, dealers) == (3, {0, 1})
    assert len([name for name, _ in sprites_in(session.draw()) if name.startswith("hero-")]) == 2
