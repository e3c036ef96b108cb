"""How the cost of a frame grows with the number of actors and shots."""

import statistics
from collections.abc import Iterator
from functools import partial

from triplebill.engine.atlas import Atlas
from triplebill.engine.clock import seconds
from triplebill.engine.grid import block, tiles
from triplebill.engine.run import Run
from triplebill.engine.terms import Setup
from triplebill.games.post_office.floors.reading import plan_of
from triplebill.games.post_office.game import POST_OFFICE
from triplebill.games.post_office.generator.draft import Area, Draft
from triplebill.games.post_office.rules.arrival import new_game
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.rules.world import FULL_HEALTH
from triplebill.hosts.desktop.painter import Painter
from triplebill.measure.figures import Figure
from triplebill.measure.frames import frame_times
from triplebill.shell.app import App

SOLDIERS = 15
"""With twice as many shots, about as many as are ever on a floor's screen at once."""
_HALL = Area(1, 1, 30, 14)
_LASTS = seconds(5)


def growth(atlas: Atlas) -> Iterator[Figure]:
    times = []
    for soldiers in (SOLDIERS, 10 * SOLDIERS):
        times.append(statistics.median(frame_times(App(atlas), Painter(atlas), partial(crowd, soldiers))))
        yield Figure(
            f"{soldiers} soldiers and {2 * soldiers} shots", round(times[-1] * 1000, 2), "ms a frame"
        )
    yield Figure("Ten times the actors and shots", round(times[1] / times[0], 1), "x the time")


def crowd(soldiers: int, app: App) -> Iterator[None]:
    """Soldiers close in on a courier who is healed each tick, in a hall that is kept full of shots."""
    world = new_game([plan_of(_hall(soldiers).tile_map())], 0, "normal")
    app.play(Run(POST_OFFICE, Setup(), world))
    for _ in range(_LASTS):
        world.player.health, world.player.safe = FULL_HEALTH, seconds(1)
        while len(world.floor.shots) < 2 * soldiers:
            shooter = world.chance.pick(world.floor.soldiers)
            launch(world, shooter, "handgun", world.chance.within(180), damage=1, reach=tiles(12))
        yield


def _hall(soldiers: int) -> Draft:
    draft = Draft(32, 40, 1, "Crowd")
    draft.room(_HALL, "lino")
    draft.put("start", *_HALL.middle)
    cells = [cell for cell in block(*_HALL) if cell != _HALL.middle]
    for number in range(soldiers):
        draft.put("soldier", *cells[number * len(cells) // soldiers])
    draft.room(Area(1, 34, 6, 4), "lino")
    draft.put("boss", 1, 35)
    draft.put("elevator", 4, 35)
    return draft
