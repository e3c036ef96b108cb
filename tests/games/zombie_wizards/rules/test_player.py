"""The player's movement, weapons, shield and potions."""

import math

import pytest

from tests.games.zombie_wizards.scenes import (
    conjure,
    damage_to,
    health,
    level,
    only,
    play,
    player_of,
    press,
    quiet,
    shoot,
    strike,
    wizard,
)
from triplebill.engine.sim.actions import RETRY
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import DOWN, FOOTHOLD, FRONT, LEFT
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.reasons import Defeat, Refusal
from triplebill.games.zombie_wizards.content.schools import School
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.rules.events import Fired, Lost, Refused
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.casting import cast, wind_up
from triplebill.games.zombie_wizards.rules.step import step

LASER = Missile.LASER


def test_the_player_keeps_to_the_bottom_third():
    world = quiet()
    play(world, 3, Action.UP, Action.LEFT)
    assert (player_of(world).x, player_of(world).y) == (LEFT, FOOTHOLD)
    play(world, 1, Action.DOWN)
    assert player_of(world).y == FRONT


def test_diagonals_are_no_faster():
    def distance(*held):
        world = quiet()
        play(world, 0.2, *held)
        return math.dist((player_of(world).x, player_of(world).y), (640, 580))

    assert distance("left", "up") == pytest.approx(distance("left"))


def test_the_rifle_fires_three_times_a_second_for_five():
    world = quiet()
    wizard(world)
    events = play(world, 2, Action.FIRE) + play(world, 1)
    assert len(only(Fired, events)) == 6
    assert damage_to("basic-wizard", events) == [5] * 6


@pytest.mark.parametrize(
    ("school", "blows"),
    [
        (School.ICE, [6]),
        (School.FIRE, [4, 2, 2, 2]),
        (School.MAGIC, [4]),
        (School.DARK, [6]),
        (School.EARTH, [8]),
        (School.WATER, [7]),
    ],
)
def test_the_school_in_use_changes_the_shot(school, blows):
    world = quiet()
    target = wizard(world, School.EARTH if school is School.WATER else School.BASIC)
    press(world, f"school-{school}")
    assert damage_to(target.kind, shoot(world) + play(world, 3)) == blows


def test_ice_shots_slow_a_wizards_casting():
    world = quiet()
    caster = wizard(world, School.EARTH)
    press(world, Action.SCHOOL_ICE)
    shoot(world)
    wind_up(world, caster, BOLT)
    assert not only(Fired, play(world, 0.9))
    assert only(Fired, play(world, 0.2))


def test_magic_shots_seek_their_mark():
    world = quiet()
    aside = wizard(world, x=760)
    shoot(world)
    press(world, Action.SCHOOL_MAGIC)
    shoot(world)
    assert health(aside) == 46


def test_dark_shots_restore_mana():
    def mana_after(school):
        world = quiet()
        wizard(world)
        player_of(world).mana, player_of(world).inventory.school = 0, school
        shoot(world)
        return player_of(world).mana

    assert mana_after(School.DARK) == pytest.approx(mana_after(School.BASIC) + 3)


def test_earth_shots_shatter_a_shield():
    world = quiet()
    target = wizard(world)
    cast(world, target, Spell.SHIELDING)
    press(world, Action.SCHOOL_EARTH)
    shoot(world)
    assert (target.shield, health(target)) == (0, 42)


def test_water_shots_wash_a_bolt_away():
    world = quiet()
    launch(world, wizard(world), LASER, DOWN)
    press(world, Action.SCHOOL_WATER)
    assert not damage_to("player", shoot(world) + play(world, 1))


