"""One playthrough of a game, whoever is at the controls. It owns the state and its timeline."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.game import Game, Observation, World
from triplebill.engine.records.stats import RunStats
from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Setup
from triplebill.engine.sim.timeline import Timeline

BOT_LIMIT = seconds(2 * 60 * 60)
"""Ticks after which a bot that has neither won nor lost is stopped."""


class Run(Generic[World, Observation]):
    def __init__(
        self, game: Game[World, Observation], setup: Setup, world: World | None = None, ticks: int = 0
    ) -> None:
        """Begins a game, or takes up a `world` that has been played for so many `ticks`."""
        if setup.mode not in game.modes:
            raise BadInputError(f"{game.name}: {unknown('mode', setup.mode, game.modes)}")
        if not 1 <= setup.players <= game.max_players:
            raise BadInputError(
                f"{game.name} is for {'one player' if game.max_players == 1 else 'one or two players'}"
            )
        self.game = game
        self.setup = setup
        self.world = world or game.start(setup)
        self.ticks = ticks
        self.timeline = Timeline(ticks, setup.players)
        self.practice = False
        """Whether it was begun part of the way in, or edited. Such a run is not saved, and sets no score."""
        self.events: list[Event] = []
        """What happened in the last tick."""
        self.stats = RunStats(has_whole_game=world is None and setup.level in (None, 1))
        """Kept by a `StatsTracker`, if one is watching."""

    @property
    def over(self) -> bool:
        return self.world.outcome != "playing"

    @property
    def can_retry(self) -> bool:
        return self.world.outcome == "lost" and self.game.retry is not None

    def step(self, *inputs: Actions) -> list[Event]:
        """Plays a tick, given each seat's actions. After a `seek`, it replaces what used to follow."""
        if len(inputs) != self.setup.players:
            raise ValueError(f"a tick takes the actions of {self.setup.players} seats, not {len(inputs)}")
        if self.ticks < self.timeline.end:
            self.timeline.truncate(self.ticks)
        if self.timeline.needs_keyframe:
            self.timeline.add_keyframe(self.snapshot())
        self.timeline.add_inputs(inputs)
        return self._advance(inputs)

    def seek(self, tick: int) -> None:
        """Goes to any tick that has been played, backward or forward."""
        if not self.timeline.start <= tick <= self.timeline.end:
            raise ValueError(f"tick {tick} is outside {self.timeline.start} to {self.timeline.end}")
        if tick != self.ticks:
            self.ticks, snapshot = self.timeline.keyframe_before(tick)
            self.world, self.events = self._decoded(snapshot), []
            for inputs in self.timeline.inputs(self.ticks, tick):
                self._advance(inputs)

    def replay(self) -> list[Event]:
        """After a `seek`, plays the next tick as it was played before."""
        return self._advance(next(self.timeline.inputs(self.ticks, self.ticks + 1)))

    def fork(self) -> "Run[World, Observation]":
        """A copy with the same past, for practice. Nothing that is done to it touches this one."""
        fork = Run(self.game, self.setup, self._decoded(self.snapshot()), self.ticks)
        fork.timeline, fork.practice = self.timeline.copy(), True
        return fork

    def mark_edited(self) -> None:
        """For the editor, which has changed the level under play: the timeline begins again here."""
        self.practice, self.stats.is_edited = True, True
        self.timeline = Timeline(self.ticks, self.setup.players)

    def bot(self, name: str, seat: int = 0) -> Iterator[Actions]:
        """What a bot does next, for as long as it is asked."""
        if name not in self.game.bots:
            raise BadInputError(f"{self.game.name}: {unknown('bot', name, self.game.bots)}")
        decide = self.game.bots[name](self.setup.seed + seat)
        decisions = iter(lambda: decide(self.game.observe(self.world, self.events, seat)), None)
        return (actions for actions in decisions for _ in range(self.game.bots_look_every))

    def bots(self, name: str) -> Iterator[Inputs]:
        """The same bot in every seat."""
        return zip(*(self.bot(name, seat) for seat in range(self.setup.players)), strict=True)

    def until_over(self, moves: Iterable[Inputs], retries: int = 0) -> Iterator[Inputs]:
        """Passes moves on until the game ends, asking for each lost level again up to `retries` times."""
        retried: Counter[int] = Counter()
        allowed = retries if self.game.retry and not self.game.retry.is_new_game else 0
        for inputs in moves:
            if self.over:
                asked = any(actions.retry for actions in inputs)
                if not (self.can_retry and (asked or retried[self.world.level] < allowed)):
                    return
                retried[self.world.level] += 1
                inputs = (replace(inputs[0], retry=True), *inputs[1:])
            yield inputs
            if self.over and not self.can_retry:
                return

    def snapshot(self) -> bytes:
        """The state as JSON."""
        return msgspec.json.encode(self.world)

    def digest(self) -> str:
        """A hash of the state, taken as it reads back, so that 0 and 0.0 are one value."""
        settled = self._decoded(self.snapshot())
        return hashlib.sha256(msgspec.json.encode(settled, order="deterministic")).hexdigest()[:16]

    def report(self) -> dict[str, Any]:
        """Where the game stands, as `sim --json` prints it."""
        return {
            "game": self.game.name,
            "seed": self.setup.seed,
            "ticks": self.ticks,
            "outcome": self.world.outcome,
            "level": self.world.level,
            "score": self.world.score,
            "digest": self.digest(),
            "player": dict(self.game.player(self.world, 0)),
            "players": [dict(self.game.player(self.world, seat)) for seat in range(self.setup.players)],
            "actors": msgspec.to_builtins(self.game.actors(self.world)),
        }

    def _advance(self, inputs: Inputs) -> list[Event]:
        self.ticks += 1
        self.events = self.game.step(self.world, inputs)
        return self.events

    def _decoded(self, snapshot: bytes) -> World:
        world: World = msgspec.json.decode(snapshot, type=self.game.state_type)
        return world.with_content(self.world.content)


AnyRun = Run[Any, Any]
