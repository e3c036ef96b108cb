"""What is kept between one start and the next: settings, high scores, and each game's run in progress."""

import datetime
import secrets
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from triplebill.engine.game import AnyGame
from triplebill.engine.run import AnyRun, Run
from triplebill.engine.settings import Settings
from triplebill.engine.terms import Difficulty, Setup
from triplebill.shell.keeper import Keeper

SCORES_KEPT = 10


class Score(Struct):
    score: int
    level: int
    won: bool
    difficulty: Difficulty
    mode: str
    seed: int
    date: str


class Save(Struct):
    seed: int
    difficulty: Difficulty
    mode: str
    ticks: int
    level: int
    state: Any


@cache
def _save_type(checkpoint: type) -> type[Save]:
    """`Save`, with its state checked as one game's checkpoint."""
    return msgspec.defstruct("Save", [("state", checkpoint)], bases=(Save,))  # type: ignore[return-value]


class Records:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._last_saved: dict[str, bytes] = {}
        self.settings = keeper.load("settings", Settings) or Settings()

    def keep_settings(self) -> None:
        self._keeper.save("settings", self.settings)

    def saved(self, game: AnyGame) -> Save | None:
        return self._keeper.load(f"run-{game.name}", _save_type(game.saving.kind))

    def resumed(self, game: AnyGame, save: Save) -> AnyRun:
        setup = Setup(save.seed, save.level, save.difficulty, save.mode)
        run = Run(game, setup, game.saving.resume(save.state, setup))
        run.ticks = save.ticks
        return run

    def keep_run(self, run: AnyRun) -> None:
        """Saves it at a new checkpoint. A run that is over is forgotten, unless it can be retried."""
        game, world, setup = run.game, run.world, run.setup
        name, kind = f"run-{game.name}", _save_type(game.saving.kind)
        if not run.counts:
            return
        if world.outcome == "lost" and game.retry:
            world = msgspec.json.decode(run.snapshot(), type=game.state_type)
            game.retry(world)
        if world.outcome != "playing":
            self._last_saved.pop(name, None)
            self._keeper.forget(name, kind)
        elif checkpoint := game.saving.checkpoint(world):
            fingerprint = msgspec.json.encode((setup.seed, setup.difficulty, checkpoint))
            if fingerprint != self._last_saved.get(name):
                self._last_saved[name] = fingerprint
                save = kind(setup.seed, setup.difficulty, setup.mode, run.ticks, checkpoint.level, checkpoint)
                self._keeper.save(name, save)

    def scores(self, game: AnyGame) -> dict[str, Score]:
        """The best first. Each is a file of its own, so that two copies running at once lose none."""
        names = [name for name in self._keeper.names() if name.startswith(f"score-{game.name}-")]
        found = {name: score for name in names if (score := self._keeper.load(name, Score))}
        return dict(sorted(found.items(), key=lambda each: (-each[1].score, each[1].date, each[0])))

    def keep_score(self, run: AnyRun) -> int | None:
        """Its place in the table, from 1, if it has one."""
        world, setup = run.world, run.setup
        if not run.counts or world.score <= 0:
            return None
        name, today = f"score-{run.game.name}-{secrets.token_hex(6)}", datetime.date.today().isoformat()
        won = world.outcome == "won"
        self._keeper.save(
            name, Score(world.score, world.level, won, setup.difficulty, setup.mode, setup.seed, today)
        )
        table = list(self.scores(run.game))
        for beaten in table[SCORES_KEPT:]:
            self._keeper.forget(beaten, Score)
        return table.index(name) + 1 if name in table[:SCORES_KEPT] else None
