"""The whole contract between a game and the rest: the shell, editor, benchmark and command line."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from triplebill.engine.draw.context import ViewContext
from triplebill.engine.draw.frame import Frame
from triplebill.engine.input.bindings import Binding
from triplebill.engine.levels.spec import LevelSpec
from triplebill.engine.records.spec import RecordSpec
from triplebill.engine.save import SaveSpec
from triplebill.engine.sim.actions import Actions, Inputs
from triplebill.engine.sim.events import Event
from triplebill.engine.sim.setup import Difficulty, Setup
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.geometry import Point

World = TypeVar("World", bound=GameState[Any])
Observation = TypeVar("Observation")
_Viewed = TypeVar("_Viewed", contravariant=True)


class View(Protocol[_Viewed]):
    """One can be made from any state, which is how a view is reset."""

    def update(self, world: _Viewed, events: Sequence[Event]) -> None:
        """Takes in one tick. After the game's end, ticks go on coming, with no events."""

    def draw(self, frame: Frame, world: _Viewed, blend: float) -> None:
        """Fills a frame, `blend` of the way from the previous tick to this one."""

    def aim_origin(self, world: _Viewed, seat: int) -> Point | None:
        """Where on the screen that player stands, in a game that is aimed with a pointer."""

    def finished(self, world: _Viewed) -> bool:
        """Whether the game is over and all that there was to show of it has been shown."""


Illustration = Callable[[Frame, float], None]
"""Draws a full-screen picture as it is so many seconds after it appeared."""


@dataclass(frozen=True)
class Page:
    """A page of an opening or an ending. Its words cover the bottom 130 px."""

    picture: Illustration
    words: str


@dataclass(frozen=True)
class GameInfo:
    """How a game looks from outside play."""

    title: str
    tagline: str
    colour: int
    level_word: str
    defeat: str
    """The heading of the game-over screen."""
    poster: Illustration
    """The title screen. The name covers its top 200 px, and the menu its middle 380 px."""
    opening: Sequence[Page]
    ending: Sequence[Page]


@dataclass(frozen=True)
class Mode:
    description: str = ""
    """One line, which the title screen shows while the mode is being chosen."""
    daily: str = ""
    """What the game of the day is called, in a mode where the seed is worth choosing."""


@dataclass(frozen=True)
class Retry:
    """For a game whose `step` sets a lost level up again when `Actions.retry` asks."""

    cost: str
    """One line, which the game-over screen shows beside the offer."""
    is_new_game: bool = False
    """Whether nothing is carried over but the level. `sim --retries` does not begin new games."""


class Actor(Struct):
    """A living enemy or bystander, as `sim --json` lists it."""

    kind: str
    health: float
    x: float
    y: float


class BenchScene(NamedTuple):
    """A moment of a bot's game, on seed 1, with as much on the screen as there ever is."""

    name: str
    level: int
    bot: str
    after: int
    """Seconds of play that are skipped."""


class Entrant(NamedTuple):
    """A bot, and the terms on which `balance` has it play."""

    bot: str
    difficulty: Difficulty = "normal"
    level: int = 1
    retries: int = 0
    each_level_to: int = 0
    """If given, it tries each level from `level` to this one on its own, as `--level` would begin it."""
    players: int = 1
    """The bot plays every seat."""


class Use(NamedTuple):
    """Of a spell, a room or the like. Those under one heading are compared."""

    heading: str
    name: str
    amount: float = 1


WEAPONS_HEADING = "weapons"
"""Of the damage that each weapon deals to ordinary enemies, which `balance` shows for every entrant."""


def usual_entrants(retries: int = 0) -> list[Entrant]:
    """The expert on normal and hard, and the casual bot, with so many retries, on each difficulty."""
    casual = [
        Entrant("casual", "easy", 1, retries),
        Entrant("casual", "normal", 1, retries),
        Entrant("casual", "hard", 1, retries),
    ]
    return [Entrant("expert"), Entrant("expert", "hard"), *casual]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[World, Observation]):
    name: str
    """As typed on the command line. It also names the game's folder, and its pack of art and sound."""
    campaign: str = ""
    """The id of the campaign that it plays in place of its own levels, if any. That earns no medals."""
    info: GameInfo
    modes: Mapping[str, Mode] = field(default_factory=lambda: {"standard": Mode()})
    """The first is the default."""
    max_players: int = 1

    # Input.
    bindings: Sequence[Binding]
    confirm: str
    """The action that a player is still hammering as a game ends. The next screen waits for it to stop."""

    # Rules.
    state_type: type[World]
    content_type: Any
    """What `world.content` is, as a type that msgspec can write into a crash report."""
    start: Callable[[Setup], World]
    step: Callable[[World, Inputs], list[Event]]
    """The only thing that changes a state."""
    retry: Retry | None = None
    player: Callable[[World, int], Mapping[str, Any]]
    """The player in a seat, as `sim --json` prints them."""
    actors: Callable[[World], list[Actor]]

    view: Callable[[ViewContext, World], View[World]]
    save: SaveSpec[World, Any]
    records: RecordSpec[World] = field(default_factory=RecordSpec)
    levels: LevelSpec[World] | None = None
    """For a game whose levels are files."""

    # Bots.
    observe: Callable[[World, Sequence[Event], int], Observation]
    """What the screen and speakers tell a seat, given the last tick's events. It is all that a bot gets."""
    bots: Mapping[str, Callable[[int], Callable[[Observation], Actions]]]
    """Each makes, from a seed, a bot that is called each time that it looks."""
    bots_look_every: int = 1
    """Ticks. In between, a bot holds the same buttons and is told of no events."""
    demo_bot: str
    """The one that plays in the launcher, takes a second seat, and tries levels for the editor."""
    entrants: Sequence[Entrant]
    uses: Callable[[World, Sequence[Event]], Iterable[Use]] = lambda world, events: ()
    """What a tick's events show the players using, for `balance` to count."""
    in_boss_fight: Callable[[World], bool] = lambda _: False
    bench_scenes: Sequence[BenchScene]

    @property
    def storage_key(self) -> str:
        """What its saves and scores are kept under. Each campaign has its own."""
        return f"{self.name}_{self.campaign}" if self.campaign else self.name

    @property
    def actions(self) -> list[str]:
        return [binding.action for binding in self.bindings]

    @property
    def default_mode(self) -> str:
        return next(iter(self.modes))


AnyGame = Game[Any, Any]
