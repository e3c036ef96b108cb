"""High scores: a table for each game, difficulty, mode and number of players."""

import datetime
import secrets

from msgspec import Struct

from triplebill.engine.records.stats import Initials
from triplebill.engine.sim.run import AnyRun
from triplebill.engine.sim.setup import Difficulty
from triplebill.shell.saves.store import SaveStore, first_format

TABLE_SIZE = 10


class Score(Struct):
    score: int
    level: int
    won: bool
    difficulty: Difficulty
    mode: str
    seed: int
    date: str
    players: int = 1
    initials: Initials = ""


SCORE_CODEC = first_format(Score)


class HighScores:
    """Each score is a file of its own, so that two copies running at once lose none."""

    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self._latest = ""

    def of(self, game: str) -> dict[str, Score]:
        """From all of its tables, by name, the best first."""
        names = [name for name in self._store.names() if name.startswith(f"score-{game}-")]
        found = {name: score for name in names if (score := self._store.load(name, SCORE_CODEC))}
        return dict(sorted(found.items(), key=lambda each: (-each[1].score, each[1].date, each[0])))

    def table(self, game: str, difficulty: Difficulty, mode: str, players: int = 1) -> dict[str, Score]:
        return {
            name: score
            for name, score in self.of(game).items()
            if (score.difficulty, score.mode, score.players) == (difficulty, mode, players)
        }

    def add(self, run: AnyRun, initials: str = "") -> int | None:
        """Its place in its table, from 1, if it has one."""
        world, setup = run.world, run.setup
        if run.practice or world.score <= 0:
            return None
        name, today = (
            f"score-{run.game.storage_key}-{secrets.token_hex(6)}",
            datetime.date.today().isoformat(),
        )
        won = world.outcome == "won"
        self._store.save(
            name,
            SCORE_CODEC,
            Score(
                world.score,
                world.level,
                won,
                setup.difficulty,
                setup.mode,
                setup.seed,
                today,
                setup.players,
                initials,
            ),
        )
        self._latest = name
        table = list(self.table(run.game.storage_key, setup.difficulty, setup.mode, setup.players))
        for beaten in table[TABLE_SIZE:]:
            self._store.forget(beaten, SCORE_CODEC)
        return table.index(name) + 1 if name in table[:TABLE_SIZE] else None

    def sign_latest(self, initials: str) -> None:
        """Puts them on the score that was last added."""
        if score := self._store.load(self._latest, SCORE_CODEC):
            score.initials = initials
            self._store.save(self._latest, SCORE_CODEC, score)
