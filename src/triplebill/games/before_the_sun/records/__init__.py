"""Medals, totals, grades and the last card. They watch the rules, and change nothing."""

from collections.abc import Mapping

from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.records.medals import Moment
from triplebill.engine.records.spec import RecordSpec
from triplebill.engine.sim.grade import Grade
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.records.medals import MEDALS
from triplebill.games.before_the_sun.records.recap import recap
from triplebill.games.before_the_sun.records.rules_id import RULES_ID
from triplebill.games.before_the_sun.records.stats import TOTALS, count
from triplebill.games.before_the_sun.rules.state import World

_GRADES: Mapping[Verdict, tuple[Grade, Grade]] = {
    Verdict.NOBODY_KNEW: (Grade.S, Grade.B),
    Verdict.HEARD: (Grade.A, Grade.C),
    Verdict.SEEN: (Grade.B, Grade.C),
    Verdict.POLICE: (Grade.C, Grade.D),
}
"""With the prize, and without it."""
_IN_THE_STREET = -1


def _grade(at: Moment[World]) -> Grade:
    card = at.world.cards[-1]
    with_prize, without = _GRADES[card.verdict]
    return with_prize if card.got_prize else without


def _pose(world: World) -> GhostPose:
    dan = world.dan
    return GhostPose(dan.x, dan.y, dan.facing % 360, dan.room if world.indoors else _IN_THE_STREET)


RECORDS: RecordSpec[World] = RecordSpec(
    rules_id=RULES_ID,
    count=count,
    totals=TOTALS,
    medals=MEDALS,
    clock_runs=lambda world: world.open_house.rooms[0].seen,
    grade=_grade,
    is_skimped=lambda at: not at.world.cards[-1].got_prize,
    pose=_pose,
    recap=recap,
)
