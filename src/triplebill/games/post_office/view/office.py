"""The whole view of a game in play, put together from its parts."""

from collections.abc import Sequence

from triplebill.engine.draw.backdrop import Backdrops
from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import eased, panel
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.events import Event, Located
from triplebill.engine.space.geometry import Point, ahead
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.rules.events import Clicked, Switched
from triplebill.games.post_office.rules.world import World
from triplebill.games.post_office.view.announcer import Announcer
from triplebill.games.post_office.view.building import paint_chunk
from triplebill.games.post_office.view.camera import VIEW_HEIGHT, Camera, first_sight_of
from triplebill.games.post_office.view.card import draw_card, draw_doors, sound_card
from triplebill.games.post_office.view.cast import Cast
from triplebill.games.post_office.view.coach import Coach
from triplebill.games.post_office.view.dangers import draw_shots, draw_warnings
from triplebill.games.post_office.view.effects import Effects
from triplebill.games.post_office.view.fittings import Fittings
from triplebill.games.post_office.view.floor_map import LARGE, SMALL, FloorMap
from triplebill.games.post_office.view.hud import MAP_AREA, Hud, in_boss_fight

_LINGERS = {"won": seconds(4.5), "lost": seconds(0.9)}
_LOW_HEALTH = 30
_LARGE_MAP = (140, 30, 1000, 564)
_DOORS_OPEN = seconds(0.4)
_DOORS_SHUT = seconds(0.5)
_READIED_BEHIND_THE_CARD = 3
"""Helpings of the next floor in each frame, which has little else to draw."""
_READY_BEYOND = 200
"""How far past the edge of the screen the scenery is got ready."""


class OfficeView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._hud = Hud(context, world)
        self._coach = Coach(context.controls)
        self._ticks = 0
        self._since_end = 0
        self._backdrops = Backdrops(context, paint_chunk)
        self._arrive(world)
        self._by_elevator = False

    def _arrive(self, world: World) -> None:
        self._floor = world.floor
        self._by_elevator = True
        self._card_age = 0
        self._camera = Camera(world)
        self._backdrop = self._backdrops.of(world.plan)
        self._fittings = Fittings(world, self._camera)
        self._cast = Cast(world, self._camera)
        self._effects = Effects(self._context, world, self._backdrop, self._camera, self._cast)
        self._announcer = Announcer()
        self._map = FloorMap(self._context, world)

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._ticks += 1
        self._since_end += world.outcome != "playing"
        if world.floor is not self._floor:
            self._arrive(world)
        if world.floor.card:
            self._card_age += 1
            sound_card(self._context, self._card_age)
        footfalls = int(self._cast.puppets[world.player.id].stride * 2)
        for part in (self._camera, self._fittings, self._cast, self._map, self._hud):
            part.update(world)
        self._effects.update(world, [event for event in events if isinstance(event, Located)])
        self._announcer.update(world, events)
        self._coach.update(world, events)
        self._sound_player(world, events, footfalls)

    def _sound_player(self, world: World, events: Sequence[Event], footfalls: int) -> None:
        player = world.player
        if int(self._cast.puppets[player.id].stride * 2) > footfalls:
            self._context.sounds.play("step")
        if 0 < player.health <= _LOW_HEALTH and self._ticks % 60 == 0 and not world.floor.card:
            self._context.sounds.play("heartbeat", varied=False)
        for event in events:
            if isinstance(event, Switched | Clicked):
                self._context.sounds.play("switch" if isinstance(event, Switched) else "empty")

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        time, card = (self._ticks + blend) * TICK, world.floor.card
        frame.play_music("ending" if card else "boss" if in_boss_fight(world) else "play")
        if self._card_age < _DOORS_SHUT:
            self._draw_floor(frame, world, blend, time)
        elif len(world.plans) > 1:
            above = world.plans[1]
            for _ in range(_READIED_BEHIND_THE_CARD):
                self._backdrops.of(above).prepare(frame, *first_sight_of(above), margin=TILE)
        if card:
            draw_card(frame, self._context, world, card, self._card_age)
        elif self._by_elevator and world.floor.tally.ticks < _DOORS_OPEN:
            draw_doors(frame, 1 - eased(world.floor.tally.ticks / _DOORS_OPEN))

    def _draw_floor(self, frame: Frame, world: World, blend: float, time: float) -> None:
        (x, y), (shake_x, shake_y) = self._camera.offset(blend), self._context.impact.offset
        player = world.player
        with frame.clipped(0, 0, WIDTH, VIEW_HEIGHT), frame.shifted(x + shake_x, y + shake_y):
            self._backdrop.draw(frame)
            self._fittings.draw(frame, world, time)
            draw_warnings(frame, world, time)
            self._draw_aim(frame, world, blend)
            self._cast.draw(frame, world, blend, time)
            self._effects.particles.draw(frame, blend)
            draw_shots(frame, world, blend, time)
        self._backdrop.prepare(frame, -x, -y, _READY_BEYOND)
        if player.down and player.lives:
            frame.overlay(INK, 1 - player.down / 20)
        self._announcer.draw(frame, world, (x, y))
        self._coach.draw(frame)
        self._hud.draw(frame, world)
        self._map.draw(frame, world, MAP_AREA, SMALL, time)
        if "map" in player.held:
            left, top, width, height = _LARGE_MAP
            panel(frame, left - 12, top - 12, width + 24, height + 24)
            self._map.draw(frame, world, _LARGE_MAP, LARGE, time)

    def _draw_aim(self, frame: Frame, world: World, blend: float) -> None:
        """A few dots ahead of the player, for aiming with keys."""
        player = world.player
        if player.health and not self._context.controls.pointing:
            x, y = self._cast.puppets[player.id].track.place(blend)
            for step, along in enumerate(range(70, 200, 30)):
                dot = ahead(x, y, player.angle, along)
                if world.floor.grid.clear(x, y, *dot):
                    frame.sprite("aim-dot", *dot, fill=WHITE, alpha=0.75 - step * 0.12)

    def aim_origin(self, world: World, seat: int) -> Point:
        x, y = self._camera.offset()
        return world.player.x + x, world.player.y + y

    def finished(self, world: World) -> bool:
        return world.outcome != "playing" and self._since_end >= _LINGERS[world.outcome]
