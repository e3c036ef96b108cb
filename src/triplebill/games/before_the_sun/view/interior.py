"""Draws one room: its tiles, its entities from the back to the front, and the dark."""

from collections.abc import Callable
from functools import partial

from triplebill.engine.draw.backdrop import Backdrops
from triplebill.engine.draw.commands import Glow
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.geometry import Point
from triplebill.games.before_the_sun.rules.controllers import Hiding, Searching
from triplebill.games.before_the_sun.rules.entities import Container
from triplebill.games.before_the_sun.rules.furnishings import FALLS_BELOW, LIGHTS
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.world import Room, World
from triplebill.games.before_the_sun.view.cast import Cast
from triplebill.games.before_the_sun.view.scenery import RoomPainter

_LIGHT_COLOURS = {"window": 0x88A8D8, "lamp": 0xFFC860, "fireplace": 0xFF9840}
_CANDLE_SHOWS_WITHIN = 420


class Interior:
    def __init__(self, context: ViewContext, cast: Cast) -> None:
        self._cast = cast
        self._backdrops = Backdrops(context, RoomPainter().paint_chunk)
        self.remains: dict[int, list[Point]] = {}
        """Where ghosts were banished, by room."""

    def draw(self, frame: Frame, world: World, index: int, blend: float, time: float) -> None:
        room, dan = world.house.rooms[index], world.dan
        self._backdrops.of(room.plan).draw(frame)
        for x, y in self.remains.get(index, ()):
            frame.sprite("ectoplasm", x, y)
        for light in room.lights:
            if light.kind == "window":
                frame.sprite("moonbeam", light.x, light.y + FALLS_BELOW["window"])
        for door in room.doors:
            frame.sprite(door.sprite, door.x, door.y)
        standing: list[tuple[float, Callable[[], None]]] = [
            *(
                (e.y, partial(frame.sprite, f"light-{e.kind}", e.x, e.y, phase=time * 1.5))
                for e in room.lights
            ),
            *((0.0, partial(frame.sprite, f"exit-{e.kind}", e.x, e.y)) for e in room.exits),
            *(
                (e.y if e.hitbox else 0, partial(frame.sprite, e.sprite, e.x, e.y, phase=time / 2))
                for e in room.fixtures
            ),
            *((e.y, partial(self._draw_chest, frame, world, room, e, time)) for e in room.containers),
            *(
                (foe.y, partial(self._cast.draw_foe, frame, foe, blend, time))
                for foe in world.house.roamers
                if foe.room == index
            ),
        ]
        if dan.room == index:
            standing.append((dan.y, partial(self._cast.draw_dan, frame, dan, blend, time)))
        for _, draw in sorted(standing, key=lambda each: each[0]):
            draw()

    def prepare(self, frame: Frame, world: World) -> None:
        """Gets a little of the rooms that may be seen next ready, and the edges that a shake would show."""
        if not world.indoors:
            self._backdrops.of(world.target.rooms[0].plan).prepare(frame)
        elif not self._backdrops.of(world.room.plan).prepare(frame, margin=1):
            beyond = (world.house.rooms[door.leads_to].plan for door in world.room.doors)
            any(self._backdrops.of(plan).prepare(frame) for plan in beyond)

    @staticmethod
    def _draw_chest(frame: Frame, world: World, room: Room, chest: Container, time: float) -> None:
        busy = world.dan.controller
        in_use = (
            isinstance(busy, Searching | Hiding)
            and room is world.room
            and room.containers[busy.container] is chest
        )
        hiding = in_use and isinstance(busy, Hiding)
        rattle = (int(time * 14) % 2 * 2 - 1) * (in_use and not hiding)
        frame.sprite(
            f"{chest.sprite}-{'open' if chest.searched and not hiding else 'shut'}", chest.x + rattle, chest.y
        )
        if hiding:
            frame.sprite("peeping-eyes", chest.x, chest.y - 48, phase=time * 0.4)


def lights_of(world: World, index: int, dx: float = 0, dy: float = 0) -> list[Glow]:
    """Pools of light. A roamer who is near in the next room shows as a glow in the doorway."""
    room, dan, roamers = world.house.rooms[index], world.dan, world.house.roamers
    lights = [
        Glow(e.x, e.y + FALLS_BELOW[e.kind] - 10, LIGHTS[e.kind] * 2.1, _LIGHT_COLOURS[e.kind])
        for e in room.lights
    ]
    lights += [Glow(foe.x, foe.y - 30, 150, 0xE0B070) for foe in roamers if foe.room == index and foe.health]
    lights += [Glow(each.x, each.y - 30, 110, 0x70C090) for each in room.exits]
    lights += [Glow(each.x, each.y - 25, 100, 0x605848) for each in room.containers if not each.searched]
    if dan.room == index:
        lights.append(Glow(dan.x, dan.y - 30, 170, 0x808078))
    for door in room.doors:
        x, y = SIDES[door.side].far_landing
        gaps = [
            abs(each.x - x) + abs(each.y - y)
            for each in roamers
            if each.room == door.leads_to and each.gait != "still"
        ]
        nearness = max(0, 1 - min(gaps, default=_CANDLE_SHOWS_WITHIN) / _CANDLE_SHOWS_WITHIN)
        lights.append(Glow(door.x, door.y, 90 + 200 * nearness, 0xFFC060 if nearness else 0x505060))
    return [Glow(each.x + dx, each.y + dy, each.radius, each.colour) for each in lights]
