"""Each spell, as a wizard casts it and as the player does."""

import pytest

from tests.games.zombie_wizards.scenes import (
    conjure,
    damage_to,
    health,
    level,
    only,
    play,
    play_unharmed,
    player_of,
    press,
    quiet,
    shoot,
    spells_cast,
    strike,
    wizard,
)
from triplebill.engine.sim.events import Damage
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.arena import DOWN, FOOTHOLD, FRONT, GROUND
from triplebill.games.zombie_wizards.content.effects import BURN, Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import BOLT, SPELLS, Spell
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Cast, Raised, WoundUp
from triplebill.games.zombie_wizards.rules.shots import launch
from triplebill.games.zombie_wizards.rules.spells.casting import cast, wind_up

FROZEN = {Effect.FROZEN: 60, Effect.FROSTBITE: 60}


def suffer(spell, y=300):
    """A wizard straight above the player casts it."""
    world = quiet()
    caster = wizard(world, y=y)
    cast(world, caster, spell)
    return world, caster


def test_there_are_nineteen_spells_for_both_sides():
    assert len([spell for spell in SPELLS.values() if spell.school in SCHOOLS]) == 19


def test_a_wizards_spell_is_announced_before_it_is_cast():
    world, began, waits = level(9), {}, []
    for tick in range(60 * 60):
        for event in play_unharmed(world, 1 / 60):
            if isinstance(event, WoundUp):
                began[event.spell] = tick
            elif isinstance(event, Cast) and not SPELLS[event.spell].routine:
                waits.append(tick - began[event.spell])
    assert len(waits) > 10
    assert min(waits) >= 45


def test_a_wizards_laser_goes_straight_down():
    world = quiet()
    cast(world, wizard(world, x=700), Spell.LASER)
    assert not damage_to("player", play(world, 2))
    assert damage_to("player", play(suffer(Spell.LASER)[0], 2)) == [5]


def test_the_players_laser_pierces_a_column():
    world = quiet()
    wizards = [wizard(world, y=y) for y in (130, 200, 270)] + [wizard(world, x=720)]
    conjure(world, Spell.LASER)
    play(world, 1)
    assert [health(it) for it in wizards] == [38, 38, 38, 50]


@pytest.mark.parametrize(("spell", "absorbs"), [(Spell.SHIELDING, 10), (Spell.ICE_SHIELD, 5)])
def test_shields_absorb_their_amount_on_either_side(spell, absorbs):
    world, caster = suffer(spell)
    conjure(world, spell)
    shoot(world, 3)
    strike(world, player_of(world), 15)
    assert (health(caster), health(player_of(world))) == (35 + absorbs, 15 + absorbs)


def test_a_wizards_fireball_burns_those_near_where_it_lands():
    world, _ = suffer(Spell.FIREBALL)
    player_of(world).x += 60
    assert damage_to("player", play(world, 6)) == [2, 2, 2]


def test_the_players_fireball_burns_its_target_and_four_others():
    world = quiet()
    crowd = [wizard(world, x=x, y=y) for y in (300, 240) for x in (640, 570, 710, 500)]
    conjure(world, Spell.FIREBALL)
    play(world, 5)
    assert health(crowd[0]) == 44
    assert sorted(health(it) for it in crowd) == [44] * 5 + [50] * 3


def test_a_wizards_pyro_shot_weakens_with_distance():
    near, far = (damage_to("player", play(suffer(Spell.PYRO_SHOT, y)[0], 4)) for y in (400, 122))
    assert (near, far) == ([3] * 6, [1] * 6)


def test_the_players_pyro_shot_weakens_with_distance():
    world = quiet()
    near, far = wizard(world, y=400), wizard(world, y=125)
    conjure(world, Spell.PYRO_SHOT)
    play(world, 3)
    assert (health(near), health(far)) == (50 - 18, 50 - 6)


def test_a_firewall_kindles_only_its_own_sides_shots():
    world, caster = suffer(Spell.FIREWALL)
    cast(world, caster, Spell.LASER)
    events = shoot(world) + play(world, 4)
    assert (damage_to("player", events), damage_to("basic-wizard", events)) == ([5, 1, 1, 1], [5])

    world = quiet()
    cast(world, wizard(world), Spell.LASER)
    events = conjure(world, Spell.FIREWALL) + shoot(world) + play(world, 4)
    assert (damage_to("player", events), damage_to("basic-wizard", events)) == ([5], [5, 1, 1, 1])


