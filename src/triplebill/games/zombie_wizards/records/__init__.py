"""Medals, totals, grades and the last card. They watch the rules, and change nothing."""

from collections.abc import Mapping

from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.records.medals import Moment
from triplebill.engine.records.spec import RecordSpec
from triplebill.engine.sim.grade import Grade
from triplebill.games.zombie_wizards.content.rooms import Scene
from triplebill.games.zombie_wizards.records.medals import MEDALS
from triplebill.games.zombie_wizards.records.recap import recap
from triplebill.games.zombie_wizards.records.rules_id import RULES_ID
from triplebill.games.zombie_wizards.records.stats import TOTALS, Stat, count
from triplebill.games.zombie_wizards.rules.state import World

_MOST_WOUNDS: Mapping[Grade, int] = {Grade.S: 0, Grade.A: 7, Grade.B: 15, Grade.C: 25}
"""Points of health lost in the chamber, for each player."""


def _grade(at: Moment[World]) -> Grade:
    wounds = at.in_level(Stat.WOUNDS) / len(at.world.players)
    return next((grade for grade, most in _MOST_WOUNDS.items() if wounds <= most), Grade.D)


def _clock_runs(world: World) -> bool:
    return world.room.scene is Scene.FIGHT and not world.room.side_room and not world.held_for


RECORDS: RecordSpec[World] = RecordSpec(
    rules_id=RULES_ID,
    count=count,
    totals=TOTALS,
    medals=MEDALS,
    clock_runs=_clock_runs,
    grade=_grade,
    pose=lambda world: GhostPose(world.players[0].x, world.players[0].y),
    recap=recap,
)
