"""Whole games played by bots, and what came of them level by level."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from statistics import mean

from msgspec import Struct

from triplebill.engine.game import WEAPONS_HEADING, AnyGame
from triplebill.engine.sim.clock import TICKS_PER_SECOND
from triplebill.engine.sim.events import PLAYER, Damage, Event, LevelCleared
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
    each_level_to: int = 0
    players: int = 1

    @property
    def label(self) -> str:
        start = f", from level {self.level}" if self.level > 1 else ""
        if self.each_level_to:
            start = f", levels {self.level} to {self.each_level_to} one at a time"
        return f"{self.who} on {self.difficulty}{start}"

    @property
    def who(self) -> str:
        return self.bot if self.players == 1 else f"two {self.bot}s"


def entries_for(game: AnyGame) -> list[Entry]:
    return [Entry(game.name, *entrant) for entrant in game.entrants]


class Attempt(Struct):
    """One try at one level."""

    level: int
    ticks: int = 0
    cleared: bool = False
    damage: dict[str, float] = {}
    """What the player took, by who or what dealt it."""
    dealt: dict[str, float] = {}
    """To ordinary enemies, by weapon."""
    boss_ticks: int = 0
    boss_damage: float = 0
    """What the player took in those ticks, from anyone."""
    used: dict[str, dict[str, float]] = {}
    """The amount of each of the game's `uses`, by heading and name."""
    dealt_by_seat: dict[int, float] = {}
    """To anyone but the players."""


class BotGame(Struct):
    outcome: Outcome
    score: int
    attempts: list[Attempt]


def play_game(entrant: Entry, seed: int, watch: Callable[[Event], None] = lambda _: None) -> BotGame:
    """Levels that are tried one at a time count as a game that is won if all of them are."""
    if not entrant.each_level_to:
        return _play_from(entrant.level, entrant, seed, watch)
    tries = [
        _play_from(level, entrant, seed, watch) for level in range(entrant.level, entrant.each_level_to + 1)
    ]
    attempts = [attempt for each in tries for attempt in each.attempts]
    outcome: Outcome = "won" if all(each.attempts[-1].cleared for each in tries) else "lost"
    return BotGame(outcome, sum(each.score for each in tries), attempts)


def _play_from(level: int, entrant: Entry, seed: int, watch: Callable[[Event], None]) -> BotGame:
    game = GAMES[entrant.game]
    run = Run(game, Setup(seed, level, entrant.difficulty, game.default_mode, entrant.players))
    attempts: list[Attempt] = []
    for inputs in run.until_over(islice(run.bots(entrant.bot), BOT_LIMIT), entrant.retries):
        if not attempts or run.over or run.world.level != attempts[-1].level:
            attempts.append(Attempt(run.world.level))
        attempt, against_a_boss = attempts[-1], game.in_boss_fight(run.world)
        attempt.ticks += 1
        attempt.boss_ticks += against_a_boss
        for event in run.step(*inputs):
            watch(event)
            attempt.cleared |= isinstance(event, LevelCleared)
            if isinstance(event, Damage):
                _note(attempt, event, against_a_boss=against_a_boss)
        for heading, name, amount in game.uses(run.world, run.events):
            used = attempt.dealt if heading == WEAPONS_HEADING else attempt.used.setdefault(heading, {})
            used[str(name)] = used.get(name, 0) + amount
        if entrant.each_level_to and attempt.cleared:
            break
    return BotGame(run.world.outcome, run.world.score, attempts)


def _note(attempt: Attempt, blow: Damage, *, against_a_boss: bool) -> None:
    if blow.source == PLAYER and blow.target != PLAYER and blow.seat is not None:
        attempt.dealt_by_seat[blow.seat] = attempt.dealt_by_seat.get(blow.seat, 0) + blow.amount
    if blow.target == PLAYER:
        source = str(blow.source)
        attempt.damage[source] = attempt.damage.get(source, 0) + blow.amount
        attempt.boss_damage += blow.amount * against_a_boss


