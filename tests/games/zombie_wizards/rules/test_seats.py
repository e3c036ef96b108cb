"""A game for two."""

import pytest

from tests.games.zombie_wizards.scenes import (
    conjure,
    damage_to,
    health,
    level,
    only,
    play,
    quiet,
    shoot_with,
    side_room,
    strike,
    take,
    win_fight,
    wizard,
)
from triplebill.engine.sim.actions import NOTHING, RETRY, Actions
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.rng import Rng
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import BACK, DOORS, GROUND, LEFT, MIDDLE, RIGHT, START
from triplebill.games.zombie_wizards.content.dungeon import door_places
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Fired, Lost, Reacted, Took, WoundUp
from triplebill.games.zombie_wizards.rules.spells.casting import cast, wind_up
from triplebill.games.zombie_wizards.rules.state import Loot, Orb
from triplebill.games.zombie_wizards.rules.step import step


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


def drop_on(world, player, pickup):
    world.room.loot = [Loot(pickup, player.x, player.y)]
    play(world, 0)


def test_one_who_grabs_everything_gets_no_more_than_their_partner():
    world = level(1, players=2)
    second = world.players[1]
    for player in world.players:
        player.mana = 0
    for pickup in (Pickup.POTION, Pickup.POTION, Pickup.CHARGE, Pickup.CHARGE, Pickup.PURSE, Pickup.MANA):
        drop_on(world, second, pickup)
    world.room.blocks, world.room.orb = [], Orb(second.x, GROUND, cracks=4)
    assert [int(it.mana) for it in world.players] == [25, 25]
    play_both(world, 20, second=[Action.FIRE])
    assert [
        (it.inventory.potions, it.inventory.charges, it.inventory.coins, it.inventory.learnt)
        for it in world.players
    ] == [(2, 2, 5, (School.BASIC,))] * 2
    assert world.score == 250


def test_a_shrine_heals_both_even_if_the_one_who_reaches_it_is_unhurt():
    world = side_room(SideRoom.SHRINE, players=2)
    strike(world, world.players[1], 20)
    world.players[0].x = MIDDLE
    play(world, 0.8, Action.UP)
    assert [health(it) for it in world.players] == [30, 30]


def test_both_can_take_one_relic_on_one_tick_and_each_pays():
    world = side_room(SideRoom.ALTAR, players=2)
    offer = world.room.offers[0]
    for player in world.players:
        player.x, player.y = offer.x, offer.y
    play(world, 0.3)
    play_both(world, 1, [Action.FIRE], [Action.FIRE])
    assert [(health(it), it.inventory.relics) for it in world.players] == [(20, (offer.ware.relic,))] * 2
    assert not world.room.offers


def test_each_makes_one_choice_of_their_own():
    world = win_fight(side_room(SideRoom.DUEL, 3, players=2))
    basic, ice, *_ = world.room.offers
    take(world, ice, seat=1)
    assert not only(Took, take(world, basic, seat=1))
    take(world, basic)
    assert [it.inventory.mastered for it in world.players] == [(School.BASIC,), (School.ICE,)]


def test_a_room_has_something_for_each_however_their_kit_differs():
    world = side_room(SideRoom.CHEST, 1, players=2)
    world.players[0].carried_in.weapons, world.players[0].x = tuple(Weapon), MIDDLE
    play(world, 0.5, Action.UP)
    assert [it.seats for it in world.room.offers] == [(1,), (1,), (0, 1)]


def fallen():
    """The second player lies out of the first's reach."""
    world = quiet(players=2)
    strike(world, world.players[1])
    play(world, 0)
    return world, *world.players


def test_one_who_falls_is_left_alone_and_gets_up_when_the_chamber_is_cleared():
    world, first, second = fallen()
    wind_up(world, wizard(world, School.EARTH, x=second.x), BOLT)
    events = play_both(world, 120, second=[Action.FIRE])
    assert (world.outcome, [it.seat for it in only(Damage, events)]) == ("playing", [0])
    assert second.id not in [it.who for it in only(Fired, events)]
    world.room.wizards.clear()
    play(world, 0)
    assert (world.room.scene, second.is_down, health(first), health(second)) == (Scene.CLEARED, False, 23, 10)


def test_standing_by_a_partner_helps_them_up_for_half_of_your_health():
    world, first, second = fallen()
    play(world, 5)
    first.x = second.x - 50
    play(world, 1)
    assert second.is_down
    play(world, 0.3)
    assert (second.is_down, health(first), health(second)) == (False, 15, 15)


@pytest.mark.parametrize("trouble", ["frozen", "weak"])
def test_one_who_is_frozen_or_has_no_health_to_share_helps_nobody(trouble):
    world, first, second = fallen()
    first.x = second.x
    if trouble == "frozen":
        afflict(world, first, {Effect.FROZEN: 200})
    else:
        strike(world, first, 29)
    play(world, 3)
    assert second.is_down


def test_one_who_falls_with_the_last_wizard_gets_up_and_the_chamber_is_won():
    world = quiet(players=2)
    strike(world, world.players[0])
    world.room.wizards.clear()
    play(world, 0)
    assert (world.room.scene, len(world.standing())) == (Scene.CLEARED, 2)


