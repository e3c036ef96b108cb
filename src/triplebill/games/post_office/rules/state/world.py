"""A floor in play, and the whole game."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from triplebill.engine.sim.grade import Grade
from triplebill.engine.sim.rng import Rng
from triplebill.engine.sim.setup import Difficulty
from triplebill.engine.sim.state import GameState
from triplebill.engine.space.grid import Cell, Grid
from triplebill.games.post_office.content.devices import DEVICES
from triplebill.games.post_office.content.difficulty import PRESSURE, Pressure
from triplebill.games.post_office.content.perks import Perk
from triplebill.games.post_office.content.pickups import KEYCARDS, Pickup
from triplebill.games.post_office.content.placed import Spot, cells_under
from triplebill.games.post_office.content.plan import Key, Plan
from triplebill.games.post_office.content.survey import Survey
from triplebill.games.post_office.content.tower import Content
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.state.bodies import (
    Attacker,
    Body,
    Boss,
    Enemy,
    Innocent,
    Npc,
    Place,
    Player,
)
from triplebill.games.post_office.rules.state.crowd import Crowd
from triplebill.games.post_office.rules.state.things import (
    Arrival,
    Cart,
    DeviceState,
    Explosive,
    Item,
    JobState,
    Seal,
    Searchlight,
    Shot,
    UsedUp,
    Zone,
)


class Tally(Struct):
    """What the card at the end of the floor is worked out from."""

    ticks: int = 0
    pulls: int = 0
    """Of a gun's trigger."""
    hits: int = 0
    last_hits: list[int] = []
    """The last few pulls that hit, so that five pellets count once."""
    harmed: int = 0
    lives_lost: int = 0
    alarms: int = 0
    parcels: int = 0


class Card(Struct):
    ticks: int
    accuracy: int | None
    """Per cent. None if no shot was fired."""
    spared: int
    innocents: int
    jobs_done: int
    jobs: int
    secrets_found: int
    secrets: int
    grade: Grade
    time_bonus: int
    accuracy_bonus: int
    mercy_bonus: int
    job_bonus: int
    age: int = 0


class Offer(Struct):
    """The perks that a player has yet to choose from."""

    seat: int
    perks: list[Perk]
    marked: int = 0
    leaning: int = 0
    """The way that their keys or stick pushed last tick, to tell a press from a hold."""
    age: int = 0


class Loadout(Struct):
    """What a player carries from floor to floor, apart from lives and perks."""

    health: int
    armour: int
    weapons: list[Weapon]
    weapon: Weapon
    ammo: dict[Weapon, int]

    @classmethod
    def of(cls, player: Player) -> "Loadout":
        return cls(player.health, player.armour, list(player.weapons), player.weapon, dict(player.ammo))


class Checkpoint(Struct):
    """How things stood as a floor began, which is where a saved game goes on from."""

    score: int
    loadouts: list[Loadout]
    """By seat."""
    lives_taken: list[Cell] = []
    """The origin of each extra life picked up since. Lives are saved as they stand, so it must stay gone."""


class Floor(Struct, kw_only=True, dict=True):
    number: int
    fingerprint: str
    """The plan's, so that games on different designs of a floor have different digests."""
    grid: Grid
    seen: bytearray
    """1 for each tile that has been on the screen, row by row."""
    tally: Tally
    checkpoint: Checkpoint
    offers: list[Offer] = []
    """While there are any, the players are still in the elevator that brought them."""
    card: Card | None = None
    """Set once a player is in the elevator that leaves."""

    boss: Boss | None = None
    enemies: list[Enemy] = []
    innocents: list[Innocent] = []
    arrivals: list[Arrival] = []
    bodies_made: int = 0
    searches_left: int = 0
    """How many more paths may be planned this tick."""
    next_dart_at: int = 0
    """Drones take turns."""
    strain: int = 0
    """Ticks for which two players have been pulling apart."""

    items: list[Item] = []
    shots: list[Shot] = []
    zones: list[Zone] = []
    explosives: list[Explosive] = []
    devices: list[DeviceState] = []
    carts: list[Cart] = []
    searchlights: list[Searchlight] = []
    spills: set[Cell] = set()
    """The puddles that urns have left."""
    used_up: list[UsedUp] = []

    open_doors: list[Cell] = []
    cracks: list[Cell] = []
    """A thin wall is here once for each shot that it has taken."""
    keys: list[Key] = []
    """The keycards that are held, and the channels whose shutters have been opened."""
    flipped: set[str] = set()
    """The channels whose switches are."""
    blackout: int = 0
    """Ticks left."""
    blackout_channel: str = ""
    alarm: int = 0
    """Ticks for which one goes on ringing."""
    called: list[str] = []
    """The channels of the alarms that have been raised."""
    seals: list[Seal] = []
    elevator_tried: bool = False
    """Whether a player has walked up to it while it was locked."""

    jobs: list[JobState] = []
    """In the plan's order."""
    secrets_found: list[int] = []
    """By their indexes in the plan."""

    @property
    def hostiles(self) -> list[Enemy | Boss]:
        return [*self.enemies, self.boss] if self.boss else [*self.enemies]

    @property
    def npcs(self) -> list[Npc]:
        return [*self.hostiles, *self.innocents]

    @property
    def keycards(self) -> list[Pickup]:
        return [card for card in KEYCARDS if card in self.keys]

    @cached_property
    def device_at(self) -> Mapping[Cell, DeviceState]:
        return {cell: device for device in self.devices for cell in cells_of(device)}

    def has_seen(self, cell: Cell) -> bool:
        return self.grid.contains(cell) and self.seen[cell[1] * self.grid.width + cell[0]] != 0

    def is_flipped(self, channel: str) -> bool:
        """By its switch, or by its breaker."""
        return channel in self.flipped or bool(channel and self.blackout and channel == self.blackout_channel)

    def new_id(self) -> int:
        self.bodies_made += 1
        return self.bodies_made


