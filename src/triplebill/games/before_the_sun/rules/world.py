"""The state of a night: plain data, which can be saved at any tick."""

from functools import cached_property

from msgspec import Struct

from triplebill.engine.sim.clock import seconds
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.grid import EVERYTHING, Cell, Grid, block, centre
from triplebill.games.before_the_sun.rules.entities import Block, Container, Dan, Door, Entity, Foe, Hazard
from triplebill.games.before_the_sun.rules.furnishings import GROUND_NAMES
from triplebill.games.before_the_sun.rules.plan import ROWS, HousePlan, RoomPlan, footprint

HOUSES = 6
FULL_HEALTH = 3
SUNRISE = seconds(26 * 60)


class Room(Struct, dict=True):
    plan: RoomPlan
    place: Cell
    """On the house's grid."""
    doors: list[Door] = []
    exits: list[Entity] = []
    fixtures: list[Entity] = []
    containers: list[Container] = []
    hazards: list[Hazard] = []
    lights: list[Entity] = []
    loot: list[Entity] = []
    haunts: list[Entity] = []
    """Where its ghosts begin each time that it is loaded."""
    seen: bool = False

    @cached_property
    def walls(self) -> list[Entity]:
        """Each wall tile is also an entity, which has a hitbox and no sprite: the tile is what is drawn."""
        cells = zip(block(0, 0, self.plan.columns, ROWS), self.plan.walls, strict=True)
        solid = Block(1, 1, EVERYTHING)
        return [
            Entity(kind="wall", x=centre(at)[0], y=centre(at)[1], hitbox=solid) for at, wall in cells if wall
        ]

    @cached_property
    def shell(self) -> Grid:
        """Just the walls, which are all that stops a noise or a drifting ghost."""
        return self._grid_of(self.walls)

    @cached_property
    def grid(self) -> Grid:
        return self._grid_of([*self.walls, *self.fixtures, *self.containers])

    def ground_at(self, cell: Cell) -> str:
        return GROUND_NAMES[self.plan.ground[cell[1] * self.plan.columns + cell[0]]]

    def _grid_of(self, entities: list[Entity]) -> Grid:
        grid = Grid(self.plan.columns, ROWS, bytearray(len(self.plan.walls)))
        for entity in entities:
            if isinstance(box := entity.hitbox, Block):
                for cell in footprint(entity.x, entity.y, (box.width, box.height)):
                    grid.put(cell, box.stops)
        return grid


class House(Struct):
    """A house, or the street, which is one long room."""

    number: int
    name: str
    rooms: list[Room]
    """The first holds the way in."""
    roamers: list[Foe] = []
    ghosts: list[Foe] = []
    """Those of the room that Dan is in."""
    missiles: list[Entity] = []
    police_due: int = 0
    """Ticks until they arrive, once they are called."""
    ticks: int = 0


class World(GameState[None]):
    seed: int
    difficulty: Difficulty
    mode: str
    chance: Rng
    library: list[RoomPlan]
    predefined: list[HousePlan]
    dan: Dan
    street: House
    target: House
    """The house that is to be robbed next."""
    last_house: int = HOUSES
    indoors: bool = False
    clock: int = 0
    banked: int = 0
    bonus: int = 0
    announced: int = 0
    """The last house whose turn was announced."""
    people_made: int = 0

    @property
    def level(self) -> int:
        return self.target.number

    @property
    def score(self) -> int:
        return 0 if self.outcome == "lost" and self.mode == "all-or-nothing" else self.banked + self.bonus

    @property
    def house(self) -> House:
        """Wherever Dan is."""
        return self.target if self.indoors else self.street

    @property
    def room(self) -> Room:
        return self.house.rooms[self.dan.room]

    @property
    def daylight(self) -> bool:
        return self.clock >= SUNRISE

    @property
    def foes_here(self) -> list[Foe]:
        house = self.house
        return [
            *house.ghosts,
            *(each for each in house.roamers if each.room == self.dan.room and each.health),
        ]

    def next_id(self) -> int:
        self.people_made += 1
        return self.people_made
