"""The GPU painter, in the real window. With no GPU, Mesa emulates one."""

import pickle

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hosts.errand import until
from tests.hosts.pictures import PICTURES, commands_for, look_alike
from tests.hosts.programs import screen_of
from tests.hosts.windows import real_window
from triplebill.engine.draw.commands import Text
from triplebill.engine.draw.frame import Frame
from triplebill.engine.errors import BadInputError
from triplebill.hosts.desktop.painter import Painter
from triplebill.hosts.desktop.screens import wants_gpu
from triplebill.hosts.desktop.triangles import triangles_of

pytestmark = [pytest.mark.xdist_group("window"), pytest.mark.usefixtures("atlas")]


def drawn_in(window, commands, folder):
    (folder / "commands").write_bytes(pickle.dumps(commands))
    assert window.ask(f"draw({str(folder)!r})") == "GpuScreen"
    return folder / "picture.png"


def test_the_gpu_and_the_software_painter_draw_the_same_pictures(display, atlas, tmp_path):
    with real_window(display, "play", "zombie-wizards", TRIPLEBILL_PAINTER="gpu") as window:
        for name in PICTURES:
            commands = commands_for(atlas, name)
            assert look_alike(drawn_in(window, commands, tmp_path).read_bytes(), Painter(atlas).png(commands))


def test_the_comparison_would_notice_one_small_word_missing(atlas):
    commands = commands_for(atlas, "post-office")
    without = [each for each in commands if not (isinstance(each, Text) and each.text == "LIVES")]
    assert not look_alike(Painter(atlas).png(commands), Painter(atlas).png(without))


def test_on_a_dense_desktop_text_is_drawn_at_its_density_and_a_new_size_is_remembered(atlas, tmp_path):
    frame = Frame(atlas, "shell")
    frame.text("I", 640, 360, 40, outlined=False)
    with screen_of(3840, 2160) as display:
        with real_window(display, "play", "zombie-wizards", TRIPLEBILL_PAINTER="gpu") as window:
            picture = pygame.image.load(drawn_in(window, frame.commands, tmp_path))
            across = [picture.get_at((x, 720)).r for x in range(1240, 1320)]
            assert picture.size == (2560, 1440) and sum(level > 225 for level in across) > 10
            assert sum(30 < level < 225 for level in across) <= 2  # A stretched picture has twice as many.
            window.id = window.xdotool("mousemove", 1900, 1000, "getmouselocation").rpartition(":")[2].strip()
            window.xdotool("windowsize", window.id, 800, 450)
            until(lambda: window.ask("window().resized_to") == [800, 450])
            window.ask("app.ask_to_close()")
            window.process.wait(60)
        with real_window(display, "play", "zombie-wizards") as window:
            assert window.ask("window()._window.size") == [800, 450]


def test_an_unknown_painter_is_refused_by_name(monkeypatch):
    monkeypatch.setenv("TRIPLEBILL_PAINTER", "oils")
    with pytest.raises(BadInputError, match=r"TRIPLEBILL_PAINTER.*oils"):
        wants_gpu()


def area(points):
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in zip(points, [*points[1:], points[0]], strict=True)))


@given(st.lists(st.integers(1, 50), min_size=2, max_size=12), st.integers(0, 13), st.booleans())
def test_the_triangles_of_a_jagged_shape_cover_just_its_area(heights, first, backwards):
    points = [(0, 0), *enumerate(heights), (len(heights) - 1, 0)]
    points = (points[first:] + points[:first])[:: -1 if backwards else 1]
    assert sum(map(area, triangles_of(points))) == area(points)
