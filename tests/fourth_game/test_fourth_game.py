"""A fourth game is one folder and one line: here they are added to a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import triplebill

THROUGH_THE_SHELL = """
from tests.shell.driving import continued, press, showing, wait, words
from triplebill.assets.bake import bake
from triplebill.measure.scenes import BUSIEST
from triplebill.shell.app import App

app = App(bake())
press(app, "ArrowLeft")
wait(app, 0.5)
assert "TINY" in words(app) and app.screen.area_of(3).right < 1280
press(app, "Enter", "Enter", "Tab")
app.devices.press("KeyD")
wait(app, 1)
app.show_launcher()
assert continued(app, "tiny").world.x == 60
app.devices.press("KeyD")
wait(app, 23, rate=10)
assert showing(app) == "Result" and "Your best yet!" in words(app)
assert len([app.frame(1 / 60) for _ in BUSIEST["Tiny, the walk"].frames(app)]) == 960
"""


@pytest.fixture(scope="module")
def python(atlas, tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    package = shutil.copytree(Path(triplebill.__file__).parent, root / "src" / "triplebill")
    (root / "hatch_build.py").touch()  # So that it bakes, as a checkout does.
    shutil.copytree(Path(__file__).with_name("tiny"), package / "games" / "tiny")
    catalogue = package / "shell" / "catalogue.py"
    catalogue.write_text(catalogue.read_text().replace('"before_the_sun")', '"before_the_sun", "tiny")'))
    path = os.pathsep.join(map(str, [root / "src", Path(__file__).parents[2]]))
    return lambda *words: subprocess.check_output(
        [sys.executable, *words], cwd=root, env=os.environ | {"PYTHONPATH": path}, text=True
    )


def test_it_has_a_cabinet_a_title_a_save_an_ending_a_score_and_a_benchmark_scene(python):
    assert python("-c", THROUGH_THE_SHELL + "print(app.notices.waiting)") == "[]\n"


def test_sim_and_balance_know_it(python):
    report = json.loads(python("-m", "triplebill", "sim", "tiny", "--bot", "walker", "--json"))
    (standing,) = json.loads(python("-m", "triplebill", "balance", "tiny", "--seeds", "2", "--json"))[
        "standings"
    ]
    assert (report["outcome"], report["score"], standing["won"]) == ("won", 1200, 2)
