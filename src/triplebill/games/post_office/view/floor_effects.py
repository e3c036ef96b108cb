"""What the player sees and hears when the floor itself acts: devices, locks, walls, jobs and perks."""

import math
from collections.abc import Sequence

from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.draw.widgets import BLUE, GOLD
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.dispatch import dispatch, handler
from triplebill.engine.sim.events import Event
from triplebill.engine.space.geometry import ahead, mix
from triplebill.engine.space.grid import TILE
from triplebill.games.post_office.content.devices import SEARCHLIGHT_RADIUS, Device
from triplebill.games.post_office.rules.events import (
    Arced,
    Cracked,
    Crumbled,
    DeviceSpent,
    DeviceStruck,
    Flipped,
    JobFailed,
    LightsCameOn,
    MultiplierChanged,
    PerkMarked,
    PerkTaken,
    PerkUsed,
    Reflected,
    SecretFound,
    Shattered,
    ShutterMoved,
    Strafed,
)
from triplebill.games.post_office.rules.state import World
from triplebill.games.post_office.view import feels
from triplebill.games.post_office.view.feedback import Feedback
from triplebill.games.post_office.view.looks import MULTIPLIER_COLOURS
from triplebill.games.post_office.view.wires import Wire

_ALARM_EVERY, _ALARM_VOLUME = seconds(1), 0.55
_ROTOR_EVERY = seconds(1)
_STRAFE_HITS = 4
_CURRENT_FOR, _CURRENT_WIDTH = 0.5, 7
_ARC_FOR, _ARC_KINKS, _ARC_JAG = 0.22, 6, 12
_MULTIPLIER_ABOVE = 62


class FloorEffects:
    def __init__(self, context: ViewContext, feedback: Feedback, wires: Sequence[Wire]) -> None:
        self._context = context
        self._feedback = feedback
        self._particles = feedback.particles
        self._wires = wires

    def update(self, world: World, events: Sequence[Event]) -> None:
        dispatch(self, events, world)
        floor = world.floor
        if floor.card or floor.offers:
            return
        if floor.alarm and floor.alarm % _ALARM_EVERY == 0:
            self._context.sounds.play("alarm", volume=_ALARM_VOLUME, varied=False)
        for light in floor.searchlights if floor.tally.ticks % _ROTOR_EVERY == 0 else ():
            self._feedback.play("rotor", light.x, light.y)

    @handler
    def _struck(self, event: DeviceStruck, _: World) -> None:
        self._feedback.show(feels.STRUCK.get(event.kind, feels.RICOCHET), event.x, event.y, event.angle + 180)

    @handler
    def _spent(self, event: DeviceSpent, _: World) -> None:
        at = ahead(event.x, event.y, event.angle, 1.5 * TILE * (event.kind is Device.STACK))
        self._feedback.show(feels.SPENT.get(event.kind, feels.SMASHED), *at, event.angle)

    @handler
    def _hit_along(self, event: Shattered | Cracked | Crumbled | Reflected, _: World) -> None:
        self._feedback.show(feels.ALONG_A_BLOW[type(event)], event.x, event.y, event.angle)

    @handler
    def _shutter_moved(self, event: ShutterMoved, _: World) -> None:
        self._feedback.show(feels.SHUTTER_OPENED if event.open else feels.SHUTTER_SLAMMED, event.x, event.y)

    @handler
    def _flipped(self, event: Flipped, _: World) -> None:
        """Its wires light up, to lead the eye to whatever has changed."""
        wires = [wire for wire in self._wires if wire.channel == event.channel]

        def draw(frame: Frame, done: float) -> None:
            for wire in wires:
                frame.line(wire.corners, WHITE, _CURRENT_WIDTH, alpha=1 - done)

        self._particles.add(_CURRENT_FOR, draw)

    @handler
    def _strafed(self, event: Strafed, _: World) -> None:
        rng = self._context.rng
        for _hit in range(_STRAFE_HITS):
            at = ahead(event.x, event.y, rng.within(180), SEARCHLIGHT_RADIUS * math.sqrt(rng.uniform(0, 1)))
            self._feedback.show(feels.BULLET_STRIKE, *at)

    @handler
    def _secret_found(self, event: SecretFound, _: World) -> None:
        self._particles.words.say(f"Secret! +{event.points}", event.x, event.y - TILE, GOLD, 26, 1.6)

    @handler
    def _perk_used(self, event: PerkUsed, _: World) -> None:
        self._feedback.show(feels.PERKS[event.perk], event.x, event.y)

    @handler
    def _arced(self, event: Arced, _: World) -> None:
        rng, shares = self._context.rng, [kink / _ARC_KINKS for kink in range(_ARC_KINKS + 1)]
        bolt = [
            (
                mix(event.x, event.to_x, share) + rng.within(_ARC_JAG),
                mix(event.y, event.to_y, share) + rng.within(_ARC_JAG),
            )
            for share in shares
        ]

        def draw(frame: Frame, done: float) -> None:
            frame.line(bolt, BLUE, 8, alpha=1 - done)
            frame.line(bolt, WHITE, 3)

        self._particles.add(_ARC_FOR, draw)

    @handler
    def _multiplier_changed(self, event: MultiplierChanged, world: World) -> None:
        """Each step up has a higher note. Draining away is silent."""
        player, now = world.players[event.seat], event.multiplier
        if now > event.before:
            self._context.sounds.play(f"multiplier-{now}", varied=False)
            self._particles.words.say(
                f"x{now}", player.x, player.y - _MULTIPLIER_ABOVE, MULTIPLIER_COLOURS[now], 22 + 3 * now
            )
        elif not player.charge and not self._context.seats[event.seat].is_bot:
            self._context.sounds.play("multiplier-lost")

    @handler
    def _perk_taken(self, event: PerkTaken, _: World) -> None:
        self._context.seats[event.seat].stop_firing()  # Fire that was toggled on to take it.

    @handler
    def _heard_anywhere(self, event: LightsCameOn | JobFailed | PerkMarked | PerkTaken, _: World) -> None:
        self._context.sounds.play(feels.PLACELESS_SOUNDS[type(event)], varied=False)
