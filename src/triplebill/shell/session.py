"""A run together with the controls that play it and the view that shows it."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from triplebill.engine.draw.atlas import Atlas
from triplebill.engine.draw.commands import Sprite
from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import WHITE, Frame
from triplebill.engine.game import AnyGame
from triplebill.engine.input.controls import Controls
from triplebill.engine.input.devices import Devices
from triplebill.engine.input.seating import Holder, Seating
from triplebill.engine.settings import Settings
from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.clock import FixedTimestep
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.run import AnyRun
from triplebill.engine.space.geometry import Point

_SOFTENED_FLASH = 0.7


class Seat(Protocol):
    """Whoever plays one player: a person's `Controls`, or a bot."""

    def actions(self, aim_origin: Point | None) -> Actions: ...


class BotSeat:
    def __init__(self, run: AnyRun, seat: int) -> None:
        self._moves = run.bot(run.game.demo_bot, seat)

    def actions(self, aim_origin: Point | None) -> Actions:
        return next(self._moves)


def controls_for(game: AnyGame, seating: Seating, settings: Settings) -> list[Controls]:
    return [
        Controls(game.bindings, seating.devices, settings, game.name, seating, seat)
        for seat in range(seating.players)
    ]


def replay_session(atlas: Atlas, run: AnyRun, settings: Settings, costume: str) -> "GameSession":
    """For watching a run again. It hears no device, and shows no hints."""
    session = GameSession(atlas, Devices(), run, settings)
    session.context.is_replay, session.context.costume = True, costume
    return session


class GameSession:
    def __init__(
        self,
        atlas: Atlas,
        devices: Devices,
        run: AnyRun,
        settings: Settings | None = None,
        seating: Seating | None = None,
    ) -> None:
        self.run = run
        self.seating = seating or Seating(devices, run.setup.players)
        self.context = ViewContext(
            atlas, run.game.name, controls_for(run.game, self.seating, settings or Settings())
        )
        self._timestep = FixedTimestep()
        self._take_seats()

    @property
    def controls(self) -> Controls:
        """The first person's."""
        return self.context.controls

    def give_seat(self, seat: int, holder: Holder) -> None:
        self.seating.give(seat, holder)
        self.context.seats = controls_for(self.run.game, self.seating, self.controls.settings)
        self._take_seats()

    def _take_seats(self) -> None:
        self.seats: list[Seat] = [
            BotSeat(self.run, controls.seat) if controls.is_bot else controls
            for controls in self.context.seats
        ]
        self.reset_view()

    def reset_view(self) -> None:
        """Needed whenever the state has changed by anything but one ordinary tick."""
        self.view = self.run.game.view(self.context, self.run.world)

    def seek(self, tick: int) -> None:
        self.run.seek(tick)
        self.reset_view()

    @property
    def blend(self) -> float:
        return 1 if self.context.impact.frozen else self._timestep.blend

    def ticks_due(self, elapsed: float) -> Iterator[None]:
        """Once for each tick that some seconds hold, less those of a hit stop."""
        for _ in range(self._timestep.ticks_in(elapsed)):
            if self.context.impact.frozen:
                self.context.impact.update()
            else:
                yield

    def inputs_due(self, elapsed: float) -> Iterator[Inputs]:
        """The seats' actions for each tick that is due."""
        for _ in self.ticks_due(elapsed):
            origins = (self.view.aim_origin(self.run.world, seat) for seat in range(len(self.seats)))
            yield tuple(seat.actions(origin) for seat, origin in zip(self.seats, origins, strict=True))

    def tick(self, *inputs: Actions) -> None:
        run = self.run
        retrying = run.can_retry and any(actions.retry for actions in inputs)
        self._show(run.step(*inputs) if retrying or not run.over else [], afresh=retrying)
        if strength := self.context.impact.take_rumble():
            for controls in self.context.people:
                controls.rumble(strength)

    def replay_tick(self) -> None:
        """As `tick`, with the inputs that the timeline holds. At its end, only the view goes on."""
        run, was_over = self.run, self.run.over
        self._show(run.replay() if run.ticks < run.timeline.end else [], afresh=was_over and not run.over)

    def _show(self, events: Sequence[Event], *, afresh: bool) -> None:
        if afresh:
            self.reset_view()
        self.context.impact.update()
        self.view.update(self.run.world, events)

    def draw(self, blend: float = 1) -> Frame:
        frame = self.context.new_frame()
        self.view.draw(frame, self.run.world, blend)
        frame.sounds += self.context.sounds.take()
        if self.controls.settings.reduced_flashing:
            for command in frame.commands:
                if (
                    isinstance(command, Sprite) and command.fill == WHITE and command.alpha == 1
                ):  # A hit's flash.
                    command.fill, command.alpha = None, _SOFTENED_FLASH
        return frame
