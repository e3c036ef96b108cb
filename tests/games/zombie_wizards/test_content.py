"""Every kind has its rows, and every row names things that exist."""

import pytest

from tests.games.zombie_wizards.scenes import play_unharmed
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import SPELL_BUTTONS, Action
from triplebill.games.zombie_wizards.content.actors import ACTORS, ActorKind
from triplebill.games.zombie_wizards.content.blocks import BLOCKS, BlockKind
from triplebill.games.zombie_wizards.content.chambers import Look
from triplebill.games.zombie_wizards.content.dungeon import LAST_LEVEL
from triplebill.games.zombie_wizards.content.effects import EFFECTS, Effect
from triplebill.games.zombie_wizards.content.furniture import Patch, Prop
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS
from triplebill.games.zombie_wizards.content.missiles import MISSILES, Missile
from triplebill.games.zombie_wizards.content.pickups import PICKUPS, Pickup
from triplebill.games.zombie_wizards.content.reactions import REACTIONS, Reaction
from triplebill.games.zombie_wizards.content.reasons import Defeat, Refusal
from triplebill.games.zombie_wizards.content.relics import RELICS, Relic
from triplebill.games.zombie_wizards.content.rooms import SIDE_ROOMS, SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell, spells_of
from triplebill.games.zombie_wizards.content.weapons import WEAPONS, Weapon
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
from triplebill.games.zombie_wizards.content.zones import ZONES, ZoneKind
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules import zones
from triplebill.games.zombie_wizards.rules.spells import casting
from triplebill.games.zombie_wizards.view.banners import DEFEATS
from triplebill.games.zombie_wizards.view.decor import DECOR, SIDE_DECOR
from triplebill.games.zombie_wizards.view.looks import (
    BADGES,
    BLOCK_LOOKS,
    ERUPTIONS,
    MISSILE_LOOKS,
    PICKUP_LOOKS,
    REFUSALS,
    SCHOOL_LOOKS,
)
from triplebill.games.zombie_wizards.view.palette import SCHOOL_COLOURS
from triplebill.games.zombie_wizards.view.reaction_drawing import REACTION_LOOKS
from triplebill.games.zombie_wizards.view.zone_drawing import ZONE_LOOKS


@pytest.mark.parametrize(
    ("kind", "tables"),
    [
        (ActorKind, [ACTORS]),
        (BlockKind, [BLOCKS, BLOCK_LOOKS]),
        (Defeat, [DEFEATS]),
        (Effect, [EFFECTS, BADGES]),
        (Missile, [MISSILES, MISSILE_LOOKS]),
        (Pickup, [PICKUPS, PICKUP_LOOKS]),
        (Refusal, [REFUSALS]),
        (Look, [DECOR]),
        (Reaction, [REACTIONS, REACTION_LOOKS]),
        (Relic, [RELICS]),
        (School, [SCHOOLS, WIZARDS, SCHOOL_COLOURS, set(SCHOOL_LOOKS) - {None}]),
        (SideRoom, [SIDE_ROOMS, SIDE_DECOR]),
        (Spell, [SPELLS, casting.BEHAVIOURS]),
        (Weapon, [WEAPONS]),
        (ZoneKind, [ZONES, zones.BEHAVIOURS, ZONE_LOOKS]),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_every_member_has_a_row_in_each_of_its_tables(kind, tables):
    for table in tables:
        assert set(table) == set(kind)
        assert {type(key) for key in table} == {kind}


def test_every_action_is_bound():
    assert GAME.actions == list(Action)


def test_each_mastery_says_what_becomes_of_each_spell():
    assert all(len(spec.mastery) == len(spells_of(school)) for school, spec in SCHOOLS.items())


def test_no_school_has_more_spells_than_there_are_buttons():
    assert max(len(spells_of(school)) for school in School) == len(SPELL_BUTTONS)


def test_every_sprite_and_sound_that_a_row_names_exists(atlas):
    pack = atlas.pack(GAME.name)
    sprites = {look.sprite for look in [*MISSILE_LOOKS.values(), *filter(None, BADGES.values())]}
    sprites |= {name for look in BLOCK_LOOKS.values() for name in (look.whole, look.cracked)}
    sprites |= {f"{it}-shut" if it in (Pickup.CHEST, Pickup.SHRINE) else it for it in Pickup}
    sprites |= {*Prop, *(f"patch-{it}" for it in Patch), *(f"relic-{it}" for it in Relic)}
    sprites |= {look.sign for look in SIDE_DECOR.values()} | {look.sprite for look in REACTION_LOOKS.values()}
    sprites |= {f"{kind}-{it.school}-cast" for kind, spec in LIEUTENANTS.items() for it in spec.stances}
    sprites |= {name for weapon in Weapon for name in (f"weapon-{weapon}", f"hero-{weapon}-idle")}
    sprites |= {name for school in School for name in (f"emblem-{school}", f"wizard-{school}-walk")}
    sounds = {feel.sound for feel in [*ERUPTIONS.values(), *(look.feel for look in PICKUP_LOOKS.values())]}
    sounds |= {look.shot_sound for look in SCHOOL_LOOKS.values() if look.shot_sound} | set(Weapon)
    sounds |= {look.sound for look in REACTION_LOOKS.values()}
    assert (sprites - set(pack.sprites), sounds - set(pack.sounds)) == (set(), set())


@pytest.mark.parametrize("number", range(1, LAST_LEVEL + 1))
def test_a_snapshot_is_small_and_holds_no_content(number):
    run = Run(GAME, Setup(0, number, players=2))
    play_unharmed(run.world, 8, Action.FIRE)
    snapshot = run.snapshot().decode()
    assert len(snapshot) < 40_000
    assert run.world.chamber.name not in snapshot and '"radius"' not in snapshot
