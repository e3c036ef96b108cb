"""Watches a sitting, and writes down what the player has earned in it."""

import datetime
import os
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from triplebill.engine.levels.files import is_shipped
from triplebill.engine.records.ghost import pack_path
from triplebill.engine.records.medals import Medal, Moment
from triplebill.engine.records.spec import Recap
from triplebill.engine.records.stats import Split
from triplebill.engine.records.tracker import StatsTracker
from triplebill.engine.sim.clock import minutes_and_seconds
from triplebill.engine.sim.events import LevelStarted
from triplebill.engine.sim.run import AnyRun
from triplebill.shell.challenges import comparison
from triplebill.shell.context import ScreenContext
from triplebill.shell.saves.bests import Best, Ghost
from triplebill.shell.saves.careers import Total
from triplebill.shell.toasts import Toast


class Clearance(NamedTuple):
    split: Split
    best_before: Best | None


class Recorder:
    def __init__(self, context: ScreenContext, run: AnyRun, *, practises_a_level: bool) -> None:
        self.medals_won: list[Medal[Any]] = []
        self.level_starts: dict[int, int] = {}
        """The level that began at each of these ticks."""
        self.last_clearance: Clearance | None = None
        self.recap = Recap()
        self.splits: list[Split] = []
        """Both are of the game that last ended."""
        self._context = context
        self._run = run
        self._tracker = StatsTracker(run)
        self._practises_a_level = practises_a_level
        won = context.careers.of(run.game).medals
        self._to_win = [medal for medal in run.game.records.medals if medal.id not in won]
        self._unstored: Counter[str] = Counter({Total.GAMES: int(not run.ticks)})
        run.stats.is_edited |= _is_on_other_levels(run)

    @property
    def counts(self) -> bool:
        """Toward medals and totals."""
        return not (self._run.practice or self._run.stats.is_edited)

    def update(self, *, with_a_bot: bool) -> None:
        """Takes in the tick that has just been played. A bot wins nobody a medal or a best."""
        run, moment = self._run, self._tracker.update()
        self._unstored[Total.TICKS] += 1
        if not moment:
            return
        self._unstored.update(
            {stat: n for stat, n in moment.this_tick.items() if stat in run.game.records.totals}
        )
        self._unstored[Total.WINS] += moment.won
        if any(isinstance(event, LevelStarted) for event in moment.events):
            self.level_starts[run.ticks] = run.world.level
        if moment.cleared:
            self._level_cleared(moment, with_a_bot=with_a_bot)
        if self.counts and not with_a_bot and not run.game.campaign:
            for medal in [medal for medal in self._to_win if medal.earned(moment)]:
                self._award(medal)
        if run.over:
            self.recap, self.splits = run.game.records.recap(moment), moment.stats.splits

    def save(self) -> None:
        """The totals since the last time, and the level that has been reached."""
        run = self._run
        if self.counts and self._unstored[Total.TICKS]:
            origin = self._context.profile.origin()
            with self._context.careers.changing(run.game) as career:
                career.totals[origin] = dict(Counter(career.totals.get(origin, {})) + self._unstored)
                career.reached[run.setup.mode] = max(career.reached.get(run.setup.mode, 1), run.world.level)
            self._unstored.clear()

    def _award(self, medal: Medal[Any]) -> None:
        self._to_win.remove(medal)
        self.medals_won.append(medal)
        with self._context.careers.changing(self._run.game) as career:
            career.medals.setdefault(medal.id, datetime.date.today().isoformat())
        words = f"{medal.how} New in Extras: {medal.unlocks.title}." if medal.unlocks else medal.how
        self._context.toasts.post(Toast(f"Medal: {medal.title}", words, medal.sprite, "medal", is_medal=True))

    def _level_cleared(self, moment: Moment[Any], *, with_a_bot: bool) -> None:
        run, context, split = self._run, self._context, moment.stats.splits[-1]
        before = context.bests.of(run.game, run.setup, split.level)
        self.last_clearance = Clearance(split, before)
        if run.stats.rival and (words := comparison(run.stats.rival, split)):
            context.toasts.post(
                Toast(f"{minutes_and_seconds(split.ticks)}, grade {split.grade}", words, "flag")
            )
        is_fair = self.counts or (self._practises_a_level and not run.stats.is_edited)
        if is_fair and moment.stats.has_whole_level and not with_a_bot:
            path, is_skimped = self._tracker.path, run.game.records.is_skimped(moment)
            ghost = Ghost(run.setup.seed, split.ticks, pack_path(path), is_skimped) if path else None
            context.bests.add(run.game, run.setup, split.level, Best(split.grade, split.ticks, ghost))


def _is_on_other_levels(run: AnyRun) -> bool:
    """A file of its own, or a folder in place of the game's."""
    if isinstance(run.setup.level, Path):
        return True
    spec = run.game.levels
    return bool(spec and os.environ.get("TRIPLEBILL_DATA") and not is_shipped(spec.format))
