"""The card at the end of a floor."""

from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.games.post_office.rules.world import Card, Tally

MERCY_BONUS = 1000
_PAR = seconds(180)
_POINTS_A_SECOND_UNDER_PAR = 5
_POINTS_A_PER_CENT = 5
_GRADES = ((90, "S"), (75, "A"), (55, "B"), (35, "C"))


def card_for(tally: Tally, innocents: int) -> Card:
    accuracy = min(100, round(100 * tally.hits / tally.pulls)) if tally.pulls else 100
    late = max(0, tally.ticks - _PAR) / _PAR
    marks = 50 + accuracy / 2 - 20 * min(late, 1) - 20 * tally.harmed - 15 * tally.lives_lost
    return Card(
        ticks=tally.ticks,
        accuracy=accuracy,
        spared=innocents - tally.harmed,
        innocents=innocents,
        grade=next((grade for least, grade in _GRADES if marks >= least), "D"),
        time_bonus=max(0, _PAR - tally.ticks) // TICKS_PER_SECOND * _POINTS_A_SECOND_UNDER_PAR,
        accuracy_bonus=accuracy * _POINTS_A_PER_CENT,
        mercy_bonus=0 if tally.harmed else MERCY_BONUS,
    )