def test_the_scattergun_spreads_and_the_crossbow_pierces():
    def struck(weapon, places):
        world = quiet()
        wizards = [wizard(world, x=x, y=y) for x, y in places]
        press(world, f"weapon-{weapon}")
        shoot(world)
        return [health(it) < 50 for it in wizards]

    abreast, in_file = [(580, 300), (640, 300), (700, 300)], [(640, y) for y in (330, 270, 210, 150)]
    assert struck("rifle", abreast) == [False, True, False]
    assert struck("scattergun", abreast) == [True, True, True]
    assert struck("rifle", in_file) == [True, False, False, False]
    assert struck("crossbow", in_file) == [True, True, True, False]


def test_only_what_is_held_can_be_chosen():
    world = level(3)
    press(world, Action.SCHOOL_WATER, Action.WEAPON_CROSSBOW)
    assert (player_of(world).inventory.school, player_of(world).inventory.weapon) == ("basic", "rifle")
    press(world, Action.NEXT_SCHOOL, Action.PREVIOUS_WEAPON)
    assert (player_of(world).inventory.school, player_of(world).inventory.weapon) == ("ice", "scattergun")
    press(world, Action.NEXT_SCHOOL)
    assert player_of(world).inventory.school == "basic"


def test_a_hit_gives_safety_from_hits_but_not_from_ticks():
    world = quiet()
    caster = wizard(world)
    for _ in range(3):
        launch(world, caster, LASER, DOWN)
    assert damage_to("player", play(world, 1)) == [5]
    assert Effect.SAFE in player_of(world).effects
    strike(world, player_of(world), 2)
    assert health(player_of(world)) == 23


def test_a_dash_passes_through_a_shot():
    world = quiet()
    launch(world, wizard(world), LASER, DOWN)
    play(world, 0.68)
    assert not damage_to("player", press(world, Action.DASH, Action.UP) + play(world, 1))
    assert (player_of(world).x, player_of(world).y) == (640, FOOTHOLD)


def test_the_shield_button_spends_a_charge_and_needs_no_orb():
    world = level(1)
    press(world, Action.SHIELD)
    strike(world, player_of(world), 12)
    assert (health(player_of(world)), player_of(world).inventory.charges, player_of(world).mana) == (
        28,
        0,
        100,
    )
    assert only(Refused, press(world, Action.SHIELD)) == [Refused(0, Refusal.NO_CHARGES)]


def test_a_potion_gives_ten_and_then_one_a_second_for_five():
    world = quiet()
    strike(world, player_of(world), 25)
    press(world, Action.POTION)
    recovery = [health(player_of(world))]
    for _ in range(6):
        play(world, 1)
        recovery.append(health(player_of(world)))
    assert recovery == [15, 16, 17, 18, 19, 20, 20]


def test_a_potion_stops_at_thirty_and_is_not_wasted_on_the_healthy():
    world = quiet()
    assert only(Refused, press(world, Action.POTION)) == [Refused(0, Refusal.NOT_HURT)]
    strike(world, player_of(world), 4)
    press(world, Action.POTION)
    play(world, 6)
    assert (health(player_of(world)), player_of(world).inventory.potions) == (30, 0)


def test_spells_cost_mana_which_refills():
    world = quiet()
    conjure(world, Spell.HELL)
    assert only(Refused, conjure(world, Spell.LASER)) == [Refused(0, Refusal.NO_MANA)]
    play(world, 20)
    assert player_of(world).mana == 100


def test_death_offers_the_level_again_with_what_was_carried_in_but_not_the_score():
    world = level(3)
    world.score = 900
    strike(world, world.room.wizards[0])
    strike(world, player_of(world), 12)
    press(world, Action.POTION, Action.SHIELD)
    strike(world, player_of(world))
    assert only(Lost, play(world, 0)) == [Lost(Defeat.SLAIN)]
    step(world, (RETRY,))
    assert (world.outcome, world.level, world.score, health(player_of(world))) == ("playing", 3, 0, 30)
    assert (
        player_of(world).inventory.potions,
        player_of(world).inventory.charges,
        player_of(world).effects,
    ) == (2, 1, {})
    assert len(world.room.wizards) == len(level(3).room.wizards)
