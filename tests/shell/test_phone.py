"""The games on a phone, either way up."""

from itertools import combinations, islice

import pytest

from tests.shell.driving import player_of, showing
from tests.shell.phones import NOTCHED, SIDEWAYS, UPRIGHT, Hand
from triplebill.engine.draw.commands import INK
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.widgets import prompt
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.rect import Rect
from triplebill.shell.catalogue import GAMES
from triplebill.shell.phone.captions import Captions
from triplebill.shell.phone.moving import middle_of

each_way_up = pytest.mark.parametrize(
    "screen", [UPRIGHT, SIDEWAYS, NOTCHED], ids=["upright", "sideways", "notch"]
)


def assert_fit_for_a_finger(hand):
    safe, keys = hand.screen.safe.grown(1), hand.phone.layout.keys
    assert hand.texts and min(text.size for text in hand.texts) >= 12
    assert all(min(key.area.width, key.area.height) > 43.9 for key in keys)
    assert all(safe.x <= key.area.x and key.area.right <= safe.right for key in keys)
    assert all(safe.x <= middle_of(text, hand.app.atlas)[0] <= safe.right for text in hand.texts)


def in_play(hand, name, level):
    run = Run(GAMES[name], Setup(1, level))
    for actions in islice(run.bot("expert"), 120):
        run.step(actions)
    hand.app.play(run)
    hand.wait(0.5)
    return run


@each_way_up
def test_every_menu_on_the_way_to_play_and_back_is_fit_for_a_finger(app, screen):
    hand = Hand(app, screen)
    way = ["POST OFFICE", "Extras", "Medals", "Back", "High scores", "Back", "Back", "Settings", "Controls"]
    for words in [*way, "Back", "Back", "Play", "Tap to go on", "Skip"]:
        assert_fit_for_a_finger(hand)
        hand.choose(words)
    assert showing(app) == "Playing"
    hand.tap(*hand.phone.layout.keys[-1].area.centre)
    assert_fit_for_a_finger(hand)
    hand.choose("Quit to title")
    assert showing(app) == "Title"


@each_way_up
@pytest.mark.parametrize("name", GAMES)
def test_play_takes_the_room_and_every_control_is_large_and_clear_of_it(app, screen, name):
    hand = Hand(app, screen)
    in_play(hand, name, level=6)
    assert_fit_for_a_finger(hand)
    scene, keys = hand.phone.layout.picture.area, hand.phone.layout.keys
    assert scene.width == screen.width if screen.is_upright else scene.height > 0.6 * screen.height
    thumbs = {hand.frame.thumbs.pause, *(button.point for button in hand.frame.thumbs.buttons)}
    areas = [scene, *(key.area for key in keys if key.point in thumbs)]
    assert len(areas) == len(thumbs) + 1
    assert all(min(one.within(other)[2:]) <= 0 for one, other in combinations(areas, 2))
    spells = {"spell-1", "spell-2", "spell-3", "dash"}  # These have a thumb's button too.
    wanted = {spot.area.centre for spot in hand.frame.hotspots if spot.action not in spells}
    assert wanted <= {key.point for key in keys}


@each_way_up
def test_two_thumbs_walk_and_fire_and_a_weapon_is_tapped_on_the_hud(app, screen):
    hand = Hand(app, screen)
    run = in_play(hand, "post-office", level=1)
    before, y = player_of(run), screen.height * 0.72
    for finger, x, slide in ((1, 90, 50), (2, screen.width - 110, -50)):
        hand.phone.touch(finger, x, y if screen.is_upright else 200)
        hand.phone.touch(finger, x + slide, y if screen.is_upright else 200)
    hand.wait(0.4)
    now = player_of(run)
    assert now["x"] > before["x"] + 20 and now["angle"] == 180
    hand.phone.lift(1)
    hand.phone.lift(2)
    for action, weapon in (("weapon-2", "handgun"), ("weapon-1", "hammer")):
        spot = next(spot for spot in hand.frame.hotspots if spot.action == action)
        hand.tap(*next(key for key in hand.phone.layout.keys if key.point == spot.area.centre).area.centre)
        assert player_of(run)["weapon"] == weapon


def test_a_hint_is_repeated_in_a_size_that_can_be_read(app):
    hand = Hand(app, UPRIGHT)
    app.play(Run(GAMES["post-office"], Setup()))
    hand.wait(0.5)
    assert "Drag on the left to walk" in [text.text for text in hand.texts]


def test_a_standing_note_does_not_crowd_out_a_prompt_and_a_key_is_set_off_from_its_sentence(atlas):
    scene, out = Frame(atlas, "shell"), Frame(atlas, "shell")
    scene.text("A cat, who knocks things over", 900, 100, 20, INK)
    prompt(scene, "[Use] Leave with £20", 640, 600)
    Captions().draw(out, scene.commands, Rect(0, 0, 300, 20))
    assert [text.text for text in out.commands] == ["Use: Leave with £20"]


def test_dragging_the_list_chooses_nothing_and_a_selector_steps_both_ways(app):
    hand = Hand(app, SIDEWAYS)
    app.show_title(GAMES["post-office"])
    hand.wait(0.7)
    play, back, forward = hand.phone.layout.keys[:3]
    for key, label in ((back, "Difficulty: Easy"), (forward, "Difficulty: Normal")):
        hand.tap(*key.area.centre)
        assert label in [text.text for text in hand.texts]
    x, y = play.area.centre
    hand.drag((x, y), (x, y - 60))
    assert showing(app) == "Title" and hand.phone.layout.keys[0].area.y == play.area.y - 60