def test_a_second_burn_renews_the_first_without_stacking_or_delaying_it():
    world, events = quiet(), []
    for _ in range(6):
        afflict(world, player_of(world), BURN)
        events += play(world, 1 / 3)
    assert damage_to("player", events) == [2, 2]
    assert damage_to("player", play(world, 9)) == [2, 2]


def frozen_for(world, body):
    events, ticks = [], 0
    for _ in range(300):
        events += play(world, 0)
        ticks += Effect.FROZEN in body.effects
    return pytest.approx(ticks / 60, abs=0.02), damage_to(body.kind, events)


def test_freeze_holds_the_player_for_one_second_and_a_wizard_for_two():
    world, caster = suffer(Spell.FREEZE)
    assert frozen_for(world, player_of(world)) == (1, [1])
    conjure(world, Spell.FREEZE)
    assert frozen_for(world, caster) == (2, [1, 1])


def test_a_frozen_wizard_takes_only_the_ice_tick_and_halts_the_march():
    world = quiet()
    target = wizard(world)
    world.room.formation.heading = 1
    afflict(world, target, FROZEN)
    shoot(world)
    assert world.room.formation.dx == 0
    play(world, 0.2)
    assert health(target) == 49


def test_a_frozen_player_can_be_hurt():
    world, _ = suffer(Spell.LASER, y=400)
    afflict(world, player_of(world), FROZEN)
    assert damage_to("player", play(world, 0.9)) == [5]


def test_nobody_is_frozen_again_just_after_thawing():
    world = quiet()
    afflict(world, player_of(world), FROZEN)
    play(world, 1.5)
    afflict(world, player_of(world), FROZEN)
    assert Effect.FROZEN not in player_of(world).effects
    play(world, 2)
    afflict(world, player_of(world), FROZEN)
    assert Effect.FROZEN in player_of(world).effects


def test_ice_puts_out_a_burn():
    world = quiet()
    afflict(world, player_of(world), BURN)
    afflict(world, player_of(world), FROZEN)
    afflict(world, player_of(world), BURN)
    assert damage_to("player", play(world, 4)) == [1]


def coasts(world):
    play(world, 0.5, Action.LEFT)
    let_go = player_of(world).x
    play(world, 1)
    return let_go - player_of(world).x


def test_slip_makes_the_player_slide():
    assert coasts(quiet()) < 6
    assert coasts(suffer(Spell.SLIP)[0]) > 50


def test_a_blind_player_slides_just_the_same_and_both_wear_off():
    world, caster = suffer(Spell.SLIP)
    cast(world, caster, Spell.BLINDNESS)
    assert coasts(world) == coasts(suffer(Spell.SLIP)[0])
    assert observe(world, [], 0).hud is None
    play(world, 3)
    assert player_of(world).effects == {}


def test_slip_makes_wizards_slide_and_scatters_their_aim():
    world = quiet()
    target = wizard(world)
    conjure(world, Spell.SLIP)
    play(world, 0.5)
    assert abs(target.x - 640) > 10
    angles = [launch(world, target, Missile.LASER, DOWN).angle for _ in range(20)]
    assert max(angles) - min(angles) > 40


def test_three_plain_hits_on_a_dark_wizard_cost_exactly_five_through_a_shield():
    world = quiet()
    wizard(world, School.DARK)
    press(world, Action.SHIELD)
    for _ in range(3):
        player_of(world).still_for = 0
        shoot(world)
    assert (health(player_of(world)), player_of(world).shield) == (25, 30)


def test_the_players_voodoo_spreads_a_third_and_spares_them():
    world = quiet()
    target, neighbour, stranger = (wizard(world, School.DARK, x) for x in (640, 720, 1000))
    conjure(world, Spell.VOODOO)
    shoot(world, 3)
    assert [health(it) for it in (target, neighbour, stranger, player_of(world))] == [35, 45, 50, 30]


