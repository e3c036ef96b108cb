"""Each side room, played."""

from itertools import islice

import pytest

from tests.games.zombie_wizards.scenes import (
    conjure,
    damage_to,
    health,
    lost_by,
    only,
    play,
    play_unharmed,
    player_of,
    side_room,
    strike,
    take,
    win_fight,
)
from triplebill.engine.sim.actions import RETRY
from triplebill.engine.sim.events import LevelStarted
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.arena import START
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.reasons import Refusal
from triplebill.games.zombie_wizards.content.relics import RELICS, Family
from triplebill.games.zombie_wizards.content.rooms import BLADE_ROWS, Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.content.wares import OFFER_REACH, MasteryWare, RelicWare, WeaponWare
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Cast, ChangedStance, RanOutOfTime, Refused, Took
from triplebill.games.zombie_wizards.rules.step import step


def wares(world):
    return [offer.ware for offer in world.room.offers]


def test_a_chest_offers_the_weapons_that_are_lacking_and_only_one_can_be_had():
    world = side_room(SideRoom.CHEST, 1)
    assert not wares(world)
    play(world, 0.5, Action.UP)
    assert wares(world) == [WeaponWare(Weapon.SCATTERGUN), WeaponWare(Weapon.CROSSBOW)]
    take(world, world.room.offers[1])
    assert (player_of(world).inventory.weapons, wares(world)) == (("rifle", "crossbow"), [])


def test_walking_past_a_pedestal_with_fire_held_or_tapping_takes_nothing():
    world = side_room(SideRoom.ALTAR)
    events = play(world, 0.4, Action.UP, Action.FIRE) + play(world, 0.1, Action.UP)
    events += play(world, 0.6, Action.UP, Action.FIRE)
    assert not only(Took, events) and player_of(world).y < world.room.offers[0].y - OFFER_REACH


def test_a_shop_takes_coins_for_as_many_wares_as_can_be_paid_for():
    world = side_room(SideRoom.SHOP, coins=47, potions=0, charges=2)
    potion, charge, _, relic, other = world.room.offers
    events = [event for offer in (charge, potion, relic, other) for event in take(world, offer)]
    inventory = player_of(world).inventory
    assert (inventory.coins, inventory.potions, inventory.relics) == (2, 1, (relic.ware.relic,))
    assert [it.reason for it in only(Refused, events)] == [Refusal.NO_ROOM, Refusal.NO_COINS]


@pytest.mark.parametrize(("wound", "left", "relics"), [(0, 20, 1), (19, 1, 1), (20, 10, 0)])
def test_an_altar_takes_ten_health_through_a_shield_but_never_the_last(wound, left, relics):
    world = side_room(SideRoom.ALTAR)
    player = player_of(world)
    strike(world, player, wound)
    player.shield = 30
    take(world, world.room.offers[0])
    assert (health(player), len(player.inventory.relics)) == (left, relics)


def test_an_ambush_is_three_waves_for_a_relic_and_is_not_a_level():
    world = side_room(SideRoom.AMBUSH)
    assert world.room.scene is Scene.FIGHT and not only(LevelStarted, play(world, 1)) and not wares(world)
    win_fight(world)
    assert (world.room.wave, world.level, [type(it) for it in wares(world)]) == (2, 2, [RelicWare] * 4)


def test_a_blade_sends_the_runner_back_and_the_prize_sinks_when_time_is_up():
    world = side_room(SideRoom.TRAP_RUN)
    player = player_of(world)
    player.y = BLADE_ROWS[2]
    assert damage_to("player", play(world, 2)) == [2] and player.y == START[1] and wares(world)
    assert only(RanOutOfTime, play(world, 13)) and not (wares(world) or world.room.zones)


@pytest.mark.parametrize("kind", [SideRoom.TRAP_RUN, SideRoom.TRACE])
def test_a_good_player_wins_the_prize_unhurt(kind):
    world = side_room(kind)
    run = Run(GAME, Setup(), world)
    for actions in islice(run.bot("expert"), 20 * 60):
        if world.room.side_room is kind:
            run.step(actions)
    [relic] = player_of(world).inventory.relics
    assert (RELICS[relic].family is Family.KEEPSAKE, health(player_of(world))) == (kind is SideRoom.TRACE, 30)


def test_donnys_trail_waits_for_the_first_step_and_then_goes_cold():
    world = side_room(SideRoom.TRACE)
    assert not only(RanOutOfTime, play(world, 10))
    assert only(RanOutOfTime, play(world, 0.3, Action.UP) + play(world, 3))
    assert not (world.room.loot or wares(world))


@pytest.mark.parametrize(
    ("mastered", "offered"), [((), 5), ((School.ICE,), 4), ((School.ICE, School.FIRE), 0)]
)
def test_a_lieutenant_leaves_masteries_until_two_are_held(mastered, offered):
    world = win_fight(side_room(SideRoom.DUEL, 6, mastered=mastered))
    assert len(only(MasteryWare, wares(world))) == offered and only(RelicWare, wares(world))


@pytest.mark.parametrize("number", [3, 6, 8])
def test_a_lieutenant_uses_both_his_schools_and_nothing_else(number):
    world = side_room(SideRoom.DUEL, number)
    [lieutenant] = world.room.wizards
    events = play_unharmed(world, 40)
    schools = {SPELLS[it.spell].school for it in only(Cast, events) if it.source == lieutenant.kind}
    assert schools == {stance.school for stance in LIEUTENANTS[lieutenant.kind].stances}
    assert damage_to("player", events) and only(ChangedStance, events) and not world.room.doors


def test_a_lieutenant_is_not_swallowed_or_long_frozen_and_a_defeat_offers_the_duel_again():
    world = side_room(SideRoom.DUEL, 8)
    [lieutenant] = world.room.wizards
    conjure(world, Spell.HELL)
    afflict(world, lieutenant, {Effect.FROZEN: 120})
    play(world, 1)
    assert (lost_by(lieutenant), Effect.FROZEN in lieutenant.effects) == (0, False)
    strike(world, player_of(world))
    play(world, 0)
    step(world, (RETRY,))
    assert (world.room.lieutenant().kind, health(player_of(world))) == (ActorKind.SILT, 30)
