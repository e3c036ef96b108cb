"""Clips, challenges and data files, made on one host and opened on the other."""

import io
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from tests.hosts.errand import until
from tests.hosts.pages import ask, open_page, showing, wait_for_game
from tests.hosts.windows import real_window
from tests.shell import keeping
from tests.shell.driving import choose, press, wait
from tests.shell.keeping import end_a_game
from triplebill.hosts.desktop.folder import FolderStorage
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.clips import CLIP_LIMIT
from triplebill.shell.exchange import ArrivedFile, ArrivedText

pytestmark = pytest.mark.xdist_group("browser")
END_A_GAME = Path(keeping.__file__).read_text()


def seconds_and_frames(gif):
    """Checks on the way that it is within the limit, that the picture moves, and that it is not blank."""
    frames = [
        (it.info["duration"], it.convert("RGB")) for it in ImageSequence.Iterator(Image.open(io.BytesIO(gif)))
    ]
    assert len(gif) <= CLIP_LIMIT
    assert ImageChops.difference(frames[0][1], frames[-1][1]).getbbox()
    assert min(ImageStat.Stat(frames[-1][1]).stddev) > 15
    return sum(duration for duration, _ in frames) / 1000, len(frames)


@pytest.fixture(scope="module")
def desktops_challenge(atlas, site):
    app = App(atlas)
    app.exchange.site, app.profile.initials = site, "DSK"
    run = end_a_game(app, "zombie-wizards", score=4200, seed=77, difficulty="hard")
    choose(app, "Challenge")
    run.seek(0)
    return app.exchange.clipboard, run


@pytest.fixture(scope="module")
def page(browser, desktops_challenge):
    with open_page(browser, desktops_challenge[0], permissions=["clipboard-read", "clipboard-write"]) as page:
        wait_for_game(page)
        yield page


def choose_in(page, label):
    index = ask(page, f"[row.label.startswith({label!r}) for row in app.screen.menu.rows].index(True)")
    ask(page, "0", setup=f"app.screen.menu.index = {index}")
    page.keyboard.press("Enter")


def test_a_desktops_challenge_opens_the_same_game_in_the_browser(page, desktops_challenge):
    link, run = desktops_challenge
    page.goto(link)
    until(lambda: showing(page) == "ChallengeCard")
    page.keyboard.press("Enter")
    until(lambda: showing(page) == "Playing" and ask(page, "app.screen.run.ticks"))
    at_the_start = "run = app.screen.run.fork()\nrun.seek(0)"
    assert ask(page, "[run.digest(), app.screen.run.stats.rival.score]", at_the_start) == [run.digest(), 4200]


def test_a_browsers_challenge_opens_the_same_game_on_the_desktop(page, atlas):
    ask(
        page,
        "0",
        END_A_GAME + "app.profile.initials = 'WEB'\nend_a_game(app, 'before-the-sun', score=900, seed=5)",
    )
    digest = ask(page, "run.digest()", "run = app.screen._playing.run.fork()\nrun.seek(0)")
    choose_in(page, "Challenge")
    app = App(atlas)
    app.exchange.arrivals.append(ArrivedText(until(lambda: page.evaluate("navigator.clipboard.readText()"))))
    wait(app)
    press(app, "Enter")
    assert (app.screen.run.digest(), app.screen.run.stats.rival.initials) == (digest, "WEB")


def test_a_browsers_data_is_merged_with_a_desktops_own(page, atlas, tmp_path):
    ask(page, "0", END_A_GAME + "end_a_game(app, 'post-office', score=700)")
    ask(page, "0", "app.show_title(app.screen._playing.run.game)")
    for label, screen in (("Extras", "Extras"), ("Your data", "PlayerData")):
        choose_in(page, label)
        until(lambda screen=screen: showing(page) == screen)
    with page.expect_download() as download:
        choose_in(page, "Save it all")
    app = App(atlas, FolderStorage(tmp_path))
    end_a_game(app, "post-office", score=300, seed=2)
    app.exchange.arrivals.append(ArrivedFile("data.json", download.value.path().read_bytes()))
    wait(app)
    assert [score.score for score in app.scores.of("post-office").values()] == [700, 300]
    assert app.careers.of(GAMES["post-office"]).total("games-begun") == 2
    assert sorted(saved.save.seed for saved in app.saves.of(GAMES["post-office"])) == [0, 2]


def test_one_key_saves_a_clip_in_the_browser_while_play_goes_on(page):
    ask(page, "bot_plays(app, 120)", END_A_GAME + "app.play(Run(GAMES['post-office'], Setup()))")
    with page.expect_download(timeout=120_000) as download:
        page.keyboard.press("F9")
        pressed_at = ask(page, "app.screen.run.ticks")
    length, frames = seconds_and_frames(download.value.path().read_bytes())
    assert length >= 2 and frames / length >= 10
    assert ask(page, "app.screen.run.ticks") > pressed_at + 30
    until(lambda: ask(page, "[toast.title for toast in app.toasts.waiting][-1:]") == ["Clip saved"])
    page.keyboard.press("Escape")


NOISE_AS_A_GIF = """async (constants) => {
  const worker = new Worker(new URL("gif.js", document.baseURI));
  const { CLIP_WIDTH, CLIP_HEIGHT, CLIP_FRAMES } = constants;
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) & 255;
  worker.postMessage({ constants });
  for (let frame = 0; frame < CLIP_FRAMES; frame++) {
    const noise = new Uint8ClampedArray(4 * CLIP_WIDTH * CLIP_HEIGHT).map(random);
    worker.postMessage({ picture: await createImageBitmap(new ImageData(noise, CLIP_WIDTH)) });
  }
  worker.postMessage({ name: "noise" });
  const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
  return [...new Uint8Array(await data.gif.arrayBuffer())];
}"""


def test_a_browsers_clip_that_is_too_busy_for_the_limit_is_made_coarser_and_keeps_its_frames(page):
    """Noise of this size would take three times the limit."""
    constants = {
        "CLIP_WIDTH": 320,
        "CLIP_HEIGHT": 240,
        "CLIP_RATE": 10,
        "CLIP_FRAMES": 3,
        "CLIP_LIMIT": 100_000,
    }
    gif = bytes(page.evaluate(NOISE_AS_A_GIF, constants))
    assert len(gif) <= 100_000 and seconds_and_frames(gif) == (0.3, 3)


def test_one_key_saves_a_clip_on_the_desktop_while_play_goes_on(display, tmp_path):
    with real_window(display, "play", "zombie-wizards", "--seed", 1) as window:
        until(lambda: window.showing() == "Playing" and window.ask("app.screen.run.ticks") > 120)
        window.xdotool("key", "F9")
        pressed_at = window.ask("app.screen.run.ticks")
        [path] = until(lambda: list((tmp_path / "home" / "downloads").glob("zombie-wizards-*.gif")), 120)
        assert window.ask("app._playing.run.ticks") > pressed_at + 30
    length, frames = seconds_and_frames(path.read_bytes())
    assert length >= 2 and frames / length >= 10
