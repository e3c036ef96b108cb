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
    press,
    quiet,
    shoot,
    strike,
    wizard,
)
from triplebill.games.zombie_wizards.rules.arena import DOWN, FOOTHOLD, FRONT, LEFT
from triplebill.games.zombie_wizards.rules.arms import SCHOOLS
from triplebill.games.zombie_wizards.rules.arrival import retry
from triplebill.games.zombie_wizards.rules.events import Fired, Lost, Refused
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.book import cast
from triplebill.games.zombie_wizards.rules.wizards import BOLT, wind_up

LASER = SCHOOLS["basic"].bolt


def test_the_player_keeps_to_the_bottom_third():
    world = quiet()
    play(world, 3, "up", "left")
    assert (world.player.x, world.player.y) == (LEFT, FOOTHOLD)
    play(world, 1, "down")
    assert world.player.y == FRONT


def test_diagonals_are_no_faster():
    def distance(*held):
        world = quiet()
        play(world, 0.2, *held)
        return math.dist((world.player.x, world.player.y), (640, 580))

    assert distance("left", "up") == pytest.approx(distance("left"))


def test_the_rifle_fires_three_times_a_second_for_five():
    world = quiet()
    wizard(world)
    events = play(world, 2, "fire") + play(world, 1)
    assert len(only(Fired, events)) == 6
    assert damage_to("basic-wizard", events) == [5] * 6


@pytest.mark.parametrize(
    ("school", "blows"),
    [("ice", [6]), ("fire", [4, 2, 2, 2]), ("magic", [4]), ("dark", [6]), ("earth", [8]), ("water", [7])],
)
def test_the_school_in_use_changes_the_shot(school, blows):
    world = quiet()
    wizard(world)
    press(world, f"school-{school}")
    assert damage_to("basic-wizard", shoot(world) + play(world, 3)) == blows


def test_ice_shots_slow_a_wizards_casting():
    world = quiet()
    caster = wizard(world, "earth")
    press(world, "school-ice")
    shoot(world)
    wind_up(world, caster, BOLT)
    assert not only(Fired, play(world, 0.9))
    assert only(Fired, play(world, 0.2))


def test_magic_shots_seek_their_mark():
    world = quiet()
    aside = wizard(world, x=760)
    shoot(world)
    press(world, "school-magic")
    shoot(world)
    assert health(aside) == 46


def test_dark_shots_restore_mana():
    def mana_after(school):
        world = quiet()
        wizard(world)
        world.player.mana, world.kit.school = 0, school
        shoot(world)
        return world.player.mana

    assert mana_after("dark") == pytest.approx(mana_after("basic") + 3)


def test_earth_shots_shatter_a_shield():
    world = quiet()
    target = wizard(world)
    cast(world, target, "shielding")
    press(world, "school-earth")
    shoot(world)
    assert (target.shield, health(target)) == (0, 42)


def test_water_shots_wash_a_bolt_away():
    world = quiet()
    launch(world, wizard(world), LASER, DOWN)
    press(world, "school-water")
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
    press(world, "school-water", "weapon-crossbow")
    assert (world.kit.school, world.kit.weapon) == ("basic", "rifle")
    press(world, "next-school", "previous-weapon")
    assert (world.kit.school, world.kit.weapon) == ("ice", "scattergun")
    press(world, "next-school")
    assert world.kit.school == "basic"


def test_a_hit_gives_safety_from_hits_but_not_from_ticks():
    world = quiet()
    caster = wizard(world)
    for _ in range(3):
        launch(world, caster, LASER, DOWN)
    assert damage_to("player", play(world, 1)) == [5]
    assert "safe" in world.player.effects
    strike(world, world.player, 2)
    assert health(world.player) == 23


def test_a_dash_passes_through_a_shot():
    world = quiet()
    launch(world, wizard(world), LASER, DOWN)
    play(world, 0.68)
    assert not damage_to("player", press(world, "dash", "up") + play(world, 1))
    assert (world.player.x, world.player.y) == (640, FOOTHOLD)


def test_the_shield_button_spends_a_charge_and_needs_no_orb():
    world = level(1)
    press(world, "shield")
    strike(world, world.player, 12)
    assert (health(world.player), world.kit.charges, world.player.mana) == (28, 0, 100)
    assert only(Refused, press(world, "shield")) == [Refused("charges")]


def test_a_potion_gives_ten_and_then_one_a_second_for_five():
    world = quiet()
    strike(world, world.player, 25)
    press(world, "potion")
    recovery = [health(world.player)]
    for _ in range(6):
        play(world, 1)
        recovery.append(health(world.player))
    assert recovery == [15, 16, 17, 18, 19, 20, 20]


def test_a_potion_stops_at_thirty_and_is_not_wasted_on_the_healthy():
    world = quiet()
    assert only(Refused, press(world, "potion")) == [Refused("wounds")]
    strike(world, world.player, 4)
    press(world, "potion")
    play(world, 6)
    assert (health(world.player), world.kit.potions) == (30, 0)


def test_spells_cost_mana_which_refills():
    world = quiet()
    conjure(world, "hell")
    assert only(Refused, conjure(world, "laser")) == [Refused("mana")]
    play(world, 20)
    assert world.player.mana == 100


def test_death_offers_the_level_again_with_what_was_carried_in_but_not_the_score():
    world = level(3)
    world.carried_in.score = 900
    strike(world, world.room.wizards[0])
    strike(world, world.player, 12)
    press(world, "potion", "shield")
    strike(world, world.player)
    assert only(Lost, play(world, 0)) == [Lost("slain")]
    retry(world)
    assert (world.outcome, world.level, world.score, health(world.player)) == ("playing", 3, 0, 30)
    assert (world.kit.potions, world.kit.charges, world.player.effects) == (2, 1, {})
    assert len(world.room.wizards) == len(level(3).room.wizards)
