"""The whole state of a game, as plain data. Timers count ticks, and health is in thirds of a point."""

from msgspec import Struct, field

from triplebill.engine.sim.arithmetic import total
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.geometry import Point
from triplebill.games.zombie_wizards.content.actions import Action
from triplebill.games.zombie_wizards.content.actors import ACTORS, ActorKind
from triplebill.games.zombie_wizards.content.arena import LEFT, RIGHT, SIDE_ROOM_WALLS
from triplebill.games.zombie_wizards.content.blocks import BLOCK_HEALTH, BlockKind
from triplebill.games.zombie_wizards.content.chambers import Chamber, Wave
from triplebill.games.zombie_wizards.content.dealing import ambush
from triplebill.games.zombie_wizards.content.difficulty import PRESSURE, Pressure
from triplebill.games.zombie_wizards.content.dungeon import Content, Passage, lanes_from, passage_below
from triplebill.games.zombie_wizards.content.effects import Effect
from triplebill.games.zombie_wizards.content.lieutenants import LIEUTENANTS, lieutenant_below
from triplebill.games.zombie_wizards.content.manoeuvres import Manoeuvre
from triplebill.games.zombie_wizards.content.missiles import Missile
from triplebill.games.zombie_wizards.content.pickups import Pickup
from triplebill.games.zombie_wizards.content.reactions import Reaction
from triplebill.games.zombie_wizards.content.reasons import Defeat
from triplebill.games.zombie_wizards.content.relics import Relic
from triplebill.games.zombie_wizards.content.rooms import Scene, SideRoom
from triplebill.games.zombie_wizards.content.schools import School, schools_with
from triplebill.games.zombie_wizards.content.spells import Spell, spells_of
from triplebill.games.zombie_wizards.content.wares import Ware
from triplebill.games.zombie_wizards.content.weapons import Weapon
from triplebill.games.zombie_wizards.content.wizards import WIZARDS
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
    coins: int = 0
    relics: tuple[Relic, ...] = ()
    mastered: tuple[School, ...] = ()

    def schools(self) -> tuple[School, ...]:
        """Those that can be chosen."""
        return schools_with(self.learnt)

    def spells(self) -> tuple[Spell, ...]:
        """Those on the spell buttons now."""
        return spells_of(self.school) if self.school in self.learnt else ()


class Wheel(Struct):
    """The wheel of schools, while its button is held."""

    pointing_at: int | None = None
    """One of eight directions."""
    pointed_for: int = 0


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
    helped: int = 0
    """For how long their partner has been helping them up."""
    waited: int = 0
    """For how long they have stood in a doorway without their partner."""
    reload: int = 0
    dash_cooldown: int = 0
    cooldowns: dict[Spell, int] = {}
    still_for: int = 0
    held: tuple[Action, ...] = ()
    """On the last tick, for telling a fresh press."""
    backlashes: int = 0
    """How many they have suffered in this chamber."""
    last_backlash_at: int = 0
    wheel: Wheel | None = None
    is_reading: bool = False
    """The spell book is open."""
    browsing_for: int = 0
    """How long they have stood at a pedestal."""
    shots_fired: int = 0
    spells_cast: int = 0
    last_cast: School | None = None
    shield_was_struck: bool = False
    """On this tick."""

    def has(self, relic: Relic) -> bool:
        return relic in self.inventory.relics

    def gain_mana(self, mana: float) -> None:
        self.mana = min(self.inventory.max_mana, self.mana + mana)

    @property
    def source(self) -> Source:
        return Source(self.kind, self.seat)


class Ally(Body, kw_only=True, eq=False):
    summoner: int
    """A seat."""
    shoots: bool = False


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


class Dive(Struct):
    """A swoop to a place on the players' ground, and back."""

    x: float
    y: float
    warning: int
    is_returning: bool = False


class Duel(Struct):
    """What makes a wizard a lieutenant."""

    post: float
    """Where across the room he is making for."""
    stance: int = 0
    turn: int = 0
    """How many of his stance's attacks he has made."""


class Wizard(Caster, kw_only=True, eq=False):
    school: School
    slot: Point
    """His place in the formation, before its march is added."""
    teleport_in: int
    round_the_ring: float = 0
    """His place in a wheel or an orbit, as a share of the way round."""
    drops_potion: bool = False
    is_decoy: bool = False
    is_risen: bool = False
    dive: Dive | None = None
    duel: Duel | None = None

    @property
    def marches(self) -> bool:
        return not (WIZARDS[self.school].teleports or self.duel)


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
    has_shown_beam: bool = False
    reinforces_until: int = 0
    """The room's tick."""


class Bat(Struct):
    x: float
    heading: int


class Death(Struct):
    """Of a wizard, at a player's hand."""

    x: float
    y: float
    seat: int
    was_burning: bool


