"""Medals, totals, grades and the last card. They watch the rules, and change nothing."""

from triplebill.engine.records.ghost import GhostPose
from triplebill.engine.records.spec import RecordSpec
from triplebill.engine.sim.grade import Grade
from triplebill.games.post_office.records.medals import MEDALS
from triplebill.games.post_office.records.recap import recap
from triplebill.games.post_office.records.rules_id import RULES_ID
from triplebill.games.post_office.records.stats import TOTALS, count
from triplebill.games.post_office.rules.state import World


def _pose(world: World) -> GhostPose:
    player = world.players[0]
    return GhostPose(player.x, player.y, player.angle % 360)


RECORDS: RecordSpec[World] = RecordSpec(
    rules_id=RULES_ID,
    count=count,
    totals=TOTALS,
    medals=MEDALS,
    clock_runs=lambda world: not (world.floor.card or world.floor.offers),
    grade=lambda at: at.world.floor.card.grade if at.world.floor.card else Grade.D,
    resumes_at_level_start=True,
    pose=_pose,
    recap=recap,
)
