"""Sets the painter beside plain pygame-ce and Arcade, on the same sprites."""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import islice
from typing import TypeVar

from msgspec.structs import replace

from triplebill.engine.atlas import Atlas
from triplebill.engine.clock import TICK
from triplebill.engine.frame import Frame
from triplebill.engine.marks import CHUNK, HEIGHT, WIDTH, Chunk, Mark, Sprite
from triplebill.hosts.desktop.painter import Painter, new_picture
from triplebill.hosts.desktop.yardsticks import Drawing, plain_pygame, with_arcade
from triplebill.measure.figures import Figure, UnavailableError
from triplebill.shell.app import App
from triplebill.shell.workout import BUSIEST, Workout

_FRAMES = 300
_TURNING = 300
Film = list[list[Mark]]
Shown = TypeVar("Shown", bound=Mark)


def against_plain_pygame(atlas: Atlas) -> Iterator[Figure]:
    return _against("plain pygame-ce", plain_pygame(atlas), atlas)


def against_arcade(atlas: Atlas) -> Iterator[Figure]:
    if not find_spec("arcade"):
        raise UnavailableError("Arcade is not installed")
    try:
        drawing = with_arcade(atlas)
    except Exception as error:  # Each of OpenGL's layers has errors of its own.
        raise UnavailableError(f"Arcade does not run here: {error}") from None
    return _against("Arcade", drawing, atlas)


def _against(rival: str, drawing: Drawing, atlas: Atlas) -> Iterator[Figure]:
    films = {name: _film_of(atlas, workout) for name, workout in BUSIEST.items()}
    films[f"{_TURNING} people turning"] = _turning(atlas)
    for name, film in films.items():
        ours = _median_time(partial(Painter(atlas).paint, new_picture()), film)
        theirs = _median_time(drawing, [as_sprites(marks) for marks in film])
        label = f"{name}: {ours * 1000:.2f} ms, and {theirs * 1000:.2f} ms in {rival}"
        yield Figure(label, round(theirs / ours, 1), "x as fast")


def _film_of(atlas: Atlas, workout: Workout) -> Film:
    """A real scene's sprites and scenery, without its shapes, text or light."""
    app = App(atlas)
    frames = (app.frame(TICK).marks for _ in islice(workout.frames(app), _FRAMES))
    return [[mark for mark in marks if isinstance(mark, Sprite) or _shows(mark)] for marks in frames]


def _shows(mark: Mark) -> bool:
    return isinstance(mark, Chunk) and min(mark.x, mark.y) > -CHUNK


def as_sprites(marks: Sequence[Mark]) -> list[Sprite]:
    """Each sprite of the scenery is taken once, however many chunks it lies across."""
    scenery = {
        (each.picture, chunk.x + each.x, chunk.y + each.y): each
        for chunk in marks
        if isinstance(chunk, Chunk)
        for each in chunk.marks
        if isinstance(each, Sprite)
    }
    placed = [replace(each, x=x, y=y) for (_, x, y), each in scenery.items()]
    in_view = [each for each in placed if -20 < each.x < WIDTH + 20 and -20 < each.y < HEIGHT + 20]
    return in_view + [mark for mark in marks if isinstance(mark, Sprite)]


def _turning(atlas: Atlas) -> Film:
    dice, film = random.Random(0), []
    people = [
        (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.uniform(0, 360)) for _ in range(_TURNING)
    ]
    for tick in range(_FRAMES):
        frame = Frame(atlas, "post-office")
        for x, y, angle in people:
            frame.sprite("soldier-idle", x, y, angle=angle + 3 * tick, phase=tick / 60)
        film.append(frame.marks)
    return film


def _median_time(draw: Callable[[list[Shown]], None], film: Sequence[list[Shown]]) -> float:
    times = []
    for marks in film:
        start = time.perf_counter()
        draw(marks)
        times.append(time.perf_counter() - start)
    return statistics.median(times)
