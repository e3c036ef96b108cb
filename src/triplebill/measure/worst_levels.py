"""The slowest frame of the most crowded levels that `validate` passes, against the limit of 100 ms."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.levels.spec import AnyLevelSpec
from triplebill.engine.levels.tiled import Thing, TileKind, TileMap, drawn_line
from triplebill.engine.levels.tiled.model import Properties
from triplebill.engine.sim.actions import Actions, aim_at
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.run import AnyRun, Run
from triplebill.engine.sim.setup import Setup
from triplebill.engine.space.grid import Cell, block, centre
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.weapons import GUNS, WEAPONS
from triplebill.games.post_office.rules.state import World
from triplebill.hosts.desktop.painter import Painter
from triplebill.measure.editor_scene import largest_floor
from triplebill.measure.frames import frame_times
from triplebill.measure.results import Measurement
from triplebill.measure.scenes import ReadySeat
from triplebill.shell.app import App
from triplebill.shell.catalogue import GAMES, LEVEL_SPECS

LIMIT_MS = 100
_MOST_THINGS = 4990
_LASTS = seconds(4)
_FLOORS, _ROOMS = "post-office", "before-the-sun"
_SCREENS = {
    # All round the start of a blank floor, but for the way to the boss.
    _FLOORS: [cell for cell in block(5, 16, 31, 13) if cell[0] not in (19, 20)],
    # The middle of a blank room, out of reach of its doors.
    _ROOMS: [cell for cell in block(5, 6, 22, 6) if abs(cell[0] - 15.5) > 4 or 7 < cell[1] < 11],
}


class Crowd(NamedTuple):
    game: str
    name: str
    kinds: Sequence[TileKind]
    properties: Mapping[str, str] = MappingProxyType({})
    needs: Sequence[Thing] = ()
    """What else the level must have, for those properties to lead to something."""


def _wired(thing_class: str, **properties: str | bool) -> Thing:
    return Thing(thing_class, *centre((19, 27)), properties={"channel": "c", **properties})


def crowds() -> Iterator[Crowd]:
    """One of each class that can be placed, and of each kind that does something."""
    wired = {
        "switch": [_wired("device", kind="belt")],
        "shutter": [_wired("switch")],
        "target": [_wired("job", kind="wreck")],
    }
    for game in (_FLOORS, _ROOMS):
        spec = LEVEL_SPECS[game]
        kinds = [kind for tab in spec.tabs if tab.layer == "things" for kind in tab.items]
        for name in dict.fromkeys(kind.type for kind in kinds if kind.type not in (*spec.only_one, "door")):
            of_class = [kind for kind in kinds if kind.type == name]
            if name == "device":
                sweep = [drawn_line("route", [centre((10, 25)), centre((30, 25))], "r")]
                yield from (Crowd(game, kind.kind, [kind], {"route": "r"}, sweep) for kind in of_class)
            elif name not in ("wave", "job"):  # A floor can have only a few of these.
                yield Crowd(
                    game, name, of_class, {"channel": "c"} if name in wired else {}, wired.get(name, ())
                )
    for game, name, kind in (
        (_FLOORS, "prop", "photocopier"),
        (_FLOORS, "prop", "rug"),
        (_ROOMS, "furniture", "cat"),
    ):
        yield Crowd(game, kind, [TileKind(name, kind)])


def crowded_level(crowd: Crowd) -> tuple[TileMap, int]:
    """A blank level with as many on one screen as it can have without a fault, and how many that is."""
    spec, cells = LEVEL_SPECS[crowd.game], _SCREENS[crowd.game]
    blank = spec.blank({"floor": 10} if crowd.game == _FLOORS else {})
    apart = [cell for cell in cells if cell[0] % 2]
    lanes = [cell for cell in apart if cell[1] % 2]
    tries = [(cells, count) for count in (_MOST_THINGS, 1000, 800)] + [
        (each, len(each)) for each in (cells, apart, lanes)
    ]
    for places, count in (*tries, (lanes, 20), (lanes, 8), (lanes, 1)):
        things = [
            _thing(spec, crowd, kind, cell, number)
            for number, (kind, cell) in enumerate(islice(zip(cycle(crowd.kinds), cycle(places)), count))
        ]
        level = replace(blank, things=[*blank.things, *crowd.needs, *things])
        if not spec.format.faults(level):
            return level, count
    raise ValueError(f"no level with any {crowd.name} is valid")


def slowest_frames(atlas: Atlas) -> Iterator[Measurement]:
    levels = [
        (crowd.game, f"{count:,} x {crowd.name}", level)
        for crowd in crowds()
        for level, count in [crowded_level(crowd)]
    ]
    for game, name, level in (*levels, (_FLOORS, "256 x 256 tiles of offices", largest_floor())):
        slowest = round(1000 * max(_frame_times(atlas, game, level)), 1)
        verdict = "ms" if slowest <= LIMIT_MS else f"ms, over the limit of {LIMIT_MS}"
        yield Measurement(f"Slowest frame of {GAMES[game].info.title} with {name}", slowest, verdict)


def rampage(game: str, level: TileMap) -> tuple[AnyRun, Iterator[Actions]]:
    """A player who paces about, and on a floor fires every weapon all round, with every perk."""
    world = LEVEL_SPECS[game].world_of(level)
    weapons = [spec.action for spec in WEAPONS.values()] if isinstance(world, World) else []

    def moves() -> Iterator[Actions]:
        for tick in range(_LASTS):
            held = {GAMES[game].confirm}
            if isinstance(world, World):
                [player] = world.players
                player.perks, player.safe, player.ammo = list(Perk), 2, dict.fromkeys(GUNS, 5)
                held = {"fire", weapons[tick // 12 % len(weapons)]}
            yield Actions(frozenset(held), move=(100 if tick // 40 % 2 else -100, -60), aim=aim_at(7 * tick))

    return Run(GAMES[game], Setup(mode=GAMES[game].default_mode), world), moves()


def _thing(spec: AnyLevelSpec, crowd: Crowd, kind: TileKind, cell: Cell, number: int) -> Thing:
    x, y = centre(cell)
    properties: Properties = {**({"kind": kind.kind} if kind.kind else {}), **crowd.properties}
    return spec.anchor(Thing(kind.type, x + number % 7, y + number % 5, 0, properties))


def _frame_times(atlas: Atlas, game: str, level: TileMap) -> Iterator[float]:
    app, seat, (run, moves) = App(atlas), ReadySeat(), rampage(game, level)
    app.play(run).session.seats[0] = seat
    gc.collect()
    gc.freeze()  # As the hosts do.

    def frames(_: App) -> Iterator[None]:
        for seat.next in moves:
            yield

    yield from frame_times(app, Painter(atlas), frames)
    gc.unfreeze()
