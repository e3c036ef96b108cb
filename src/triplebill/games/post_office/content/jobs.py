"""The optional jobs that a floor can offer."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

MOST_JOBS = 3
"""On one floor."""


class Job(StrEnum):
    LETTER = "letter"
    ESCORT = "escort"
    COLLECT = "collect"
    WRECK = "wreck"
    QUIET = "quiet"


@dataclass(frozen=True, kw_only=True)
class JobSpec:
    text: str
    """For a job that has none of its own."""
    points: int


JOBS: Mapping[Job, JobSpec] = {
    Job.LETTER: JobSpec(text="Deliver the letter", points=1000),
    Job.ESCORT: JobSpec(text="Lead the staff to the fire exit", points=1500),
    Job.COLLECT: JobSpec(text="Find the lost parcels", points=1000),
    Job.WRECK: JobSpec(text="Smash the marked machines", points=1000),
    Job.QUIET: JobSpec(text="Let nobody raise the alarm", points=1500),
}
