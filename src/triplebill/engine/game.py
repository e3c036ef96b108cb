"""What a game hands to the shell and the command line."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from triplebill.engine.actions import Actions
from triplebill.engine.controls import Binding
from triplebill.engine.events import Event
from triplebill.engine.frame import Frame
from triplebill.engine.geometry import Point
from triplebill.engine.levels import Fault
from triplebill.engine.stage import Stage
from triplebill.engine.terms import Outcome, Setup
from triplebill.engine.tiled import TileMap, Tileset


class State(Protocol):
    """The whole of a game's rules, as plain data that msgspec can write and read back."""

    @property
    def outcome(self) -> Outcome: ...
    @property
    def level(self) -> int: ...
    @property
    def score(self) -> int: ...


class Actor(Struct):
    """A living enemy or bystander, as `sim --json` lists it."""

    kind: str
    health: float
    x: float
    y: float


World = TypeVar("World", bound=State)
Seen = TypeVar("Seen")
Watched = TypeVar("Watched", contravariant=True)


class View(Protocol[Watched]):
    def follow(self, world: Watched, events: Sequence[Event]) -> None:
        """Takes in one tick. After the game's end, ticks go on coming, with no events."""

    def draw(self, frame: Frame, world: Watched, blend: float) -> None:
        """Fills a frame, `blend` of the way from the previous tick to this one."""

    def aims_from(self, world: Watched) -> Point | None:
        """Where on the screen the player stands, in a game that is aimed with a pointer."""

    def finished(self, world: Watched) -> bool:
        """Whether the game is over and all that there was to show of it has been shown."""


Painting = Callable[[Frame, float], None]
"""Draws a full-screen picture as it is so many seconds after it appeared."""


@dataclass(frozen=True)
class Page:
    """A page of an opening or an ending. Its words cover the bottom 130 px."""

    picture: Painting
    words: str


@dataclass(frozen=True)
class Billing:
    """How a game looks from outside play."""

    title: str
    tagline: str
    colour: int
    level_word: str
    defeat: str
    """The heading of the game-over screen."""
    poster: Painting
    """The title screen. The name covers its top 200 px, and the menu its middle 380 px."""
    opening: Sequence[Page]
    ending: Sequence[Page]
    daily: str = ""
    """What the game of the day is called, in a game where the seed is worth choosing."""


@dataclass(frozen=True)
class LevelFiles:
    """For a game whose levels are files."""

    tilesets: Mapping[str, Tileset]
    """The game's own, by file name, for maps that have been parted from them."""
    faults: Callable[[TileMap], list[Fault]]
    export: Callable[[], Mapping[str, bytes]]
    """The game data as files by name, in a form that the browser can read."""
    house_faults: Callable[[Path], list[Fault]] | None = None
    """What is wrong with a file that lays out rooms, in a game that has those."""


@dataclass(frozen=True)
class Saving(Generic[World]):
    """What of a run is saved. It is stored as it stands, so a field is only ever added, with a default."""

    kind: type
    """A msgspec type that has a `level`."""
    checkpoint: Callable[[World], Any]
    """None between checkpoints."""
    resume: Callable[[Any, Setup], World]


@dataclass(frozen=True)
class Game(Generic[World, Seen]):
    name: str
    """As typed on the command line. It also names the game's pack of art and sound."""
    billing: Billing
    bindings: Sequence[Binding]
    state_type: type[World]
    start: Callable[[Setup], World]
    step: Callable[[World, Actions], list[Event]]
    player: Callable[[World], Mapping[str, Any]]
    actors: Callable[[World], list[Actor]]
    view: Callable[[Stage, World], View[World]]
    observe: Callable[[World, Sequence[Event]], Seen]
    """What the screen and speakers tell a player, given the last tick's events. It is all that a bot gets."""
    bots: Mapping[str, Callable[[int], Callable[[Seen], Actions]]]
    """Each makes, from a seed, a bot that is called once a tick."""
    saving: Saving[World]
    modes: Sequence[str] = ("standard",)
    retry: Callable[[World], None] | None = None
    """Sets a lost level up again, in a game that offers that."""
    restarts_midway: bool = False
    """Whether game over offers a new game from the level that was reached."""
    files: LevelFiles | None = None

    @property
    def actions(self) -> list[str]:
        return [binding.action for binding in self.bindings]


AnyGame = Game[Any, Any]
