"""Hints and prompts are true when they show, and are in the words of the player's device."""

import re

import pytest

from tests.games.before_the_sun.scenes import house, hurts, night, play, press, put, room
from tests.looking import session_of, sprites_in, words_in
from triplebill.engine.draw.commands import INK, WIDTH, Box
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.bindings import BINDINGS
from triplebill.games.before_the_sun.content.furniture import ExitKind
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.game import GAME
from triplebill.games.before_the_sun.rules.controllers import Hunting, Looking
from triplebill.games.before_the_sun.rules.reach import within_reach
from triplebill.games.before_the_sun.rules.sack import put_down
from triplebill.games.before_the_sun.view.hints import HINTS
from triplebill.games.before_the_sun.view.prompts import prompt_for

WARDROBE = [("wardrobe", 15, 8)]
KEYS = {
    "keyboard": {"Up", "Left", "Down", "Right", "C", "Z", "Space", "Q", "G", "Tab", "F", "R"},
    "pad": {"L-stick", "RT", "X", "Y", "B", "RB", "LB", "D-right"},
    "touch": {"Run", "Hit", "Throw"},
}


def controls_for(device):
    devices = Devices()
    controls = Controls(BINDINGS, devices)
    if device == "touch":
        devices.touch(0, 100, 100)
    else:
        devices.tap({"keyboard": "KeyJ", "mouse": "Click", "pad": "PadA"}[device])
    controls.poll()
    return controls


def keys_named(controls):
    phrases = " ".join(controls.phrase(hint.words) for hint in HINTS)
    assert not re.search("[{}]", phrases)
    return {key for keys in re.findall(r"\[(.*?)\]", phrases) for key in keys.split()}


def could_show(world, words):
    return any(words in str(hint.words) and hint.true_while(world) for hint in HINTS)


def offer(world):
    return prompt_for(world, within_reach(world))


@pytest.mark.parametrize("device", KEYS)
def test_hints_name_only_what_the_device_in_hand_has_and_fit_the_screen(atlas, device):
    controls = controls_for(device)
    assert keys_named(controls) == KEYS[device]
    assert all(atlas.width(controls.phrase(hint.words), 18) < WIDTH - 240 for hint in HINTS)


def test_hints_follow_a_rebinding_and_never_say_click_once_it_does_something_else():
    controls = controls_for("mouse")
    assert "Click" in keys_named(controls)
    controls.key_map.rebind("use", "Click")
    controls.key_map.rebind("throw", "KeyT")
    assert "T" in keys_named(controls) and not {"Click", "Q"} & keys_named(controls)


def test_the_pause_list_says_how_to_do_everything_by_touch():
    assert set(controls_for("touch").listing()) == {binding.purpose for binding in BINDINGS}


def test_a_wardrobe_is_promised_only_where_there_is_one_and_only_while_it_would_work():
    def scene(furniture, controller):
        world = house(room(furniture=furniture, sleepers=[("police", 18, 9)]))
        world.house.roamers[0].controller, world.house.roamers[0].facing = controller, 180
        return world

    unseen, watched = scene(WARDROBE, Looking(100)), scene(WARDROBE, Hunting(0, 620, 380))
    assert not could_show(scene([], Looking(100)), "wardrobe")
    assert could_show(unseen, "wardrobe") and offer(unseen) == "{use} Hide"
    assert not hurts(press(unseen, "use", wait=5))
    assert not could_show(watched, "wardrobe") and "no use while you are being watched" in offer(watched)
    press(watched, "use")
    assert offer(watched).startswith("You were seen climbing in")


def test_a_hint_is_taken_down_as_soon_as_it_is_no_longer_true(atlas):
    world = house(room(sleepers=[("resident", 28, 5)]))
    session = session_of(atlas, GAME, world)

    def speaks_of_her(ticks):
        for _ in range(ticks):
            session.tick(NOTHING)
        return any("her meter" in words for words in words_in(session.draw()))

    assert speaks_of_her(ticks=10)
    world.house.resident.controller = Looking(100)
    assert not speaks_of_her(ticks=1)


