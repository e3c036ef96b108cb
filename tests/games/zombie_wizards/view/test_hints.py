"""Every hint is true when it shows, and is in the words of the player's own device."""

import re

import pytest

from tests.games.zombie_wizards.scenes import (
    FOREVER,
    health,
    level,
    play,
    player_of,
    quiet,
    side_room,
    strike,
    wizard,
)
from tests.looking import session_of, words_in
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices, kind_of_key
from triplebill.engine.sim.actions import Actions
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.rooms import SideRoom
from triplebill.games.zombie_wizards.content.schools import SCHOOLS, School
from triplebill.games.zombie_wizards.content.spells import SPELLS, Spell
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.view.descent_map import GO_ON
from triplebill.games.zombie_wizards.view.hints import MIRROR_HINTS, NEWCOMERS, hints_for

STYLES = ["keyboard", "mouse", "pad", "touch"]
HINTS = hints_for([0])


def controls_for(style):
    devices = Devices()
    devices.kind = "keyboard" if style == "mouse" else style
    controls = Controls(GAME.bindings, devices, game=GAME.name)
    controls.pointing = style == "mouse"
    return controls


def keys_in(words):
    return {key for keys in re.findall(r"\[(.*?)\]", words) for key in keys.split()}


class Learner:
    """Plays a scene with the hints on."""

    def __init__(self, world, style="keyboard"):
        self.world, self.controls = world, controls_for(style)
        self._hints = HintQueue([self.controls], HINTS)
        world.room.lull = FOREVER

    def reads_after(self, seconds, *held):
        for _ in range(max(1, round(seconds * 60))):
            self._hints.update(self.world, play(self.world, 0, *held))
        return self._hints.words


def past_the_basics(world):
    learner = Learner(world)
    learner.reads_after(0.1, Action.LEFT, Action.FIRE, Action.DASH)
    learner.reads_after(0.3)
    return learner


@pytest.mark.parametrize("style", STYLES)
def test_every_hint_names_only_keys_that_the_device_has_and_fits_the_screen(atlas, style):
    controls = controls_for(style)
    keys = [key for binding in GAME.bindings for key in binding.keys]
    allowed = {
        "touch": {binding.touch_button for binding in GAME.bindings},
        "pad": {"L-stick", *(Devices().label(key) for key in keys if kind_of_key(key) == "pad")},
    }.get(style, {Devices().label(key) for key in keys if kind_of_key(key) == "keyboard"})
    for words in map(controls.phrase, [*(hint.words for hint in HINTS), GO_ON]):
        assert keys_in(words) <= allowed, words
        plain = re.sub(r"\[.*?\]", "", words).lower()
        assert not re.search(r"[{}]|\b(click|arrows?|keys?|mouse|stick)\b", plain), words
        assert style == "touch" or not re.search(r"\b(tap|drag|thumb)\b", plain), words
        assert atlas.width(words, 20) < 1100


def test_a_hint_follows_a_rebinding():
    learner = Learner(level(1), "mouse")
    assert learner.reads_after(0) == "[W A S D] to move"
    assert learner.reads_after(0.1, Action.UP) == "[Click] shoots"
    learner.controls.key_map.rebind(Action.DASH, "Click")
    assert "Click" not in learner.reads_after(0)


def test_the_pause_list_says_how_to_do_everything_by_touch():
    listing = controls_for("touch").listing()
    shortcuts = {"Change school", "Pick a weapon"}  # For "Pick a school" and "Change weapon".
    assert set(listing) == {binding.purpose for binding in GAME.bindings} - shortcuts
    assert (listing["Fire"], listing["Drink a potion"]) == ("Fire", "Tap the potion below")


def test_the_first_level_teaches_each_control_until_it_is_used():
    world = level(1)
    learner = Learner(world)
    assert "move" in learner.reads_after(0)
    assert "shoots" in learner.reads_after(0.1, Action.LEFT)
    assert learner.reads_after(0, Action.FIRE) == ""
    for each in world.room.wizards[:5]:
        strike(world, each)
    assert "dashes" in learner.reads_after(0)
    assert learner.reads_after(0, Action.DASH) == ""


