"""Orbs, potions, loot, side rooms and the way down."""

import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    damage_to,
    health,
    level,
    only,
    play,
    press,
    shoot,
    spells_cast,
    strike,
)
from triplebill.games.zombie_wizards.rules.arena import DOORS
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS
from triplebill.games.zombie_wizards.rules.events import Collected, Healed, OrbDropped
from triplebill.games.zombie_wizards.rules.kit import MOST_POTIONS
from triplebill.games.zombie_wizards.rules.world import Loot


def cleared(number, seed=0):
    world = level(number, seed)
    for wizard in world.room.wizards:
        strike(world, wizard)
    play(world, 3)
    return world


def break_orb(world):
    world.player.x = world.room.orb.x
    shoot(world, 5)


def side_room(kind, number=1):
    world = cleared(number)
    world.room.doors = (kind, "other")
    world.player.x = DOORS[0]
    while world.room.scene == "cleared":
        play(world, 0, "up")
    return world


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
    world.player.x = world.room.orb.x
    shoot(world, 4)
    assert not spells_cast(press(world, "spell-1"))
    shoot(world)
    assert spells_cast(press(world, "spell-1") + press(world, "spell-2")) == {"laser", "shielding"}


@pytest.mark.parametrize(
    ("number", "school"), [(2, "ice"), (3, "fire"), (4, "magic"), (5, "dark"), (7, "earth"), (8, "water")]
)
def test_an_orb_grants_its_own_levels_school(number, school):
    world = cleared(number)
    assert school not in world.kit.learnt
    break_orb(world)
    assert world.kit.learnt[-1] == world.kit.school == school


@pytest.mark.parametrize(("number", "schools"), [(6, {"fire", "ice"}), (9, set(SCHOOLS))])
def test_mixed_levels_grant_what_was_missed_and_more_mana(number, schools):
    world = cleared(number)
    world.kit.learnt, mana = ("ice",), world.kit.most_mana
    break_orb(world)
    assert sorted(world.kit.learnt) == sorted(schools)
    assert world.kit.most_mana > mana


def test_a_few_random_wizards_carry_potions():
    carriers = {tuple(it.id for it in level(1, seed).room.wizards if it.flask) for seed in range(8)}
    assert len(carriers) > 4
    assert {len(each) for each in carriers} == {2, 3}


def test_a_carrier_drinks_for_five_and_still_drops_a_potion():
    world = level(3)
    world.room.lull = FOREVER
    carrier = next(it for it in world.room.wizards if it.flask)
    strike(world, carrier, 12)
    assert [it.amount for it in only(Healed, play(world, 3))] == [5]
    assert (health(carrier), carrier.flask) == (18, False)
    strike(world, carrier)
    assert [it.kind for it in world.room.loot] == ["potion"]


def test_wizards_drop_coins_mana_and_charges():
    dropped = set()
    for seed in range(5):
        world = level(2, seed)
        for wizard in world.room.wizards:
            strike(world, wizard)
        dropped |= {it.loot for it in only(Collected, play(world, 4))}
    assert dropped == {"coin", "mana", "charge", "potion"}


def test_loot_does_what_it_says_and_a_surplus_is_worth_a_coin():
    world = level(1)
    world.player.mana, world.kit.potions = 0, MOST_POTIONS
    world.room.loot = [Loot(kind, 640, 580, 0) for kind in ("coin", "mana", "charge", "potion")]
    play(world, 0)
    assert (world.score, int(world.player.mana), world.kit.charges, world.kit.potions) == (
        100,
        35,
        2,
        MOST_POTIONS,
    )


def test_a_cleared_chamber_offers_two_different_doors():
    assert all(len(set(cleared(2, seed).room.doors)) == 2 for seed in range(6))


def test_chests_hold_each_weapon_in_turn_and_then_supplies():
    found = [only(Collected, play(side_room("chest", number), 1, "up"))[0].loot for number in (1, 3, 7)]
    assert found == ["scattergun", "crossbow", "supplies"]


def test_the_shrine_heals():
    world = side_room("shrine")
    strike(world, world.player, 20)
    play(world, 1, "up")
    assert health(world.player) == 30


def test_the_hoards_traps_hurt_but_do_not_kill():
    world = side_room("hoard")
    score = world.score
    assert damage_to("player", play(world, 0.8, "up") + play(world, 60))
    assert (health(world.player), world.outcome) == (1, "playing")
    assert world.score > score


def test_health_potions_weapons_and_spells_carry_over_but_effects_do_not():
    world = side_room("chest", 2)
    strike(world, world.player, 8)
    play(world, 2, "up")
    assert world.room.scene == "map"
    world.player.effects["slipping"], potions = 999, world.kit.potions
    play(world, 4)
    assert (world.level, world.room.scene, health(world.player), world.player.effects) == (3, "fight", 22, {})
    assert (world.kit.potions, world.kit.weapons, world.kit.learnt) == (
        potions,
        ("rifle", "scattergun"),
        ("basic",),
    )
