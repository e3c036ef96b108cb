"""The site as static hosts, iframes, phones and returning visitors meet it."""

import re
import shutil
import threading
from http.server import SimpleHTTPRequestHandler
from urllib.request import urlopen

import pytest

from tests.hosts.errand import until
from tests.hosts.pages import FAKE_PAD, ask, open_page, showing, wait_for_game
from triplebill.hosts.web.site import build_site, open_server
from triplebill.measure.browser import site_weight
from triplebill.shell.catalogue import LEVEL_SPECS

LEVELS = LEVEL_SPECS["post-office"].format.folder
pytestmark = pytest.mark.xdist_group("browser")
PLAYER = "app.screen.run.game.player(app.screen.run.world, 0)"
BLOCK_STORAGE = (
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
)


def keys_to(page, screen, *keys):
    for key in keys:
        before = showing(page)
        (page.keyboard if hasattr(page, "keyboard") else page.page.keyboard).press(key)
        until(lambda before=before: showing(page) != before)
    assert showing(page) == screen


def test_in_an_iframe_with_storage_blocked_a_click_brings_the_keyboard_and_the_game_says_so_and_plays(
    browser, site
):
    with open_page(browser, site + "../") as page:
        page.add_init_script(BLOCK_STORAGE)
        frame_tag = f'<iframe src="{site}#zombie-wizards" width="960" height="540"></iframe>'
        page.set_content(f'<input autofocus>{frame_tag}<div style="height: 3000px"></div>')
        game = until(lambda: page.frame(url=lambda address: "#zombie" in address))
        wait_for_game(game)
        page.click("input")
        page.click("iframe", position={"x": 30, "y": 30})
        keys_to(game, "Playing", "Enter", "Tab")
        assert ["storage is blocked" in notice for notice in ask(game, "app.notices.waiting")] == [True]
        for key in ("Space", "ArrowDown", "Tab"):
            page.keyboard.press(key)
        page.click("input")
        until(lambda: showing(game) == "Pause")
        assert page.evaluate("scrollY") == 0 and ask(game, "list(app.devices.held)") == []


def test_it_works_offline_after_one_visit_keeps_to_its_own_storage_and_a_new_build_gets_through(
    browser, site, atlas, tmp_path, monkeypatch
):
    build_site(atlas, tmp_path / "www")

    def serve(port=0):
        server = open_server(tmp_path / "www", port)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return server

    def cache_names():
        return page.evaluate("caches.keys()")

    server = serve()
    with open_page(browser, f"http://127.0.0.1:{server.server_port}/#post-office") as page:
        page.evaluate("localStorage.setItem('other-game', 'x'); caches.open('other-game')")
        wait_for_game(page)
        keys_to(page, "Playing", "Enter", "Tab")
        until(
            lambda: page.evaluate(
                "caches.match('..').then(kept => kept && !!navigator.serviceWorker.controller)"
            )
        )
        first = cache_names()
        server.shutdown()
        server.server_close()
        page.reload()
        wait_for_game(page)
        assert ask(page, "app.screen.menu.rows[0].label") == "Continue: floor 1"

        (tmp_path / "data").mkdir()
        shutil.copy(LEVELS / "01-lobby.tmj", tmp_path / "data")
        monkeypatch.setenv("TRIPLEBILL_DATA", str(tmp_path / "data"))
        build_site(atlas, tmp_path / "www")
        with serve(server.server_port) as server:
            page.reload()
            wait_for_game(page)
            keys_to(page, "Playing", "Enter", "Enter")
            assert ask(page, "len(list(app.screen.run.game.levels.format.folder.glob('*.tmj')))") == 1
            until(lambda: len(names := cache_names()) == 2 and names != first)
            server.shutdown()
        assert "other-game" in cache_names()
        assert {key.partition(":")[0] for key in page.evaluate("Object.keys(localStorage)")} == {
            "other-game",
            "triplebill",
        }


def test_a_host_that_redirects_index_html_to_its_folder_serves_a_second_visit_and_then_none_is_needed(
    browser, site, atlas, tmp_path, monkeypatch
):
    build_site(atlas, tmp_path)
    with open_server(tmp_path, 0) as server:
        plain = SimpleHTTPRequestHandler.do_GET

        def tidily(request):
            if not request.path.endswith("/index.html"):
                return plain(request)
            request.send_response(308)
            request.send_header("Location", request.path.removesuffix("index.html"))
            return request.end_headers()

        monkeypatch.setattr(SimpleHTTPRequestHandler, "do_GET", tidily)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/index.html"
        with open_page(browser, address) as page:
            wait_for_game(page)
            page.evaluate("triplebill.keptOffline")
            page.wait_for_function("navigator.serviceWorker.controller")
            page.goto(address)
            wait_for_game(page)
            monkeypatch.setattr(SimpleHTTPRequestHandler, "do_GET", lambda request: request.send_error(503))
            assert page.reload().ok
            wait_for_game(page)
            server.shutdown()
            server.server_close()
            page.reload()
            wait_for_game(page)