def test_the_second_level_teaches_casting_and_then_the_shield_and_the_third_the_wheel():
    world = level(2)
    world.room.manoeuvre_in, learner = FOREVER, Learner(world)
    assert learner.reads_after(6) == "[J] casts a spell"
    assert learner.reads_after(0, Action.SPELL_1) == ""
    for each in world.room.wizards[:7]:
        strike(world, each)
    assert "shield" in learner.reads_after(0)
    assert learner.reads_after(0, Action.SHIELD) == ""
    learner = Learner(level(3))
    learner.world.room.manoeuvre_in = FOREVER
    assert learner.reads_after(6) == "Hold [U] and steer to choose a school"
    assert learner.reads_after(0.2, Action.WHEEL, Action.UP, Action.RIGHT) == ""


def test_a_refused_potion_does_not_count_as_the_lesson_and_a_drunk_one_does():
    world = level(1)
    player, learner = player_of(world), past_the_basics(world)
    player.inventory.potions = 3
    assert learner.reads_after(0.1, Action.POTION) == ""
    strike(world, player, 28)
    assert learner.reads_after(0) == "[G] drinks a potion"
    assert (learner.reads_after(0, Action.POTION), health(player)) == ("", 12)


def test_no_hint_offers_what_would_be_refused():
    world = level(2)
    player, learner = player_of(world), Learner(world)
    world.room.manoeuvre_in = FOREVER
    learner.reads_after(6, Action.SPELL_1)
    for each in world.room.wizards[:7]:
        strike(world, each)
    strike(world, player, 20)
    world.room.loot, player.inventory.potions, player.inventory.charges = [], 0, 0
    assert learner.reads_after(0.1, Action.SHIELD, Action.POTION) == ""
    player.inventory.charges = 1
    assert "shield" in learner.reads_after(0)


def test_a_dash_or_a_shot_pressed_while_frozen_teaches_nothing():
    world = level(1)
    learner = Learner(world)
    learner.reads_after(0.1, Action.LEFT)
    afflict(world, player_of(world), {Effect.FROZEN: 30})
    learner.reads_after(0.2, Action.FIRE)
    assert "shoots" in learner.reads_after(1)


def test_freeze_says_that_it_makes_wizards_proof_against_shots(atlas):
    world = quiet()
    wizard(world)
    session = session_of(atlas, GAME, world)
    session.tick(Actions(frozenset({Action.SCHOOL_ICE, Action.SPELL_1})))
    for _ in range(60):
        session.tick(Actions(frozenset({Action.FIRE})))
    assert {"A frozen wizard is proof against your shots until he thaws.", "Frozen solid"} <= set(
        words_in(session.draw())
    )
    assert "stops shots" in SPELLS[Spell.FREEZE].does


def test_what_each_spell_does_fits_its_card(atlas):
    assert max(atlas.width(spec.does, 15) for spec in SPELLS.values()) < 212


def test_hints_grow_plainer_with_backlash_and_go_with_the_dark_wizards():
    world = quiet(5)
    dark, learner = wizard(world, School.DARK, health=99), Learner(world)
    hints = [learner.reads_after(0)]
    for _ in range(12):
        player_of(world).still_for = 0
        hints.append(learner.reads_after(1 / 3, Action.FIRE))
    assert list(dict.fromkeys(hints)) == [NEWCOMERS[School.DARK], *MIRROR_HINTS.values()]
    strike(world, dark)
    assert learner.reads_after(0) not in MIRROR_HINTS.values()


@pytest.mark.parametrize("school", NEWCOMERS)
def test_each_new_kind_of_wizard_is_introduced(school):
    assert Learner(level(SCHOOLS[school].first_met)).reads_after(0) == NEWCOMERS[school]


def test_no_lesson_stays_over_a_fallen_player():
    world = level(1)
    learner = Learner(world)
    strike(world, player_of(world))
    assert learner.reads_after(0) == ""


def test_a_new_weapon_says_how_to_change_back():
    world = side_room(SideRoom.CHEST, 1)
    learner = Learner(world, "touch")
    assert learner.reads_after(0) == "Walk up to the chest"
    assert learner.reads_after(0.5, Action.UP) == "Stand at a pedestal to see what it holds"
    player_of(world).x, player_of(world).y = world.room.offers[0].x, world.room.offers[0].y
    learner.reads_after(0.5)
    assert learner.reads_after(0, Action.FIRE).endswith("large target. Tap it below to change weapon")
