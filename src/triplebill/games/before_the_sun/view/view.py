"""The whole view of a night in play, put together from its parts."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from triplebill.engine.draw.commands import CENTRE_X, INK
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.hints import HintQueue
from triplebill.engine.sim.clock import TICK, seconds
from triplebill.engine.sim.events import Event
from triplebill.games.before_the_sun.content.doorways import PHASE_TICKS, SIDES, DoorPhase
from triplebill.games.before_the_sun.content.foes import FOES
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.minds import Mood
from triplebill.games.before_the_sun.rules.controllers import DoorTransition, PlayerControl, Searching
from triplebill.games.before_the_sun.rules.cover import after_cover
from triplebill.games.before_the_sun.rules.entities import Container, Loot, Ware
from triplebill.games.before_the_sun.rules.keyholes import peeped_room
from triplebill.games.before_the_sun.rules.moods import mood_of, pastime_of
from triplebill.games.before_the_sun.rules.police import police_about
from triplebill.games.before_the_sun.rules.reach import Usable, within_reach, would_hide
from triplebill.games.before_the_sun.rules.sack import swap_for
from triplebill.games.before_the_sun.rules.searching import search_of
from triplebill.games.before_the_sun.rules.state import World
from triplebill.games.before_the_sun.rules.throwing import throw_preview
from triplebill.games.before_the_sun.view import actors, senses
from triplebill.games.before_the_sun.view.animation import People, PersonAnimation
from triplebill.games.before_the_sun.view.caught import Caught
from triplebill.games.before_the_sun.view.effects import Effects
from triplebill.games.before_the_sun.view.gates import draw_gates, draw_pointer
from triplebill.games.before_the_sun.view.hints import HINTS
from triplebill.games.before_the_sun.view.hud import Hud, hud_pieces
from triplebill.games.before_the_sun.view.interior import ROOM_AREA, Interior, is_behind_furniture
from triplebill.games.before_the_sun.view.keyhole import draw_keyhole
from triplebill.games.before_the_sun.view.lighting import darken, lights_of
from triplebill.games.before_the_sun.view.outside import (
    dawn_of,
    draw_houses,
    draw_sky,
    draw_street_furniture,
    street_left,
)
from triplebill.games.before_the_sun.view.pickings import draw_pickings
from triplebill.games.before_the_sun.view.prompts import draw_prompt
from triplebill.games.before_the_sun.view.stall import draw_stall, draw_ticket

_HINT_LINE = 26
_LINGERS = {"won": seconds(2.5), "lost": seconds(1.1)}
_AIMS_AFTER = seconds(0.4)
_FADE, _DARK_FOR = seconds(0.25), 7
"""A fade begins with a few ticks of dark, in which the street is built up, as its art is slow to load."""
_DANGER_FADES = seconds(4)
_GHOST_HIDES_DAN_WITHIN = 36
_THROUGH_FURNITURE = 0.5


def _in_danger(world: World) -> bool:
    return police_about(world) or any(mood_of(each) is Mood.HUNTING for each in world.house.roamers)


class GameView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._people = People(PersonAnimation)
        self._interior = Interior(context, self._people)
        self._effects = Effects(context, self._people, world)
        self._search_reach = senses.ReachPreview()
        self._throw_reach = senses.ReachPreview(senses.THROW_COLOUR)
        self._caught = Caught()
        self._hud = Hud(world)
        self._hints = HintQueue(context.people, HINTS)
        self._was_indoors = world.indoors
        self._ticks = self._since_end = self._fade = self._stood_still = 0
        self._danger = _DANGER_FADES if _in_danger(world) else 0

    def update(self, world: World, events: Sequence[Event]) -> None:
        self._ticks += 1
        self._since_end += world.outcome != "playing"
        self._fade = _FADE + _DARK_FOR if world.indoors != self._was_indoors else max(0, self._fade - 1)
        self._was_indoors = world.indoors
        self._danger = _DANGER_FADES if _in_danger(world) else max(0, self._danger - 1) * world.indoors
        self._people.update((world.dan, *world.house.ghosts, *world.house.roamers))
        self._effects.update(world, events)
        self._stood_still = self._stood_still + 1 if world.dan.gait is Gait.STILL else 0
        self._caught.update(world, events)
        self._hud.update(world)
        self._hints.update(world, events)

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        time = (self._ticks + blend) * TICK
        frame.play_music("danger" if self._danger else "play")
        in_earshot = self._effects.ripples.rooms_that_hear_dan
        controller = world.dan.controller
        thing = within_reach(world) if isinstance(controller, PlayerControl) else None
        with frame.clipped(*ROOM_AREA), frame.shifted(*self._context.impact.offset):
            if not world.indoors:
                self._draw_street(frame, world, thing, blend, time)
            elif (peeped := peeped_room(world)) is not None:
                self._draw_peeped(frame, world, peeped, blend, time)
            elif isinstance(controller, DoorTransition) and controller.phase is DoorPhase.SCROLL:
                self._draw_scroll(frame, world, controller, blend, time)
            else:
                in_earshot.update(self._draw_room(frame, world, thing, blend, time))
            frame.overlay(INK, self._fade / _FADE)
        if self._fade < _FADE:
            self._interior.prepare(frame, world)
        if not self.finished(world):  # The game-over screen is drawn over this one.
            self._effects.news.draw(frame, world)
            self._caught.draw_card(frame)
        self._hints.draw(frame, CENTRE_X, _HINT_LINE)
        to_swap = swap_for(world.dan, thing.kind) if isinstance(thing, Loot) else None
        with frame.as_hud(ROOM_AREA, hud_pieces(world)):
            self._hud.draw(frame, world, in_earshot, to_swap or (), time)

    def aim_origin(self, world: World, seat: int) -> None:
        return None

    def finished(self, world: World) -> bool:
        return world.outcome != "playing" and self._since_end >= _LINGERS[world.outcome]

    def _draw_street(
        self, frame: Frame, world: World, thing: Usable | None, blend: float, time: float
    ) -> None:
        left = round(street_left(self._people.of(world.dan).position(blend)[0]))
        layers = (
            partial(draw_sky, frame, dawn_of(world), time),
            partial(draw_houses, frame, world, left),
            partial(draw_street_furniture, frame, world, left),
            partial(draw_stall, frame, world, left, time),
            partial(draw_gates, frame, world, left),
            partial(draw_pointer, frame, world, left, time),
            partial(self._draw_dan_outside, frame, world, thing, left, blend, time),
        )
        for draw in layers[: _FADE + _DARK_FOR - self._fade]:
            draw()

    def _draw_dan_outside(
        self, frame: Frame, world: World, thing: Usable | None, left: float, blend: float, time: float
    ) -> None:
        animation = self._people.of(world.dan)
        if isinstance(thing, Ware):
            draw_ticket(frame, world, thing, left)
        with frame.shifted(-left, 0):
            actors.draw_dan(frame, world.dan, animation, self._context.costume, blend, time)
            self._effects.particles.draw(frame, blend)
        draw_prompt(frame, world, thing, self._context.controls, left)

    def _draw_room(
        self, frame: Frame, world: World, thing: Usable | None, blend: float, time: float
    ) -> Collection[int]:
        """Returns the rooms that the search or the throw on offer would be heard in."""
        index = world.dan.room
        self._interior.draw(frame, world, index, blend, time)
        darken(frame, world, lights_of(world, index))
        self._draw_what_shines(frame, world, blend, time)
        if (best_run := self._context.ghost) and best_run.room == index:
            actors.draw_best_run(frame, best_run, time)
        rooms = self._draw_earshot(frame, world, thing)
        self._caught.draw_culprit(frame, world)
        self._effects.particles.draw(frame, blend)
        draw_prompt(frame, world, thing, self._context.controls)
        return rooms

    def _draw_earshot(self, frame: Frame, world: World, thing: Usable | None) -> Collection[int]:
        """Of the search on offer, or else of a throw. That waits until Dan stops, so as not to be clutter."""
        dan = world.dan
        if container := _to_be_searched(world, thing):
            carries = after_cover(world, dan.room, search_of(world, container).carries)
            return self._search_reach.draw(frame, world, (dan.x, dan.y), carries)
        if not isinstance(dan.controller, PlayerControl) or not (throw := throw_preview(world)):
            return ()
        aiming = self._stood_still >= _AIMS_AFTER
        senses.draw_throw(frame, dan, throw, with_arc=aiming)
        return self._throw_reach.draw(frame, world, (throw.x, throw.y), throw.carries) if aiming else ()

    def _draw_peeped(self, frame: Frame, world: World, index: int, blend: float, time: float) -> None:
        """Its ghosts are where they will be when Dan goes in."""
        room = world.house.rooms[index]
        self._interior.draw(frame, world, index, blend, time)
        darken(frame, world, lights_of(world, index))
        draw_pickings(frame, world, index, time)
        senses.draw_hazards(frame, room, time)
        for spot in room.ghost_spawns:
            frame.sprite(f"{spot.kind}-idle", spot.x, spot.y, phase=time * 0.7, alpha=0.9)
        for foe in (each for each in world.house.roamers if each.room == index and each.health):
            animation = self._people.of(foe)
            senses.draw_sight(frame, room.grid, foe, animation.position(blend), daylight=world.daylight)
            actors.draw_signs(frame, foe, animation, world.level, blend, time)
        draw_keyhole(frame)
        draw_prompt(frame, world, None, self._context.controls)

    def _draw_scroll(
        self, frame: Frame, world: World, transition: DoorTransition, blend: float, time: float
    ) -> None:
        done = min(1, (transition.ticks + blend) / PHASE_TICKS[DoorPhase.SCROLL])
        share = (1 - math.cos(math.pi * done)) / 2
        (across, down), (_, _, width, height) = SIDES[transition.side].step, ROOM_AREA
        lights = []
        for index, behind in ((transition.came_from, share), (world.dan.room, share - 1)):
            dx, dy = round(-across * behind * width), round(-down * behind * height)
            with (
                frame.clipped(max(0, dx), max(0, dy), width - abs(dx), height - abs(dy)),
                frame.shifted(dx, dy),
            ):
                self._interior.draw(frame, world, index, blend, time)
            lights += lights_of(world, index, dx, dy)
        darken(frame, world, lights)
        with frame.shifted(dx, dy):
            self._draw_what_shines(frame, world, blend, time)

    def _draw_what_shines(self, frame: Frame, world: World, blend: float, time: float) -> None:
        """Whatever the player must be able to read, however dark the room."""
        foes, animation_of = world.foes_here, self._people.of
        for foe in foes:
            at = animation_of(foe).position(blend)
            senses.draw_sight(frame, world.room.grid, foe, at, daylight=world.daylight)
        self._effects.ripples.draw(frame, world.dan.room)
        senses.draw_scent(frame, world, time)
        senses.draw_banished(frame, world)
        draw_pickings(frame, world, world.dan.room, time)
        senses.draw_threats(frame, world, time)
        if not (dan := world.dan).health or is_behind_furniture(world.room, dan):
            alpha = _THROUGH_FURNITURE if dan.health else 1
            actors.draw_dan(frame, dan, animation_of(dan), self._context.costume, blend, time, alpha)
        for ghost in world.house.ghosts:
            alpha = 0.55 if ghost.distance_to(world.dan) < _GHOST_HIDES_DAN_WITHIN else 0.9
            actors.draw_foe(frame, ghost, animation_of(ghost), blend, time, alpha)
        for foe in foes:
            is_up = not (FOES[foe.kind].is_ghost or pastime_of(foe))
            if FOES[foe.kind].is_animal or (is_up and is_behind_furniture(world.room, foe)):
                actors.draw_foe(frame, foe, animation_of(foe), blend, time, _THROUGH_FURNITURE)
            actors.draw_signs(frame, foe, animation_of(foe), world.level, blend, time)


def _to_be_searched(world: World, thing: Usable | None) -> Container | None:
    """The container that Dan is searching, or is being offered a search of."""
    match world.dan.controller:
        case _ if world.outcome != "playing":
            return None
        case Searching(container=index):
            return world.room.containers[index]
        case PlayerControl() if isinstance(thing, Container) and not would_hide(world, thing):
            return thing
    return None