def cells_of(device: DeviceState) -> list[Cell]:
    return list(cells_under(Spot(device.x, device.y, device.rotation), DEVICES[device.kind]))


class World(GameState[Content]):
    seed: int
    difficulty: Difficulty
    rng: Rng
    players: list[Player]
    """By seat."""
    floor: Floor
    score: int = 0
    shots_made: int = 0
    fell_last: int = 0
    """A seat."""

    @property
    def level(self) -> int:
        return self.floor.number

    @cached_property
    def plan(self) -> Plan:
        return self.content.plan(self.floor.number)

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.plan)

    @property
    def plan_above(self) -> Plan | None:
        number = self.content.above(self.floor.number)
        return None if number is None else self.content.plan(number)

    @property
    def bodies(self) -> list[Body]:
        """Everyone who is on their feet."""
        return [body for body in (*self.players, *self.floor.npcs) if body.health]

    @property
    def for_two(self) -> bool:
        return len(self.players) > 1

    @property
    def pressure(self) -> Pressure:
        return PRESSURE[len(self.players)]

    @property
    def standing(self) -> list[Player]:
        return [player for player in self.players if not player.down]

    @property
    def in_play(self) -> list[Player]:
        """Those who are kept on the screen: whoever has a life left, or at the end, whoever fell last."""
        return [player for player in self.players if player.lives] or [self.players[self.fell_last]]

    @property
    def middle(self) -> Place:
        """Of the screen: at the player, or half way between two."""
        if not self.for_two:
            return self.players[0]
        first, last = (in_play := self.in_play)[0], in_play[-1]
        return Place((first.x + last.x) / 2, (first.y + last.y) / 2)

    def move_to(self, floor: Floor) -> None:
        self.floor = floor
        self._forget("plan", "survey")
        self.begin_tick()

    def begin_tick(self) -> None:
        self._forget("_npcs", "_carts")

    def npcs_near(self, at: Place, reach: float) -> list[Npc]:
        """Those on their feet whose middles are no further than that, across or down."""
        return [npc for npc in self._npcs.near(at, reach) if npc.health]

    def bodies_near(self, at: Place, reach: float) -> list[Body]:
        near = (each for each in self.players if abs(each.x - at.x) <= reach and abs(each.y - at.y) <= reach)
        return [*(player for player in near if player.health), *self.npcs_near(at, reach)]

    def carts_near(self, at: Place, reach: float) -> list[Cart]:
        return self._carts.near(at, reach) if self.floor.carts else []

    def nearest_player(self, place: Place) -> Player:
        """One who is down, only if all are."""
        return min(self.players, key=lambda player: (player.down > 0, place.distance_to(player)))

    def has_perk(self, attacker: Attacker | None, perk: Perk) -> bool:
        return (
            attacker is not None and attacker.seat is not None and perk in self.players[attacker.seat].perks
        )

    @cached_property
    def _npcs(self) -> Crowd[Npc]:
        floor = self.floor
        return Crowd([*([floor.boss] if floor.boss else []), *floor.innocents, *floor.enemies])

    @cached_property
    def _carts(self) -> Crowd[Cart]:
        return Crowd(self.floor.carts)

    def _forget(self, *cached: str) -> None:
        for name in cached:
            vars(self).pop(name, None)
