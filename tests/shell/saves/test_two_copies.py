"""Two copies of the program against one store, doing anything in any order."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.shell.driving import choose, labels, press, showing
from triplebill.engine.input.bindings import KeyMap
from triplebill.engine.sim.actions import Actions
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.saves.storage import MemoryStorage

GAME = GAMES["before-the-sun"]
"""Its save changes with every tick, so any lost progress shows."""


class Copy:
    """A window, with a person at it. A piece of progress is a (seed, ticks) pair."""

    def __init__(self, atlas, storage, owed):
        self.app, self.playing, self.mine = App(atlas, storage), None, None
        self.owed = owed
        """The progress that the store must hold, which both copies keep count of."""

    def title(self):
        self.app.show_title(GAME)
        self.playing = None

    def resume(self):
        if showing(self.app) == "Title" and labels(self.app)[0].startswith("Continue"):
            choose(self.app, "Continue")
            self._take_up(self.app.screen.playing)

    def afresh(self, agree):
        if showing(self.app) != "Title":
            return
        choose(self.app, "Play")
        if showing(self.app) == "ConfirmLoss":
            if not agree:
                press(self.app, "Enter")
                return
            self.owed.discard(progress_of(self.app.saves.of(GAME)[0].save))
            choose(self.app, "Yes")
        press(self.app, "Tab")
        self._take_up(self.app.screen)

    def from_the_command_line(self, seed):
        self._take_up(self.app.play(Run(GAME, Setup(1_000_000 + seed))))

    def play(self, ticks):
        if self.playing:
            for _ in range(ticks):
                self.playing.tick(Actions(frozenset({"left"})))
            self.app.save()
            self.owed.discard(self.mine)  # Going further in a game is not losing where one was.
            self.mine = self.playing.run.setup.seed, self.playing.run.ticks
            self.owed.add(self.mine)

    def _take_up(self, playing):
        self.playing, self.mine = playing, (playing.run.setup.seed, playing.run.ticks)


def progress_of(save):
    return save.seed, save.ticks


DEEDS = st.one_of(
    st.tuples(st.sampled_from(["title", "resume", "resume"])),
    st.tuples(st.just("afresh"), st.booleans()),
    st.tuples(st.just("play"), st.integers(1, 40)),
    st.tuples(st.just("from_the_command_line"), st.integers(0, 99)),
)


@pytest.mark.parametrize("begun", [False, True], ids=["with no save", "both in one save"])
@settings(max_examples=20, phases=[Phase.generate])
@given(st.lists(st.tuples(st.integers(0, 1), DEEDS), min_size=4, max_size=10))
def test_no_progress_is_lost_unasked(atlas, begun, turns):
    storage, owed = MemoryStorage(), set()
    copies = [Copy(atlas, storage, owed) for _ in range(2)]
    opening = [(0, ("afresh", True)), (0, ("play", 5)), (1, ("title",)), (1, ("resume",))] * begun
    for who, (deed, *how) in [(0, ("title",)), (1, ("title",)), *opening, *turns]:
        getattr(copies[who], deed)(*how)
    assert owed <= {progress_of(saved.save) for saved in App(atlas, storage).saves.of(GAME)}


CHANGES = st.one_of(
    st.tuples(st.sampled_from(["music", "effects"]), st.sampled_from(range(0, 101, 10))),
    st.tuples(st.sampled_from(["full_screen", "screen_shake", "toggle_fire"]), st.booleans()),
    st.sampled_from([("throw", "KeyJ"), ("drop", "KeyK"), ("use", "KeyL")]),
)


@given(st.lists(st.tuples(st.integers(0, 1), CHANGES), max_size=12))
def test_every_setting_is_as_either_copy_last_set_it(atlas, turns):
    storage = MemoryStorage()
    copies = [App(atlas, storage).settings for _ in range(2)]
    for who, (name, value) in turns:
        if name in GAME.actions:
            with copies[who].changing() as stored:
                KeyMap(GAME.bindings, stored, GAME.name).rebind(name, value)
        else:
            copies[who].set(name, value)
    stored = App(atlas, storage).settings.current
    for name, value in dict(change for _, change in turns).items():
        assert (
            stored.bindings[GAME.name][name][0] if name in GAME.actions else getattr(stored, name)
        ) == value
