"""The state of a night: plain data, which names its rooms' plans by id."""

from functools import cached_property
from typing import Self

from msgspec import Struct

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.grid import Cell, Grid, block, centre
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.modes import MODES, NightMode
from triplebill.games.before_the_sun.content.plans import ROWS, Content, RoomPlan, Spot, footprint
from triplebill.games.before_the_sun.content.street import LAST_HOUSE, STREET, STREET_NAME, SUNRISE
from triplebill.games.before_the_sun.rules.entities import (
    Block,
    Container,
    Dan,
    Door,
    Drink,
    Entity,
    Exit,
    Fixture,
    Foe,
    Hazard,
    Light,
    Loot,
    Missile,
    Wall,
)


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
    """That Dan has spent inside."""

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