def test_blindness_hides_the_hud_and_the_back_two_rows_for_four_seconds():
    world = level(1)
    cast(world, world.room.wizards[0], Spell.BLINDNESS)
    play_unharmed(world, 3.9)
    seen = observe(world, [], 0)
    assert seen.hud is None
    assert [foe.id for foe in seen.foes] == [it.id for it in world.room.wizards if it.row == 2]
    play(world, 0.2)
    seen = observe(world, [], 0)
    assert seen.hud and len(seen.foes) == 15


def test_the_players_blindness_stops_the_back_two_rows_casting():
    world = level(6)
    world.room.lull = 0
    rows = {it.id: it.row for it in world.room.wizards}
    conjure(world, Spell.BLINDNESS)
    casting = set()
    for _ in range(55):
        play_unharmed(world, 0.1)
        casting |= {rows[it.id] for it in world.room.wizards if it.casting}
    assert casting and min(casting) >= 2


def mourning():
    world = quiet()
    strike(world, wizard(world, x=900))
    return world, wizard(world)


def test_a_wizard_raises_the_fallen_after_five_seconds_and_only_once():
    world, priest = mourning()
    wind_up(world, priest, Spell.RESURRECT)
    assert not only(Raised, play(world, 4.9))
    assert only(Raised, play(world, 0.2))
    strike(world, world.room.wizards[-1])
    wind_up(world, priest, Spell.RESURRECT)
    assert not only(Raised, play(world, 6))


def test_damage_interrupts_a_resurrection():
    world, priest = mourning()
    wind_up(world, priest, Spell.RESURRECT)
    assert not only(Raised, shoot(world) + play(world, 6))


def test_the_players_resurrection_fights_for_them_after_five_seconds():
    world, target = mourning()
    conjure(world, Spell.RESURRECT)
    assert not only(Raised, play(world, 4.9))
    assert {event.source for event in only(Damage, play(world, 5))} == {"thrall"}
    assert health(target) < 50


def test_the_oldest_of_the_raised_make_way_so_that_six_fight_at_most():
    world = quiet()
    player_of(world).inventory.mastered = (School.DARK,)
    world.room.wizards[0].health = 9999
    for _ in range(3):
        strike(world, wizard(world))
        cast(world, player_of(world), Spell.RESURRECT)
        play(world, 1)
    assert (len(only(Raised, play(world, 5))), len(world.room.allies)) == (9, 6)


def test_magic_wizards_jump_every_second_and_never_onto_the_players_ground():
    world = level(4)
    one, places = world.room.wizards[0], set()
    for _ in range(20):
        jumps = [
            it for it in only(Cast, play_unharmed(world, 1)) if (it.who, it.spell) == (one.id, Spell.TELEPORT)
        ]
        places.add((one.x, one.y))
        assert len(jumps) == 1
        assert all(it.y < GROUND - 80 for it in world.room.wizards)
    assert len(places) == 20


def test_the_players_teleport_blinks_out_of_danger():
    world, _ = suffer(Spell.PYRO_SHOT)
    conjure(world, Spell.TELEPORT)
    assert not damage_to("player", play(world, 4))


def test_a_giant_star_is_fired_at_the_player_and_is_too_wide_to_sidestep_by_a_little():
    world = quiet()
    cast(world, wizard(world, x=500), Spell.GIANT_STAR)
    player_of(world).x += 45
    assert damage_to("player", play(world, 3)) == [8]


def test_the_players_giant_star_ploughs_through_the_formation():
    world = quiet()
    crowd = [wizard(world, x=x, y=y) for x in (590, 690) for y in (140, 220, 300)]
    conjure(world, Spell.GIANT_STAR)
    play(world, 2)
    assert [health(it) for it in crowd] == [35] * 6


def test_false_wizards_have_a_tell_go_in_one_hit_and_need_not_be_slain():
    world, _ = suffer(Spell.DECOY)
    assert [foe.is_shadowless for foe in observe(world, [], 0).foes] == [False, False, True, True]
    strike(world, world.room.wizards[-1], 1)
    assert (len(world.room.wizards), world.score) == (3, 0)
    for real in world.room.wizards[:2]:
        strike(world, real)
    play(world, 0)
    assert world.room.scene is Scene.CLEARED


def test_the_players_decoy_draws_fire():
    world = quiet()
    caster = wizard(world, School.WATER)
    conjure(world, Spell.DECOY)
    play(world, 0.6, Action.RIGHT)
    wind_up(world, caster, BOLT)
    events = play(world, 2)
    assert (damage_to("decoy", events), damage_to("player", events)) == ([7], [])


