"""The last fight."""

from itertools import islice

import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    conjure,
    damage_to,
    health,
    level,
    only,
    play,
    play_unharmed,
    player_of,
    press,
    shoot,
    spells_cast,
    strike,
)
from triplebill.engine.sim.events import Damage
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.bots.observation import observe
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.effects import BURN, Effect
from triplebill.games.zombie_wizards.content.reasons import Cause, Defeat
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.content.spells import BOLT, Spell
from triplebill.games.zombie_wizards.content.units import THIRDS
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import (
    Cast,
    Entered,
    Erupted,
    Healed,
    Lost,
    PhaseBegan,
    WardFell,
)
from triplebill.games.zombie_wizards.rules.spells.casting import cast, wind_up


def exposed(*, ward=0):
    """He stands still above the player, with Donny to his right, and casts nothing unbidden."""
    world = level(10)
    boss = world.room.boss
    boss.ward, boss.wants_minions, boss.rest, boss.heading = ward, bool(ward), FOREVER, 0
    boss.has_shown_beam = True
    return world, boss


def test_he_has_a_hundred_health_and_donny_ten():
    _, boss = exposed()
    assert (health(boss), health(boss.donny)) == (100, 10)


def test_his_shots_deal_six():
    world, boss = exposed()
    wind_up(world, boss, BOLT)
    assert damage_to("player", play(world, 2)) == [6]


def test_his_minions_keep_up_a_ward_that_covers_donny_too():
    world, boss = exposed(ward=60)
    cast(world, boss, Spell.SUMMON)
    world.room.lull, world.room.formation.heading = FOREVER, 0
    for player_of(world).x in range(600, 780, 10):
        shoot(world)
    assert (health(boss), health(boss.donny)) == (100, 10)
    for minion in world.room.wizards:
        strike(world, minion)
    events = play(world, 1.1)
    assert only(WardFell, events) and "shielding" in spells_cast(events)


def test_he_goes_through_three_phases_and_drinks_for_fifteen_in_the_last():
    world, boss = exposed()
    events = []
    for amount in (34, 40):
        strike(world, boss, amount)
        events += play(world, 0.1)
    assert only(PhaseBegan, events) == [PhaseBegan(2), PhaseBegan(3)]
    boss.retreats_at = boss.health
    assert [(it.target, it.amount) for it in only(Healed, play(world, 0.1))] == [("boss", 15)]


def test_he_regenerates_unless_he_is_burning():
    for effects, regained in (({}, 6), ({Effect.BURNING: 600}, 0)):
        world, boss = exposed()
        strike(world, boss, 20)
        afflict(world, boss, effects)
        cast(world, boss, Spell.REGENERATION)
        assert sum(it.amount for it in only(Healed, play(world, 5))) == regained


def test_full_blindness_hides_everyone_but_not_what_they_fire():
    world, boss = exposed()
    cast(world, boss, Spell.FULL_BLINDNESS)
    wind_up(world, boss, BOLT)
    play(world, 0.7)
    seen = observe(world, [], 0)
    assert (seen.hud, seen.foes, seen.donny, len(seen.shots)) == (None, [], None, 3)


@pytest.mark.parametrize(("answer", "blows"), [("", [12]), ("run", []), (Spell.WALL, []), (Spell.QUAKE, [])])
def test_his_beam_can_be_outrun_walled_off_or_broken_off(answer, blows):
    world, boss = exposed()
    cast(world, boss, Spell.KANEHANEHA)
    events = play(world, 0.5)
    if isinstance(answer, Spell):
        events += conjure(world, answer)
    events += play(world, 1, *[Action.LEFT] * (answer == "run"))
    assert damage_to("player", events) == blows


def test_nothing_holds_him_for_long_or_swallows_him():
    world, boss = exposed()
    conjure(world, Spell.FREEZE)
    play(world, 0.7)
    assert Effect.FROZEN in boss.effects
    play(world, 0.8)
    assert Effect.FROZEN not in boss.effects
    player_of(world).mana = 100
    conjure(world, Spell.HELL)
    assert not damage_to("boss", play(world, 3))


def test_two_shots_make_donny_faint_and_lose_the_fight():
    world, boss = exposed()
    player_of(world).x = boss.donny.x
    events = shoot(world, 2)
    assert damage_to("donny", events) == [5, 5]
    assert only(Lost, events) == [Lost(Defeat.DONNY_FAINTED)]


