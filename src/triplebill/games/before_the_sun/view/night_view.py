"""The whole view of a night in play, put together from its parts."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.commands import INK, WIDTH, Glow
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.events import Event
from triplebill.games.before_the_sun.rules import events as happened
from triplebill.games.before_the_sun.rules.controllers import DoorTransition
from triplebill.games.before_the_sun.rules.doors import PHASES
from triplebill.games.before_the_sun.rules.furnishings import GHOSTS
from triplebill.games.before_the_sun.rules.plan import SIDES
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.temper import mood_of
from triplebill.games.before_the_sun.rules.world import World
from triplebill.games.before_the_sun.view import senses
from triplebill.games.before_the_sun.view.cast import Cast
from triplebill.games.before_the_sun.view.effects import Effects
from triplebill.games.before_the_sun.view.hud import ROOM_HEIGHT, Hud
from triplebill.games.before_the_sun.view.interior import Interior, lights_of
from triplebill.games.before_the_sun.view.outside import blended, dawn_of, draw_street, street_left
from triplebill.games.before_the_sun.view.prompts import Coach, draw_offer

DARK, GOGGLES, FIRST_LIGHT = 0x7478AC, 0xB4D2DC, 0xA890B0
_LINGERS = {"won": seconds(2.5), "lost": seconds(1.1)}
_FADE = seconds(0.35)
_DANGER_FADES = seconds(4)


class NightView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._cast = Cast(world)
        self._interior = Interior(context, self._cast)
        self._effects = Effects(context, self._cast)
        self._ripples = senses.Ripples()
        self._hud = Hud(world)
        self._coach = Coach(context.controls)
        self._ticks = self._since_end = self._fade = self._danger = 0

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._ticks += 1
        self._since_end += world.outcome != "playing"
        self._fade = max(0, self._fade - 1)
        chased = police_about(world) or any(mood_of(each) == "hunting" for each in world.house.roamers)
        self._danger = _DANGER_FADES if chased else max(0, self._danger - 1) * world.indoors
        for part in (self._cast, self._hud, self._coach):
            part.update(world)
        for each in (self._effects.particles, self._effects.messages, self._ripples):
            each.update()
        if any(isinstance(event, happened.Entered | happened.Left) for event in events):
            self._fade, self._ripples = _FADE, senses.Ripples()
            self._effects.clear_the_air()
            self._interior.remains.clear()
        for event in events:
            if isinstance(event, happened.Door) and event.phase == "scroll":
                self._effects.clear_the_air()
                self._interior.remains.pop(world.dan.room, None)  # Its ghosts are back.
            elif isinstance(event, happened.Noise) and world.indoors:
                self._ripples.add(world, event)
            elif isinstance(event, happened.Dazed) and event.for_good and event.target in GHOSTS:
                self._interior.remains.setdefault(world.dan.room, []).append((event.x, event.y))
            self._effects.show(world, event)

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        time = (self._ticks + blend) * TICK
        frame.play_music("danger" if self._danger else "play")
        in_earshot = {
            room
            for ripple in self._ripples.ripples
            if ripple.noise.source == "player"
            for room in ripple.rooms
        }
        with frame.clipped(0, 0, WIDTH, ROOM_HEIGHT), frame.shifted(*self._context.impact.offset):
            passage = world.dan.controller
            if not world.indoors:
                self._draw_street(frame, world, blend, time)
            elif isinstance(passage, DoorTransition) and passage.phase == "scroll":
                self._draw_scroll(frame, world, passage, blend, time)
            else:
                self._interior.draw(frame, world, world.dan.room, blend, time)
                self._darken(frame, world, lights_of(world, world.dan.room))
                self._draw_what_shines(frame, world, blend, time)
                in_earshot |= draw_offer(frame, world, self._context.controls)
                self._effects.particles.draw(frame, blend)
            frame.overlay(INK, self._fade / _FADE)
        self._interior.prepare(frame, world)
        self._effects.messages.draw(frame, 52, ROOM_HEIGHT - 20)
        self._coach.draw(frame)
        self._hud.draw(frame, world, in_earshot, time)

    def _draw_street(self, frame: Frame, world: World, blend: float, time: float) -> None:
        left = round(street_left(world, self._cast.puppets[world.dan.id].track.place(blend)[0]))
        draw_street(frame, world, left, time)
        with frame.shifted(-left, 0):
            self._cast.draw_dan(frame, world.dan, blend, time)
            self._effects.particles.draw(frame, blend)

    def _draw_scroll(
        self, frame: Frame, world: World, passage: DoorTransition, blend: float, time: float
    ) -> None:
        share = (1 - math.cos(math.pi * min(1, (passage.ticks + blend) / PHASES["scroll"]))) / 2
        across, down = SIDES[passage.side].step
        lights = []
        for index, behind in ((passage.came_from, share), (world.dan.room, share - 1)):
            dx, dy = round(-across * behind * WIDTH), round(-down * behind * ROOM_HEIGHT)
            with (
                frame.clipped(max(0, dx), max(0, dy), WIDTH - abs(dx), ROOM_HEIGHT - abs(dy)),
                frame.shifted(dx, dy),
            ):
                self._interior.draw(frame, world, index, blend, time)
            lights += lights_of(world, index, dx, dy)
        self._darken(frame, world, lights)
        with frame.shifted(dx, dy):
            self._draw_what_shines(frame, world, blend, time)

    @staticmethod
    def _darken(frame: Frame, world: World, lights: list[Glow]) -> None:
        if not world.daylight:
            frame.lighting(
                GOGGLES if "goggles" in world.dan.kit else blended(DARK, FIRST_LIGHT, dawn_of(world)), lights
            )

    def _draw_what_shines(self, frame: Frame, world: World, blend: float, time: float) -> None:
        """Whatever the player must be able to read, however dark the room."""
        room = world.room
        for foe in world.foes_here:
            senses.draw_sight(
                frame, room.grid, foe, self._cast.puppets[foe.id].track.place(blend), daylight=world.daylight
            )
        for ripple in self._ripples.ripples:
            ripple.draw(frame, world.dan.room)
        for way in room.exits:
            frame.sprite("exit-sign", way.x + 52, way.y + (34 if way.kind == "front-door" else -84))
        for chest in room.containers:
            if not chest.searched and (glint := (time * 0.5 + chest.x * 0.01) % 1 * 4) < 1:
                frame.sprite("twinkle", chest.x + 12, chest.y - 20, scale=0.1 + math.sin(glint * math.pi))
        for loot in room.loot:
            if loot.distance_to(world.dan) > 20:
                frame.sprite(loot.sprite, loot.x, loot.y - 6)
        senses.draw_threats(frame, world, time)
        for ghost in world.house.ghosts:
            hides_dan = ghost.distance_to(world.dan) < 36
            self._cast.draw_foe(frame, ghost, blend, time, alpha=0.55 if hides_dan else 0.9)
        for foe in world.foes_here:
            self._cast.draw_signs(frame, foe, world.level, blend, time)

    def aim_origin(self, world: World, seat: int) -> None:
        return None

    def finished(self, world: World) -> bool:
        return world.outcome != "playing" and self._since_end >= _LINGERS[world.outcome]
