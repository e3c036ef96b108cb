"""Plays a game's scenes as sittings that the shell records.

A medal's scene takes `begin`, to call on the world that it has set up, and `near`. With `near` it misses.
"""

import pytest

from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.app import App

every_way = pytest.mark.parametrize("way", ["in earnest", "a near miss", "in practice", "on an edited level"])


def medals_won(atlas, monkeypatch, game, scenes, scene, way):
    """`scenes` is the module whose helpers play, through its `step`."""
    app, sittings, bare_step = App(atlas), [], scenes.step

    def begin(world, **setup):
        run = Run(game, Setup(**setup), world)
        run.stats.has_whole_game, run.practice = True, way == "in practice"
        sittings.append(app.play(run))
        if way == "on an edited level":
            run.mark_edited()
        return world

    def step(world, inputs):
        if not sittings or (sittings[0].run.over and not inputs[0].retry):
            return bare_step(world, inputs)
        events = sittings[0].run.step(*inputs)
        sittings[0].recorder.update(with_a_bot=False)
        return events

    monkeypatch.setattr(scenes, "step", step)
    scene(begin, way == "a near miss")
    return app.careers.of(game).medals


def by_medal(namespace):
    """The scenes of a test module. Each is named for its medal, after `scene_`."""
    return {name[6:].replace("_", "-"): it for name, it in namespace.items() if name.startswith("scene_")}
