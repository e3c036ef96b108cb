"""Bots at play in the real screen. It is sent into the browser as text, so it imports nothing from here."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, repeat
from typing import NamedTuple

from triplebill.engine.game import BenchScene
from triplebill.engine.sim.actions import NOTHING, Actions
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import LevelCleared
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES

_LASTS, _AROUND_A_CHANGE = seconds(16), seconds(3)


Scene = Callable[[App], Iterator[None]]
"""Shows a screen, and then yields before each frame, having put that frame's input in place."""


class PlayScene(NamedTuple):
    game: str
    scene: BenchScene
    players: int = 1

    def frames(self, app: App) -> Iterator[None]:
        game = GAMES[self.game]
        run = Run(game, Setup(1, self.scene.level, mode=game.default_mode, players=self.players))
        yield from bot_frames(app, run, self.scene.bot, seconds(self.scene.after), _LASTS)


def launcher(app: App) -> Iterator[None]:
    app.show_launcher()
    return repeat(None, _LASTS // 2)


def title(app: App) -> Iterator[None]:
    app.show_title(next(iter(GAMES.values())))
    return repeat(None, _LASTS // 2)


def change_of_level(name: str, app: App) -> Iterator[None]:
    """From a little before the expert clears the first level, until a little after the next has begun."""
    game = GAMES[name]
    scout, cleared = (Run(game, Setup(1, mode=game.default_mode))), 0
    for actions in scout.bot(game.demo_bot):
        events = scout.step(actions)
        cleared = cleared or scout.ticks * any(isinstance(event, LevelCleared) for event in events)
        if scout.over or (cleared and scout.world.level > 1):
            break
    first = max(0, cleared - _AROUND_A_CHANGE)
    return bot_frames(
        app, Run(game, scout.setup), game.demo_bot, first, scout.ticks + _AROUND_A_CHANGE - first
    )


BUSIEST = {
    f"{game.info.title}, {scene.name}": PlayScene(game.name, scene)
    for game in GAMES.values()
    for scene in game.bench_scenes
}
ON_EVERY_HOST: dict[str, Scene] = {
    "the launcher": launcher,
    "a title screen": title,
    **{name: scene.frames for name, scene in BUSIEST.items()},
    **{
        f"{name}, for two": scene._replace(players=2).frames
        for name, scene in BUSIEST.items()
        if GAMES[scene.game].max_players > 1
    },
    **{f"{game.info.title}, between levels": partial(change_of_level, name) for name, game in GAMES.items()},
}


class ReadySeat:
    """A seat whose actions have been worked out before the frame."""

    def __init__(self) -> None:
        self.next = NOTHING

    def actions(self, aim_origin: Point | None) -> Actions:
        return self.next


def bot_frames(app: App, run: AnyRun, bot: str, skipped: int, most: int) -> Iterator[None]:
    """Yields before each frame, until the game ends. Bots think between frames, so that is not timed."""
    moves, seats, seen = run.bots(bot), [ReadySeat() for _ in range(run.setup.players)], -1
    for _ in range(skipped):
        run.step(*next(moves))
    app.play(run).session.seats[:] = seats
    for _ in range(most):
        if run.over:
            return
        if run.ticks != seen:  # The rules stand still in a hit stop.
            seen = run.ticks
            for seat, actions in zip(seats, next(moves), strict=True):
                seat.next = actions
        yield


class RecordedSeat:
    def __init__(self, moves: Iterator[Actions]) -> None:
        self._moves = moves

    def actions(self, aim_origin: Point | None) -> Actions:
        return next(self._moves, NOTHING)


def play_back_a_fight(app: App) -> None:
    """The first of the busiest scenes, for the app to play at its own pace with no bot to wait for."""
    name, scene, _ = next(iter(BUSIEST.values()))
    game, skipped = GAMES[name], seconds(scene.after)
    scout, run = (Run(game, Setup(1, scene.level, mode=game.default_mode)) for _ in range(2))
    moves = []
    for actions in islice(scout.bot(scene.bot), skipped + _LASTS // 2):
        scout.step(actions)
        moves.append(actions)
    for actions in moves[:skipped]:
        run.step(actions)
    app.play(run).session.seats[0] = RecordedSeat(iter(moves[skipped:]))
