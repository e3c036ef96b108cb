"""Orbs, potions, loot, side rooms and the way down."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    break_orb,
    cleared,
    damage_to,
    go_through,
    health,
    level,
    only,
    play,
    player_of,
    press,
    shoot,
    side_room,
    spells_cast,
    strike,
    take,
    win_fight,
)
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.dungeon import passage_below
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.player import MAX_POTIONS
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.rules.events import Healed, OrbDropped
from triplebill.games.zombie_wizards.rules.state import Loot


def test_the_orb_drops_at_a_random_moment_once_half_are_dead():
    waits = set()
    for seed in range(4):
        world = level(1, seed)
        world.room.lull = FOREVER
        for wizard in world.room.wizards[:7]:
            strike(world, wizard)
        assert not only(OrbDropped, play(world, 6))
        strike(world, world.room.wizards[0])
        waits.add(next(tick for tick in range(400) if only(OrbDropped, play(world, 0))))
    assert len(waits) > 1


def test_the_orb_comes_even_if_all_die_at_once_and_waits():
    world = cleared(1)
    play(world, 60)
    assert world.room.orb


def test_five_shots_break_the_orb_and_grant_its_spells():
    world = cleared(1)
    player_of(world).x = world.room.orb.x
    shoot(world, 4)
    assert not spells_cast(press(world, Action.SPELL_1))
    shoot(world)
    assert spells_cast(press(world, Action.SPELL_1) + press(world, Action.SPELL_2)) == {
        "laser",
        Spell.SHIELDING,
    }


@pytest.mark.parametrize(
    ("number", "school"),
    [
        (2, School.ICE),
        (3, School.FIRE),
        (4, School.MAGIC),
        (5, School.DARK),
        (7, School.EARTH),
        (8, School.WATER),
    ],
)
def test_an_orb_grants_its_own_levels_school(number, school):
    world = cleared(number)
    assert school not in player_of(world).inventory.learnt
    break_orb(world)
    assert player_of(world).inventory.learnt[-1] == player_of(world).inventory.school == school


@pytest.mark.parametrize(("number", "schools"), [(6, {"fire", "ice"}), (9, set(SCHOOLS))])
def test_mixed_levels_grant_what_was_missed_and_more_mana(number, schools):
    world = cleared(number)
    player_of(world).inventory.learnt, mana = (School.ICE,), player_of(world).inventory.max_mana
    break_orb(world)
    assert sorted(player_of(world).inventory.learnt) == sorted(schools)
    assert player_of(world).inventory.max_mana > mana


def test_a_few_random_wizards_carry_potions():
    carriers = {tuple(it.id for it in level(1, seed).room.wizards if it.has_flask) for seed in range(8)}
    assert len(carriers) > 4
    assert {len(each) for each in carriers} == {2, 3}


def test_a_carrier_drinks_for_five_and_still_drops_a_potion():
    world = level(3)
    world.room.lull = FOREVER
    carrier = next(it for it in world.room.wizards if it.has_flask)
    strike(world, carrier, 12)
    assert [it.amount for it in only(Healed, play(world, 3))] == [5]
    assert (health(carrier), carrier.has_flask) == (18, False)
    strike(world, carrier)
    assert [it.pickup for it in world.room.loot] == ["potion"]


def test_wizards_drop_coins_mana_and_charges():
    dropped = set()
    for seed in range(5):
        world = level(2, seed)
        for wizard in world.room.wizards:
            strike(world, wizard)
        dropped |= {it.pickup for it in world.room.loot}
    assert dropped == {"coin", "mana", "charge", "potion"}


def test_loot_does_what_it_says_and_a_surplus_is_worth_a_coin():
    world = level(1)
    player_of(world).mana, player_of(world).inventory.potions = 0, MAX_POTIONS
    world.room.loot = [Loot(it, 640, 580) for it in (Pickup.COIN, Pickup.MANA, Pickup.CHARGE, Pickup.POTION)]
    play(world, 0)
    assert (
        world.score,
        int(player_of(world).mana),
        player_of(world).inventory.charges,
        player_of(world).inventory.potions,
    ) == (
        100,
        25,
        2,
        MAX_POTIONS,
    )


def test_a_cleared_chamber_offers_two_different_doors():
    assert all(len(set(cleared(2, seed).room.doors)) == 2 for seed in range(6))


def test_the_shrine_heals():
    world = side_room(SideRoom.SHRINE)
    strike(world, player_of(world), 20)
    play(world, 1, Action.UP)
    assert health(player_of(world)) == 30


def test_the_hoards_traps_hurt_but_do_not_kill():
    world = side_room(SideRoom.HOARD)
    score = world.score
    assert damage_to("player", play(world, 0.8, Action.UP) + play(world, 60))
    assert (health(player_of(world)), world.outcome) == (1, "playing")
    assert world.score > score


def test_health_potions_weapons_and_spells_carry_over_but_effects_do_not():
    world = side_room(SideRoom.CHEST, 1, learnt=(School.BASIC,), coins=7)
    strike(world, player_of(world), 8)
    play(world, 0.5, Action.UP)
    take(world, world.room.offers[0])
    assert go_through(world).room.scene is Scene.MAP
    player_of(world).effects[Effect.SLIPPING], carried = 999, replace(player_of(world).inventory)
    play(world, 6)
    player = player_of(world)
    assert (world.level, world.room.scene, health(player), player.effects) == (2, "fight", 22, {})
    assert player.inventory == carried
    assert (carried.weapons, carried.learnt, carried.coins) == (("rifle", "scattergun"), ("basic",), 7)


def test_a_door_shuts_off_part_of_the_map_and_its_sign_tells_the_truth():
    ends = []
    for door in (0, 1):
        world = cleared(2)
        behind, beyond = world.room.doors[door], observe(world, [], 0).beyond[door]
        assert win_fight(go_through(world, door)).room.side_room is behind
        assert world.room.doors == beyond
        ends.append(set(beyond))
    assert len(ends[0] & ends[1]) == 1 and ends[0] != ends[1]


@given(st.integers(0, 2**53), st.integers(1, 40))
def test_no_passage_repeats_a_room_and_every_branch_meets_the_lieutenant(seed, number):
    passage = passage_below(seed, number)
    rooms = [room for tier in passage for room in tier]
    assert len(set(rooms)) == len(rooms)
    assert (passage[-1] == (SideRoom.DUEL,)) == (number % 9 in (3, 6, 8)) == (SideRoom.DUEL in rooms)
