"""Whole games played by bots, and what came of them level by level."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from statistics import mean

import msgspec
from msgspec import Struct

from triplebill.engine.game import AnyGame
from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.sim.events import Event, LevelCleared
from triplebill.engine.sim.run import BOT_LIMIT, Run
from triplebill.engine.sim.setup import Difficulty, Outcome, Setup
from triplebill.shell.catalogue import GAMES


class Entry(Struct, frozen=True):
    """An `Entrant` together with its game, as the JSON has it."""

    game: str
    bot: str
    difficulty: Difficulty = "normal"
    level: int = 1
    retries: int = 0

    @property
    def label(self) -> str:
        start = f", from level {self.level}" if self.level > 1 else ""
        return f"{self.bot} on {self.difficulty}{start}"


def entries_for(game: AnyGame) -> list[Entry]:
    return [Entry(game.name, *entrant) for entrant in game.entrants]


class Attempt(Struct):
    """One try at one level."""

    level: int
    ticks: int = 0
    cleared: bool = False
    damage: dict[str, float] = {}
    """What the player took, by who or what dealt it."""


class BotGame(Struct):
    outcome: Outcome
    score: int
    attempts: list[Attempt]


def play_game(entrant: Entry, seed: int, watch: Callable[[Event], None] = lambda _: None) -> BotGame:
    game = GAMES[entrant.game]
    run = Run(game, Setup(seed, entrant.level, entrant.difficulty, game.default_mode))
    attempts: list[Attempt] = []
    for inputs in run.until_over(islice(run.bots(entrant.bot), BOT_LIMIT), entrant.retries):
        if not attempts or run.over or run.world.level != attempts[-1].level:
            attempts.append(Attempt(run.world.level))
        attempts[-1].ticks += 1
        for event in run.step(*inputs):
            watch(event)
            _note(attempts[-1], event)
    return BotGame(run.world.outcome, run.world.score, attempts)


def _note(attempt: Attempt, event: Event) -> None:
    attempt.cleared |= isinstance(event, LevelCleared)
    match msgspec.to_builtins(event):
        case {"type": "damage", "target": "player", "source": source, "amount": amount}:
            attempt.damage[source] = attempt.damage.get(source, 0) + amount


class LevelStats(Struct):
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

    entrant: Entry
    games: int
    won: int
    minutes: float
    """The mean length of a game that was won."""
    score: int
    levels: list[LevelStats]


def standing(entrant: Entry, games: Sequence[BotGame]) -> Standing:
    won = [game for game in games if game.outcome == "won"]
    ticks = _mean(sum(attempt.ticks for attempt in game.attempts) for game in won)
    levels = sorted({attempt.level for game in games for attempt in game.attempts})
    return Standing(
        entrant,
        games=len(games),
        won=len(won),
        minutes=round(ticks / TICKS_PER_SECOND / 60, 1),
        score=round(_mean(game.score for game in games)),
        levels=[_level_stats(level, games) for level in levels],
    )


def _level_stats(level: int, games: Sequence[BotGame]) -> LevelStats:
    by_game = [[attempt for attempt in game.attempts if attempt.level == level] for game in games]
    visits = [attempts for attempts in by_game if attempts]
    tries = [attempt for attempts in visits for attempt in attempts]
    clears = [attempt for attempt in tries if attempt.cleared]
    damage: Counter[str] = Counter()
    for attempt in tries:
        damage.update(attempt.damage)
    return LevelStats(
        level,
        reached=len(visits),
        cleared=len(clears),
        cleared_first_try=sum(attempts[0].cleared for attempts in visits),
        seconds=round(_mean(attempt.ticks for attempt in clears) / TICKS_PER_SECOND, 1),
        damage={source: round(amount / len(tries), 2) for source, amount in damage.most_common()},
    )


def _mean(values: Iterable[float]) -> float:
    return mean(list(values) or [0])
