"""The floor's jobs, as the HUD lists them."""

from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import GOLD, GREEN, MUTED, SMALLEST_TEXT, WELL
from triplebill.engine.space.rect import Rect
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.rules.state import JobState, JobStatus, World
from triplebill.games.post_office.view.lettering import in_lines

_TALLEST_ROW, _ROW_GAP = 42, 1
_ICON, _PROGRESS = 36, 44
"""Their widths, to the left and the right of the words."""
_LONGEST_TEXT = 120
_COLOURS = {JobStatus.OPEN: WHITE, JobStatus.DONE: GREEN, JobStatus.FAILED: MUTED}
_MARKS = {JobStatus.DONE: "tick", JobStatus.FAILED: "cross"}


def draw_jobs(frame: Frame, world: World, area: Rect) -> None:
    jobs = world.floor.jobs
    height = min(_TALLEST_ROW, area.height // max(1, len(jobs)))
    top = area.centre[1] - len(jobs) * height / 2
    for place, (job, placed) in enumerate(zip(jobs, world.plan.jobs, strict=True)):
        row = Rect(area.x, top + place * height, area.width, height).grown(-_ROW_GAP)
        _draw_row(frame, job, placed.text[:_LONGEST_TEXT], row)


def _draw_row(frame: Frame, job: JobState, words: str, row: Rect) -> None:
    y, size = row.centre[1], SMALLEST_TEXT
    frame.box(*row, WELL, radius=8)
    frame.sprite(f"job-{job.kind}", row.x + _ICON / 2, y, scale=0.75)
    lines = in_lines(frame, words, size, row.width - _ICON - _PROGRESS, 2)
    pitch = min(size + 3, row.height / 2)
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * pitch
        frame.text(line, row.x + _ICON, y + down, size, _COLOURS[job.status], align="left", outlined=False)
    if mark := _MARKS.get(job.status):
        frame.sprite(mark, row.right - _PROGRESS / 2, y)
    else:
        frame.text(_progress(job), row.right - _PROGRESS / 2, y, 16, GOLD, outlined=False)


def _progress(job: JobState) -> str:
    if job.kind is Job.LETTER:
        return "Give" if job.done else "Find"
    if job.kind is Job.QUIET:
        return "Shh"
    return f"{job.done}/{job.needed}" if job.needed < 10 else str(job.needed - job.done)
