"""One playing of a game, whoever is at the controls."""

import hashlib
from collections.abc import Iterator
from typing import Any, Generic

import msgspec

from triplebill.engine.actions import Actions
from triplebill.engine.clock import seconds
from triplebill.engine.errors import BadInputError, unknown
from triplebill.engine.events import Event
from triplebill.engine.game import Game, Seen, World
from triplebill.engine.terms import Setup

BOT_LIMIT = seconds(2 * 60 * 60)
"""Ticks after which a bot that has neither won nor lost is stopped."""


class Run(Generic[World, Seen]):
    def __init__(self, game: Game[World, Seen], setup: Setup, world: World | None = None) -> None:
        """Begins a game, or takes up a `world` that is already under way."""
        if setup.mode not in game.modes:
            raise BadInputError(f"{game.name}: {unknown('mode', setup.mode, game.modes)}")
        self.game = game
        self.setup = setup
        self.world = world or game.start(setup)
        self.ticks = 0
        self.edited = False
        """Whether a level was changed while it was played. Such a run sets no high score."""
        self.practice = False
        """Whether it was begun part of the way in. Such a run is not saved, and sets no high score."""
        self.events: list[Event] = []
        """What happened in the last tick."""
        self._retried: list[int] = []

    @property
    def over(self) -> bool:
        return self.world.outcome != "playing"

    @property
    def counts(self) -> bool:
        return not (self.edited or self.practice)

    def step(self, actions: Actions) -> list[Event]:
        self.ticks += 1
        self.events = self.game.step(self.world, actions)
        return self.events

    def try_again(self, most: int) -> bool:
        """Sets a lost level up again, if the game offers that and it has had fewer than `most` retries."""
        if (
            self.world.outcome != "lost"
            or not self.game.retry
            or self._retried.count(self.world.level) >= most
        ):
            return False
        self._retried.append(self.world.level)
        self.game.retry(self.world)
        return True

    def bot(self, name: str) -> Iterator[Actions]:
        """What a bot does next, for as long as it is asked."""
        if name not in self.game.bots:
            raise BadInputError(f"{self.game.name}: {unknown('bot', name, self.game.bots)}")
        decide = self.game.bots[name](self.setup.seed)
        return iter(lambda: decide(self.game.observe(self.world, self.events)), None)

    def snapshot(self) -> bytes:
        """The rules' state as JSON."""
        return msgspec.json.encode(self.world)

    def restore(self, snapshot: bytes) -> None:
        self.world = msgspec.json.decode(snapshot, type=self.game.state_type)

    def digest(self) -> str:
        """A hash of the rules' state, taken as it reads back, so that 0 and 0.0 are one value."""
        settled = msgspec.json.decode(self.snapshot(), type=self.game.state_type)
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
            "player": dict(self.game.player(self.world)),
            "actors": msgspec.to_builtins(self.game.actors(self.world)),
        }


AnyRun = Run[Any, Any]
