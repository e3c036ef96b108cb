"""A bot at play in the real screen, for `triplebill bench` to time."""

from collections.abc import Iterator

from triplebill.engine.clock import seconds
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES
from triplebill.shell.playing import Playing

_LASTS = seconds(15)


def play_level(name: str, level: int, bot: str, after: int, app: App) -> Iterator[None]:
    """Skips the first `after` seconds, then yields before each frame. The bot's own thinking is not timed."""
    run = Run(GAMES[name], Setup(1, level))
    moves = run.bot(bot)
    for _ in range(seconds(after)):
        run.step(next(moves))
    app.play(run)
    assert isinstance(app.screen, Playing)
    controls = app.screen.performance.controls
    for _ in range(_LASTS):
        controls.stand_in = next(moves)
        yield
