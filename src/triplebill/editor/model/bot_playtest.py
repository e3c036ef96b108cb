"""A bot's games on a level, seed after seed, played a little each frame so that its route is seen to grow."""

import math
import time
from typing import NamedTuple

from triplebill.editor.model.playtests import PlaytestPlan
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.engine.sim.events import PLAYER, Damage
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.space.geometry import Point

PATIENCE = seconds(10 * 60)
"""For each level."""
_SHARE_OF_A_FRAME = 0.011  # Seconds.


class BotChoice(NamedTuple):
    bot: str
    games: int = 5
    difficulty: Difficulty = "normal"


class Attempt(NamedTuple):
    ending: str
    ticks: int
    hits: int

    def __str__(self) -> str:
        hits = {0: "unhurt", 1: "hurt once"}.get(self.hits, f"hurt {self.hits} times")
        return f"{self.ending} {minutes_and_seconds(self.ticks)}, {hits}"


class BotPlaytest:
    def __init__(self, plan: PlaytestPlan, choice: BotChoice, tile: float) -> None:
        """`tile` is the side of a square of the map of harm, in the units of the plan's positions."""
        self.choice = choice
        self.attempts: list[Attempt] = []
        self.harm: dict[Point, float] = {}
        """In all of the games, by the middle of each square."""
        self.tile = tile
        self._plan = plan
        self._begin()

    def _begin(self) -> None:
        self.routes: list[list[Point]] = []
        """In the latest game. There is a new one each time that the bot is put back at the start."""
        self.wounds: list[Point] = []
        self._run = self._plan.new_run(len(self.attempts) + 1, self.choice.difficulty)
        self._bot = self._run.bot(self.choice.bot)

    @property
    def over(self) -> bool:
        return len(self.attempts) >= self.choice.games

    @property
    def wins(self) -> int:
        return sum(attempt.ending == "won in" for attempt in self.attempts)

    @property
    def verdict(self) -> str:
        if self.over:
            return (
                f"The {self.choice.bot} bot won {self.wins} of {self.choice.games}. Red is where it was hurt."
            )
        game = f"game {len(self.attempts) + 1} of {self.choice.games}"
        return f"The {self.choice.bot} bot is playing {game}: {minutes_and_seconds(self._run.ticks)}"

    def advance(self) -> None:
        until = time.perf_counter() + _SHARE_OF_A_FRAME
        while not self.over and time.perf_counter() < until:
            self._tick()

    def _tick(self) -> None:
        run, place = self._run, self._plan.position(self._run.world)
        if run.over or not place or run.ticks >= PATIENCE * self._plan.levels:
            ending = {"won": "won in", "lost": "lost after"}.get(run.world.outcome, "gave up after")
            self.attempts.append(Attempt(ending, run.ticks, len(self.wounds)))
            if not self.over:
                self._begin()
            return
        gone = math.dist(self.routes[-1][-1], place) / self.tile if self.routes else math.inf
        if gone > 3:
            self.routes.append([place])
        elif gone > 0.75:
            self.routes[-1].append(place)
        if blows := [
            it for it in run.step(next(self._bot)) if isinstance(it, Damage) and it.target == PLAYER
        ]:
            square = (place[0] // self.tile + 0.5) * self.tile, (place[1] // self.tile + 0.5) * self.tile
            self.harm[square] = self.harm.get(square, 0) + sum(blow.amount for blow in blows)
            self.wounds.append(place)