class Offer(Struct):
    """A ware on a pedestal. One that costs no coins is a choice: whoever takes it gives up the others."""

    place: int
    """Among those that the room began with."""
    ware: Ware
    x: float
    y: float
    seats: tuple[int, ...]
    """Those who may still take it."""
    coins: int = 0
    blood: int = 0
    """In points of health."""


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
    power: float = 1
    """A multiple of its usual damage."""
    pierces: int = 0
    homing: float = 0
    bounces: bool = False
    """Off the back wall, once."""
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
    dx: float = 0
    """Across the room, each tick."""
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
    to_come: int = 0
    """How many of them have still to file in."""
    shape: Manoeuvre | None = None
    shaped_for: int = 0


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
    wave: int = 0
    manoeuvres_made: int = 0
    manoeuvre_in: int = 0
    bat: Bat | None = None
    bats_seen: int = 0
    spilt: bool = False
    """Whether anything has dropped loot."""
    deaths: list[Death] = []
    """On this tick, for the relics that answer them."""
    offers: list[Offer] = []
    deadline: int | None = None
    """The tick on which a trap run's prize sinks, or Donny's scent is lost."""
    prints_found: int = 0
    doors: tuple[SideRoom, ...] = ()
    """What lies behind each that is open. A room that has none leads to the stairs."""
    defeat: Defeat | None = None

    def foes(self) -> list[Caster]:
        return [*self.wizards, self.boss] if self.boss else [*self.wizards]

    def exposed_donny(self) -> Body | None:
        """Donny, while no ward stands between him and the players' shots."""
        return self.boss.donny if self.boss and not self.boss.ward else None

    def walls(self) -> tuple[int, int]:
        """How far left and right a player can go."""
        return SIDE_ROOM_WALLS if self.scene is Scene.SIDE_ROOM else (LEFT, RIGHT)

    def lieutenant(self) -> Wizard | None:
        return next((it for it in self.wizards if it.duel and not it.is_decoy), None)

    def back_rows(self) -> list[int]:
        return sorted({foe.row for foe in self.foes()})[:2]

    def raisable_corpse(self) -> Corpse | None:
        """The latest that nobody has raised, or is raising."""
        return next((it for it in reversed(self.corpses) if not it.spent and it.claimed_by is None), None)


class World(GameState[Content], kw_only=True):
    seed: int
    """It lays out the map, and stocks the side rooms."""
    rng: Rng
    difficulty: Difficulty
    level: int = 1
    score: int = 0
    route: tuple[SideRoom, ...] = ()
    """Every side room visited so far."""
    trail: tuple[int, ...] = ()
    """Which room of each tier has been taken, since the last chamber."""
    discovered: tuple[Reaction, ...] = ()
    """The pages of the spell book."""
    held_for: int = 0
    """Ticks since time last moved, while the wheel or the book holds it back."""
    players: list[Player]
    """By seat. A player's id is their seat."""
    room: Room
    last_id: int

    @property
    def chamber(self) -> Chamber:
        """Where the fighting is, or last was."""
        return self.chamber_at(self.level, self.room.side_room)

    def chamber_at(self, level: int, side_room: SideRoom | None) -> Chamber:
        if side_room is SideRoom.AMBUSH:
            return ambush(self.seed, level)
        if side_room is SideRoom.DUEL and (kind := lieutenant_below(level)):
            return LIEUTENANTS[kind].lair
        return self.content.chamber(level)

    @property
    def for_two(self) -> bool:
        return len(self.players) > 1

    @property
    def pressure(self) -> Pressure:
        return PRESSURE[len(self.players)]

    @property
    def waves(self) -> tuple[Wave, ...]:
        """The chamber's, as these players meet them."""
        waves = self.chamber.waves
        return waves + waves[1:] * self.pressure.encores

    @property
    def headcount(self) -> int:
        return total(len(wave) for wave in self.waves)

    @property
    def passage(self) -> Passage:
        return passage_below(self.seed, self.level)

    def ways_on(self) -> tuple[SideRoom, ...]:
        """The side rooms that this room leads to."""
        return tuple(self.passage[len(self.trail)][lane] for lane in lanes_from(self.passage, self.trail))

    def ways_beyond(self) -> tuple[tuple[SideRoom, ...], ...]:
        """What each of those leads on to."""
        passage, trail = self.passage, self.trail
        return tuple(
            tuple(passage[len(trail) + 1][further] for further in lanes_from(passage, (*trail, lane)))
            for lane in lanes_from(passage, trail)
        )

    def player_behind(self, source: Source) -> Player | None:
        return None if source.seat is None else self.players[source.seat]

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def standing(self) -> list[Player]:
        """Those who are still in the fight. There is one at least until the game is lost."""
        return [player for player in self.players if not player.is_down]

    def partner_of(self, player: Player) -> Player | None:
        return self.players[1 - player.seat] if self.for_two else None

    def reader(self) -> Player | None:
        """Whoever has the spell book open."""
        return next((player for player in self.players if player.is_reading), None)

    def opponents(self, friendly: bool) -> list[Body]:
        """Everyone whom that side is fighting."""
        return [*self.room.foes()] if friendly else [*self.standing(), *self.room.allies]

    def body(self, who: int | None) -> Body | None:
        return next((body for body in (*self.players, *self.room.foes()) if body.id == who), None)