@pytest.mark.parametrize(
    "spell", [Spell.LASER, Spell.PYRO_SHOT, Spell.GIANT_STAR, Spell.FIREBALL, Spell.ATTACK]
)
def test_a_spell_that_strikes_donny_hurts_him(spell):
    world, boss = exposed()
    player_of(world).x = boss.donny.x
    assert damage_to("donny", conjure(world, spell) + play(world, 1.2))


def test_splash_spares_donny():
    world, _ = exposed()
    events = conjure(world, Spell.FIREBALL) + play(world, 2)
    assert damage_to("boss", events) and not damage_to("donny", events)


def test_wherever_donny_is_held_there_is_an_opening():
    world, boss = exposed()
    sides = set()
    for _ in range(12):
        boss.health = boss.max_health
        sides.add(round(boss.donny_offset / 72))
        player_of(world).x = boss.x + (
            48 if boss.donny_offset < 0 or (boss.donny_offset == 0 and world.room.ticks < 312) else -48
        )
        events = shoot(world)
        assert damage_to("boss", events)
    assert sides == {-1, 0, 1}


def test_nothing_takes_him_below_one_and_then_donny_bites():
    world, boss = exposed()
    strike(world, boss, 5000)
    assert health(boss) == 1
    events = play(world, 10, Action.FIRE)
    assert [(it.source, it.amount, it.cause) for it in only(Damage, events)][1:] == [("donny", 1, "bite")]
    assert only(Entered, events) == [Entered(Scene.BITE), Entered(Scene.REUNION)]
    assert (health(boss), world.outcome) == (0, "won")


def test_the_player_cannot_die_during_the_bite():
    world, boss = exposed()
    strike(world, player_of(world), 29)
    afflict(world, player_of(world), BURN)
    cast(world, boss, Spell.KANEHANEHA)
    strike(world, boss)
    play(world, 10)
    assert world.outcome == "won"


def test_he_teleports():
    world = level(10)
    press(world)
    assert "teleport" in spells_cast(play_unharmed(world, 20))


@pytest.mark.parametrize("x", [240, 640, 1040])
def test_his_first_beam_wrecks_cover_well_away_from_the_player_and_only_the_next_one_hurts(x):
    world = level(10)
    player_of(world).x, world.room.lull, world.room.manoeuvre_in, cover = (
        x,
        FOREVER,
        FOREVER,
        len(world.room.blocks),
    )
    events = play_unharmed(world, 18)
    beams = [it for it in only(Erupted, events) if it.zone in (ZoneKind.WARNING_SHOT, ZoneKind.KANEHANEHA)]
    assert [(it.zone, abs(it.x - x) > 300) for it in beams[:2]] == [
        ("warning-shot", True),
        ("kanehaneha", False),
    ]
    assert not [it for it in only(Damage, events[: events.index(beams[1])]) if it.cause == Cause.KANEHANEHA]
    assert len(world.room.blocks) < cover


@pytest.mark.parametrize(("spared_for", "ranks"), [(0, 7), (15, 1)])
def test_minions_who_fall_at_once_are_replaced_for_a_while(spared_for, ranks):
    world, boss = exposed()
    boss.retreats_at = boss.health
    events = play_unharmed(world, spared_for)
    while not only(WardFell, events):
        for minion in world.room.wizards:
            strike(world, minion)
        events += play_unharmed(world, 0.5)
    assert [it.spell for it in only(Cast, events)].count(Spell.SUMMON) == ranks


def test_no_blow_skips_a_retreat():
    world, boss = exposed()
    boss.retreats_at = 81 * THIRDS
    strike(world, boss)
    play(world, 0)
    assert (health(boss), boss.wants_minions) == (81, True)


def test_the_rifle_alone_can_win():
    """It is hard: the expert does it on 2 of the first 8 seeds. The search begins at the first of those."""

    def outcome(seed):
        run = Run(GAME, Setup(seed, 10))
        player_of(run.world).inventory.learnt, player_of(run.world).inventory.weapons = (), (Weapon.RIFLE,)
        for inputs in run.until_over(islice(run.bots("expert"), 600 * 60)):
            run.step(*inputs)
        return run.world.outcome

    assert "won" in map(outcome, range(5, 15))
