"""The whole state of a game, as plain data. Timers count ticks, and health is in thirds of a point."""

from msgspec import Struct, field

from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ACTORS, ActorKind
from triplebill.games.zombie_wizards.content.arena import LEFT, RIGHT, SIDE_ROOM_WALLS
from triplebill.games.zombie_wizards.content.blocks import BLOCK_HEALTH, BlockKind
from triplebill.games.zombie_wizards.content.chambers import Chamber, Content
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School, schools_with
from triplebill.games.zombie_wizards.content.spells import Spell, spells_of
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.content.zones import ZoneKind


class Source(Struct, frozen=True):
    """Who is behind a shot, a zone or a blow. It outlives them."""

    kind: ActorKind
    seat: int | None = None

    @property
    def friendly(self) -> bool:
        return ACTORS[self.kind].friendly


class Body(Struct, kw_only=True, eq=False):
    id: int
    kind: ActorKind
    x: float
    y: float
    health: int
    max_health: int
    shield: int = 0
    shield_is_ice: bool = False
    effects: dict[Effect, int] = {}
    """The ticks that each has left."""
    afflicted_by: dict[Effect, int] = {}
    """The seat that answers for each effect's damage, where a player brought it on."""

    @property
    def radius(self) -> float:
        return ACTORS[self.kind].radius

    @property
    def friendly(self) -> bool:
        return ACTORS[self.kind].friendly

    @property
    def source(self) -> Source:
        return Source(self.kind)


class Inventory(Struct, kw_only=True):
    """What a player carries from one chamber to the next."""

    potions: int
    charges: int
    max_mana: int
    weapons: tuple[Weapon, ...]
    weapon: Weapon
    learnt: tuple[School, ...]
    """The schools whose spells an orb has granted."""
    school: School

    def schools(self) -> tuple[School, ...]:
        """Those that can be chosen."""
        return schools_with(self.learnt)

    def spells(self) -> tuple[Spell, ...]:
        """Those on the spell buttons now."""
        return spells_of(self.school) if self.school in self.learnt else ()


class Player(Body, kw_only=True, eq=False):
    seat: int
    inventory: Inventory
    carried_in: Inventory
    """As it was at the chamber's door, for a retry."""
    mana: float
    dx: float = 0
    dy: float = 0
    is_down: bool = False
    """Out of the fight, from the end of the tick on which they fell."""
    reload: int = 0
    dash_cooldown: int = 0
    cooldowns: dict[Spell, int] = {}
    still_for: int = 0
    held: tuple[Action, ...] = ()
    """On the last tick, for telling a fresh press."""
    backlashes: int = 0
    """How many they have suffered in this chamber."""
    last_backlash_at: int = 0

    @property
    def source(self) -> Source:
        return Source(self.kind, self.seat)


class Ally(Body, kw_only=True, eq=False):
    summoner: int
    """A seat."""


class Casting(Struct):
    spell: Spell | None
    """`BOLT` for an ordinary shot."""
    left: int
    length: int


class Caster(Body, kw_only=True, eq=False):
    row: int = 0
    has_flask: bool = False
    rest: int = 0
    """Until he may wind up again."""
    casting: Casting | None = None
    bound_for: Point | None = None
    """Where he will next teleport to. It shimmers."""


class Wizard(Caster, kw_only=True, eq=False):
    school: School
    slot: Point
    """His place in the formation, before its march is added."""
    teleport_in: int
    drops_potion: bool = False
    is_decoy: bool = False
    is_risen: bool = False


class Grandmaster(Caster, kw_only=True, eq=False):
    donny: Body
    donny_offset: float
    """How far to his right he is holding Donny."""
    ward: int
    """Above 0, nothing gets through to him. It runs down once his minions are gone."""
    phase: int = 0
    turn: int = 0
    """How many of his phase's attacks he has begun."""
    wants_minions: bool = True
    retreats_at: int = 0
    """The health at which he next calls for minions."""
    has_regenerated: bool = False
    """Since he last called for minions."""
    heading: int = 1


class Corpse(Struct):
    id: int
    x: float
    y: float
    school: School
    row: int
    slot: Point
    spent: bool
    """It has been raised once, and cannot be again."""
    claimed_by: int | None = None
    """The wizard who is raising it."""


