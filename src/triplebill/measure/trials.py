"""Whole games played by bots, and what came of them level by level."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from statistics import mean

import msgspec
from msgspec import Struct

from triplebill.engine.clock import TICKS_PER_SECOND
from triplebill.engine.events import Event, LevelCleared
from triplebill.engine.run import BOT_LIMIT, Run
from triplebill.engine.terms import Difficulty, Outcome, Setup
from triplebill.shell.catalogue import GAMES


class Entrant(Struct, frozen=True):
    """A bot, and the terms that it plays on."""

    game: str
    bot: str
    difficulty: Difficulty = "normal"
    level: int = 1
    retries: int = 0

    @property
    def label(self) -> str:
        start = f", from level {self.level}" if self.level > 1 else ""
        return f"{self.bot} on {self.difficulty}{start}"


def _line_up(game: str, retries: int = 0) -> list[Entrant]:
    return [
        Entrant(game, "expert"),
        Entrant(game, "expert", "hard"),
        Entrant(game, "casual", "easy", retries=retries),
        Entrant(game, "casual", retries=retries),
        Entrant(game, "casual", "hard", retries=retries),
    ]


ENTRANTS = [
    *_line_up("post-office"),
    *_line_up("zombie-wizards", retries=3),
    Entrant("zombie-wizards", "rifle", level=5),
    *_line_up("before-the-sun"),
    Entrant("before-the-sun", "reckless"),
]


class Attempt(Struct):
    """One try at one level."""

    level: int
    ticks: int = 0
    cleared: bool = False
    damage: dict[str, float] = {}
    """What the player took, by who or what dealt it."""


class Trial(Struct):
    outcome: Outcome
    score: int
    attempts: list[Attempt]


def play_trial(entrant: Entrant, seed: int, watch: Callable[[Event], None] = lambda _: None) -> Trial:
    run = Run(GAMES[entrant.game], Setup(seed, entrant.level, entrant.difficulty))
    attempts = [Attempt(entrant.level)]
    for actions in islice(run.bot(entrant.bot), BOT_LIMIT):
        attempt = attempts[-1]
        attempt.ticks += 1
        for event in run.step(actions):
            watch(event)
            _note(attempt, event)
        if run.try_again(entrant.retries) or (run.world.level != attempt.level and not run.over):
            attempts.append(Attempt(run.world.level))
        elif run.over:
            break
    return Trial(run.world.outcome, run.world.score, attempts)


def _note(attempt: Attempt, event: Event) -> None:
    attempt.cleared |= isinstance(event, LevelCleared)
    match msgspec.to_builtins(event):
        case {"type": "damage", "target": "player", "source": source, "amount": amount}:
            attempt.damage[source] = attempt.damage.get(source, 0) + amount


class LevelFigures(Struct):
    level: int
    reached: int
    cleared: int
    cleared_first_try: int
    seconds: float
    """The mean length of a try that cleared it, with the way on to the next."""
    damage: dict[str, float]
    """The mean for one try, by source."""


class Standing(Struct):
    """How an entrant did over many seeds."""

    entrant: Entrant
    games: int
    won: int
    minutes: float
    """The mean length of a game that was won."""
    score: int
    levels: list[LevelFigures]


def standing(entrant: Entrant, trials: Sequence[Trial]) -> Standing:
    won = [trial for trial in trials if trial.outcome == "won"]
    ticks = _mean(sum(attempt.ticks for attempt in trial.attempts) for trial in won)
    levels = sorted({attempt.level for trial in trials for attempt in trial.attempts})
    return Standing(
        entrant,
        games=len(trials),
        won=len(won),
        minutes=round(ticks / TICKS_PER_SECOND / 60, 1),
        score=round(_mean(trial.score for trial in trials)),
        levels=[_figures(level, trials) for level in levels],
    )


def _figures(level: int, trials: Sequence[Trial]) -> LevelFigures:
    by_game = [[attempt for attempt in trial.attempts if attempt.level == level] for trial in trials]
    visits = [attempts for attempts in by_game if attempts]
    tries = [attempt for attempts in visits for attempt in attempts]
    clears = [attempt for attempt in tries if attempt.cleared]
    damage: Counter[str] = Counter()
    for attempt in tries:
        damage.update(attempt.damage)
    return LevelFigures(
        level,
        reached=len(visits),
        cleared=len(clears),
        cleared_first_try=sum(attempts[0].cleared for attempts in visits),
        seconds=round(_mean(attempt.ticks for attempt in clears) / TICKS_PER_SECOND, 1),
        damage={source: round(amount / len(tries), 2) for source, amount in damage.most_common()},
    )


def _mean(values: Iterable[float]) -> float:
    return mean(list(values) or [0])
