"""Draws one room: its tiles, and its entities from the back to the front."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter

from triplebill.engine.draw.backdrop import Backdrop, Backdrops
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.space.grid import FEET, SIGHT, TILE
from triplebill.engine.space.rect import Rect
from triplebill.games.before_the_sun.content.furniture import LIGHTS, LightKind
from triplebill.games.before_the_sun.content.plans import COLUMNS, ROWS, RoomPlan
from triplebill.games.before_the_sun.rules.controllers import Hiding, Searching
from triplebill.games.before_the_sun.rules.entities import Container, Person
from triplebill.games.before_the_sun.rules.state import Room, World
from triplebill.games.before_the_sun.view.actors import draw_dan, draw_foe
from triplebill.games.before_the_sun.view.animation import People
from triplebill.games.before_the_sun.view.decor import DECORS
from triplebill.games.before_the_sun.view.props import props_in
from triplebill.games.before_the_sun.view.scenery import RoomPainter

ROOM_AREA = Rect(0, 0, COLUMNS * TILE, ROWS * TILE)
_EYES_HEIGHT = 48
_RATTLES_A_SECOND = 14


class Interior:
    def __init__(self, context: ViewContext, people: People) -> None:
        self._people = people
        self._context = context
        self._house = 0
        self._backdrops: Backdrops[RoomPlan]
        self._ready_in: Backdrop | None = None
        """That of the room whose neighbours have all been got ready."""

    def _backdrop(self, world: World, plan: RoomPlan) -> Backdrop:
        """Each house paints its rooms afresh, in its own colours."""
        if world.level != self._house:
            self._house = world.level
            self._backdrops = Backdrops(self._context, RoomPainter(DECORS[world.level]).paint_chunk)
        return self._backdrops.of(plan)

    def draw(self, frame: Frame, world: World, index: int, blend: float, time: float) -> None:
        """All that the dark falls on."""
        room, dan, animation_of = world.house.rooms[index], world.dan, self._people.of
        self._backdrop(world, room.plan).draw(frame)
        for light in room.lights:
            if light.kind is LightKind.WINDOW:
                frame.sprite("moonbeam", light.x, light.y + LIGHTS[light.kind].falls_below)
        for flat in (*room.doors, *room.exits):
            frame.sprite(flat.sprite, flat.x, flat.y)
        standing: list[tuple[float, Callable[[], None]]] = [
            (each.y, partial(frame.sprite, sprite, each.x, each.y, phase=time * 1.5))
            for place, each in enumerate(room.lights)
            for sprite in ["lamp-out" if place in room.unlit else each.sprite]
        ]
        standing += [(each.y, partial(frame.sprite, each.sprite, each.x, each.y)) for each in room.clues]
        standing += [
            (prop.depth, partial(frame.sprite, prop.sprite, prop.x, prop.y))
            for prop in props_in(world.house, index)
        ]
        standing += [
            (each.y if each.hitbox else 0, partial(frame.sprite, each.sprite, each.x, each.y, phase=time / 2))
            for each in room.fixtures
        ]
        standing += [(each.y, partial(_draw_container, frame, world, each, time)) for each in room.containers]
        standing += [
            (each.y, partial(draw_foe, frame, each, animation_of(each), blend, time))
            for each in world.house.roamers
            if each.room == index
        ]
        if dan.room == index:
            costume = self._context.costume
            standing.append((dan.y, partial(draw_dan, frame, dan, animation_of(dan), costume, blend, time)))
        for _, draw in sorted(standing, key=itemgetter(0)):
            draw()

    def prepare(self, frame: Frame, world: World) -> None:
        """Gets a little of the rooms that may be seen next ready, and the edges that a shake would show."""
        if not world.indoors:
            self._backdrop(world, world.open_house.rooms[0].plan).prepare(frame)
            return
        here = self._backdrop(world, world.room.plan)
        if here is not self._ready_in and not here.prepare(frame, margin=1):
            next_door = (world.house.rooms[door.leads_to].plan for door in world.room.doors)
            is_busy = any(self._backdrop(world, plan).prepare(frame) for plan in next_door)
            self._ready_in = None if is_busy else here


def is_behind_furniture(room: Room, person: Person) -> bool:
    """Whether something stands just in front of them, or something tall a little further off."""
    column, row = person.cell
    return any(
        room.grid.stops(column, row + down, what) and not room.wall_grid.stops(column, row + down)
        for down, what in ((1, FEET), (2, SIGHT))
    )


def _draw_container(frame: Frame, world: World, container: Container, time: float) -> None:
    busy = world.dan.controller
    in_use = isinstance(busy, (Searching, Hiding)) and world.room.containers[busy.container] is container
    hiding = in_use and isinstance(busy, Hiding)
    rattle = (1 if int(time * _RATTLES_A_SECOND) % 2 else -1) if in_use and not hiding else 0
    state = "open" if container.searched and not hiding else "shut"
    frame.sprite(f"{container.sprite}-{state}", container.x + rattle, container.y)
    if hiding:
        frame.sprite("peeping-eyes", container.x, container.y - _EYES_HEIGHT, phase=time * 0.4)
