"""Schools that answer each other."""

import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    damage_to,
    lost_by,
    only,
    play,
    player_of,
    press,
    quiet,
    shoot_with,
    wizard,
)
from triplebill.engine.sim.events import Damage
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ActorKind
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import MISSILES
from triplebill.games.zombie_wizards.content.reactions import REACTIONS, Reaction
from triplebill.games.zombie_wizards.content.reasons import Cause
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.content.zones import ZoneKind
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.rules.events import Feared, Reacted, Shrugged
from triplebill.games.zombie_wizards.rules.state import Source
from triplebill.games.zombie_wizards.rules.zones import open_zone


@pytest.mark.parametrize("school", [it for it in School if it is not School.BASIC])
def test_a_wizard_shrugs_off_his_own_school_fears_another_and_takes_five_from_a_plain_shot(school):
    def first_blow(shot):
        world = quiet()
        target = wizard(world, school)
        target.teleport_in = FOREVER
        events = shoot_with(world, shot)
        shown = [type(it) for it in only(Shrugged | Feared, events)]
        return damage_to(target.kind, events)[0] / MISSILES[SCHOOLS[shot].bullet].damage, shown

    assert first_blow(school) == (pytest.approx(1 / 3), [Shrugged])
    assert first_blow(WIZARDS[school].fears) == (1.5, [Feared])
    assert first_blow(School.BASIC) == (1, [])


def reacting(reaction, world=None, school=School.BASIC):
    """He, his neighbour and one far along his rank have the mark, and the second school hits him."""
    world, spec = world or quiet(), REACTIONS[reaction]
    three = [wizard(world, school, x=x) for x in (640, 730, 900)]
    for each in three:
        each.effects[spec.mark] = 55
    player_of(world).mana, player_of(world).inventory.school = 0, spec.second
    return world, three, press(world, Action.FIRE) + play(world, 0.5)


@pytest.mark.parametrize(
    ("reaction", "dealt", "left_on_his_neighbour"),
    [
        (Reaction.CRACK, [10, 0, 0], None),
        (Reaction.MELTWATER, [3, 1, 0], Effect.WET),
        (Reaction.FLASH_FREEZE, [8, 5, 0], Effect.FROZEN),
        (Reaction.FIREWORKS, [4, 4, 0], None),
        (Reaction.PRISM, [4, 4, 4], None),
        (Reaction.LIGHTNING, [7, 7, 7], None),
        (Reaction.SOULFIRE, [7, 0, 0], None),
        (Reaction.MAGMA, [5, 0, 0], Effect.BURNING),
        (Reaction.SHATTER, [0, 0, 0], Effect.FROZEN),
        (Reaction.MIRE, [6, 0, 0], None),
        (Reaction.STEAM, [5, 2, 0], Effect.BLIND),
    ],
)
def test_each_reaction_does_what_its_page_says_and_fills_that_page(reaction, dealt, left_on_his_neighbour):
    world, three, events = reacting(reaction)
    blows = [it for it in only(Damage, events) if it.cause == Cause.REACTION]
    assert [sum(it.amount for it in blows if it.who == each.id) for each in three] == dealt
    assert left_on_his_neighbour is None or left_on_his_neighbour in three[1].effects
    assert [(it.reaction, it.is_new) for it in only(Reacted, events)] == [(reaction, True)]
    assert world.discovered == (reaction,)
    assert (player_of(world).mana > 12) == (reaction is Reaction.SOULFIRE)


def test_shatter_frees_the_frozen_one_unhurt_and_cuts_his_unfrozen_neighbour():
    world = quiet()
    frozen, neighbour = wizard(world), wizard(world, x=730)
    afflict(world, frozen, {Effect.FROZEN: 200})
    shoot_with(world, School.EARTH)
    assert (lost_by(frozen), Effect.FROZEN in frozen.effects, lost_by(neighbour)) == (0, False, 12)


def test_mire_halts_the_march_and_leaves_him_open_to_shots():
    world, (mired, *_), _ = reacting(Reaction.MIRE)
    world.room.formation.heading = 1
    assert damage_to(mired.kind, shoot_with(world, School.BASIC)) == [5] and world.room.formation.dx == 0


def test_fire_boils_a_gap_in_a_wave():
    def soaked(school):
        world = quiet()
        open_zone(world, Source(ActorKind.WATER_WIZARD), ZoneKind.WIZARD_WAVE, (640, 250), width=1100)
        return damage_to("player", shoot_with(world, school) + play(world, 2)), world.discovered

    assert (soaked(School.BASIC), soaked(School.FIRE)) == (([7], ()), ([], (Reaction.BOIL,)))


def test_shots_leave_the_marks_and_one_wizard_reacts_only_so_often():
    world = quiet()
    wizard(world, health=500)
    events = [event for school in [School.ICE, School.FIRE] * 2 for event in shoot_with(world, school)]
    assert [it.reaction for it in only(Reacted, events)] == [Reaction.CRACK]


def test_a_reaction_on_a_dark_wizard_lashes_back():
    _, _, events = reacting(Reaction.CRACK, school=School.DARK)
    assert damage_to("player", events) == pytest.approx([6 / 3, 10 / 3])
