import re

import pytest

from tests.games.post_office.scenes import (
    EMPTY_HALL,
    HALL,
    arm,
    beat_boss,
    dummies,
    finish,
    floor,
    play,
    pull_trigger,
    tower,
)
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.bindings import BINDINGS
from triplebill.games.post_office.levels.files import load_content
from triplebill.games.post_office.rules.directions import Destination, destination
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.games.post_office.view.card import GO_UP
from triplebill.games.post_office.view.hints import HINTS

KEYS_OF = {
    "keyboard": {"Up", "Down", "Left", "Right", "W", "A", "S", "D", "Space", "Shift", "1", "5", "M"},
    "mouse": {"Up", "Down", "Left", "Right", "W", "A", "S", "D", "Click", "1", "5", "M"},
    "pad": {"L-stick", "R-stick", "RT", "LB", "RB", "Y"},
    "touch": set(),
}


def controls_for(device):
    devices = Devices()
    controls = Controls(BINDINGS, devices, game="post-office")
    if device == "touch":
        devices.touch(1, 100, 100)
    else:
        devices.press({"keyboard": "KeyW", "mouse": "Click", "pad": "PadA"}[device])
    controls.poll()
    return controls


def all_words(controls):
    return [controls.phrase(words) for words in (*(hint.words for hint in HINTS), GO_UP)]


def shown(world, held="", duration=1):
    """Every hint that shows in some seconds of play."""
    queue, words = HintQueue([controls_for("keyboard")], HINTS), set()
    for _ in range(seconds(duration)):
        queue.update(world, play(world, held))
        words.add(queue.words)
    return " / ".join(words)


@pytest.mark.parametrize("device", KEYS_OF)
def test_hints_name_only_the_keys_of_the_device_in_hand(device):
    words = " ".join(all_words(controls_for(device)))
    assert {key for keys in re.findall(r"\[(.*?)\]", words) for key in keys.split()} == KEYS_OF[device]
    assert ("mouse" in words) == (device in ("keyboard", "mouse"))
    assert ("Tap" in words) == ("Drag" in words) == (device == "touch")


def test_no_hint_says_click_once_click_does_something_else():
    controls = controls_for("mouse")
    controls.key_map.rebind("strafe", "Click")
    assert not any("click" in words.lower() for words in all_words(controls))
    controls.key_map.rebind("fire", "KeyF")
    assert "Soldiers! [F] fires" in all_words(controls)


def test_the_list_of_controls_says_how_to_do_everything_by_touch():
    assert controls_for("touch").listing() == {
        "Walk": "Drag on the left",
        "Aim and fire": "Drag on the right",
        "Choose a weapon": "Tap its box",
        "See the whole map": "Hold the small map",
        "Leave the elevator": "Tap anywhere",
    }


def test_walking_is_taught_on_the_lowest_floor_until_the_player_has_walked():
    assert "walk and turn" in shown(tower(EMPTY_HALL, [4, 5]))
    higher = tower(EMPTY_HALL, [4, 5])
    finish(higher)
    play(higher, seconds=12.1)
    assert higher.level == 5 and "walk and turn" not in shown(higher)
    walked = floor(EMPTY_HALL)
    play(walked, "forward", seconds=5)
    assert "walk and turn" not in shown(walked)


def test_how_to_walk_stays_to_be_read_even_by_a_player_who_sets_off_at_once():
    world = dummies(floor("############\n#@         #\n#   i    s #\n############"))
    first = shown(world, "forward", duration=4.5)
    assert "and the mouse" in first and " / " not in first
    assert "Soldiers!" in shown(world)


def test_the_dots_are_explained_while_they_still_lead_to_a_keycard():
    lobby = new_game(load_content(), 1, Setup())
    lobby.floor.tally.ticks = seconds(20)
    assert destination(lobby, lobby.players[0]) is Destination.KEYCARD
    assert "gold dots" in shown(lobby, duration=9)


def test_no_bonus_is_promised_for_sparing_the_staff_once_one_is_harmed():
    kind, cruel = (dummies(floor("########\n#@ i i #\n########")) for _ in range(2))
    pull_trigger(cruel)
    kind.floor.tally.ticks = cruel.floor.tally.ticks = seconds(5)
    assert "Spare them all" in shown(kind) and "Spare them all" not in shown(cruel)


def test_the_advice_on_a_boss_goes_with_the_boss():
    world, queue = floor(HALL), HintQueue([controls_for("keyboard")], HINTS)
    queue.update(world, play(world))
    assert "shield" in queue.words
    queue.update(world, beat_boss(world))
    assert "shield" not in queue.words


@pytest.mark.parametrize(
    ("rockets", "in_hand", "offered"),
    [(2, "handgun", True), (0, "handgun", False), (2, "rocket-launcher", False)],
)
def test_the_rocket_launcher_is_offered_only_if_it_is_loaded_and_put_away(rockets, in_hand, offered):
    world = floor("#####\n#@  #\n#####")
    arm(world, "rocket-launcher", rockets)
    arm(world, in_hand)
    assert ("rocket launcher" in shown(world)) == offered


@pytest.mark.parametrize(("in_hand", "offered"), [("handgun", True), ("hammer", False)])
def test_the_hammer_is_offered_when_bullets_run_low_unless_it_is_in_hand(in_hand, offered):
    world = floor("#####\n#@  #\n#####", holding=in_hand)
    world.players[0].ammo["handgun"] = 5
    assert ("hammer" in shown(world)) == offered
