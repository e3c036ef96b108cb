"""Two players in the real window and in a real browser."""

import pytest

from tests.hosts.errand import until
from tests.hosts.pages import FAKE_PAD, ask, open_page, showing, wait_for_game
from tests.hosts.windows import real_window

ACROSS = "[player.x for player in app.screen.run.world.players]"
each_shooter = pytest.mark.parametrize("name", ["post-office", "zombie-wizards"])


def moves_only(seat, across, hold, let_go):
    """Holding something takes that player left, and leaves the other where they are."""
    before = across()
    hold()
    until(lambda: across()[seat] < before[seat] - 10)
    let_go()
    until(lambda: across() == across())
    assert across()[1 - seat] == before[1 - seat]


@pytest.mark.xdist_group("window")
@pytest.mark.usefixtures("atlas")
@each_shooter
def test_in_a_window_each_half_of_the_keyboard_and_then_a_pad_moves_only_its_own_player(display, name):
    with real_window(display, "play", name, "--players", 2) as window:

        def across():
            return window.ask(ACROSS)

        for seat, key in enumerate(("a", "Left")):
            moves_only(
                seat,
                across,
                lambda key=key: window.xdotool("keydown", key),
                lambda key=key: window.xdotool("keyup", key),
            )
        window.ask("plug_in()")
        window.ask("app.show_title(app.screen.run.game)")
        window.ask("pads[0].button('Y', 1)")
        until(lambda: window.ask("app.screen.menu.index == 0 and 'PadY' in app.devices.held"))
        window.ask("pads[0].button('Y', 0)")
        for screen in ("Pause", "Playing"):
            window.xdotool("key", "Return")
            until(lambda screen=screen: window.showing() == screen)
        moves_only(
            1,
            across,
            lambda: window.ask("pads[0].axis('LEFTX', -1)"),
            lambda: window.ask("pads[0].axis('LEFTX', 0)"),
        )
        moves_only(0, across, lambda: window.xdotool("keydown", "a"), lambda: window.xdotool("keyup", "a"))


@pytest.mark.xdist_group("browser")
def test_in_a_browser_a_keyboard_serves_two_and_a_pad_and_a_keyboard_each_move_their_own(browser, site):
    with open_page(browser, site + "../") as page:

        def across():
            return ask(page, ACROSS)

        def key_moves_only(seat, key):
            moves_only(seat, across, lambda: page.keyboard.down(key), lambda: page.keyboard.up(key))

        def begin():
            until(lambda: showing(page) == "Playing" or page.keyboard.press("Enter"))

        page.add_init_script(FAKE_PAD)
        page.goto(site + "#post-office")
        wait_for_game(page)
        page.keyboard.press("Digit2")
        until(lambda: ask(page, "app._context.seating.players") == 2)
        begin()
        key_moves_only(0, "KeyA")
        key_moves_only(1, "ArrowLeft")
        ask(page, "app.show_title(GAMES['zombie-wizards'])", "from triplebill.shell.catalogue import GAMES")
        page.evaluate("plugIn(); pad.buttons[3] = { value: 1 }")
        until(lambda: ask(page, "app._context.seating.shares_keyboard") is False)
        page.evaluate("pad.buttons[3] = { value: 0 }")
        begin()
        key_moves_only(0, "KeyA")
        moves_only(
            1, across, lambda: page.evaluate("pad.axes[0] = -1"), lambda: page.evaluate("pad.axes[0] = 0")
        )
