"""What the screen tells a player. Nothing that is off it, and nobody's private thoughts."""

from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from triplebill.engine.sim.events import Event
from triplebill.engine.space.grid import EVERYTHING, TILE, Cell, Grid
from triplebill.games.post_office.content.bodies import BodyKind
from triplebill.games.post_office.content.modes import BossMode
from triplebill.games.post_office.content.pickups import Pickup
from triplebill.games.post_office.content.projectiles import LOBS, PROJECTILES
from triplebill.games.post_office.content.props import PROPS
from triplebill.games.post_office.content.signatures import Signature
from triplebill.games.post_office.content.weapons import Weapon
from triplebill.games.post_office.rules.directions import Destination, destination, map_dots
from triplebill.games.post_office.rules.screen import ACROSS, DOWN, on_screen
from triplebill.games.post_office.rules.state import Boss, Npc, Place, World, place_of

DOTS_READ = 4
_OUTSIDE = bytes([EVERYTHING])
_SHOWING_ITS_SIGNATURE = BossMode.WARNING, BossMode.ATTACKING


class Me(Place):
    """The bot's own courier, and the HUD."""

    health: int
    armour: int
    lives: int
    weapon: Weapon
    ammo: dict[Weapon, int]
    """For each weapon that is held."""


class SeenNpc(Place):
    id: int
    kind: BodyKind
    hostile: bool
    shielded: bool = False
    signature: Signature | None = None
    """The attack that a boss is announcing or making."""
    line: float = 0
    """The direction that its marks on the floor point in."""

    @property
    def is_boss(self) -> bool:
        return self.kind is BodyKind.BOSS


class SeenShot(Place):
    angle: float
    speed: float
    radius: float


class SeenItem(Place):
    kind: Pickup


class Circle(Place):
    radius: float


class Observation(Struct):
    level: int
    in_elevator: bool
    me: Me
    allies: list[Place]
    npcs: list[SeenNpc]
    shots: list[SeenShot]
    """The enemy's."""
    hazards: list[Circle]
    """Marked circles, puddles, and the blasts of whatever has its fuse lit."""
    explosives: list[Circle]
    """Each with the reach of its blast."""
    items: list[SeenItem]
    corner: Cell
    terrain: list[bytearray]
    """What stops feet, shots and sight in the rows of tiles on the screen, from its top left `corner`."""
    dots: list[Cell]
    """The first few of the map's."""
    dots_lead_to: Destination | None
    """Which of the map's markers they end at. None while it shows no dots."""


def observe(world: World, _: Sequence[Event], seat: int) -> Observation:
    player, floor = world.players[seat], world.floor
    corner, terrain = _terrain(floor.grid, player.cell)
    ammo = {weapon: player.ammo.get(weapon, 0) for weapon in player.weapons}
    explosives = [each for each in floor.explosives if on_screen(player, each)]
    hazards = [
        Circle(zone.x, zone.y, LOBS[zone.kind].radius) for zone in floor.zones if on_screen(player, zone)
    ]
    hazards += [Circle(each.x, each.y, PROPS[each.kind].blast) for each in explosives if each.fuse]
    return Observation(
        level=world.level,
        in_elevator=bool(floor.card or floor.offers),
        me=Me(player.x, player.y, player.health, player.armour, player.lives, player.weapon, ammo),
        allies=[
            place_of(ally)
            for ally in world.players
            if ally is not player and ally.health and on_screen(player, ally)
        ],
        npcs=[_seen(npc) for npc in floor.npcs if on_screen(player, npc, npc.spec.radius)],
        shots=[
            SeenShot(shot.x, shot.y, shot.angle, shot.speed, PROJECTILES[shot.kind].radius)
            for shot in floor.shots
            if shot.attacker.seat is None and on_screen(player, shot)
        ],
        hazards=hazards,
        explosives=[Circle(each.x, each.y, PROPS[each.kind].blast) for each in explosives],
        items=[SeenItem(item.x, item.y, item.kind) for item in floor.items if on_screen(player, item)],
        corner=corner,
        terrain=terrain,
        dots=list(islice(map_dots(world, player), DOTS_READ)),
        dots_lead_to=destination(world, player),
    )


def _terrain(grid: Grid, middle: Cell) -> tuple[Cell, list[bytearray]]:
    """The screen's corner and rows. Whatever shows east or south of the floor stops everything."""
    left, right = max(0, middle[0] - ACROSS // TILE), middle[0] + ACROSS // TILE + 1
    top, bottom = max(0, middle[1] - DOWN // TILE), middle[1] + DOWN // TILE + 1
    starts, end = range(top * grid.width, bottom * grid.width, grid.width), min(right, grid.width)
    return (left, top), [
        grid.cells[start + left : start + end].ljust(right - left, _OUTSIDE) for start in starts
    ]


def _seen(npc: Npc) -> SeenNpc:
    seen = SeenNpc(npc.x, npc.y, npc.id, npc.kind, npc.spec.hostile)
    if isinstance(npc, Boss):
        seen.shielded = npc.shielded
        if npc.mode in _SHOWING_ITS_SIGNATURE:
            seen.signature, seen.line = npc.signature, npc.line
    return seen