@pytest.mark.parametrize("ticks_apart", [0, 1])
def test_the_game_is_lost_when_both_have_fallen_and_either_can_ask_to_try_again(ticks_apart):
    world = quiet(players=2)
    strike(world, world.players[0])
    play_both(world, ticks_apart)
    assert world.outcome == "playing"
    strike(world, world.players[1])
    assert (len(only(Lost, play(world, 1))), world.outcome) == (1, "lost")
    step(world, (NOTHING, RETRY))
    assert (world.outcome, [health(it) for it in world.standing()]) == ("playing", [30, 30])


def test_they_pass_through_each_other_and_neither_shots_nor_spells_hurt_a_partner():
    world = quiet(players=2)
    first, second = world.players
    first.x, second.y = second.x, second.y - 70
    events = [it for spell in (Spell.LASER, Spell.FIREBALL, Spell.ATTACK) for it in conjure(world, spell)]
    events += play(world, 2, Action.FIRE, Action.UP)
    assert first.y < second.y and not damage_to("player", events)


def at_the_doors():
    world = win_fight(level(1, players=2))
    world.room.loot, world.room.orb, world.room.orb_has_dropped = [], None, True
    return world


def test_a_door_waits_for_the_partner_and_then_takes_both():
    world = at_the_doors()
    room, first = world.room, world.players[0]
    first.x, first.y = DOORS[1], BACK
    play(world, 2.9)
    assert world.room is room
    play(world, 0.2)
    assert (world.room.side_room, [it.y for it in world.players]) == (room.doors[1], [START[1]] * 2)


def test_two_who_pull_apart_go_by_the_door_of_whoever_was_first():
    world = at_the_doors()
    doors, (first, second) = world.room.doors, world.players
    second.x, second.y = DOORS[1], BACK
    play(world, 0.5)
    first.x, first.y = DOORS[0], BACK
    play(world, 2.6)
    assert world.route == (doors[1],)


def test_a_door_waits_longer_for_one_who_has_a_prize_to_choose_but_not_for_ever():
    world = side_room(SideRoom.ALTAR, players=2)
    room, first = world.room, world.players[0]
    first.x, first.y = door_places(len(room.doors))[0], BACK
    play(world, 9.9)
    assert world.room is room
    play(world, 0.2)
    assert world.room is not room


def test_a_wheel_slows_nobody_and_the_book_stops_both_until_either_closes_it():
    world = quiet(players=2)
    first, second = world.players
    x = first.x
    play_both(world, 30, [Action.LEFT], [Action.WHEEL])
    assert second.wheel and x - first.x > 140
    x = first.x
    play_both(world, 30, [Action.LEFT], [Action.BOOK])
    assert (first.x, world.reader()) == (x, second)
    play_both(world, 30, [Action.LEFT, Action.BOOK])
    assert first.x < x and not world.reader()


def test_one_frozen_leaves_the_other_free():
    world = quiet(players=2)
    afflict(world, world.players[0], {Effect.FROZEN: 60})
    events = play_both(world, 30, [Action.FIRE], [Action.FIRE])
    assert {it.who for it in only(Fired, events)} == {1}


def test_two_face_more_attacks_from_wizards_who_are_no_tougher_and_hit_no_harder():
    def faced(players):
        world, events = level(1, players=players), []
        wizards = [health(it) for it in world.room.wizards]
        world.room.blocks = []
        for _ in range(30):
            for player in world.players:
                player.health, player.x = player.max_health, world.room.wizards[2].x
            events += play(world, 1)
        return len(only(WoundUp, events)), wizards, set(damage_to("player", events))

    (alone, *same), (together, *as_before) = faced(1), faced(2)
    assert together > 1.5 * alone and same == as_before == [[15] * 15, {5}]


def test_the_waves_that_file_in_come_twice_for_two():
    slain = [[win_fight(level(number, players=it)).room.fallen for it in (1, 2)] for number in (1, 3)]
    first_wave = len(level(3).room.wizards)
    assert slain[0] == [15, 15] and slain[1][1] - first_wave == 2 * (slain[1][0] - first_wave) > 0


@pytest.mark.parametrize("seed", range(8))
def test_a_wave_has_a_gap_within_reach_of_each(seed):
    world = quiet(players=2)
    world.rng, world.players[0].x, world.players[1].x = Rng(seed), 150, 1130
    cast(world, wizard(world, School.WATER), Spell.HYDRATE)
    dry = [x for x in range(LEFT, RIGHT) if not any(it.covers(x, it.y, 20) for it in world.room.zones)]
    assert all(min(abs(x - player.x) for x in dry) < 300 for player in world.players)


def test_a_mark_that_the_partner_left_reacts_half_as_hard_again():
    def crack(marked_by):
        world = quiet(players=2)
        target = wizard(world, x=world.players[0].x)
        afflict(world, target, {Effect.CHILLED: 600}, marked_by)
        events = shoot_with(world, School.FIRE)
        return [it.amount for it in only(Damage, events) if it.cause == Cause.REACTION], [
            it.is_duet for it in only(Reacted, events)
        ]

    assert (crack(0), crack(1)) == (([10], [False]), ([15], [True]))
