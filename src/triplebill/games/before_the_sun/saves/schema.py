"""What a saved night holds. Its field names, tags and ids are released: changing one needs a migration.

The bounds are loose where tuning could move a value. `checks.py` has what bounds cannot say.
A field with a default is one that format 1 lacked.
"""

from enum import StrEnum
from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from triplebill.engine.sim.setup import LARGEST_SEED
from triplebill.engine.space.grid import TILE
from triplebill.games.before_the_sun.content.actions import Action
from triplebill.games.before_the_sun.content.doorways import DoorPhase, Side
from triplebill.games.before_the_sun.content.foes import FoeKind
from triplebill.games.before_the_sun.content.furniture import (
    ContainerKind,
    ExitKind,
    FixtureKind,
    HazardKind,
    LightKind,
)
from triplebill.games.before_the_sun.content.gaits import Gait
from triplebill.games.before_the_sun.content.heat import MOST_HEAT, Verdict
from triplebill.games.before_the_sun.content.household import Habit, Pastime
from triplebill.games.before_the_sun.content.items import Item
from triplebill.games.before_the_sun.content.minds import Giveaway, Purpose
from triplebill.games.before_the_sun.content.plans import COLUMNS, DEEPEST, ROWS, WIDEST
from triplebill.games.before_the_sun.content.power_ups import PowerUp, Refreshment
from triplebill.games.before_the_sun.content.prizes import ClueKind, Guard
from triplebill.games.before_the_sun.content.street import LAST_HOUSE, STREET
from triplebill.games.before_the_sun.content.tiles import Ground, RoomKind, Wallpaper
from triplebill.games.before_the_sun.content.tools import Tip, Tool
from triplebill.games.before_the_sun.content.weapons import MissileKind

Kind = TypeVar("Kind")

_HUGE = 1 << 40
STRAY = 5 * TILE
"""A ghost may make for a place this far outside its room, and throw crockery there."""
Name = Annotated[str, Meta(max_length=255)]
Count = Annotated[int, Meta(ge=0, le=_HUGE)]
Timer = Annotated[int, Meta(ge=0, le=3600)]
Countdown = Annotated[int, Meta(ge=1, le=3600)]
Heat = Annotated[int, Meta(ge=0, le=MOST_HEAT)]
HouseNumber = Annotated[int, Meta(ge=1, le=LAST_HOUSE)]
RoomIndex = Annotated[int, Meta(ge=0, lt=WIDEST * DEEPEST)]
X = Annotated[float, Meta(ge=0, lt=COLUMNS * TILE)]
Y = Annotated[float, Meta(ge=0, lt=ROWS * TILE)]
StrayX = Annotated[float, Meta(ge=-STRAY, le=COLUMNS * TILE + STRAY)]
StrayY = Annotated[float, Meta(ge=-STRAY, le=ROWS * TILE + STRAY)]
Speed = Annotated[float, Meta(ge=-TILE, le=TILE)]
Angle = Annotated[float, Meta(ge=0, le=360)]
Distance = Annotated[float, Meta(ge=0, le=_HUGE)]
Tile = tuple[Annotated[int, Meta(ge=0, lt=COLUMNS)], Annotated[int, Meta(ge=0, lt=ROWS)]]

LEGEND_LETTERS = "0123456789abcdefghijklmnopqrstuvwxyz"


class SavedTiles(Struct, Generic[Kind]):
    """Each letter of a row stands for the entry of the legend that has its place in `LEGEND_LETTERS`."""

    legend: list[Kind]
    rows: Annotated[
        list[Annotated[str, Meta(min_length=COLUMNS, max_length=COLUMNS)]],
        Meta(min_length=ROWS, max_length=ROWS),
    ]


class SavedSpot(Struct, Generic[Kind]):
    kind: Kind
    x: X
    y: Y


class SavedContents(Struct):
    x: X
    y: Y
    item: Item | None
    power_up: PowerUp | None
    refreshment: Refreshment | None
    guard: Guard | None


class SavedPlan(Struct):
    name: Name
    kind: RoomKind
    ground: SavedTiles[Ground]
    walls: SavedTiles[Wallpaper | None]
    doors: list[Side]
    exits: list[SavedSpot[ExitKind]]
    containers: list[SavedSpot[ContainerKind]]
    blanks: list[tuple[X, Y]]
    fixtures: list[SavedSpot[FixtureKind]]
    hazards: list[SavedSpot[HazardKind]]
    lights: list[SavedSpot[LightKind]]
    ghosts: list[SavedSpot[FoeKind]]
    sleepers: list[SavedSpot[FoeKind]]
    always: list[tuple[X, Y]] = []
    contents: list[SavedContents] = []


class SavedContainer(Struct):
    kind: ContainerKind
    x: X
    y: Y
    item: Item | None
    power_up: PowerUp | None
    refreshment: Refreshment | None
    alarmed: bool
    progress: Count
    locked_by: Guard | None = None
    oiled: bool = False


class SavedExit(Struct):
    kind: ExitKind
    x: X
    y: Y
    bolts: Annotated[int, Meta(ge=0, le=9)] = 0


class SavedHazard(Struct):
    kind: HazardKind
    x: X
    y: Y
    underfoot: bool


class SavedRoom(Struct):
    plan: SavedPlan
    place: tuple[Annotated[int, Meta(ge=0, lt=WIDEST)], Annotated[int, Meta(ge=0, lt=DEEPEST)]]
    doors: list[Side]
    exits: list[SavedExit]
    containers: list[SavedContainer]
    hazards: list[SavedHazard]
    loot: list[SavedSpot[Item]]
    drinks: list[SavedSpot[Refreshment]]
    ghost_spawns: list[SavedSpot[FoeKind]]
    seen: bool
    clues: list[SavedSpot[ClueKind]] = []
    unlit: list[Count] = []


