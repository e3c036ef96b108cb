import base64

import msgspec
import pytest

from tests.hosts.errand import run_errand, until
from tests.hosts.pages import ask, open_page, showing, wait_for_game
from tests.hosts.pictures import PICTURES, commands_for, look_alike
from triplebill.engine.draw.commands import Box, Glow, Lighting
from triplebill.engine.errors import BadInputError
from triplebill.hosts.desktop.painter import Painter
from triplebill.hosts.web import downloads
from triplebill.shell.catalogue import GAMES

pytestmark = pytest.mark.xdist_group("browser")
KEYS = {"Left": "ArrowLeft", "Right": "ArrowRight", "Up": "ArrowUp", "fire": "Space"}


@pytest.fixture(scope="module")
def page(browser, site):
    with open_page(browser, site + "#post-office") as page:
        wait_for_game(page)
        page.evaluate("triplebill.allArt")
        yield page


def test_real_keys_turn_walk_pick_up_and_shoot_with_sound(page):
    for key, screen in (("Enter", "Story"), ("Tab", "Playing")):
        page.keyboard.press(key)
        until(lambda screen=screen: showing(page) == screen)
    run_errand(
        lambda: ask(page, "app.screen.run.game.player(app.screen.run.world, 0)"),
        down=lambda key: page.keyboard.down(KEYS[key]),
        up=lambda key: page.keyboard.up(KEYS[key]),
    )
    page.wait_for_function("triplebill.speakers.music.source && triplebill.speakers.audio.state == 'running'")
    page.keyboard.press("Escape")


REPLAY = """
from triplebill.engine.sim.setup import Setup
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.script import parse_script
from triplebill.shell.catalogue import GAMES
from itertools import islice

def replay(name, level):
    game = GAMES[name]
    script = "".join(f"{7 + n % 40} fire {game.actions[n * 7 % len(game.actions)]}\\n" for n in range(40))
    run = Run(game, Setup(11, level, mode=game.default_mode))
    for inputs in parse_script(script, game.actions, "script"):
        run.step(*inputs)
        if run.ticks == 500:
            run.seek(3)
            run.seek(500)
    scripted = run.digest()
    for actions in islice(run.bot("expert"), 3000):
        run.step(actions)
    return [scripted, run.digest()]
"""


@pytest.mark.parametrize("level", [1, 6])
@pytest.mark.parametrize("name", GAMES)
def test_one_seed_and_script_give_the_same_digest_natively_and_in_the_browser(page, name, level):
    native = {}
    exec(REPLAY.replace("run.ticks == 500", "False"), native)
    assert ask(page, f"replay({name!r}, {level})", setup=REPLAY) == native["replay"](name, level)


@pytest.mark.parametrize("name", PICTURES)
def test_both_hosts_draw_the_same_picture(page, atlas, name):
    commands = commands_for(atlas, name)
    address = page.evaluate(
        """commands => {
            const { painter } = triplebill;
            const own = painter.chunks;
            painter.chunks = new Map();
            painter.show(JSON.parse(commands), []);
            painter.chunks = own;
            return painter.canvas.toDataURL();
        }""",
        msgspec.json.encode(commands).decode(),
    )
    assert look_alike(base64.b64decode(address.partition(",")[2]), Painter(atlas).png(commands))


def test_light_that_is_redrawn_in_part_is_the_same_as_light_drawn_whole(page):
    lamp, candle = [Glow(400, 300, 200, 0x604020)], [Glow(900, 500, 120, 0x306090)]
    frames = [
        [Box(0, 0, 1280, 720, 0xFFFFFF), Lighting(ambient, lights)]
        for ambient, lights in ((0x202020, lamp * 2 + candle), (0x202020, lamp), (0, []), (0x202020, lamp))
    ]
    _, in_part, _, whole = page.evaluate(
        """frames => JSON.parse(frames).map(commands => {
            triplebill.painter.show(commands, []);
            return triplebill.painter.canvas.toDataURL();
        })""",
        msgspec.json.encode(frames).decode(),
    )
    assert in_part == whole


def test_words_that_never_come_again_are_not_kept_for_ever_and_those_in_use_are(page):
    pixels, same = page.evaluate(
        """() => {
            const { painter } = triplebill;
            const write = (words) => painter.Text(painter.screen, words, 0, 200, 200, 0, 1, false);
            const steady = () => painter.stamps.of("steady", () => ({ width: 9, height: 9, close() {} }));
            const first = steady();
            for (let score = 1000; score < 1200; score++) write(`${score}`), steady();
            const images = [...painter.stamps.kept.values(), ...painter.stamps.older.values()];
            return [images.reduce((sum, each) => sum + each.width * each.height, 0), steady() === first];
        }"""
    )
    assert pixels < 20e6 and same


def test_with_no_npm_the_build_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr(downloads.platformdirs, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BadInputError, match="needs npm"):
        downloads.PYODIDE.read()


def test_a_download_that_does_not_match_its_hash_is_neither_used_nor_kept(monkeypatch, tmp_path):
    monkeypatch.setattr(downloads.platformdirs, "user_cache_path", lambda _: tmp_path)
    with pytest.raises(BadInputError, match="pinned hash"):
        downloads.Download("x.whl", "0" * 64, lambda: ["touch", "x.whl"]).read()
    assert not list(tmp_path.iterdir())
