"""The fence, the belt and the game-over screen of Before The Sun Comes Up, on every device."""

import pytest

from tests.shell.driving import press, showing, start, tap, wait, words
from triplebill.games.before_the_sun.content.furniture import HazardKind
from triplebill.games.before_the_sun.content.tools import Tool
from triplebill.games.before_the_sun.rules.entities import Hazard
from triplebill.games.before_the_sun.rules.fence import wares
from triplebill.games.before_the_sun.rules.spawn import go_in

USE_NEXT_TOOL_AND_TOOL = {
    "keyboard": ("KeyE", "KeyR", "KeyF"),
    "pad": ("PadA", "PadRight", "PadLB"),
    "touch": ((1170, 540), (130, 620), (20, 620)),
}


@pytest.mark.parametrize(
    ("use", "next_tool", "tool"), USE_NEXT_TOOL_AND_TOOL.values(), ids=USE_NEXT_TOOL_AND_TOOL
)
def test_tools_are_bought_chosen_and_used(app, use, next_tool, tool):
    def do(control):
        press(app, control) if isinstance(control, str) else tap(app, *control)
        wait(app, 0.1)

    world = start(app, "before-the-sun", level=2).world
    world.credit = 1000
    wait(app, 0.6)
    for ware in wares(world):
        if ware.kind in (Tool.MARBLES, Tool.SALT):
            world.dan.x = ware.x
            do(use)
    go_in(world)
    wait(app)
    do(next_tool)
    do(tool)
    assert [gadget.kind for gadget in world.house.gadgets] == [Tool.MARBLES]


def test_the_game_over_screen_says_what_did_it(app):
    world = start(app, "before-the-sun").world
    go_in(world)
    dan = world.dan
    dan.health, dan.invulnerable = 1, 0
    world.room.hazards.append(Hazard(kind=HazardKind.MOUSETRAP, x=dan.x + 20, y=dan.y))
    app.devices.press("ArrowRight")
    wait(app, 2)
    assert showing(app) == "Result" and "A mousetrap." in words(app)
