import json
from itertools import repeat

from triplebill.cli import bench, main
from triplebill.editor.filing.recovery import left_behind
from triplebill.editor.workout import edit_largest_floor
from triplebill.shell.app import App


def test_the_first_scene_really_edits_the_largest_map_and_leaves_nothing_behind(atlas):
    app = App(atlas)
    for _ in edit_largest_floor(app):
        app.screen.update(1 / 60)
        app.devices.end_frame()
    workbench = app.screen.desk.bench
    assert (workbench.level.width, workbench.level.height) == (256, 256) and len(workbench.history.past) >= 6
    assert not list(left_behind())


def test_bench_gives_its_method_the_machine_and_each_scenes_times(atlas, monkeypatch, capsys):
    monkeypatch.setattr(bench, "ready_atlas", lambda: atlas)
    monkeypatch.setattr(bench, "SCENES", {"the launcher": lambda app: repeat(None, 5)})
    assert main(["bench", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    (scene,) = result["scenes"]
    assert "Python" in result["machine"] and "1280 x 720" in result["method"]
    assert scene["frames"] == 4 and 0 < scene["median_ms"] <= scene["worst_ms"]
    assert main(["bench"]) == 0 and "the launcher" in capsys.readouterr().out