def test_a_wizards_wall_takes_ten_before_he_takes_any():
    world, caster = suffer(Spell.WALL)
    shoot(world, 3)
    assert (health(caster), world.room.blocks) == (45, [])


def test_the_players_wall_takes_ten_and_lets_their_own_shots_through():
    world = quiet()
    caster = wizard(world)
    conjure(world, Spell.WALL)
    for _ in range(3):
        cast(world, caster, Spell.LASER)
        shoot(world)
    assert (health(player_of(world)), health(caster)) == (25, 35)


def test_a_wizards_quake_drops_stones_after_a_warning():
    world, _ = suffer(Spell.QUAKE)
    assert not damage_to("player", play(world, 0.95))
    assert damage_to("player", play(world, 0.3)) == [7]


def test_the_players_quake_breaks_off_casts_and_walls():
    world, caster = suffer(Spell.WALL)
    wind_up(world, caster, Spell.HELL)
    events = conjure(world, Spell.QUAKE) + play(world, 2)
    assert "hell" not in spells_cast(events)
    assert world.room.blocks == []


def test_the_player_falls_into_hell_once_and_climbs_out():
    world, _ = suffer(Spell.HELL)
    assert damage_to("player", play(world, 7)) == [10]


@pytest.mark.parametrize("y", [FOOTHOLD, 550, FRONT])
def test_hell_leaves_a_way_past(y):
    world = quiet()
    player_of(world).y = y
    cast(world, wizard(world), Spell.HELL)
    play(world, 1, Action.LEFT, Action.DOWN if y < 552 else Action.UP)
    assert not damage_to("player", play(world, 3, Action.RIGHT))
    assert player_of(world).x > 1000


def test_the_players_hell_swallows_a_wizard_who_marches_over_it():
    world = quiet()
    marcher = wizard(world, x=480)
    world.room.formation.heading = 1
    conjure(world, Spell.HELL)
    play(world, 0.5)
    assert health(marcher) == 50
    play(world, 2)
    assert (health(marcher), world.room.corpses) == (0, [])


def test_a_fish_deals_six_a_second_until_a_dash_sheds_it():
    world, _ = suffer(Spell.ATTACK)
    while Effect.FISH not in player_of(world).effects:
        play(world, 0)
    assert sum(damage_to("player", play(world, 1))) == 6
    assert not damage_to("player", press(world, Action.DASH) + play(world, 2))


def test_a_fish_that_misses_flops_and_bites_whoever_steps_on_it():
    world, _ = suffer(Spell.ATTACK)
    assert not damage_to("player", play(world, 0.4, Action.LEFT) + play(world, 1.5))
    assert [zone.kind for zone in world.room.zones] == [ZoneKind.FISH]
    assert damage_to("player", play(world, 0.8, Action.RIGHT))


def test_the_players_fish_clings_or_flops_in_the_same_way():
    for x, heading in ((640, 0), (520, 1)):
        world = quiet()
        target = wizard(world, x=x)
        conjure(world, Spell.ATTACK)
        play(world, 1)
        assert bool(world.room.zones) == bool(heading)
        world.room.formation.heading = heading
        play(world, 5)
        assert health(target) == 50 - 18


def test_a_tidal_wave_spares_only_whoever_stands_in_its_gap():
    for offset, blows in ((0, []), (-150, [7])):
        world, _ = suffer(Spell.HYDRATE)
        left, right = world.room.zones
        player_of(world).x = (left.x + left.half_width + right.x - right.half_width) / 2 + offset
        assert damage_to("player", play(world, 3)) == blows


def test_the_players_wave_washes_shots_away_and_the_formation_back():
    world, caster = suffer(Spell.LASER, y=200)
    world.room.formation.dy = 72
    events = conjure(world, Spell.HYDRATE) + play(world, 3)
    assert not damage_to("player", events)
    assert caster.y == 200 + 36


def test_the_players_wave_never_draws_the_formation_forward_though_decoys_are_about():
    world = quiet()
    marcher = wizard(world, y=200)
    cast(world, wizard(world, School.MAGIC, x=900), Spell.DECOY)
    conjure(world, Spell.HYDRATE)
    play(world, 3)
    assert marcher.y == 200