class LevelStats(Struct):
    level: int
    reached: int
    cleared: int
    cleared_first_try: int
    seconds: float
    """The mean length of a try that cleared it, with the way on to the next."""
    damage: dict[str, float]
    """The mean for one try, by source."""
    boss_seconds: float
    """The mean length of the boss fight, in a try that cleared the level."""
    boss_damage: float
    """The mean taken during it, in a try that got so far."""


class Usage(Struct):
    share: float
    """Of all under its heading, per cent."""
    games: int
    """Those in which it was used at all."""


class Standing(Struct):
    """How an entrant did over many seeds."""

    entrant: Entry
    games: int
    won: int
    minutes: float
    """The mean length of a game that was won."""
    score: int
    levels: list[LevelStats]
    weapons: dict[str, float]
    """Each one's share of the damage to ordinary enemies, per cent."""
    uses: dict[str, dict[str, Usage]] = {}
    """By heading, with the most used first."""
    lost_on: dict[int, int] = {}
    """How many games were lost on each level."""
    seats: list[float] = []
    """In a game for two, each player's share of the damage that they deal, per cent."""

    @property
    def result(self) -> str:
        if not self.entrant.each_level_to:
            return f"wins {self.won} of {self.games}"
        cleared = sum(each.cleared for each in self.levels)
        return f"clears {cleared} of {sum(each.reached for each in self.levels)}"


def standing(entrant: Entry, games: Sequence[BotGame]) -> Standing:
    won = [game for game in games if game.outcome == "won"]
    ticks = _mean(sum(attempt.ticks for attempt in game.attempts) for game in won)
    levels = sorted({attempt.level for game in games for attempt in game.attempts})
    losses = Counter(game.attempts[-1].level for game in games if game.outcome == "lost")
    dealt: Counter[str] = Counter()
    for attempt in (attempt for game in games for attempt in game.attempts):
        dealt.update(attempt.dealt)
    return Standing(
        entrant,
        games=len(games),
        won=len(won),
        minutes=round(ticks / TICKS_PER_SECOND / 60, 1),
        score=round(_mean(game.score for game in games)),
        levels=[_level_stats(level, games) for level in levels],
        weapons={name: round(100 * amount / dealt.total(), 1) for name, amount in dealt.most_common()},
        uses=_usages(games),
        lost_on={} if entrant.each_level_to else dict(sorted(losses.items())),
        seats=_seat_shares(entrant.players, games) if entrant.players > 1 else [],
    )


def _seat_shares(players: int, games: Sequence[BotGame]) -> list[float]:
    dealt: Counter[int] = Counter()
    for attempt in (attempt for game in games for attempt in game.attempts):
        dealt.update(attempt.dealt_by_seat)
    return [round(100 * dealt[seat] / (dealt.total() or 1), 1) for seat in range(players)]


def _usages(games: Sequence[BotGame]) -> dict[str, dict[str, Usage]]:
    amounts: dict[str, Counter[str]] = {}
    users: dict[tuple[str, str], set[int]] = {}
    for number, game in enumerate(games):
        for heading, used in (item for attempt in game.attempts for item in attempt.used.items()):
            amounts.setdefault(heading, Counter()).update(used)
            for name in used:
                users.setdefault((heading, name), set()).add(number)
    return {
        heading: {
            name: Usage(round(100 * amount / each.total(), 1), len(users[heading, name]))
            for name, amount in each.most_common()
        }
        for heading, each in sorted(amounts.items())
    }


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
        boss_seconds=round(_mean(it.boss_ticks for it in clears if it.boss_ticks) / TICKS_PER_SECOND, 1),
        boss_damage=round(_mean(it.boss_damage for it in tries if it.boss_ticks), 2),
    )


def _mean(values: Iterable[float]) -> float:
    return mean(list(values) or [0])
