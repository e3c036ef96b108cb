from collections import Counter

import pytest

from tests.games.post_office.scenes import HALL, tower
from triplebill.engine.records.medals import Moment
from triplebill.engine.records.stats import RunStats, Split
from triplebill.engine.sim.grade import Grade
from triplebill.engine.sim.setup import Setup
from triplebill.games.post_office.records.recap import recap


@pytest.mark.parametrize(("cleared", "when"), [([1, 2], "on the way"), ([2], "from floor 2 on")])
def test_a_win_claims_no_lost_life_only_for_the_floors_that_were_counted(cleared, when):
    stats = RunStats(splits=[Split(level, 0, 0, Grade.C) for level in cleared])
    won = Moment(tower(HALL, [1, 2]), [], Setup(), stats, Counter(), cleared=2, won=True)
    assert recap(won).ending == f"Delivered, with no life lost {when}."
