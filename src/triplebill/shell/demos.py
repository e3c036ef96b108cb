"""The games that bots play on the launcher's cabinets."""

from collections.abc import Sequence

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import DrawCommand
from triplebill.engine.game import AnyGame
from triplebill.engine.input.devices import Devices
from triplebill.engine.sim.clock import TICK, FixedTimestep
from triplebill.engine.sim.run import Run
from triplebill.engine.sim.setup import Setup
from triplebill.shell.session import GameSession

_SLOW_FRAME = 1 / 45
_PATIENCE = 20
"""How many more frames can be slow than not, before only the chosen cabinet plays, at a tick a frame."""


class Demo:
    """A game that its demo bot plays over and over."""

    def __init__(self, atlas: Atlas, game: AnyGame) -> None:
        self._atlas = atlas
        self._game = game
        self._timestep = FixedTimestep()
        self._begin(seed=1)
        self.picture: list[DrawCommand] = []
        self.redraw()

    def _begin(self, seed: int) -> None:
        run = Run(self._game, Setup(seed, mode=self._game.default_mode))
        self._session = GameSession(self._atlas, Devices(), run)
        self._bot = run.bot(self._game.demo_bot)

    def update(self, elapsed: float) -> None:
        run = self._session.run
        for _ in range(self._timestep.ticks_in(elapsed)):
            self._session.tick(next(self._bot))
        if run.over:
            self._begin(run.setup.seed + 1)

    def redraw(self) -> None:
        self.picture = self._session.draw(self._timestep.blend).commands


class Demos:
    """One small screen is redrawn in each frame, by turns."""

    def __init__(self, atlas: Atlas, games: Sequence[AnyGame]) -> None:
        self.started: dict[int, Demo | None] = {}
        """By cabinet."""
        self._atlas = atlas
        self._games = games
        self._frames = 0
        self._slow_frames = 0

    def update(self, elapsed: float, chosen: int) -> None:
        self._frames += 1
        if self._frames > 1:  # The foyer shows first, and then the cabinets light up one a frame.
            self._start_another()
        if self._slow_frames < _PATIENCE:
            self._slow_frames = max(0, self._slow_frames + (1 if elapsed > _SLOW_FRAME else -1))
        hurried = self._slow_frames >= _PATIENCE
        playing = [demo for index, demo in self.started.items() if demo and (index == chosen or not hurried)]
        for demo in playing:
            demo.update(min(elapsed, TICK) if hurried else elapsed)
        if (turn := self._frames % max(2, len(playing))) < len(playing):
            playing[turn].redraw()

    def _start_another(self) -> None:
        """If a game's levels are at fault, its cabinet stays dark, and the app says why."""
        for index, game in enumerate(self._games):
            if index not in self.started and game.name not in self._atlas.awaited:
                self.started[index] = None
                self.started[index] = Demo(self._atlas, game)
                return
