from tests.editor.on_disk import recoverable
from triplebill.measure.editor_scene import edit_largest_floor
from triplebill.shell.app import App


def test_the_first_scene_really_edits_the_largest_map_and_leaves_nothing_behind(atlas):
    app = App(atlas)
    for _ in edit_largest_floor(app):
        app.screen.update(1 / 60)
        app.devices.end_frame()
    workbench = app.screen.state.buffer
    assert (workbench.level.width, workbench.level.height) == (256, 256) and len(workbench.history.past) >= 6
    assert not list(recoverable())