class Shot(Struct, eq=False):
    id: int
    missile: Missile
    source: Source
    friendly: bool
    x: float
    y: float
    angle: float
    speed: float
    reach: float
    """How much further it flies."""
    passed: list[int]
    """The bodies that it cannot strike: its caster, and those that it has been through."""
    weapon: Weapon | None = None
    quarry: int | None = None
    kindled: bool = False
    returned: bool = False
    spent: bool = False


class Zone(Struct, eq=False):
    """A rectangle in which something happens: `warning` ticks from now, for `life` ticks."""

    id: int
    kind: ZoneKind
    source: Source
    friendly: bool
    x: float
    y: float
    half_width: float
    half_height: float
    warning: int
    life: int
    owner: int | None = None
    """The body that is channelling it."""
    age: int = 0
    touched: list[int] = []

    def covers(self, x: float, y: float, margin: float = 0) -> bool:
        return abs(x - self.x) < self.half_width + margin and abs(y - self.y) < self.half_height + margin


class Block(Struct, eq=False):
    kind: BlockKind
    x: float
    y: float
    health: int = BLOCK_HEALTH
    """In points."""
    owner: int | None = None
    """The caster of a wall."""


class Loot(Struct, eq=False):
    pickup: Pickup
    x: float
    y: float
    rests_at: float = 0
    """It rolls down the room as far as this."""


class Orb(Struct):
    x: float
    y: float
    cracks: int = 0
    ringing: int = 0
    """Ticks for which it cannot crack again, so that a scattergun's volley counts once."""


class Formation(Struct):
    dx: float = 0
    dy: float = 0
    heading: int = 1
    strength: int = 1
    """How many it began with."""


class Room(Struct):
    """All that is left behind at a door."""

    scene: Scene
    side_room: SideRoom | None = None
    ticks: int = 0
    """Since the scene began."""
    formation: Formation = field(default_factory=Formation)
    wizards: list[Wizard] = []
    boss: Grandmaster | None = None
    allies: list[Ally] = []
    corpses: list[Corpse] = []
    shots: list[Shot] = []
    zones: list[Zone] = []
    blocks: list[Block] = []
    loot: list[Loot] = []
    orb: Orb | None = None
    orb_due_at: int | None = None
    """The tick on which the orb drops, once half the wizards are dead."""
    orb_has_dropped: bool = False
    fallen: int = 0
    lull: int = 0
    """Until the next wizard starts an attack."""
    rare_until: dict[Spell, int] = {}
    """The tick from which wizards may cast each spell again."""
    doors: tuple[SideRoom, ...] = ()
    defeat: Defeat | None = None

    def foes(self) -> list[Caster]:
        return [*self.wizards, self.boss] if self.boss else [*self.wizards]

    def exposed_donny(self) -> Body | None:
        """Donny, while no ward stands between him and the players' shots."""
        return self.boss.donny if self.boss and not self.boss.ward else None

    def walls(self) -> tuple[int, int]:
        """How far left and right a player can go."""
        return SIDE_ROOM_WALLS if self.side_room else (LEFT, RIGHT)

    def back_rows(self) -> list[int]:
        return sorted({foe.row for foe in self.foes()})[:2]

    def raisable_corpse(self) -> Corpse | None:
        """The latest that nobody has raised, or is raising."""
        return next((it for it in reversed(self.corpses) if not it.spent and it.claimed_by is None), None)


class World(GameState[Content], kw_only=True):
    rng: Rng
    difficulty: Difficulty
    level: int = 1
    score: int = 0
    route: tuple[SideRoom, ...] = ()
    """The side room visited after each chamber so far."""
    players: list[Player]
    """By seat. A player's id is their seat."""
    room: Room
    last_id: int

    @property
    def chamber(self) -> Chamber:
        return self.content.chambers[self.level - 1]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def standing(self) -> list[Player]:
        """Those who are still in the fight. There is one at least until the game is lost."""
        return [player for player in self.players if not player.is_down]

    def opponents(self, friendly: bool) -> list[Body]:
        """Everyone whom that side is fighting."""
        return [*self.room.foes()] if friendly else [*self.standing(), *self.room.allies]

    def body(self, who: int | None) -> Body | None:
        return next((body for body in (*self.players, *self.room.foes()) if body.id == who), None)
