"""The card at the end of a floor."""

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.sim.grade import Grade
from triplebill.games.post_office.content.grades import LEAST_MARKS
from triplebill.games.post_office.content.jobs import JOBS
from triplebill.games.post_office.content.plan import Plan
from triplebill.games.post_office.rules.state import Card, Floor, JobStatus, Tally

_PAR = seconds(180)
_POINTS_A_SECOND_UNDER_PAR = 5
_POINTS_A_PER_CENT = 5
_MERCY_BONUS = 1000
_MARKS_FOR_FINISHING = 50
_MARKS_A_PER_CENT = 0.5
_MARKS_AN_EXTRA = 4
"""For each job and each secret."""
_MARKS_FOR_TWICE_PAR, _MARKS_AN_INNOCENT, _MARKS_A_LIFE = -20, -20, -15
_UNTESTED_ACCURACY = 50
"""A floor that is cleared without a shot earns no bonus for accuracy, and is graded as if half had hit."""


def card_for(floor: Floor, plan: Plan) -> Card:
    tally, innocents = floor.tally, len(plan.innocents)
    accuracy = round(100 * tally.hits / tally.pulls) if tally.pulls else None
    jobs_done = [job for job in floor.jobs if job.status is JobStatus.DONE]
    extras = len(jobs_done) + len(floor.secrets_found)
    return Card(
        ticks=tally.ticks,
        accuracy=accuracy,
        spared=innocents - tally.harmed,
        innocents=innocents,
        jobs_done=len(jobs_done),
        jobs=len(floor.jobs),
        secrets_found=len(floor.secrets_found),
        secrets=len(plan.secrets),
        grade=_grade(tally, _UNTESTED_ACCURACY if accuracy is None else accuracy, extras),
        time_bonus=max(0, _PAR - tally.ticks) // TICKS_PER_SECOND * _POINTS_A_SECOND_UNDER_PAR,
        accuracy_bonus=(accuracy or 0) * _POINTS_A_PER_CENT,
        mercy_bonus=0 if tally.harmed else _MERCY_BONUS,
        job_bonus=total(JOBS[job.kind].points for job in jobs_done),
    )


def _grade(tally: Tally, accuracy: int, extras: int) -> Grade:
    lateness = min(1, max(0, tally.ticks - _PAR) / _PAR)
    marks = (
        _MARKS_FOR_FINISHING
        + _MARKS_A_PER_CENT * accuracy
        + _MARKS_FOR_TWICE_PAR * lateness
        + _MARKS_AN_INNOCENT * tally.harmed
        + _MARKS_A_LIFE * tally.lives_lost
        + _MARKS_AN_EXTRA * extras
    )
    return next(grade for grade in Grade if max(0, marks) >= LEAST_MARKS[grade])
