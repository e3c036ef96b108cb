import json

import pytest

from tests.shell.driving import continued, press, showing, start, wait
from triplebill import __version__
from triplebill.cli import main
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.catalogue import GAMES


def test_a_crash_leaves_a_report_that_plays_back_to_the_same_state_and_keeps_the_save(launch, home, capsys):
    app = launch()
    run = start(app, "post-office", level=2, seed=77)
    app.devices.point(900, 200)
    press(app, "Space", "KeyW", "KeyD")
    wait(app, 1)
    said = app.report_crash(ZeroDivisionError("oops"))
    [report] = home.glob("crash.*.json")
    assert (
        str(report) in said
        and {"version": __version__, "seed": 77}.items() <= json.loads(report.read_text()).items()
    )
    assert main(["replay", str(report)]) == 0 and run.digest() in capsys.readouterr().out
    assert showing(app) == "Playing" and continued(launch(), "post-office").world.level == 2


def test_a_crash_in_the_first_frame_is_reported_and_happens_again_in_the_replay(launch, home, monkeypatch):
    app, run = launch(), Run(GAMES["zombie-wizards"], Setup())
    monkeypatch.setattr(type(app.play(run).session.view), "draw", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError) as crash:
        app.frame(0)
    app.report_crash(crash.value)
    with pytest.raises(ZeroDivisionError):
        main(["replay", str(next(home.glob("crash.*.json")))])
