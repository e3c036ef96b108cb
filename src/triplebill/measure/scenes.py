"""Bots at play in the real screen. It is sent into the browser as text, so it imports nothing from here."""

from collections.abc import Iterator
from typing import NamedTuple

from triplebill.engine.game import BenchScene
from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

_LASTS = seconds(16)


class PlayScene(NamedTuple):
    game: str
    scene: BenchScene

    def frames(self, app: App) -> Iterator[None]:
        game = GAMES[self.game]
        run = Run(game, Setup(1, self.scene.level, mode=game.default_mode))
        yield from bot_frames(app, run, self.scene.bot, seconds(self.scene.after), _LASTS)


BUSIEST = {
    f"{game.info.title}, {scene.name}": PlayScene(game.name, scene)
    for game in GAMES.values()
    for scene in game.bench_scenes
}


class ReadySeat:
    """A seat whose actions have been worked out before the frame."""

    def __init__(self) -> None:
        self.next = NOTHING

    def actions(self, aim_origin: Point | None) -> Actions:
        return self.next


def bot_frames(app: App, run: AnyRun, bot: str, skipped: int, most: int) -> Iterator[None]:
    """Yields before each frame, until the game ends. The bot thinks between frames, so that is not timed."""
    moves, seat, seen = run.bot(bot), ReadySeat(), -1
    for _ in range(skipped):
        run.step(next(moves))
    app.play(run).session.seats[0] = seat
    for _ in range(most):
        if run.over:
            return
        if run.ticks != seen:  # The rules stand still in a hit stop.
            seat.next, seen = next(moves), run.ticks
        yield
