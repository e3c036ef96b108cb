"""The whole view of a game in play, put together from its parts."""

from collections.abc import Sequence

from triplebill.engine.draw.animation import Animations
from triplebill.engine.draw.backdrop import Backdrops
from triplebill.engine.draw.commands import INK, WIDTH
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.draw.widgets import eased
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Outcome
from triplebill.engine.space.geometry import Point
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.actions import Action
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.view.actors import draw_actors, draw_aim
from triplebill.games.post_office.view.animation import BodyAnimation
from triplebill.games.post_office.view.announcer import Announcer
from triplebill.games.post_office.view.building import paint_chunk
from triplebill.games.post_office.view.camera import SCENE, Camera, first_sight_of, viewer
from triplebill.games.post_office.view.card import DOORS_SHUT, draw_card, draw_doors, sound_card
from triplebill.games.post_office.view.dangers import draw_shots, draw_warnings
from triplebill.games.post_office.view.effects import Effects
from triplebill.games.post_office.view.fixtures import Fixtures
from triplebill.games.post_office.view.floor_map import FloorMap
from triplebill.games.post_office.view.hints import HINTS
from triplebill.games.post_office.view.hud import Hud, in_boss_fight

_LINGERS: dict[Outcome, int] = {"won": seconds(4.5), "lost": seconds(0.9)}
_DOORS_OPEN = seconds(0.4)
_FADES_OUT_FOR = seconds(1 / 3)
"""Just before a new life begins."""
_HINT_AT = WIDTH / 2 + 120, SCENE.bottom - 32
_ANIMATED_BEYOND = 160
"""Pixels outside the screen."""
_READY_BEYOND = 200
"""How far past the edge of the screen the scenery is got ready."""
_READIED_BEHIND_THE_CARD = 3
"""Pieces of the next floor in each frame, which has little else to draw."""


class GameView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._hud = Hud(context, world)
        self._hints = HintQueue(context.controls, HINTS)
        self._backdrops = Backdrops(context, paint_chunk)
        self._ticks = 0
        self._since_end = 0
        self._came_by_elevator = False
        self._enter_floor(world)

    def _enter_floor(self, world: World) -> None:
        self._floor = world.floor
        self._camera = Camera(world)
        self._backdrop = self._backdrops.of(world.plan)
        self._fixtures = Fixtures(world, self._camera)
        self._animations = Animations(BodyAnimation)
        self._effects = Effects(self._context, world, self._backdrop, self._camera, self._animations)
        self._announcer = Announcer()
        self._map = FloorMap(self._context, world)

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._ticks += 1
        self._since_end += world.outcome != "playing"
        if world.floor is not self._floor:
            self._came_by_elevator = True
            self._enter_floor(world)
        if world.floor.card:
            sound_card(self._context, self._card_age(world))
        for part in (self._camera, self._fixtures, self._map, self._hud):
            part.update(world)
        self._animations.update([*world.players, *self._camera.shown(world.floor.npcs, _ANIMATED_BEYOND)])
        self._effects.update(world, events)
        self._announcer.update(world, events)
        self._hints.update(world, events)

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        time, card, card_age = (self._ticks + blend) * TICK, world.floor.card, self._card_age(world)
        frame.play_music("ending" if card else "boss" if in_boss_fight(world) else "play")
        if card_age < DOORS_SHUT:
            self._draw_floor(frame, world, blend, time)
        elif above := world.plan_above:
            for _ in range(_READIED_BEHIND_THE_CARD):
                self._backdrops.of(above).prepare(frame, *first_sight_of(above), margin=TILE)
        if card:
            draw_card(frame, self._context.controls, world, card, card_age)
        elif self._came_by_elevator and world.floor.tally.ticks < _DOORS_OPEN:
            draw_doors(frame, 1 - eased(world.floor.tally.ticks / _DOORS_OPEN))

    def aim_origin(self, world: World, seat: int) -> Point:
        (x, y), player = self._camera.offset(), world.players[seat]
        return player.x + x, player.y + y

    def finished(self, world: World) -> bool:
        return world.outcome != "playing" and self._since_end >= _LINGERS[world.outcome]

    def _card_age(self, world: World) -> int:
        """The rules stop at the last floor's card, so from then on its ticks are counted here."""
        return world.floor.card.age + self._since_end if world.floor.card else 0

    def _draw_floor(self, frame: Frame, world: World, blend: float, time: float) -> None:
        (x, y), (shake_x, shake_y) = self._camera.offset(blend), self._context.impact.offset
        player = viewer(world)
        with frame.clipped(*SCENE), frame.shifted(x + shake_x, y + shake_y):
            self._backdrop.draw(frame)
            self._fixtures.draw(frame, world, time)
            draw_warnings(frame, world, time)
            if player.health and not self._context.controls.pointing:
                draw_aim(frame, world, self._animations.of(player).position(blend), player.angle)
            bodies = self._camera.shown(world.bodies)
            draw_actors(frame, world, [(body, self._animations.of(body)) for body in bodies], blend, time)
            self._effects.particles.draw(frame, blend)
            draw_shots(frame, world, blend, time)
        self._backdrop.prepare(frame, -x, -y, _READY_BEYOND)
        if player.down and player.lives:
            frame.overlay(INK, 1 - player.down / _FADES_OUT_FOR)
        self._announcer.draw(frame, world, (x, y))
        self._hints.draw(frame, *_HINT_AT)
        self._hud.draw(frame, world)
        self._map.draw_small(frame, world, time)
        if Action.MAP in player.held:
            self._map.draw_whole(frame, world, time)