def test_no_hint_speaks_of_her_in_a_house_with_no_resident():
    world = house(room(sleepers=[("police", 28, 5)], ghosts=[("drifter", 3, 5)]), sack=["egg-cup"])
    true = [str(hint.words) for hint in HINTS if hint.true_while(world)]
    assert any("his meter" in words for words in true)
    assert not any(re.search(r"\b(her|she)\b", words) for words in true)


def test_a_throw_is_suggested_only_with_something_to_throw_and_a_search_only_with_something_to_search():
    haunted = room(ghosts=[("drifter", 3, 5)], furniture=[("nightstand", 15, 8)])
    world = house(haunted)
    assert could_show(world, "Search the") and not could_show(world, "{throw}")
    press(world, "use", wait=3.1)
    assert could_show(world, "{throw}") and not could_show(world, "Search the")


def test_the_finishing_bonus_is_explained_after_the_first_house():
    world = night(house=2)
    world.banked = 100
    assert could_show(world, "25% to your takings, and 1% more for each minute") and not could_show(
        night(), "bonus"
    )


def test_nothing_is_said_over_a_dead_dan(atlas):
    world = house(room(furniture=[("drawers", 15, 8)], hazards=[("mousetrap", 16, 9)]))
    world.dan.health = 1
    assert offer(world) and could_show(world, "Search the")
    play(world, "right", seconds=0.5)
    assert world.outcome == "lost" and within_reach(world)
    assert not offer(world) and not any(hint.true_while(world) for hint in HINTS)
    assert "reach-dot" not in dict(sprites_in(session_of(atlas, GAME, world).draw()))


def pills_in(frame):
    boxes = (
        each for each in frame.commands if isinstance(each, Box) and each.colour == INK and each.radius >= 16
    )
    return [Rect(box.x, box.y, box.width, box.height) for box in boxes]


@pytest.mark.parametrize("kind", ExitKind)
@pytest.mark.parametrize("tile", [(1, 3), (10, 3), (30, 3), (15, 9), (10, 14), (30, 14)])
def test_no_prompt_or_hint_covers_the_sign_for_the_way_out_or_leaves_the_screen(atlas, kind, tile):
    world = house(room(exits=[(kind, *tile)]), sack=["egg-cup"])
    session = session_of(atlas, GAME, world)
    for _ in range(10):
        session.tick(NOTHING)
    for dx, dy in [(0, 0), (0, -35), (0, 35), (30, -20), (-30, 10)]:
        put(world, *tile)
        world.dan.x += dx
        world.dan.y += dy
        frame = session.draw()
        [sign] = [each for name, each in sprites_in(frame) if name == "exit-sign" and each.scale == 1]
        corners = [(sign.x + across, sign.y + down) for across in (-18, 18) for down in (-11, 11)]
        assert len(pills_in(frame)) == 2 and all(map(Rect(0, 0, WIDTH, 640).contains, corners))
        for pill in pills_in(frame):
            assert not any(map(pill.contains, corners)) and pill.x >= 0 and pill.right <= WIDTH


def test_the_longest_swap_fits_the_screen_from_a_corner(atlas):
    dear = [
        Item.JAR_OF_SOVEREIGNS,
        Item.CORONATION_SPOON,
        Item.STRING_OF_PEARLS,
        *[Item.DIAMOND_NECKLACE] * 5,
    ]
    world = house(sack=dear, dan=(1, 5))
    put_down(world, Item.OLD_MASTER, world.dan)
    [pill] = pills_in(session_of(atlas, GAME, world).draw())
    assert offer(world).count(",") >= 3 and 0 <= pill.x < pill.right <= WIDTH


def test_the_weight_of_a_prize_is_explained_once_it_is_in_the_sack():
    assert could_show(house(sack=["jubilee-teapot"]), "heavy")
    assert not could_show(house(sack=["old-master"]), "heavy")
