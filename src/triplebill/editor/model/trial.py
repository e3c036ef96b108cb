"""A bot's attempt at a level, played a little each frame so that its route is seen to grow."""

import math

from triplebill.editor.kits.kit import Kit
from triplebill.engine.clock import minutes_and_seconds, seconds
from triplebill.engine.geometry import Point
from triplebill.engine.grid import TILE
from triplebill.engine.run import AnyRun, Run
from triplebill.engine.terms import Setup
from triplebill.engine.tiled import TileMap

TICKS_A_FRAME = 20
PATIENCE = seconds(10 * 60)


def rehearsal(kit: Kit, level: TileMap, place: Point | None) -> AnyRun:
    run = Run(kit.game, Setup(mode=kit.game.modes[0]), kit.rehearse(level, place))
    run.edited = True
    return run


class Trial:
    def __init__(self, kit: Kit, level: TileMap) -> None:
        self.routes: list[list[Point]] = []
        """There is a new one each time that the bot is put back at the start."""
        self.wounds: list[Point] = []
        self._kit = kit
        self._run = rehearsal(kit, level, None)
        self._bot = self._run.bot("expert")

    @property
    def over(self) -> bool:
        return self._run.over or self._run.ticks >= PATIENCE or not self._kit.whereabouts(self._run.world)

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
            place = self._kit.whereabouts(self._run.world)
            if self.over or not place:
                return
            gone = math.dist(self.routes[-1][-1], place) if self.routes else math.inf
            if gone > 3 * TILE:
                self.routes.append([place])
            elif gone > TILE * 0.75:
                self.routes[-1].append(place)
            if any(map(self._kit.hurts, self._run.step(next(self._bot)))):
                self.wounds.append(place)
