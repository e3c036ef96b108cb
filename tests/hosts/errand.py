"""The same errand for both hosts: with real keys, turn, walk, pick something up and shoot."""

import time

from triplebill.engine.space.geometry import bearing, turn_between

LOBBY_AMMUNITION = 25.5 * 40, 47.5 * 40


def until(holds, patience=30):
    """Waits on the game, never on the clock: a slow machine only takes longer."""
    deadline = time.monotonic() + patience
    while not (result := holds()):
        assert time.monotonic() < deadline, "the game never got there"
        time.sleep(0.01)
    return result


def run_errand(player, down, up):
    """`player()` reads the player's state. `down` and `up` work a key: Left, Right, Up or fire."""

    def hold(key, while_unchanged):
        before = player()[while_unchanged]
        down(key)
        until(lambda: player()[while_unchanged] != before)
        up(key)
        time.sleep(0.05)

    start = player()
    for _ in range(300):
        now = player()
        if now["ammo"]["handgun"] > start["ammo"]["handgun"]:
            break
        turn = turn_between(
            now["angle"], bearing(LOBBY_AMMUNITION[0] - now["x"], LOBBY_AMMUNITION[1] - now["y"])
        )
        hold(*(("Up", "x") if abs(turn) < 15 else ("Left" if turn < 0 else "Right", "angle")))
    stocked = player()
    assert stocked["angle"] != start["angle"] and stocked["x"] < start["x"] - 40
    assert stocked["ammo"]["handgun"] == start["ammo"]["handgun"] + 12
    hold("fire", "ammo")
    assert player()["ammo"]["handgun"] < stocked["ammo"]["handgun"]
