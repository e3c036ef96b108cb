"""Bots at play in the real screen, for `triplebill bench` to time on either host."""

from collections.abc import Iterator
from typing import NamedTuple

from triplebill.engine.clock import seconds
from triplebill.engine.run import AnyRun, Run
from triplebill.engine.terms import Setup
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.playing import Playing

_LASTS = seconds(16)


class Workout(NamedTuple):
    game: str
    level: int
    bot: str
    after: int
    """Seconds of play that are skipped."""

    def frames(self, app: App) -> Iterator[None]:
        run = Run(GAMES[self.game], Setup(1, self.level))
        yield from stand_in(app, run, self.bot, seconds(self.after), _LASTS)


BUSIEST = {
    "Post Office, legal": Workout("post-office", 7, "casual", after=62),
    "Zombie Wizards, a full formation": Workout("zombie-wizards", 6, "expert", after=0),
    "Zombie Wizards, the grandmaster": Workout("zombie-wizards", 10, "expert", after=154),
    "Before The Sun Comes Up, a chase": Workout("before-the-sun", 5, "reckless", after=102),
}
"""Where the bots' games have the most on the screen."""


def stand_in(app: App, run: AnyRun, bot: str, skipped: int, most: int) -> Iterator[None]:
    """Yields before each frame, until the game ends. The bot thinks between frames, so that is not timed."""
    moves = run.bot(bot)
    for _ in range(skipped):
        run.step(next(moves))
    app.play(run)
    assert isinstance(app.screen, Playing)
    controls, seen = app.screen.performance.controls, -1
    for _ in range(most):
        if run.over:
            return
        if run.ticks != seen:  # The rules stand still in a freeze.
            controls.stand_in, seen = next(moves), run.ticks
        yield
