"""Nothing that a player spends or picks up is wasted."""

import pytest

from tests.games.zombie_wizards.scenes import (
    cleared,
    conjure,
    health,
    level,
    only,
    play,
    player_of,
    press,
    quiet,
    side_room,
    strike,
)
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import BACK, DOORS, FRONT, RIGHT, START
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.player import MAX_CHARGES, MAX_POTIONS
from triplebill.games.zombie_wizards.content.reasons import Refusal
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.spells import Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.rules.events import Collected, Healed, Refused
from triplebill.games.zombie_wizards.rules.state import Loot


def refusals(events):
    return [event.reason for event in only(Refused, events)]


def test_a_charge_is_not_spent_on_a_full_shield_but_tops_up_a_dented_one():
    world = quiet()
    player = player_of(world)
    player.inventory.charges = 2
    assert refusals(press(world, Action.SHIELD) + press(world, Action.SHIELD)) == [Refusal.ALREADY_SHIELDED]
    assert player.inventory.charges == 1
    strike(world, player, 4)
    press(world, Action.SHIELD)
    assert (player.inventory.charges, player.shield) == (0, 10 * THIRDS)


@pytest.mark.parametrize(
    ("spell", "shield", "refused"),
    [
        (Spell.SHIELDING, 10, True),
        (Spell.SHIELDING, 5, False),
        (Spell.ICE_SHIELD, 5, True),
        (Spell.ICE_SHIELD, 8, True),
        (Spell.ICE_SHIELD, 4, False),
    ],
)
def test_mana_is_not_spent_on_a_shield_that_is_no_stronger(spell, shield, refused):
    world = quiet()
    player = player_of(world)
    player.shield = shield * THIRDS
    assert refusals(conjure(world, spell)) == [Refusal.ALREADY_SHIELDED] * refused
    assert (player.mana == 100, spell not in player.cooldowns) == (refused, refused)


@pytest.mark.parametrize("room", [None, *SideRoom])
def test_a_charge_is_not_spent_where_nothing_can_hurt(room):
    world = side_room(room, 3) if room else cleared(1)
    assert refusals(press(world, Action.SHIELD)) == (
        [] if room in ("hoard", "trap-run", "ambush", "duel") else [Refusal.NO_DANGER]
    )


@pytest.mark.parametrize("gap", [0, 0.5, 2.3, 4.9])
def test_a_second_potion_adds_its_healing_to_the_firsts(gap):
    world = quiet()
    player = player_of(world)
    player.inventory.potions, player.health = 2, THIRDS
    events = press(world, Action.POTION) + play(world, gap)
    player.health = THIRDS
    events += press(world, Action.POTION) + play(world, 12)
    assert sum(event.amount for event in only(Healed, events)) == 30


def test_a_potion_is_not_drunk_when_the_last_one_will_do():
    world = quiet()
    player = player_of(world)
    player.inventory.potions = 2
    strike(world, player, 15)
    assert refusals(press(world, Action.POTION) + press(world, Action.POTION)) == [Refusal.ALREADY_MENDING]
    play(world, 5)
    assert (health(player), player.inventory.potions) == (30, 1)


def test_a_potion_drunk_on_the_stairs_does_all_its_healing():
    world = side_room(SideRoom.CHEST)
    strike(world, player_of(world), 20)
    press(world, Action.POTION)
    play(world, 2, Action.UP)
    play(world, 4.5)
    assert (world.level, health(player_of(world))) == (2, 25)


@pytest.mark.parametrize("pickup", [Pickup.MANA, Pickup.CHARGE, Pickup.POTION, Pickup.SHRINE])
def test_whatever_a_player_has_no_use_for_is_worth_a_coin(pickup):
    world = quiet()
    inventory = player_of(world).inventory
    inventory.potions, inventory.charges = MAX_POTIONS, MAX_CHARGES
    world.room.loot = [Loot(pickup, *START)]
    assert ([event.pickup for event in only(Collected, play(world, 0))], world.score) == ([Pickup.COIN], 50)


def test_loot_still_on_its_way_is_not_left_behind_at_the_door():
    world = cleared(1)
    player, score = player_of(world), world.score
    player.x, player.y, world.room.loot = DOORS[0], BACK, [Loot(Pickup.COIN, RIGHT, FRONT)]
    play(world, 0)
    assert (world.room.scene, world.score) == (Scene.SIDE_ROOM, score + 50)


def test_what_the_grandmasters_minions_drop_waits_to_be_needed_and_never_scores():
    world = level(10)
    world.room.loot = [Loot(Pickup.MANA, *START)]
    assert not only(Collected, play(world, 0.5))
    player_of(world).mana = 0
    assert ([event.pickup for event in only(Collected, play(world, 0))], world.score) == ([Pickup.MANA], 0)