def test_on_a_phone_two_thumbs_work_at_once_the_picture_is_sharp_and_nothing_leaks(browser, site):
    phone = {
        "viewport": {"width": 844, "height": 390},
        "device_scale_factor": 2,
        "has_touch": True,
        "is_mobile": True,
    }
    with open_page(browser, site + "#post-office", **phone) as page:
        wait_for_game(page)
        screen = page.context.new_cdp_session(page)

        def touch(kind, *places):
            points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(places)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        def tap_until(wanted, key):
            def tap():
                touch("touchStart", ask(page, f"js.triplebill.bridge.phone.layout.keys[{key}].area.centre"))
                touch("touchEnd")

            until(lambda: showing(page) == wanted or tap())

        until(lambda: ask(page, "len(js.triplebill.bridge.phone.layout.keys)"))
        tap_until("Story", 0)
        page.keyboard.press("Tab")
        until(lambda: showing(page) == "Playing")
        until(lambda: ask(page, "type(js.triplebill.bridge.phone.layout).__name__") == "Deck")
        start = ask(page, PLAYER)
        touch("touchStart", (70, 240))
        touch("touchStart", (70, 240), (780, 240))
        touch("touchMove", (130, 240), (720, 240))
        until(lambda: (now := ask(page, PLAYER))["x"] > start["x"] + 40 and now["ammo"] != start["ammo"])
        touch("touchEnd")
        assert ask(page, PLAYER)["angle"] == 180 and page.evaluate("visualViewport.scale") == 1
        assert page.evaluate("document.querySelector('canvas').width") == 2 * 844
        page.set_viewport_size({"width": 390, "height": 720})
        until(lambda: ask(page, "js.triplebill.bridge.phone.layout.picture.area.width") == 390)

        tap_until("Pause", -1)
        objects = "(gc.collect(), len(gc.get_objects()), sys.getallocatedblocks())[1:]"
        before = ask(page, objects, setup="import gc, sys")
        page.evaluate("() => { for (let n = 0; n < 600; n++) triplebill.bridge.frame(0, '[]', false) }")
        assert all(after < first + 300 for after, first in zip(ask(page, objects), before, strict=True))


def test_a_pad_plugged_in_late_plays_and_unplugging_it_pauses(browser, site):
    with open_page(browser, site + "../") as page:
        page.add_init_script(FAKE_PAD)
        page.goto(site + "#before-the-sun")
        wait_for_game(page)
        page.evaluate("plugIn()")
        for button, screen in ((0, "Story"), (9, "Playing")):
            page.evaluate(f"pad.buttons[{button}] = {{ value: 1 }}")
            until(lambda screen=screen: showing(page) == screen)
        start = ask(page, PLAYER)["x"]
        page.evaluate("pad.axes[0] = 1")
        until(lambda: ask(page, PLAYER)["x"] > start + 40)
        page.evaluate("pad = null")
        until(lambda: showing(page) == "Pause")


def test_the_site_is_playable_after_eight_megabytes(site, atlas):
    until_playable, *_ = site_weight(atlas)
    assert until_playable.value <= 8


def test_two_tabs_share_one_save_and_the_address_changes_the_game_of_an_open_tab(browser, site):
    with open_page(browser, site + "#zombie-wizards") as first:
        wait_for_game(first)
        second = first.context.new_page()
        second.goto(site + "#post-office")
        wait_for_game(second)
        setup = (
            "from triplebill.engine.sim.run import Run, Setup\nfrom triplebill.shell.catalogue import GAMES"
        )
        ask(second, "app.play(Run(GAMES['post-office'], Setup(1, 7))).rank", setup)
        first.bring_to_front()
        first.evaluate("location.hash = 'post-office'")
        until(lambda: ask(first, "app.screen.menu.rows[0].label") == "Continue: floor 7")
        keys_to(first, "Pause", "Enter")
        assert ask(first, "app.screen.playing.run.world.level") == 7


def test_the_site_has_a_notice_for_all_that_it_lists_and_lists_all_that_pyodide_holds(site):
    def fetched(path):
        with urlopen(site + path) as response:
            return response.read().decode()

    folder = re.search(r'base href="(.*?)"', fetched(""))[1] + "licences/"
    listing = fetched(folder + "README.txt")
    assert all(
        name in listing for name in ("Expat", "libffi", "mpdecimal", "Zstandard", "HACL*", "Emscripten")
    )
    notices = {name: fetched(folder + name) for name in re.findall(r"[\w-]+\.txt", listing)}
    assert min(map(len, notices.values())) > 500 and "Milena Brandao" in notices["fredoka-one.txt"]
