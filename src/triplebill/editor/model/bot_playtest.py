"""A bot's attempt at a level, played a little each frame so that its route is seen to grow."""

import math

from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import TileMap
from triplebill.engine.sim.clock import minutes_and_seconds, seconds
from triplebill.engine.sim.events import PLAYER, Damage
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE
from triplebill.shell.catalogue import GAMES

TICKS_A_FRAME = 20
PATIENCE = seconds(10 * 60)


def playtest_run(spec: AnyLevelSpec, level: TileMap, place: Point | None) -> AnyRun:
    game = GAMES[spec.format.game]
    run = Run(game, Setup(mode=game.default_mode), spec.world_of(level))
    if place:
        spec.put_player(run.world, place)
    run.practice = True
    return run


class BotPlaytest:
    def __init__(self, spec: AnyLevelSpec, level: TileMap) -> None:
        self.routes: list[list[Point]] = []
        """There is a new one each time that the bot is put back at the start."""
        self.wounds: list[Point] = []
        self._spec = spec
        self._run = playtest_run(spec, level, None)
        self._bot = self._run.bot(self._run.game.demo_bot)

    @property
    def over(self) -> bool:
        return (
            self._run.over or self._run.ticks >= PATIENCE or not self._spec.player_position(self._run.world)
        )

    @property
    def verdict(self) -> str:
        if not self.over:
            words = "is playing:"
        elif self._run.world.outcome == "won":
            words = "won in"
        else:
            words = "lost after" if self._run.over else "gave up after"
        hits = {0: "unhurt", 1: "hurt once"}.get(len(self.wounds), f"hurt {len(self.wounds)} times")
        return f"The bot {words} {minutes_and_seconds(self._run.ticks)}, {hits}."

    def advance(self) -> None:
        for _ in range(TICKS_A_FRAME):
            place = self._spec.player_position(self._run.world)
            if self.over or not place:
                return
            gone = math.dist(self.routes[-1][-1], place) if self.routes else math.inf
            if gone > 3 * TILE:
                self.routes.append([place])
            elif gone > TILE * 0.75:
                self.routes[-1].append(place)
            events = self._run.step(next(self._bot))
            if any(isinstance(event, Damage) and event.target == PLAYER for event in events):
                self.wounds.append(place)
