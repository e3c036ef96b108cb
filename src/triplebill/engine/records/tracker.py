"""Follows a run tick by tick, and keeps its stats."""

from collections import Counter
from typing import Any

from triplebill.engine.records.ghost import MOST_POSES, POSE_EVERY, GhostPose
from triplebill.engine.records.medals import Moment
from triplebill.engine.records.stats import RunStats, Split
from triplebill.engine.sim.events import LevelCleared, LevelStarted
from triplebill.engine.sim.run import AnyRun


class StatsTracker:
    def __init__(self, run: AnyRun) -> None:
        self._run = run
        self._spec = run.game.records
        self._poses: list[GhostPose] = []

    @property
    def path(self) -> list[GhostPose]:
        """Through this level. Empty if some of it was played in another sitting, or it is too long."""
        stats = self._run.stats
        is_whole = stats.has_whole_level and len(self._poses) > stats.level_ticks // POSE_EVERY
        return self._poses if is_whole else []

    def update(self) -> Moment[Any] | None:
        """Takes in the tick that has just been played. None if nothing happened in it."""
        run = self._run
        world, events, stats = run.world, run.events, run.stats
        if any(isinstance(event, LevelStarted) and event.level != stats.level_number for event in events):
            stats.level, stats.level_number, stats.level_ticks = {}, world.level, 0
            stats.has_whole_level, self._poses = True, []
        cleared = next((event.level for event in events if isinstance(event, LevelCleared)), 0)
        if cleared or self._spec.clock_runs(world):
            self._run_clock()
        if not events and not run.over:
            return None
        this_tick = Counter(map(str, self._spec.count(world, events)))
        for stat, count in this_tick.items():
            stats.level[stat] = stats.level.get(stat, 0) + count
            stats.game[stat] = stats.game.get(stat, 0) + count
        moment = Moment(world, events, run.setup, stats, this_tick, cleared, world.outcome == "won")
        if cleared:
            stats.splits.append(Split(cleared, stats.level_ticks, world.score, self._spec.grade(moment)))
        if run.can_retry:
            run.stats = self._for_another_try(stats)
        return moment

    def _run_clock(self) -> None:
        self._run.stats.level_ticks += 1
        due = self._run.stats.level_ticks // POSE_EVERY
        if self._spec.pose and len(self._poses) == due < MOST_POSES:
            self._poses.append(self._spec.pose(self._run.world))

    def _for_another_try(self, lost: RunStats) -> RunStats:
        if (retry := self._run.game.retry) and retry.is_new_game:
            return RunStats(is_edited=lost.is_edited, rival=lost.rival)
        stats = lost.copy()
        stats.level_number = 0
        return stats
