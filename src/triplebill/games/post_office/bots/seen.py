"""The things that a bot is told of. Each field is something that the screen shows."""

from msgspec import Struct

from triplebill.engine.space.grid import Cell
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.bosses import BossKind
from triplebill.games.post_office.content.devices import Device
from triplebill.games.post_office.content.jobs import Job
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.tiles import Wall
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.directions import Destination
from triplebill.games.post_office.rules.state import Place


class Me(Place):
    """The bot's own courier, and the HUD."""

    health: int
    armour: int
    lives: int
    weapon: Weapon
    ammo: dict[Weapon, int]
    """For each weapon that is held."""
    perks: list[Perk]
    keycards: list[Pickup]


class SeenNpc(Place, kw_only=True):
    id: int
    kind: BodyKind
    hostile: bool
    angle: float
    health: float = 1
    """The share that its bar shows."""
    shielded: bool = False
    """A boss, or a riot guard."""
    armoured: bool = False
    calm: bool = False
    """It has noticed nothing, or is switched off."""
    lurking: bool = False
    rooted: bool = False
    """Winding up, stuck or reeling, and so standing still."""
    raising_alarm: bool = False
    following: bool = False
    carries: bool = False
    wire: str = ""
    """Whatever has the same is joined to it."""
    character: BossKind | None = None
    breakable: bool = False
    """The pieces of a boss's arena are marked."""
    answering: bool = False

    @property
    def is_boss(self) -> bool:
        return self.kind is BodyKind.BOSS


class SeenShot(Place):
    angle: float
    speed: float
    radius: float


class SeenItem(Place):
    kind: Pickup


class SeenDevice(Place):
    """One that is at rest and can be used. A press or a laser is switched on."""

    kind: Device
    rotation: float = 0
    """A belt's is the way that it is running."""
    wire: str = ""


class Circle(Place):
    radius: float


class Lane(Place):
    """A strip of floor from here, that is marked as about to be struck."""

    angle: float
    length: float
    half_width: float


class Wedge(Place):
    angle: float
    length: float
    half_angle: float


class Marks(Struct):
    """What is drawn in pink."""

    circles: list[Circle] = []
    lanes: list[Lane] = []
    wedges: list[Wedge] = []
    barriers: list[Lane] = []
    """Beams and presses, which hurt whoever even passes through."""


class SeenJob(Struct):
    kind: Job
    marks: list[Cell]
    """Where the map shows something to do for it."""


class Partner(Place, kw_only=True):
    leads: bool
    """The first seat chooses the way."""
    down: bool


class Observation(Struct, kw_only=True):
    level: int
    danger: int
    """How tough the floor's people are, which their health bars show."""
    in_elevator: bool
    offered: list[Perk]
    dark: bool
    """Only the army, and what can hurt, can be seen far off."""
    me: Me
    middle: Place
    """Of the screen."""
    partner: Partner | None
    npcs: list[SeenNpc]
    shots: list[SeenShot]
    """The enemy's."""
    marks: Marks
    explosives: list[Circle]
    """Each with the reach of its blast."""
    devices: list[SeenDevice]
    beams: list[Cell]
    """The tiles that a laser's line lies across, shining or not."""
    items: list[SeenItem]
    corner: Cell
    terrain: list[bytearray]
    """What stops feet, shots and sight in the rows of tiles on the screen, from its top left `corner`."""
    walls: list[tuple[Cell, Wall]]
    """The glass, thin walls and locked doors that still stand."""
    jobs: list[SeenJob]
    secrets: list[Cell]
    """Those that the map shows."""
    dots: list[Cell]
    """The first few of the map's."""
    dots_lead_to: Destination | None
    """Which of the map's markers they end at. None while it shows no dots."""
