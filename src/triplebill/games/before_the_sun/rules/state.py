"""The state of a night: plain data, which names its rooms' plans by id."""

from functools import cached_property
from typing import Self

from msgspec import Struct, field

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.grid import Cell, Grid, block, centre
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.heat import Verdict
from triplebill.games.before_the_sun.content.household import COMPANIONS, Habit
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.modes import MODES, NightMode
from triplebill.games.before_the_sun.content.plans import ROWS, Content, RoomPlan, Spot, footprint
from triplebill.games.before_the_sun.content.prizes import ClueKind, Guard
from triplebill.games.before_the_sun.content.street import LAST_HOUSE, STREET, STREET_NAME, SUNRISE
from triplebill.games.before_the_sun.content.tools import Tip
from triplebill.games.before_the_sun.rules.entities import (
    Block,
    Clue,
    Container,
    Dan,
    Door,
    Drink,
    Entity,
    Exit,
    Fixture,
    Foe,
    Gadget,
    Hazard,
    Light,
    Loot,
    Missile,
    Wall,
)
from triplebill.games.before_the_sun.rules.layout import Layout


class Room(Struct, dict=True):
    """Its fields are what tonight has made of a plan. Whatever is the same every night is derived."""

    plan_id: str
    place: Cell
    """On the house's grid."""
    doors: list[Door] = []
    exits: list[Exit] = []
    containers: list[Container] = []
    hazards: list[Hazard] = []
    loot: list[Loot] = []
    drinks: list[Drink] = []
    clues: list[Clue] = []
    unlit: list[int] = []
    """The places in `lights` of the lamps that are out."""
    ghost_spawns: list[Spot[FoeKind]] = []
    """Where its ghosts begin each time that it is loaded."""
    seen: bool = False

    @classmethod
    def bare(cls, plan: RoomPlan, place: Cell) -> Self:
        room = cls(plan.id, place)
        room.plan = plan
        return room

    @cached_property
    def plan(self) -> RoomPlan:
        raise RuntimeError("a room gets its plan from `bare` or `World.with_content`")

    @cached_property
    def walls(self) -> list[Wall]:
        cells = zip(block(0, 0, self.plan.columns, ROWS), self.plan.walls, strict=True)
        return [Wall(x=x, y=y) for x, y in (centre(cell) for cell, wall in cells if wall)]

    @cached_property
    def fixtures(self) -> list[Fixture]:
        return [Fixture(kind=spot.kind, x=spot.x, y=spot.y) for spot in self.plan.fixtures]

    @cached_property
    def lights(self) -> list[Light]:
        return [Light(kind=spot.kind, x=spot.x, y=spot.y) for spot in self.plan.lights]

    @property
    def burning(self) -> list[Light]:
        return [light for index, light in enumerate(self.lights) if index not in self.unlit]

    @cached_property
    def wall_grid(self) -> Grid:
        """Just the walls, which are all that stops a noise or a drifting ghost."""
        return self._grid_of([*self.walls])

    @cached_property
    def grid(self) -> Grid:
        return self._grid_of([*self.walls, *self.fixtures, *self.containers])

    def _grid_of(self, entities: list[Entity]) -> Grid:
        grid = Grid(self.plan.columns, ROWS, bytearray(len(self.plan.walls)))
        for entity in entities:
            if isinstance(box := entity.hitbox, Block):
                for cell in footprint(entity.x, entity.y, box.size):
                    grid.put(cell, box.stops)
        return grid


class Scent(Struct, frozen=True):
    """A place where Dan has been."""

    room: int
    x: float
    y: float
    laid: int
    """By the house's ticks."""


class Banished(Struct):
    """A beaten ghost, which will be back."""

    spot: Spot[FoeKind]
    ticks: int


class Card(Struct, frozen=True):
    """What hangs on the gate of a robbed house."""

    number: int
    haul: int
    prize: Item | None
    got_prize: bool
    verdict: Verdict


class House(Struct):
    """A house, or the street, which is one long room."""

    number: int
    name: str
    rooms: list[Room] = []
    """The first holds the way in."""
    roamers: list[Foe] = []
    ghosts: list[Foe] = []
    """Those of the room that Dan is in."""
    missiles: list[Missile] = []
    police_due: int = 0
    """Ticks until they arrive, once they are called."""
    ticks: int = 0
    """Since Dan first came in."""
    habit: Habit | None = None
    prize: Item | None = None
    """A room that is tried alone has neither, and nor has a house from a save that is older than they are."""
    guards: list[Guard] = []
    prize_open: bool = False
    """Whether Mrs Battersby has unlocked it herself."""
    clues_found: list[ClueKind] = []
    line_cut: bool = False
    tips: list[Tip] = []
    heat: int = 0
    """As it stood when Dan came to this house."""
    witnesses: list[FoeKind] = []
    verdict: Verdict = Verdict.NOBODY_KNEW
    gadgets: list[Gadget] = []
    scent: list[Scent] = []
    """The oldest first. It is kept only where there is a dog."""
    banished: list[Banished] = []

    @property
    def companions(self) -> list[FoeKind]:
        return [each.kind for each in self.roamers if each.kind in COMPANIONS]

    def depths(self) -> dict[Cell, int]:
        """How many doors from the way in each place is that can be reached."""
        return Layout(
            self.name, {}, {room.place: [door.side for door in room.doors] for room in self.rooms}
        ).depths()

    @property
    def has_power(self) -> bool:
        return ClueKind.FUSE_BOX not in self.clues_found

    @property
    def resident(self) -> Foe | None:
        return next((each for each in self.roamers if each.kind is FoeKind.RESIDENT), None)


class World(GameState[Content]):
    seed: int
    difficulty: Difficulty
    mode: NightMode
    rng: Rng
    dan: Dan
    open_house: House
    """The one that Dan is robbing, or is on his way to."""
    last_house: int = LAST_HOUSE
    indoors: bool = False
    clock: int = 0
    banked: int = 0
    bonus: int = 0
    credit: int = 0
    """With the fence."""
    heat: int = 0
    cards: list[Card] = field(default_factory=list)
    announced: int = 0
    """The last house for which `LevelStarted` was sent."""
    last_id: int = 0

    def with_content(self, content: Content) -> Self:
        for room in self.open_house.rooms:
            room.plan = content.plans[room.plan_id]
        return super().with_content(content)

    @property
    def level(self) -> int:
        return self.open_house.number

    @property
    def score(self) -> int:
        forfeit = self.outcome == "lost" and MODES[self.mode].death_scores_zero
        return 0 if forfeit else self.banked + self.bonus

    @cached_property
    def street(self) -> House:
        """Nothing on it changes, so it is no part of the state."""
        return House(0, STREET_NAME, [Room.bare(STREET, (0, 0))])

    @property
    def house(self) -> House:
        """Wherever Dan is."""
        return self.open_house if self.indoors else self.street

    @property
    def room(self) -> Room:
        return (self.open_house if self.indoors else self.street).rooms[self.dan.room]

    @property
    def daylight(self) -> bool:
        return self.clock >= SUNRISE

    @property
    def foes_here(self) -> list[Foe]:
        house, here = self.house, self.dan.room
        return house.ghosts + [each for each in house.roamers if each.room == here and each.health]

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id