class SavedSearch(Struct, tag="search"):
    container: Count


class SavedHide(Struct, tag="hide"):
    container: Count
    watched: bool


class SavedPeep(Struct, tag="peep"):
    side: Side


class SavedDoorway(Struct, tag="doorway"):
    side: Side
    came_from: RoomIndex
    phase: DoorPhase
    ticks: Timer


class SavedDan(Struct):
    room: RoomIndex
    x: Annotated[float, Meta(ge=0, lt=STREET.columns * TILE)]
    y: Y
    facing: Angle
    gait: Gait
    stride: Distance
    health: Count
    cooldown: Timer
    invulnerable: Timer
    doing: SavedSearch | SavedHide | SavedPeep | SavedDoorway | None
    """None while the player has control."""
    sack: list[Item]
    chosen: Item | None
    power_ups: list[PowerUp]
    held: list[Action]
    tilted: bool
    tools: dict[Tool, Annotated[int, Meta(ge=1)]] = {}
    chosen_tool: Tool | None = None


class SavedSleep(Struct, tag="sleep"):
    pass


class SavedPastime(Struct, tag="pastime"):
    pass


class SavedMeal(Struct, tag="meal"):
    ticks: Countdown


class SavedEcho(Struct, tag="echo"):
    ticks: Countdown


class SavedErrand(Struct, tag="errand"):
    purpose: Purpose
    room: RoomIndex
    x: StrayX
    y: StrayY


class SavedLook(Struct, tag="look"):
    ticks: Countdown


class SavedHunt(Struct, tag="hunt"):
    room: RoomIndex
    x: X
    y: Y
    ticks: Count
    unseen: Count


class SavedCall(Struct, tag="call"):
    ticks: Countdown


class SavedHaunt(Struct, tag="haunt"):
    x: StrayX
    y: StrayY


SavedTask = (
    SavedSleep
    | SavedPastime
    | SavedMeal
    | SavedEcho
    | SavedErrand
    | SavedLook
    | SavedHunt
    | SavedCall
    | SavedHaunt
)


class PauseKind(StrEnum):
    RISING = "rising"
    STRIKING = "striking"
    STUNNED = "stunned"


class SavedPause(Struct):
    kind: PauseKind
    ticks: Countdown


class SavedStop(Struct):
    room: RoomIndex
    x: X
    y: Y
    facing: Angle
    pastime: Pastime
    ticks: Count


class SavedFoe(Struct):
    id: Count
    kind: FoeKind
    room: RoomIndex
    x: X
    y: Y
    facing: Angle
    gait: Gait
    stride: Distance
    health: Annotated[int, Meta(ge=0, le=99)]
    cooldown: Timer
    doing: SavedTask | None
    """None for one who has been knocked out."""
    pause: SavedPause | None
    """What must pass before it gets on with that."""
    home: tuple[RoomIndex, X, Y]
    unrest: Annotated[float, Meta(ge=0, le=1000)]
    suspicion: Annotated[float, Meta(ge=0, le=1)]
    will_phone: bool
    patience: Annotated[int, Meta(ge=-_HUGE, le=99)]
    stun_immunity: Timer
    path: list[Tile]
    giveaway: Giveaway | None = None
    routine: list[SavedStop] = []
    stop: Count = 0
    stayed: Count = 0
    lull: Timer = 0


class SavedMissile(Struct):
    kind: MissileKind
    item: Item | None
    x: StrayX
    y: StrayY
    dx: Speed
    dy: Speed
    ticks: Timer
    lasts: Countdown


class SavedGadget(Struct):
    kind: Tool
    room: RoomIndex
    x: X
    y: Y
    age: Count
    angle: Angle | None
    """The way that it is running, if it runs."""


class SavedScent(Struct):
    room: RoomIndex
    x: X
    y: Y
    laid: Count


class SavedBanished(Struct):
    kind: FoeKind
    x: X
    y: Y
    ticks: Countdown


class SavedCard(Struct):
    number: HouseNumber
    haul: Count
    prize: Item | None
    got_prize: bool
    verdict: Verdict


class SavedHouse(Struct):
    name: Name
    rooms: Annotated[list[SavedRoom], Meta(min_length=1)]
    roamers: list[SavedFoe]
    ghosts: list[SavedFoe]
    missiles: list[SavedMissile]
    police_due: Timer
    ticks: Count
    habit: Habit | None = None
    prize: Item | None = None
    guards: list[Guard] = []
    prize_open: bool = False
    clues_found: list[ClueKind] = []
    line_cut: bool = False
    tips: list[Tip] = []
    heat: Heat = 0
    witnesses: list[FoeKind] = []
    verdict: Verdict = Verdict.NOBODY_KNEW
    gadgets: list[SavedGadget] = []
    scent: list[SavedScent] = []
    banished: list[SavedBanished] = []


class SavedNight(Struct):
    """The seed, the difficulty and the mode are in the file's own header."""

    level: HouseNumber
    last_house: HouseNumber
    announced: Annotated[int, Meta(ge=0, le=LAST_HOUSE)]
    indoors: bool
    clock: Count
    banked: Count
    rng: Annotated[int, Meta(ge=-LARGEST_SEED, le=LARGEST_SEED)]
    last_id: Count
    dan: SavedDan
    house: SavedHouse
    credit: Count = 0
    heat: Heat = 0
    cards: list[SavedCard] = []
