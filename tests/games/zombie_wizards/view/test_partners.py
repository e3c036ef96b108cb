"""What two players see, and the keys that they share."""

from itertools import islice

import pytest

from tests.games.zombie_wizards.scenes import FOREVER, level, side_room, strike
from tests.looking import sprites_in, words_in
from triplebill.engine.input.bindings import why_reserved
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.seating import Seating
from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.game import GAME
from triplebill.games.zombie_wizards.rules.effects import afflict
from triplebill.games.zombie_wizards.view.offers import look_of_ware
from triplebill.shell.session import GameSession

WALKING = Actions(frozenset({Action.LEFT}))


def shown(atlas, world, *, with_a_bot=False):
    seating = Seating(Devices(), 2)
    if with_a_bot:
        seating.seat_one_and_a_bot()
    world.room.lull = FOREVER
    return GameSession(atlas, seating.devices, Run(GAME, Setup(players=2), world), seating=seating)


def names_in(session):
    return [name for name, _ in sprites_in(session.draw())]


def test_the_halves_of_the_keyboard_share_no_key_and_each_has_all_that_a_pad_has():
    keys = [key for binding in GAME.bindings for half in binding.halves for key in half]
    assert len(keys) == len(set(keys)) and not any(map(why_reserved, keys))
    on_a_pad = [it for it in GAME.bindings if it.moves or any(key.startswith("Pad") for key in it.keys)]
    assert [it.action for it in on_a_pad if not all(it.halves)] == [Action.PREVIOUS_WEAPON]


def test_each_has_a_figure_a_marker_and_a_half_of_the_hud(atlas):
    world = level(3, players=2)
    strike(world, world.players[1], 12)
    session = shown(atlas, world)
    frame, names = session.draw(), names_in(session)
    assert [names.count(it) for it in ("hero-rifle-idle", "partner-rifle-idle", "seat-1", "seat-2")] == [
        1,
        1,
        2,
        2,
    ]
    assert [it for it in words_in(frame) if it.endswith("/ 30")] == ["30 / 30", "18 / 30"]
    potions = {it.seat: it.area.x < 640 for it in frame.hotspots if it.action == Action.POTION}
    assert potions == {0: True, 1: False}


def test_one_who_is_blind_loses_their_own_hud_and_the_back_rows_are_hidden_from_both(atlas):
    world = level(1, players=2)
    afflict(world, world.players[1], {Effect.BLIND: 60})
    session = shown(atlas, world)
    assert [it for it in words_in(session.draw()) if it in ("30 / 30", "Blinded!")] == ["30 / 30", "Blinded!"]
    assert names_in(session).count("wizard-basic-walk") == len(GAME.observe(world, [], 0).foes) == 5


def test_one_who_falls_calls_for_help_and_the_other_is_told_how(atlas):
    world = level(1, players=2)
    session = shown(atlas, world)
    strike(world, world.players[0])
    session.tick(NOTHING, NOTHING)
    words = words_in(session.draw())
    assert "Help!" in words and any("help them up" in it for it in words)


def test_a_lesson_stands_until_both_people_have_learnt_it_and_a_bot_learns_it_for_nobody(atlas):
    def is_taught(*inputs, with_a_bot=False):
        session = shown(atlas, level(1, players=2), with_a_bot=with_a_bot)
        for _ in range(10):
            session.tick(*inputs)
        return "to move" in words_in(session.draw())

    assert is_taught(WALKING, NOTHING) and is_taught(NOTHING, WALKING, with_a_bot=True)
    assert not is_taught(WALKING, WALKING) and not is_taught(WALKING, NOTHING, with_a_bot=True)


def test_each_reads_the_card_of_their_own_pedestal(atlas):
    world = side_room(SideRoom.ALTAR, players=2)
    for player, offer in zip(world.players, world.room.offers, strict=False):
        player.x, player.y = offer.x, offer.y
    lines = {line for offer in world.room.offers[:2] for line in look_of_ware(offer.ware).lines}
    assert lines <= set(words_in(shown(atlas, world).draw()))


@pytest.mark.parametrize("mode", GAME.modes)
def test_two_bots_go_down_together_and_every_scene_on_the_way_is_drawn(atlas, mode):
    session = GameSession(atlas, Devices(), Run(GAME, Setup(0, mode=mode, players=2)))
    run, scenes = session.run, set()
    for inputs in islice(run.bots("expert"), 120 * 60):
        session.tick(*inputs)
        if run.ticks % 40 == 0 and any(name.startswith("partner-") for name in names_in(session)):
            scenes.add(run.world.room.scene)
        if run.world.level == 3:
            break
    assert (run.world.level, scenes) == (3, {Scene.FIGHT, Scene.CLEARED, Scene.SIDE_ROOM, Scene.MAP})
