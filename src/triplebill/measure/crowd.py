"""How the cost of a frame grows with the number of actors and shots."""

import statistics
import time
from collections.abc import Iterator
from functools import partial

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.sim.actions import NOTHING
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import block, tiles
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.projectiles import Projectile
from triplebill.games.post_office.content.tiles import Ground
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.game import GAME as POST_OFFICE
from triplebill.games.post_office.levels.generator.draft import Area, Draft
from triplebill.games.post_office.levels.reading import plan_of
from triplebill.games.post_office.levels.things import ThingClass
from triplebill.games.post_office.rules.shots import launch
from triplebill.games.post_office.rules.spawn import new_game
from triplebill.hosts.desktop.painter import Painter
from triplebill.measure.frames import frame_times
from triplebill.measure.results import Measurement
from triplebill.shell.app import App

SOLDIERS = 15
"""With twice as many shots, about as many as are ever on a floor's screen at once."""
_HALL = Area(1, 1, 30, 14)
_LASTS = seconds(5)


def growth(atlas: Atlas) -> Iterator[Measurement]:
    for name, times_of in (("whole frame", partial(_frame_times, atlas)), ("rules alone", _tick_times)):
        few, many = (statistics.median(times_of(soldiers)) * 1000 for soldiers in (SOLDIERS, 10 * SOLDIERS))
        label = f"Ten times {SOLDIERS} soldiers and {2 * SOLDIERS} shots, {name}: {few:.2f} to {many:.2f} ms"
        yield Measurement(label, round(many / few, 1), "x the time")


def crowded(soldiers: int) -> tuple[AnyRun, Iterator[None]]:
    """A game in a hall the size of the screen, and what keeps it full of shots from tick to tick."""
    world = new_game(Content.of(plan_of(_hall(soldiers).tile_map(1, "Crowd"))), 1, Setup())

    def keep_going() -> Iterator[None]:
        for _ in range(_LASTS):
            world.players[0].safe = seconds(1)
            while len(world.floor.shots) < 2 * soldiers:
                shooter = world.rng.pick(world.floor.enemies)
                launch(world, shooter, Projectile.BULLET, world.rng.within(180), damage=1, reach=tiles(12))
            yield

    return Run(POST_OFFICE, Setup(), world), keep_going()


def _frame_times(atlas: Atlas, soldiers: int) -> Iterator[float]:
    app, (run, ticks) = App(atlas), crowded(soldiers)
    app.play(run)
    return frame_times(app, Painter(atlas), lambda _: ticks)


def _tick_times(soldiers: int) -> Iterator[float]:
    run, ticks = crowded(soldiers)
    for _ in ticks:
        start = time.perf_counter()
        run.step(NOTHING)
        yield time.perf_counter() - start


def _hall(soldiers: int) -> Draft:
    draft = Draft()
    draft.room(_HALL, Ground.LINO)
    draft.put(ThingClass.START, _HALL.middle)
    cells = [cell for cell in block(*_HALL) if cell != _HALL.middle]
    for number in range(soldiers):
        draft.put(BodyKind.SOLDIER, cells[number * len(cells) // soldiers])
    draft.room(Area(1, 34, 6, 4), Ground.LINO)
    draft.put(BossKind.DOORMAN, (1, 35))
    draft.put(ThingClass.ELEVATOR, (4, 35))
    return draft
