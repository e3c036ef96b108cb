"""Puts the picture together, from the floor up."""

from collections.abc import Sequence

from triplebill.engine.draw.commands import WIDTH, Glow
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.floating_text import Bounds
from triplebill.engine.draw.frame import Frame
from triplebill.engine.draw.particles import Particles
from triplebill.engine.sim.clock import TICKS_PER_SECOND, seconds
from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import clamp
from triplebill.games.zombie_wizards.rules.arena import GROUND
from triplebill.games.zombie_wizards.rules.world import World
from triplebill.games.zombie_wizards.view import finale, sorcery, things
from triplebill.games.zombie_wizards.view.chart import draw_chart
from triplebill.games.zombie_wizards.view.coach import Coach
from triplebill.games.zombie_wizards.view.decor import decor_of
from triplebill.games.zombie_wizards.view.figures import Figures
from triplebill.games.zombie_wizards.view.hud import Hud
from triplebill.games.zombie_wizards.view.palette import DANGER, NIGHT
from triplebill.games.zombie_wizards.view.reactions import Reactions
from triplebill.games.zombie_wizards.view.scenery import Scenery

_FADE = seconds(0.35)
_MOURNING = seconds(1.2)
_TOO_NEAR = 80
_BELOW_THE_HINTS = Bounds(left=0, top=68, right=WIDTH)


class DungeonView:
    def __init__(self, context: ViewContext, world: World) -> None:
        self._context = context
        self._hud = Hud(context.controls, world)
        self._coach = Coach(context.controls)
        self._scenery = Scenery(context)
        self._enter(world)

    def _enter(self, world: World) -> None:
        """Nothing that was being shown outlives its room."""
        self._room = world.room
        self._particles = Particles(self._context, words=_BELOW_THE_HINTS)
        self._figures = Figures()
        self._reactions = Reactions(self._context, self._particles, self._figures)
        self._over = 0

    def update(self, world: World, events: Sequence[Event]) -> None:
        if world.room is not self._room:
            self._enter(world)
        self._over += world.outcome != "playing"
        self._particles.update()
        self._figures.update(world)
        self._hud.update(world)
        self._coach.update(world, events)
        for event in events:
            self._reactions.to(event, world)
        if world.room.scene == "reunion" and world.room.ticks == finale.MEETING:
            self._context.sounds.play("bark")

    def draw(self, frame: Frame, world: World, blend: float) -> None:
        time = (self._figures.ticks + blend) / TICKS_PER_SECOND
        frame.play_music(_tune(world))
        if world.room.scene == "map":
            draw_chart(frame, world, self._context.controls, time)
        else:
            with frame.shifted(*self._context.impact.offset):
                self._draw_room(frame, world, time, 1 if self._over else blend)
            self._hud.draw(frame, world)
            if not self.finished(world):  # The game-over screen has words of its own.
                self._coach.draw(frame, world)
        self._scenery.prepare(frame, world)
        frame.overlay(NIGHT, 1 - self._figures.ticks / _FADE if self._figures.ticks else 0)

    def aim_origin(self, world: World, seat: int) -> None:
        """Shots go straight up, so there is nothing to aim."""

    def finished(self, world: World) -> bool:
        return world.outcome == "won" or (world.outcome == "lost" and self._over >= _MOURNING)

    def _draw_room(self, frame: Frame, world: World, time: float, blend: float) -> None:
        room, figures = world.room, self._figures
        x, y = figures.place(world.player, blend)
        self._scenery.draw(frame, decor_of(world), time)
        frame.glow(x, y, 140, 0x2A2218)
        figures.draw_corpses(frame, world)
        if room.boss and room.scene == "bite":
            finale.draw_bite(frame, world, room.boss)
        elif room.boss and room.scene == "reunion":
            finale.draw_reunion(frame, world, room.boss, room.ticks + self._over)
        else:
            things.draw_ways_on(frame, world, time)
            things.draw_blocks(frame, world, time)
            _draw_blindness(frame, world, x, y)
            sorcery.draw_floor_magic(frame, world, time)
            things.draw_treasure(frame, world, time)
            if any(wizard.y > GROUND - _TOO_NEAR for wizard in room.wizards):
                frame.box(54, GROUND - 3, WIDTH - 108, 6, DANGER, alpha=0.4 + 0.4 * abs(time % 1 - 0.5))
            figures.draw_foes(frame, world, blend)
            figures.draw_friends(frame, world, blend)
            sorcery.draw_flying_magic(frame, world, time, blend)
        self._particles.draw(frame, blend)


def _draw_blindness(frame: Frame, world: World, x: float, y: float) -> None:
    """Darkens the room. Attacks are drawn over the dark, so that each can still be avoided."""
    effects = world.player.effects
    if "darkness" in effects:
        frame.lighting(0x14141E, [Glow(x, y, 240, 0xFFFFFF)])
    elif "blind" in effects:
        room = world.room
        rows = room.back_rows()
        edge = max((foe.y for foe in room.foes() if foe.row in rows), default=0) + 10
        alpha = clamp(effects["blind"] / 15, 0, 0.92)
        frame.box(-20, -20, WIDTH + 40, edge + 20, NIGHT, alpha=alpha)
        for band in range(1, 6):
            frame.box(-20, edge + 8 * (band - 1), WIDTH + 40, 8, NIGHT, alpha=alpha * (1 - band / 6))


def _tune(world: World) -> str | None:
    match world.room.scene:
        case "bite":
            return None
        case "reunion":
            return "ending"
    return "boss" if world.room.boss else "play"
